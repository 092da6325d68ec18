"""A board as players type it: an auction, a deal, or both."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from bridgeviz.bidding.calls import PASS, RUNG, show
from bridgeviz.bidding.laws import IllegalCall, Objection
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.formats.records import ALL_PASS, bad_dealer, compared, joined, legal_auction, noting
from bridgeviz.formats.typed.diagram import read_diagram
from bridgeviz.formats.typed.labels import ASIDES, AUCTION_LABEL, read_labels
from bridgeviz.formats.typed.notation import blank, plain
from bridgeviz.formats.typed.seating import Reading, seated
from bridgeviz.formats.typed.skipped import Parts, doubtful_line, listed, slips_in, sorted_lines
from bridgeviz.formats.typed.words import Kind, Line, Word, not_a_call


class IllegalTypedCall(IllegalCall):
    """An illegal call, placed among those that were typed and spelt as it was."""

    def __init__(self, place: int, call: str, why: Objection, typed: str, remark: str) -> None:
        super().__init__(place, call, why)
        self.args, self.typed, self.remark = (place, call, why, typed, remark), typed, remark

    def __str__(self) -> str:
        spelt = "" if self.typed == show(self.call) else f" (typed {quoted(self.typed)})"
        fault = f"Call {self.place}, {show(self.call)}{spelt}, is illegal: {self.why.value}."
        return f"{fault} {self.remark}".strip()


def read_typed(text: str, language: str, dealer: str | None) -> Board | None:
    """The board, or None if the text holds no calls and no cards."""
    board, text = read_labels(plain(text), language)
    diagram = read_diagram(text, language)
    text = AUCTION_LABEL.sub(blank, ASIDES.sub(blank, diagram.rest))
    parts = sorted_lines(text, language, diagram.lines)
    has_calls = any(line.only(Kind.CALL) for line in parts.auction)
    if not has_calls and (diagram.deal or diagram.fault):
        parts = parts._replace(before=parts.before + parts.auction, auction=[])
    _check(parts.auction, language)
    slips = slips_in(parts, language)
    skipped = listed(parts, ASIDES.findall(diagram.rest))
    board = replace(board, deal=diagram.deal, warning=diagram.warning, skipped=skipped)
    if has_calls:
        return _with_auction(board, parts, slips, dealer)
    if diagram.deal:
        return noting(board, slips, doubtful_line(parts, is_open=False))
    if diagram.fault or slips:
        raise BridgeError(joined(diagram.fault or "Found no calls or cards.", slips))
    return None


def _with_auction(board: Board, parts: Parts, slips: str | None, dealer: str | None) -> Board:
    first, (taken, *others), warning = _auction(parts.auction, slips)
    board = noting(board, bad_dealer(board.dealer, first), warning)
    board = replace(board, dealer=first or board.dealer or dealer, calls=taken.calls)
    is_open = not board.contract and not any(line.only(Kind.TURN) for line in parts.auction)
    board = noting(board, doubtful_line(parts, is_open))
    if not others or others[0].calls == taken.calls:
        return compared(board)
    other = compared(replace(board, calls=others[0].calls, reading=others[0].sentence))
    return compared(replace(board, reading=taken.sentence, other=other))


def _check(lines: list[Line], language: str) -> None:
    """Refuses an unknown word among the calls, and a call after the "?" of a bidding problem."""
    asked = False
    for word in (word for line in lines for word in line.words):
        if word.kind is Kind.UNKNOWN:
            raise not_a_call(word.text, language)
        if asked and word.kind is Kind.CALL:
            raise BridgeError("A “?” marks whose turn it is, so no call can follow it.")
        asked = asked or word.kind is Kind.TURN


def _auction(lines: list[Line], slips: str | None) -> tuple[str | None, list[Reading], str | None]:
    """The seat of the first call if the text shows it, the legal readings, and any warning."""
    faults = []
    for read, remark in _with_and_without_notes(lines):
        try:
            first, ways = seated(read)
        except BridgeError as fault:
            raise BridgeError(joined(str(fault), slips)) from None
        written = [word for line in read for word in line.only(Kind.CALL)]
        try:
            legal, warning = _legal(ways, written, joined(slips, remark))
        except IllegalCall as fault:
            faults.append(fault)
        else:
            return first, legal, joined(slips, remark, warning)
    raise faults[0]


def _with_and_without_notes(lines: list[Line]) -> list[tuple[list[Line], str | None]]:
    """The lines with "(2H weak)" as a call and as a note, the likelier first, with warnings."""
    words = [word for line in lines for word in line.words]
    notes = [word for word in words if word.kind is Kind.NOTE and word.typed[0] in "(["]
    # Brackets mark the opponents if they hold a call, or stand as one does in "1S-(2H weak)-X".
    opposed = any(word.bracketed for word in words) or any(
        a.kind is Kind.DASH and b.kind is Kind.NOTE and a.end == b.start for a, b in pairwise(words)
    )
    as_notes = "Brackets that hold no call are read as a note." if opposed and notes else None
    opening = next((note.opening for note in notes if note.opening), None)
    if not opening:
        return [(lines, as_notes)]
    brackets = f"The brackets opening with {show(opening)} are read as"
    noted = lines, f"{brackets} a note." if opposed or opening in RUNG else None
    with_calls = [line._replace(words=list(map(_as_call, line.words))) for line in lines]
    called = with_calls, f"{brackets} an opponent's call."
    return [called, noted] if opposed else [noted, called]


def _as_call(word: Word) -> Word:
    if not word.opening:
        return word
    return Word(Kind.CALL, word.opening, word.start, word.end, bracketed=True, typed=word.opening)


def _legal(
    ways: list[Reading], written: list[Word], remark: str | None
) -> tuple[list[Reading], str | None]:
    """The readings that the laws allow, and any warning. With none, the first one's fault."""
    legal = []
    for way in ways:
        with suppress(IllegalCall):
            calls, warning = legal_auction(way.calls)
            if not warning:
                legal.append(way._replace(calls=calls))
    if legal:
        return legal, None
    unread = iter(ways[0].calls)
    try:
        calls, warning = legal_auction(unread)
    except IllegalCall as fault:
        # A reading adds only passes, so the other calls still to come show which was typed.
        later = sum(call not in (PASS, ALL_PASS) for call in unread)
        places = [n for n, word in enumerate(written) if word.text not in (PASS, ALL_PASS)]
        place = places[-1 - later]
        typed = written[place].typed
        raise IllegalTypedCall(place + 1, fault.call, fault.why, typed, remark or "") from None
    return [ways[0]._replace(calls=calls)], warning
