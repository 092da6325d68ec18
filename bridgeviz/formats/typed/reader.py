"""A board as players type it: an auction, a deal, or both."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from bridgeviz.bidding.calls import PASS, show
from bridgeviz.bidding.laws import IllegalCall, Objection
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.formats.records import ALL_PASS, EXTRA_PASS, compared, legal_auction, noting
from bridgeviz.formats.typed.labels import particulars
from bridgeviz.formats.typed.lines import auction_lines, holds_bid, may_matter
from bridgeviz.formats.typed.notation import plain
from bridgeviz.formats.typed.notes import note_readings
from bridgeviz.formats.typed.seating import Reading, by_seats, closed, readings
from bridgeviz.formats.typed.table import read_table
from bridgeviz.formats.typed.words import Kind, Line, Word, not_a_call
from bridgeviz.seats import SEAT_NAMES, SEATS


class IllegalTypedCall(IllegalCall):
    """An illegal call, placed among those that were typed and spelt as it was."""

    def __init__(self, place: int, call: str, why: Objection, typed: str, remark: str) -> None:
        super().__init__(place, call, why)
        self.args = (place, call, why, typed, remark)

    def __str__(self) -> str:
        place, call, why, typed, remark = self.args
        spelt = "" if typed == show(call) else f" (typed {quoted(typed)})"
        return f"Call {place}, {show(call)}{spelt}, is illegal: {why.value}. {remark}".strip()


def read_typed(text: str, language: str, dealer: str | None) -> Board | None:
    """The board, or None if the text holds no calls and no cards."""
    board, text, no_deal, is_fault = particulars(plain(text), language)
    before, lines, after = auction_lines(text, language)
    words = [word for line in lines for word in line.words]
    kinds = Counter(word.kind for word in words)
    # A sentence under a diagram may begin with a bid, as "3NT fails on a club lead".
    if board.deal and kinds[Kind.CALL] <= (1 if kinds[Kind.UNKNOWN] > 2 else 0):
        return noting(board, _skipped([*filter(holds_bid, before + lines + after)]))
    if not kinds[Kind.CALL]:
        if no_deal:
            raise BridgeError(no_deal)
        _check(words, language)
        return None
    _check(words, language)

    first, (taken, *others), warnings = _auction(lines, language)
    if is_fault:
        warnings.append(no_deal)
    if first and board.dealer and first != board.dealer:
        said, found = SEAT_NAMES[board.dealer], SEAT_NAMES[first]
        warnings.append(f"The dealer is given as {said}, but {found} calls first.")
    finished = Board(calls=taken.calls).contract
    warnings.append(_skipped([*filter(may_matter, before), *([] if finished else after)]))
    board = noting(replace(board, dealer=first or board.dealer or dealer), *warnings)

    if not others or others[0].calls == taken.calls:
        return compared(replace(board, calls=taken.calls))
    other = compared(replace(board, calls=others[0].calls, reading=others[0].sentence))
    return compared(replace(board, calls=taken.calls, reading=taken.sentence, other=other))


def _skipped(doubtful: list[Line]) -> str | None:
    """Nothing that may have been meant as a call is dropped in silence."""
    return f"Line {doubtful[0].number} is read as a remark, not as calls." if doubtful else None


def _auction(
    lines: list[Line], language: str
) -> tuple[str | None, list[Reading], list[str | None]]:
    """The seat of the first call if the text shows it, the legal readings, and the warnings."""
    faults = []
    for read, remark in note_readings(lines, language):
        words = [word for line in read for word in line.words]
        first, ways = _seated(read, words)
        try:
            legal, warning = _legal(
                ways, [word for word in words if word.kind is Kind.CALL], remark
            )
        except IllegalCall as fault:
            faults.append(fault)
        else:
            return first, legal, [remark, warning]
    raise faults[0]


def _check(words: list[Word], language: str) -> None:
    asked = False
    for word in words:
        if word.kind is Kind.UNKNOWN:
            raise not_a_call(word.text, language)
        if asked and word.kind is Kind.CALL:
            raise BridgeError("A “?” marks whose turn it is, so no call can follow it.")
        asked = asked or word.kind is Kind.TURN


def _seated(lines: list[Line], words: list[Word]) -> tuple[str | None, list[Reading]]:
    """The seat of the first call, if the text shows it, and the ways to read the calls."""
    named = [word for word in words if word.kind in (Kind.SEAT, Kind.CALL)]
    calls = [word for word in named if word.kind is Kind.CALL]
    headings = named.index(calls[0])
    if headings > 1 and len(named) == headings + len(calls):
        dealer, table = read_table(*_heading_and_rows(lines))
        return dealer, [Reading(table)]
    if len(named) - len(calls) > headings:
        return named[0].text, [Reading(_labelled(named))]
    for line in lines:
        if line.only(Kind.CALL) and re.search(r"[^\s-] +- +-( |$)", line.text):
            raise BridgeError("A dash is a pass only under seat headings: write P for each pass.")
    unfinished = any(word.kind is Kind.TURN for word in words)
    return named[0].text if headings else None, readings(calls, unfinished)


def _heading_and_rows(lines: list[Line]) -> tuple[Line, list[Line]]:
    headings = [line for line in lines if line.only(Kind.SEAT)]
    last = headings[-1]
    end = last.only(Kind.SEAT)[-1].end
    rest = last._replace(words=[word for word in last.words if word.start >= end])
    rows = [rest, *(line for line in lines if line.number > last.number)]
    seats = [seat for line in headings for seat in line.only(Kind.SEAT)]
    # Headings that are not on a line of their own say nothing of where the columns lie.
    text = last.text if len(headings) == 1 and not rest.only(Kind.CALL) else ""
    return Line(last.number, text, seats), rows


def _labelled(named: list[Word]) -> tuple[str, ...]:
    """Calls that each follow a seat, as in "North 1H, South 2H"."""
    seated = [(seat.text, call.text) for seat, call in pairwise(named) if call.kind is Kind.CALL]
    if named[0].kind is Kind.CALL or any(
        seat not in SEATS and call != ALL_PASS for seat, call in seated
    ):
        raise BridgeError("Put a seat before every call, or before the first call only.")
    seated = [(seat if seat in SEATS else named[0].text, call) for seat, call in seated]
    calls = by_seats(seated)
    one_side = len({SEATS.index(seat) % 2 for seat, _ in seated}) == 1
    return closed(calls) if one_side else calls


def _legal(
    ways: list[Reading], written: list[Word], remark: str | None
) -> tuple[list[Reading], str | None]:
    """The readings that the laws allow, and any warning. With none, the first one's fault."""
    legal = []
    for way in ways:
        with suppress(IllegalCall):
            calls, extra_pass = legal_auction(way.calls)
            if not extra_pass:
                legal.append(way._replace(calls=calls))
    if legal:
        return legal, None
    unread = iter(ways[0].calls)
    try:
        return [ways[0]._replace(calls=legal_auction(unread)[0])], EXTRA_PASS
    except IllegalCall as fault:
        # A reading adds only passes, so the other calls still to come show which was typed.
        later = sum(call not in (PASS, ALL_PASS) for call in unread)
        places = [n for n, word in enumerate(written) if word.text not in (PASS, ALL_PASS)]
        place = places[-1 - later]
        _, call, why = fault.args
        raise IllegalTypedCall(place + 1, call, why, written[place].typed, remark or "") from None
