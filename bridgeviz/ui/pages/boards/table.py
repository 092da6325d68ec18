"""The table of boards, and its order."""

from collections.abc import Callable, Sequence

from htpy import Node, b, div, p, span, table, tbody, td, th, thead, tr
from markupsafe import Markup

from bridgeviz.bidding.calls import RUNG
from bridgeviz.board.ranking import Row
from bridgeviz.numerals import compact, counted, percent, scientific
from bridgeviz.play import census
from bridgeviz.seats import GLYPHS, SEAT_NAMES
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, Values, on_or_off, one_of
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.boards.counting import Sheet
from bridgeviz.ui.parts import brought


def _rung(row: Row) -> int | None:
    contract = row.board.contract or row.board.stated_contract
    return RUNG.get(contract.rstrip("X"), 0) if contract else None


# Each column's heading, and what it is sorted by: the highest first, and None always last.
_COLUMNS: dict[str, tuple[str, Callable[[Row], int | None]]] = {
    "board": ("Board", lambda row: -row.place),
    "contract": ("Contract", _rung),
    "plays": ("Play orders", lambda row: row.plays),
    "calls": ("Auction", lambda row: row.auction_length),
    "number": ("Auction number", lambda row: row.auction_number),
}
SORT = Param("sort", "board", one_of(_COLUMNS))
REVERSE = on_or_off("reverse")


def in_order(visit: Visit, rows: Sequence[Row]) -> list[Row]:
    _, key = _COLUMNS[visit[SORT]]
    sign = 1 if visit[REVERSE] else -1
    return sorted(rows, key=lambda row: (1, 0) if (n := key(row)) is None else (0, sign * n))


def figure(row: Row) -> str:
    """A count with no more digits than are known."""
    if row.plays is None:
        return ""
    return compact(row.plays) if row.exact else f"≈ {scientific(row.plays, 2)}"


def standing(row: Row) -> str:
    """The share of the census that it beats. An ending has no place there."""
    if not (row.plays and row.start) or row.board.is_ending:
        return ""
    return percent(census.standing(row.plays, row.start.trump))


def board_table(visit: Visit, sheet: Sheet, rows: Sequence[Row]) -> Node:
    has_calls = any(row.auction_length for row in rows)

    def drawn(row: Row) -> Markup:
        if row.place not in sheet.drawn or sheet.drawn[row.place][0] is not row:
            sheet.drawn[row.place] = row, html.rendered(_row(row, sheet, has_calls))
        return sheet.drawn[row.place][1]

    headings = _headings(visit[SORT], visit[REVERSE], has_calls)
    return (
        has_calls and p(".muted.swipe")["Swipe the table sideways for more columns."],
        div(".board-table", tabindex="0", role="group", aria_label="The boards")[
            table[headings, tbody[Markup().join(map(drawn, rows))]]
        ],
    )


@html.cached
def _headings(sort: str, reverse: bool, has_calls: bool) -> Node:
    def heading(name: str) -> Node:
        rising = reverse != (name == "board")
        changes: Values = {SORT: name, REVERSE: name == sort and not reverse}
        order = ("ascending" if rising else "descending") if name == sort else None
        return th(scope="col", aria_sort=order)[controls.button(_COLUMNS[name][0], changes)]

    return thead[
        tr[
            map(heading, ("board", "contract", "plays")),
            has_calls and heading("calls"),
            th(scope="col")["Play beats"],
            has_calls and heading("number"),
        ]
    ]


def _row(row: Row, sheet: Sheet, has_calls: bool) -> Node:
    query = sheet.links[row.place]
    to_play, to_auction = f"plays?{query}", f"auction?{query}"
    length, number = row.auction_length, row.auction_number
    cells = [
        th(scope="row")[html.link(row.name, to_play if row.start else to_auction)],
        td[brought.contract_of(row.board), " ", span(".muted")[assumed(row)]],
        td[_plays(row)],
        has_calls and td[length and html.link(counted(length, "call"), to_auction)],
        td[standing(row)],
        has_calls and td(".number")[number and f"{number:,}"],
    ]
    remark = " ".join(filter(None, (row.error, row.board.warning)))
    said = span(class_=row.board.error and "red")[remark]
    return tr[cells], remark and tr(".remark")[td(colspan=6 if has_calls else 4)[said]]


def assumed(row: Row) -> str:
    """The trumps and leader that it is counted with, if it has no contract to settle them."""
    if not row.start or (row.contract and row.board.trump and row.board.leader):
        return ""
    return f"{GLYPHS[row.start.trump]}, {SEAT_NAMES[row.start.leader]} leads"


def _plays(row: Row) -> Node:
    if row.plays is None:
        return row.start and span(".muted")["to come"]
    return b[figure(row)], not row.exact and [" ", html.badge("estimate")]
