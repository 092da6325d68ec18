"""Boards written as PBN, which reads back the same."""

from collections.abc import Iterable

from bridgeviz.bidding.calls import PASS
from bridgeviz.formats.board import Board
from bridgeviz.formats.records import number_in
from bridgeviz.table import SEATS, seat_after


def write_pbn(boards: Iterable[Board]) -> str:
    return "% PBN 2.1\n" + "\n".join(map(_game, boards))


def _game(board: Board) -> str:
    contract = board.contract
    room = board.table if board.table in ("Open", "Closed") else None
    # Unknown tags are left out, as some programs refuse the standard's "?". But one must stay
    # before a bare auction, or it would be read as the second table of the game before.
    tags = {
        "Board": number_in(board.board or "") or (None if board.dealer or board.deal else "?"),
        "Dealer": board.dealer,
        "Deal": _deal(board),
        "Declarer": board.declarer if contract else board.stated_declarer,
        "Contract": contract or board.stated_contract,
        "Room": room,
        "Table": number_in(board.table or ""),
    }
    lines = [f'[{name} "{value}"]' for name, value in tags.items() if value]
    if board.calls or not board.deal:
        calls = ["Pass" if call == PASS else call for call in board.calls]
        calls += [] if contract else ["+"]  # to be continued
        lines.append(f'[Auction "{board.dealer or "?"}"]')
        lines += [" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4)]
    return "\n".join(lines) + "\n"


def _deal(board: Board) -> str | None:
    """The dealer's hand comes first."""
    if not board.deal:
        return None
    first = board.dealer or "N"
    hands = (board.deal.hands[SEATS.index(seat_after(first, turn))] for turn in range(4))
    return f"{first}:{' '.join(map('.'.join, hands))}"
