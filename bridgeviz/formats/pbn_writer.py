"""Boards written as PBN, which reads back the same."""

from collections.abc import Iterable

from bridgeviz.bidding.calls import PASS, PASSED_OUT
from bridgeviz.formats.board import Board
from bridgeviz.formats.records import number_in
from bridgeviz.table import SEATS, seat_after


def write_pbn(boards: Iterable[Board]) -> str:
    return "% PBN 2.1\n" + "\n".join(map(_game, boards))


def _game(board: Board) -> str:
    contract = board.contract
    # The standard's fifteen tags, in its order; "?" is its word for unknown.
    tags = {
        **dict.fromkeys(("Event", "Site", "Date"), "?"),
        "Board": number_in(board.board or "") or "?",
        **dict.fromkeys(("West", "North", "East", "South"), "?"),
        "Dealer": board.dealer or "?",
        "Vulnerable": "?",
        "Deal": _deal(board),
        "Scoring": "?",
        "Declarer": (board.declarer if contract else board.stated_declarer) or "?",
        "Contract": contract or board.stated_contract or "?",
        "Result": "?",
    }
    if contract == PASSED_OUT:
        tags |= {"Declarer": "", "Result": ""}
    if board.table in ("Open", "Closed"):
        tags["Room"] = board.table
    elif number := number_in(board.table or ""):
        tags["Table"] = number
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    if board.calls or not board.deal:
        calls = ["Pass" if call == PASS else call for call in board.calls]
        calls += [] if contract else ["+"]  # to be continued
        lines.append(f'[Auction "{board.dealer or "?"}"]')
        lines += [" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4)]
    return "\n".join(lines) + "\n"


def _deal(board: Board) -> str:
    """The dealer's hand comes first."""
    if not board.deal:
        return "?"
    first = board.dealer or "N"
    hands = (board.deal.hands[SEATS.index(seat_after(first, turn))] for turn in range(4))
    return f"{first}:{' '.join(map('.'.join, hands))}"
