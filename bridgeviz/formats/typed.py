"""A board from an auction as players type it."""

import re
from dataclasses import replace
from itertools import pairwise

from bridgeviz.bidding.calls import show
from bridgeviz.bidding.laws import IllegalCall
from bridgeviz.formats.auction import ALL_PASS, legal_auction
from bridgeviz.formats.board import Board
from bridgeviz.formats.notation import plain
from bridgeviz.formats.records import noting
from bridgeviz.formats.seating import Reading, by_seats, closed, readings
from bridgeviz.formats.typed_lines import auction_lines, may_matter, particulars
from bridgeviz.formats.typed_table import read_table
from bridgeviz.formats.typed_words import Kind, Line, Word, not_a_call
from bridgeviz.table import SEAT_NAMES, SEATS, BridgeError

NOTHING = "Found no calls or cards. Give an auction, a PBN or LIN file, or a handviewer link."


def read_typed(text: str, language: str, dealer: str | None) -> Board:
    board, text = particulars(plain(text), language)
    before, lines, after = auction_lines(text, language)
    words = [word for line in lines for word in line.words]
    calls = [word for word in words if word.kind is Kind.CALL]
    if not calls and board.deal:
        return board
    _check(words, language)
    if not calls:
        raise BridgeError(NOTHING)

    first, ways = _seated(lines, words)
    if first and board.dealer and first != board.dealer:
        said, found = SEAT_NAMES[board.dealer], SEAT_NAMES[first]
        board = noting(board, f"The dealer is given as {said}, but {found} calls first.")
    board = replace(board, dealer=first or board.dealer or dealer)
    taken, *others = _legal(ways, len(calls))

    # Nothing that may have been meant as a call is dropped in silence.
    if aside := next((word for word in words if word.kind is Kind.ASIDE), None):
        board = noting(board, f"The brackets opening with {show(aside.text)} are read as a note.")
    finished = Board(calls=taken.calls).contract
    if doubtful := [*filter(may_matter, before), *([] if finished else after)]:
        board = noting(board, f"Line {doubtful[0].number} is read as a remark, not as calls.")

    if not others or others[0].calls == taken.calls:
        return replace(board, calls=taken.calls)
    other = replace(board, calls=others[0].calls, reading=others[0].sentence)
    return replace(board, calls=taken.calls, reading=taken.sentence, other=other)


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


def _legal(ways: list[Reading], typed: int) -> list[Reading]:
    """The readings that the laws allow. If there is none, the first one's fault is raised."""
    legal, faults = [], []
    for way in ways:
        try:
            legal.append(way._replace(calls=legal_auction(way.calls)))
        except IllegalCall as fault:
            faults.append(fault)
    if legal:
        return legal
    if len(ways[0].calls) > typed:
        raise BridgeError(f"{faults[0]} Unwritten passes count in that numbering.")
    raise faults[0]
