"""Brackets in a typed auction that hold something other than one call: a note, or a slip."""

from itertools import pairwise

from bridgeviz.bidding.calls import RUNG, show
from bridgeviz.formats.typed.words import Kind, Line, Word, looks_like_call, not_a_call


def note_readings(lines: list[Line], language: str) -> list[tuple[list[Line], str | None]]:
    """The lines with "(2H weak)" as a call and as a note, the likelier first, with warnings.

    Where other brackets hold the opponents' calls, no note is passed over in silence.
    """
    words = [word for line in lines for word in line.only(Kind.CALL, Kind.NOTE)]
    opposed = any(word.bracketed for word in words) or any(map(_has_place_of_call, lines))
    notes = [word for word in words if word.kind is Kind.NOTE]
    for text in dict.fromkeys(note.text for note in notes):
        if opposed and looks_like_call(text, language):
            raise not_a_call(text, language)
    doubtful = [word for word in notes if opposed or word.opening in RUNG]
    as_notes = lines, _passed_over(doubtful, words)
    opening = next((note.opening for note in notes if note.opening), None)
    if not opening:
        return [as_notes]
    called = [line._replace(words=list(map(_as_call, line.words))) for line in lines]
    taken = f"The brackets opening with {show(opening)} are read as an opponent's call."
    others = _passed_over([note for note in doubtful if not note.opening], words)
    as_calls = called, f"{taken} {others}" if others else taken
    return [as_calls, as_notes] if opposed else [as_notes, as_calls]


def _has_place_of_call(line: Line) -> bool:
    """Whether brackets stand by themselves after a dash, as in "1S-(2H weak)-X"."""
    pairs = pairwise(line.words)
    return any(a.kind is Kind.DASH and b.kind is Kind.NOTE and a.end == b.start for a, b in pairs)


def _as_call(word: Word) -> Word:
    return (
        word._replace(kind=Kind.CALL, text=word.opening, bracketed=True) if word.opening else word
    )


def _passed_over(notes: list[Word], words: list[Word]) -> str | None:
    """Says where the first note is. Its words are not repeated, as they may be a name."""
    if not notes:
        return None
    if notes[0].opening:
        which = f"opening with {show(notes[0].opening)}"
    else:
        place = next(place for place, word in enumerate(words) if word is notes[0])
        calls = [word.text for word in words[:place] if word.kind is Kind.CALL]
        which = f"after call {len(calls)}, {show(calls[-1])}," if calls else "before the first call"
    more = f", and so are {len(notes) - 1} more" if len(notes) > 1 else ""
    return f"The brackets {which} are read as a note{more}."
