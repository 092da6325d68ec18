"""From what a file says about a board to a checked Board. PBN, LIN and links all end here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bridgeviz.bidding.calls import BIDS, CALLS, DOUBLE, PASS, REDOUBLE, Calls, parse_contract, show
from bridgeviz.formats.auction import ALL_PASS, legal_auction
from bridgeviz.formats.board import Board
from bridgeviz.formats.hands import deal_of, pbn_hands
from bridgeviz.table import SEAT_NAMES, BridgeError, parse_seat, quoted

SKIPPED = "^S"  # PBN's mark for a player passed over by a call out of rotation

_CALLS = (
    {call: call for call in (*CALLS, ALL_PASS)}
    | {bid[:2]: bid for bid in BIDS}
    | {"PASS": PASS, "D": DOUBLE, "DBL": DOUBLE, "R": REDOUBLE, "RDBL": REDOUBLE}
)
_NUMBER = re.compile(r"(?<![\w.-])[0-9]{1,9}(?:[.-][0-9]{1,4}){0,2}[A-Za-z]?(?!\w)")


def number_in(label: str) -> str | None:
    """The number in a label such as "Board 15". The words are dropped: they may be names."""
    found = _NUMBER.search(label)
    return found[0] if found else None


def seat_or_none(text: str) -> str | None:
    try:
        return parse_seat(text)
    except BridgeError:
        return None


def contract_or_none(text: str) -> str | None:
    try:
        return parse_contract(text)
    except BridgeError:
        return None


def noting(board: Board, warning: str) -> Board:
    return replace(board, warning=_joined(board.warning, warning))


def filled(board: Board, hands: Mapping[str, str] | str, words: Sequence[str]) -> Board:
    """The board with its deal and its auction. A fault in one does not cost the other."""
    deal, error = None, None
    calls: Calls = ()
    try:
        deal = deal_of(pbn_hands(hands) if isinstance(hands, str) else hands)
    except BridgeError as fault:
        error = str(fault)
    try:
        calls = legal_auction(_calls(words))
    except BridgeError as fault:
        error = _joined(error, str(fault))
    return _compared(replace(board, deal=deal, calls=calls, error=error))


def _calls(words: Sequence[str]) -> Iterator[str]:
    calls: list[str] = []
    for word in words:
        if call := _CALLS.get(word.upper()):
            calls.append(call)
            yield call
            continue
        so_far = Board(calls=legal_auction(calls))
        if so_far.contract:
            return  # stray text after the last pass
        raise BridgeError(f"Call {len(so_far.calls) + 1}{_fault(word)}")


def _fault(word: str) -> str:
    if word.upper() == SKIPPED:
        return " is missing: the next call was out of rotation (Law 29), which is not counted."
    # Only what looks like a slip for a call is quoted; any other word may be a name.
    shown = f", {quoted(word)}," if re.fullmatch(r"[0-9]{1,2}[A-Za-z]{0,2}|-+", word) else ""
    return f"{shown} is not Pass, X, XX or a bid from 1C to 7NT."


def _compared(board: Board) -> Board:
    """A finished auction overrules the stated result, with a warning if they differ."""
    stated, seat = board.stated_contract, board.stated_declarer
    if not (stated or seat) or not (contract := board.contract):
        return board
    board = replace(board, stated_contract=None, stated_declarer=None)
    if stated and stated != contract:
        board = noting(
            board, f"The file gives the contract as {show(stated)}; the calls, {show(contract)}."
        )
    if seat and (declarer := board.declarer) and seat != declarer:
        said, found = SEAT_NAMES[seat], SEAT_NAMES[declarer]
        board = noting(board, f"The file gives declarer as {said}; the calls, {found}.")
    return board


def _joined(first: str | None, second: str) -> str:
    return f"{first} {second}" if first else second
