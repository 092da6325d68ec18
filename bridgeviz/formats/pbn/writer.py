"""Boards written in PBN's export format, which reads back the same."""

from collections.abc import Iterable, Iterator

from bridgeviz.bidding.calls import PASS, PASSED_OUT
from bridgeviz.board.board import Board
from bridgeviz.formats.labels import number_in
from bridgeviz.play.laws import tricks_of
from bridgeviz.seats import SEATS, seat_after


def write_pbn(boards: Iterable[Board]) -> str:
    games = ("".join(f"{line}\r\n" for line in _game(board)) for board in boards)
    return "% PBN 2.1\r\n% EXPORT\r\n" + "\r\n".join(games)


def file_name(board: Board) -> str:
    """A name for the board's PBN file.

    >>> file_name(Board("14", table="Open")), file_name(Board(calls=("1C",)))
    ('board-14-open.pbn', 'auction.pbn')
    """
    if number := number_in(board.board or ""):
        return "-".join(["board", number, *(board.table or "").lower().split()]) + ".pbn"
    if board.deal:
        return "ending.pbn" if board.is_ending else "deal.pbn"
    return "auction.pbn"


def _game(board: Board) -> Iterator[str]:
    for name, value in _tags(board).items():
        yield f'[{name} "{"?" if value is None else value}"]'
    if board.calls or not board.deal:
        yield from _auction(board)
    if board.leader and (board.cards or board.leader != board.lawful_leader):
        yield from _play(board, board.leader)


def _tags(board: Board) -> dict[str, str | None]:
    """The fifteen tags that every exported game has, in the standard's order, then the table."""
    passed_out = board.contract == PASSED_OUT
    tags = {
        "Event": None,
        "Site": None,
        "Date": "????.??.??",
        "Board": number_in(board.board or ""),
        **dict.fromkeys(("West", "North", "East", "South")),
        "Dealer": board.dealer,
        "Vulnerable": board.vulnerable,
        "Deal": _deal(board),
        "Scoring": None,
        "Declarer": "" if passed_out else board.declarer or board.stated_declarer,
        # A strain with no level is how the standard gives an ending's trumps.
        "Contract": board.contract or board.stated_contract or board.trump,
        "Result": "" if passed_out else None,
    }
    if board.table in ("Open", "Closed"):
        tags["Room"] = board.table
    elif number := number_in(board.table or ""):
        tags["Table"] = number
    return tags


def _deal(board: Board) -> str | None:
    """The dealer's hand comes first."""
    if not board.deal:
        return None
    first = board.dealer or "N"
    hands = (board.deal.hands[SEATS.index(seat_after(first, turn))] for turn in range(4))
    return f"{first}:{' '.join(map('.'.join, hands))}"


def _auction(board: Board) -> Iterator[str]:
    yield f'[Auction "{board.dealer or "?"}"]'
    calls = ["Pass" if call == PASS else call for call in board.calls]
    if not board.contract:
        calls.append("+")  # to be continued
    for start in range(0, len(calls), 4):
        yield " ".join(calls[start : start + 4])


def _play(board: Board, first: str) -> Iterator[str]:
    """A row is a trick, and its columns are the seats clockwise from the opening leader."""
    yield f'[Play "{first}"]'
    revoke = board.cards[board.revoke_at - 1] if board.revoke_at else None
    for trick in tricks_of(board.cards, board.trump or "NT", first):
        played = {seat_after(trick.leader, turn): card for turn, card in enumerate(trick.cards)}
        row = (played.get(seat_after(first, column), "-") for column in range(4))
        yield " ".join(f"^R {card}" if card == revoke else card for card in row)
    if len(board.cards) < 52:
        yield "*"
