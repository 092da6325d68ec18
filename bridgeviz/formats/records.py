"""From what a file says about a board to a checked Board. PBN, LIN and links all end here."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from bridgeviz.bidding.calls import BIDS, CALLS, DOUBLE, PASS, REDOUBLE, show
from bridgeviz.board.board import Board
from bridgeviz.cards.deals import Deal, pbn_hands
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.formats.auction import ALL_PASS, EXTRA_PASS, Auction, legal_auction
from bridgeviz.formats.hands import Hands, deal_of, shortfall
from bridgeviz.seats import SEAT_NAMES

SKIPPED = "^S"  # PBN's mark for a player passed over by a call out of rotation

_CALLS = (
    {call: call for call in (*CALLS, ALL_PASS)}
    | {bid[:2]: bid for bid in BIDS}
    | {"PASS": PASS, "D": DOUBLE, "DBL": DOUBLE, "R": REDOUBLE, "RDBL": REDOUBLE}
)
_SLIP = re.compile(r"[0-9]{1,2}[A-Za-z]{0,2}|-+")


def noting(board: Board, *warnings: str | None) -> Board:
    """The board with these warnings added. Any may be None."""
    return replace(board, warning=_joined(board.warning, *warnings)) if any(warnings) else board


def filled(board: Board, hands: Hands | str, words: Sequence[str]) -> Board:
    """The board with its deal and its auction. A fault in one does not cost the other."""
    deal, auction, prose = None, Auction((), extra_pass=False), False
    errors, warnings = [], []
    try:
        written = pbn_hands(hands) if isinstance(hands, str) else hands
        if not (deal := _deal(*written.items())) and not words:
            warnings.append(shortfall(written))
    except BridgeError as fault:
        errors.append(str(fault))
    try:
        auction, prose = _auction(words)
    except BridgeError as fault:
        errors.append(str(fault))
    if auction.extra_pass:
        warnings.append(EXTRA_PASS)
    if prose and auction.calls:
        warnings.append(f"The words after call {len(auction.calls)} are read as a remark.")
    board = replace(board, deal=deal, calls=auction.calls, error=_joined(*errors))
    return compared(noting(board, *warnings))


@lru_cache(maxsize=1)  # every table of a board has the same hands
def _deal(*hands: tuple[str, str]) -> Deal | None:
    return deal_of(dict(hands))


def _auction(words: Sequence[str]) -> tuple[Auction, bool]:
    """The calls, and whether prose follows them before they are finished."""
    calls = [_CALLS[word] for word in takewhile(_CALLS.__contains__, map(str.upper, words))]
    auction, rest = legal_auction(calls), words[len(calls) :]
    if not rest or Board(calls=auction.calls).contract:
        return auction, False
    if _is_prose(rest):
        return auction, True
    raise BridgeError(f"Call {len(auction.calls) + 1}{_fault(rest[0])}")


def _is_prose(words: Sequence[str]) -> bool:
    """Whether these words are a sentence, and not calls that begin with a slip."""
    plain = [word[0].isalpha() and word.upper() not in _CALLS for word in words[:20]]
    return plain[:2] == [True, True] and plain.count(True) > plain.count(False)


def _fault(word: str) -> str:
    if word.upper() == SKIPPED:
        return " is missing: the next call was out of rotation (Law 29), which is not counted."
    # Only what looks like a slip for a call is quoted; any other word may be a name.
    shown = f", {quoted(word)}," if _SLIP.fullmatch(word) else ""
    return f"{shown} is not Pass, X, XX or a bid from 1C to 7NT."


def compared(board: Board) -> Board:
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


def _joined(*sentences: str | None) -> str | None:
    return " ".join(filter(None, sentences)) or None
