"""An evening's boards side by side: where each one's play starts, its row, and why it ranks so.

Nothing here counts the play. The command and the page each do that in their own way.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.bidding.calls import PASSED_OUT
from bridgeviz.board.board import Board, Terms
from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import counted
from bridgeviz.play.laws import Start

TRUMP, LEADER, _ = Terms()  # for a board that states no contract
NO_DEAL = "The board does not give all four hands."

_FEW_FOLLOWED, _MANY_FOLLOWED = 6, 9  # a random deal's four hands can follow to 7 or 8 tricks


class Row(NamedTuple):
    """One board of a file, and its ways to play once they are counted."""

    place: int  # in the file, from 1
    board: Board
    start: Start | None
    plays: int | None = None
    exact: bool = True  # or `plays` is an estimate
    others: "tuple[Row, ...]" = ()  # in a ranking, the other tables that played it the same way

    @property
    def tables(self) -> "tuple[Row, ...]":
        return self._replace(others=()), *self.others

    @property
    def name(self) -> str:
        """The board's own name, or "No. 3 in the file". Several tables share the board's number."""
        if self.others and self.board.board:
            return f"Board {self.board.board}"
        return self.board.name or f"No. {self.place} in the file"

    @property
    def label(self) -> str:
        """Its name, and a few words that tell it from its neighbours in a list."""
        if self.board.error:
            return f"{self.name}: has a fault"
        if self.board.calls and not self.board.contract:
            return f"{self.name}: unfinished auction"
        return f"{self.name}: {self.contract}" if self.contract else self.name

    @property
    def contract(self) -> str:
        """The contracts of its tables, such as "4♠X by North and 3♠ by North"."""
        contracts = dict.fromkeys(row.board.contract_in_words for row in self.tables)
        return " and ".join(filter(None, contracts))

    @property
    def auction_length(self) -> int | None:
        return len(self.board.calls) or None

    @property
    def auction_number(self) -> int | None:
        """The auction's number among all auctions, if it is finished."""
        return ALL_AUCTIONS.number(self.board.calls) if self.board.contract else None

    @property
    def error(self) -> str | None:
        """Why the deal or the auction is missing."""
        return self.board.error or (None if self.start else NO_DEAL)

    def as_cells(self) -> dict[str, object]:
        """The row as the columns of a CSV file."""
        deal, trump, leader = self.start or (None, None, None)
        passed_out = self.board.final_contract == PASSED_OUT
        kind = "exact" if self.exact else "estimate"
        return {
            "Board": self.board.board,
            "Table": self.board.table,
            "Contract": PASSED_OUT if passed_out else self.board.contract_in_words,
            "Trumps": trump,
            "Leader": leader,
            "Play orders": self.plays,
            "Exact or estimate": kind if self.plays else None,
            # A spreadsheet holds the exact count as text, which it cannot sort by size.
            "Play orders, rounded": float(f"{self.plays:.3e}") if self.plays else None,
            "Calls": self.auction_length,
            "Auction number": self.auction_number,
            "Deal": deal,
            "Remark": " ".join(filter(None, (self.error, self.board.warning))),
        }


def rows_of(boards: Iterable[Board], trump: str = TRUMP, leader: str = LEADER) -> list[Row]:
    """A row for each board, not yet counted, with these trumps and leader where it has none."""
    rows = []
    for place, board in enumerate(boards, 1):
        terms = board.trump or trump, board.leader or leader
        rows.append(Row(place, board, Start(board.deal, *terms) if board.deal else None))
    return rows


def starts_of(rows: Iterable[Row]) -> list[Start]:
    """What there is to count, in the file's order. A start that comes twice is listed once."""
    return list(dict.fromkeys(row.start for row in rows if row.start))


def merged(rows: Iterable[Row]) -> list[Row]:
    """Each board once for each way it was played. The tables that played it alike share a row."""
    tables: dict[object, list[Row]] = {}
    for row in rows:
        tables.setdefault(
            (row.board.board, _way(row.start) if row.start else row.place), []
        ).append(row)
    return [first._replace(others=tuple(others)) for first, *others in tables.values()]


def _way(start: Start) -> tuple[Deal, str, str | None]:
    """What a count depends on. With no void, all follow to the first trick whoever leads to it."""
    has_void = any("" in hand for hand in start.deal.hands)
    return start.deal, start.trump, start.leader if has_void else None


def ranked(rows: Iterable[Row]) -> list[Row]:
    """The rows with the most ways to play first, and those with no count last."""
    return sorted(rows, key=lambda row: -(row.plays or 0))


def extremes(rows: Iterable[Row]) -> tuple[Row, Row] | None:
    """The rows with the most and the fewest ways to play, if any two counts differ."""
    known = [row for row in ranked(rows) if row.plays]
    if not known or known[0].plays == known[-1].plays:
        return None
    return known[0], next(row for row in known if row.plays == known[-1].plays)


def why(deal: Deal) -> str:
    """What it is in the hands' shapes that makes the ways to play many or few.

    >>> from bridgeviz.play.examples import FLAT
    >>> print(why(FLAT.deal))  # doctest: +ELLIPSIS
    With no void or singleton, and no suit longer than 4 cards, all four players can follow suit ...
    """
    lengths = [len(holding) for hand in deal.hands for holding in hand]
    followed = sum(min(map(len, suit)) for suit in zip(*deal.hands, strict=True))
    short = [
        counted(lengths.count(length), name)
        for length, name in enumerate(("void", "singleton"))
        if length in lengths
    ]
    longest = counted(max(lengths), "card")
    shape = f"With {' and '.join(short) or 'no void or singleton'}, and "
    shape += f"a suit of {longest}" if max(lengths) > 5 else f"no suit longer than {longest}"
    tricks = f"{followed} of the {counted(deal.tricks, 'trick')}"
    if followed >= _MANY_FOLLOWED:
        return (
            f"{shape}, all four players can follow suit to {tricks}, which leaves them few choices."
        )
    if followed <= _FEW_FOLLOWED or deal.tricks < 13:
        return (
            f"{shape}, all four players can follow suit to at most {tricks}. "
            "Whoever cannot follow may play any card, which multiplies the choices."
        )
    return f"{shape}, all four players can follow suit to {tricks}, as in most deals."
