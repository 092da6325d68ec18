"""What is skipped of typed text, and the one judge of whether any of it was meant to be read."""

import re
from functools import cache
from itertools import dropwhile, pairwise
from typing import NamedTuple

from bridgeviz.bidding.calls import PASS, RUNG
from bridgeviz.errors import quoted
from bridgeviz.formats.records import ALL_PASS, joined
from bridgeviz.formats.typed.notation import key, notation
from bridgeviz.formats.typed.words import Kind, Line, advice, languages_with, lines_of

_FOOTNOTE = re.compile(r" *(?:([*†!])+|[(\[]?([0-9a-z])[)\]]|([0-9])[.:])")
_HEADING_WORDS = ("board", "dealer", "deals", "vul", "vulnerable", "none", "both", "love", "all")
_MOST_QUOTED = 3


class Parts(NamedTuple):
    """The lines of a text, sorted round its auction."""

    before: list[Line]
    auction: list[Line]
    after: list[Line]
    footnotes: list[Line]


def sorted_lines(text: str, language: str, diagram: range) -> Parts:
    """The auction's lines, apart from the remarks. The lines of `diagram` hold no calls."""
    parts = Parts([], [], [], [])
    calls: list[str] = []  # and any "?"
    marked = ""  # their lines, where a footnote's mark would be
    for line in lines_of(text, language):
        if line.number in diagram:
            parts.before.append(line)
        elif calls and _is_footnote(line, marked, language):
            parts.footnotes.append(line)
        elif parts.footnotes or (calls and _is_after(line, calls, parts.after, language)):
            parts.after.append(line)
        elif _is_remark(line, language):
            (parts.after if calls else parts.before).append(line)
        else:
            if line.only(Kind.CALL):  # so the remarks since the last call stand among the calls
                parts.auction.extend(parts.after)
                parts.after.clear()
            parts.auction.append(line)
            calls += (word.text for word in line.only(Kind.CALL, Kind.TURN))
            marked += line.text
    return parts


def _is_after(line: Line, calls: list[str], after: list[Line], language: str) -> bool:
    """Whether a line is no part of the calls so far: they have ended, or it says "Comment:"."""
    if calls[-1] in (ALL_PASS, "?") or calls[1:][-3:] == [PASS] * 3:
        return bool(after or line.unknown)
    label = "".join(re.findall(r"^ *(\w++)(?: \w++)?:", line.text))
    return label in line.unknown and not _is_slip(label, language, in_heading=True)


def _is_remark(line: Line, language: str) -> bool:
    if all(languages_with(word) or _is_spoilt_bid(word, language) for word in line.unknown):
        return False
    opens_with_bid = line.only(Kind.CALL, Kind.UNKNOWN)[0].text in RUNG
    return len(line.unknown) > max(len(line.only(Kind.CALL)), 2 if opens_with_bid else 0)


def _is_footnote(line: Line, marked: str, language: str) -> bool:
    """Whether a line explains a call. A star may be a double, and a number may count the rounds."""
    mark = _FOOTNOTE.match(line.text)
    if not mark or line.words[0].bracketed:
        return False
    prose = [word.text for word in line.only(Kind.UNKNOWN) if word.start >= mark.end()]
    used = re.escape(mark[1]) if mark[1] else rf"†|[♣♦♥♠(\[=]{mark[2] or mark[3]}(?![\w♣♦♥♠])"
    if re.search(used, marked) and (prose or line.text.lstrip()[0] in "([†"):
        return True
    describes = re.search("[0-9] [a-z]{5}", line.text[mark.end() :])  # as "5 hearts" does
    if describes and not re.search("[0-9] [a-z]{5}", marked):
        return True
    return not all(_is_slip(word, language) for word in prose)


def listed(parts: Parts, asides: list[str]) -> tuple[str, ...]:
    """The remarks, notes and footnotes, then the `asides`, each cut short. No compass rose."""
    remarks = parts.before + parts.after + parts.footnotes
    pieces = [(line.number, line.text) for line in remarks if line.words != line.only(Kind.SEAT)]
    pieces += [(line.number, note.typed) for line in parts.auction for note in line.only(Kind.NOTE)]
    texts = [text for _, text in sorted(pieces, key=lambda piece: piece[0])] + asides
    return tuple(" ".join(text.split())[:80] for text in texts)


def doubtful_line(parts: Parts, is_open: bool) -> str | None:
    """A warning of the first remark that could be part of the auction, or its headings.

    `is_open` says that more calls could follow. The words are not quoted, as they may be names.
    """
    doubtful = [
        line
        for line in parts.before
        if line.has_bid or (parts.auction and line.unknown and len(line.only(Kind.SEAT)) > 1)
    ]
    doubtful += (
        line
        for line in parts.after
        if is_open or len(line.only(Kind.CALL)) > max(1, len(line.unknown))
    )
    return f"Line {doubtful[0].number} is read as a remark, not as calls." if doubtful else None


def slips_in(parts: Parts, language: str) -> str | None:
    """A warning that quotes the skipped words which are one slip from meaning something."""
    words = [word for line in parts.auction for word in line.words]
    marks = {line.text.lstrip(" ([")[:1] for line in parts.footnotes}
    alone = [word.text for word in words if word.kind is Kind.NOTE and word.text not in marks]
    named = [word for word in words if word.kind in (Kind.SEAT, Kind.CALL)]
    if among_calls := list(dropwhile(lambda word: word.kind is Kind.SEAT, named)):
        top = next(line.number for line in parts.auction if line.only(Kind.CALL))
        beside = [line for line in parts.before if line.number < top][-1:] + parts.after[:1]
        alone += (" ".join(line.unknown) for line in beside)
        alone += (b.typed for a, b in pairwise(among_calls) if a.kind is b.kind is Kind.SEAT)
    found = [text for text in alone if _is_slip(text, language)]
    found += (word for text in alone for word in text.split() if _is_spoilt_bid(word, language))
    for line in parts.before:  # headings, if they would be with their slips mended
        unknown = [word for word in line.unknown if not word.isdigit()]
        is_heading = all(_is_slip(word, language, in_heading=True) for word in unknown)
        unknown = [word for word in unknown if is_heading or _is_spoilt_bid(word, language)]
        found += (word for word in unknown if word.lower() not in _HEADING_WORDS)
    if not found:
        return None
    shown = ", ".join(map(quoted, [*dict.fromkeys(found)][:_MOST_QUOTED]))
    return joined(f"Not understood, and skipped: {shown}.", advice(found[0], language))


def _is_spoilt_bid(word: str, language: str) -> bool:
    """Whether a word is a slip that begins with a level. Not so "4th", or "4M" for a major."""
    shaped = re.fullmatch(r"(?![0-9]++(?:st|nd|rd|th|[Mmx])$)[0-9]{1,2}[^\d\s]\S*", word)
    return bool(shaped) and _is_slip(word, language)


def _is_slip(text: str, language: str, in_heading: bool = False) -> bool:
    """Whether this is a call with one letter wrong, added, missing or swapped.

    >>> [_is_slip(text, "en") for text in ("1NY", "2HH", "Pas", "Dlb", "2H", "weak", "5+")]
    [True, True, True, True, False, False, False]
    """
    word, near = key(text.strip("()[]{}!?*")), _near(language, in_heading)
    if not re.fullmatch(r"[\w!♣♦♥♠]{1,20}", word) or notation(language).pattern.fullmatch(text):
        return False
    return word in near or any(f"{word[:n]}?{word[n + 1 :]}" in near for n in range(len(word)))


@cache
def _near(language: str, in_heading: bool) -> set[str]:
    """Every spelling that is one slip from a call, or from a heading's word. "?" is any letter."""
    own = notation(language)
    bids = [f"{level}{strain}" for level in range(1, 8) for strain in own.strains]
    words = [*bids, *own.calls, *([*own.seats, *_HEADING_WORDS] if in_heading else [])]
    near = set()
    for start, end in ((word[:n], word[n:]) for word in words for n in range(len(word) + 1)):
        near |= {f"{start}?{end[1:]}", f"{start}?{end}", start + end[1:]}  # wrong, added, missing
        near.add(start + end[1:2] + end[:1] + end[2:])  # swapped
    return near
