"""The boards of a file, ranked by their ways to play: a view of Your board."""

from typing import NamedTuple

from htpy import Node, b, div, label, p, progress

from bridgeviz.board import ranking
from bridgeviz.board.board import Board
from bridgeviz.board.ranking import Row
from bridgeviz.formats.labels import dealer_of
from bridgeviz.numerals import counted, spoken, times
from bridgeviz.play import census
from bridgeviz.seats import GLYPHS, SEAT_NAMES, parse_seat, parse_strain
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param
from bridgeviz.ui.kit.page import Page, csv_downloads
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.board import ranking_counts, ranking_table
from bridgeviz.ui.pages.board.ranking_counts import MOST_BOARDS, FileCounts
from bridgeviz.ui.pages.board.ranking_table import REVERSE, SORT, RankedTable
from bridgeviz.ui.parts import entry, play_count
from bridgeviz.ui.parts.params import LANGUAGE

# For boards with no contract
USUAL_TRUMP = Param("usual-trump", ranking.TRUMP, parse_strain)
USUAL_LEADER = Param("usual-leader", ranking.LEADER, parse_seat)
SAMPLE_BOARDS = 24

_NO_BOARD = entry.Destination(lambda _: Board(), lambda _, __: {})  # this page holds none
_NOT_SHARED = (
    "Your file does not travel with this link: others will see a sample evening. To pass on the "
    "ranking, print it or save it as CSV."
)
_ROWS_A_SECOND = 200  # a longer table takes longer to draw, so it is redrawn less often


class Ranking(NamedTuple):
    """A file's boards, or a sample evening's, as far as they are counted."""

    entry: entry.Entry
    counts: FileCounts
    table: RankedTable
    usual: tuple[str, str]  # the trumps and leader of a board with no contract


def read(visit: Visit) -> Ranking:
    brought = entry.read(visit, _NO_BOARD)
    file, usual = brought.picker.file, (visit[USUAL_TRUMP], visit[USUAL_LEADER])
    if file:
        counts = ranking_counts.counts(visit, file, *usual)
    else:
        counts = ranking_counts.counts(visit, _sample_evening(), ranking.TRUMP, ranking.LEADER)
    visit.pause = max(visit.pause, len(counts.rows) / _ROWS_A_SECOND)
    table = RankedTable(ranking.merged(counts.rows), visit[SORT], visit[REVERSE], bool(file))
    return Ranking(brought, counts, table, usual)


def _sample_evening() -> list[Board]:
    """The first deals of the census, whose counts are stored."""
    numbered = enumerate(census.rows()[:SAMPLE_BOARDS], 1)
    return [Board(str(number), dealer_of(str(number)), row.deal) for number, row in numbered]


def draw(page: Ranking) -> Node:
    table, extremes = page.table, ranking.extremes(page.table.rows)
    return (
        div(data_see="answer")[html.answer(*_answer(page))],
        entry.draw(page.entry, with_list=False),
        _limit(page),
        _progress(page.counts, table.rows),
        div(".evening")[
            div[
                ranking_table.draw(table),
                _usual_terms(page),
                _estimates(page.counts.refusals),
                controls.row(controls.csv_buttons("boards")),
            ],
            extremes
            and div[_card("Most", extremes[0], table), _card("Fewest", extremes[1], table)],
        ],
    )


def _answer(page: Ranking) -> tuple[str, Node]:
    rows, is_counting = page.table.rows, bool(page.counts.under_way)
    if extremes := ranking.extremes(rows):
        most, fewest = extremes
        ties = sum(row.plays == most.plays and row.board.deal != most.board.deal for row in rows)
        scope = "So far, " if is_counting else ""
        if not page.table.is_file:
            scope = "In a sample evening, "
        ratio = times(most.plays or 1, fewest.plays or 1)
        return f"{scope}{most.name} has the most ways to play", [
            ["It has ", b[_ways(most)], f". That is {ratio} as many as {fewest.name}. "],
            ties > 0 and f"It ties with {counted(ties, 'other board')}. ",
            not page.table.is_file and "Bring your club's file to rank it.",
        ]
    if is_counting:
        return "Counting the ways to play your boards", "Each row fills in once it is counted."
    if not (known := [row for row in rows if row.plays]):
        return "These boards have no cards to count", "The play is counted from all four hands."
    subject = known[0].name if len(known) == 1 else "Each deal"
    return f"{subject} has {_ways(known[0])} to play", "Bring a file with other deals to compare."


def _ways(row: Row) -> str:
    return spoken(row.plays or 0, "way") + ("" if row.exact else " (an estimate)")


def _limit(page: Ranking) -> Node:
    file = page.entry.picker.file
    if not file or file.size <= MOST_BOARDS:
        return None
    return html.aside(
        f"The file has {file.size:,} boards, and this page ranks the first {MOST_BOARDS}. Pick any "
        "of the rest on Your board. The command “bridgeviz boards” ranks them all."
    )


def _progress(counts: FileCounts, rows: list[Row]) -> Node:
    if not counts.under_way:
        return None
    dealt, done = sum(bool(row.start) for row in rows), sum(bool(row.plays) for row in rows)
    if not done:
        return play_count.progress_bar(counts.under_way, "Counting the first board.")
    waits = " Other visitors' deals are going first." if counts.under_way.ahead else ""
    return label(".progress")[f"Counted {done} of {dealt}.{waits}", progress(value=done, max=dealt)]


def _usual_terms(page: Ranking) -> Node:
    if not (page.table.is_file and any(map(ranking_table.is_assumed, page.table.rows))):
        return None
    trump, leader = page.usual
    return controls.row(
        controls.menu("Trumps, with no contract", USUAL_TRUMP, GLYPHS, trump),
        controls.menu("Opening leader", USUAL_LEADER, SEAT_NAMES, leader),
    )


def _estimates(refusals: list[str]) -> Node:
    deals = counted(len(refusals), "deal")
    return bool(refusals) and html.aside(f"The count is an estimate for {deals}. {refusals[0]}")


def _card(title: str, row: Row, table: RankedTable) -> Node:
    if not (row.start and row.plays):
        return None
    deal, trump, _ = row.start
    return div(class_=["card", "play", not row.exact and "estimate"])[
        p[b[f"{title}: ", html.link(row.name, table.link(row))]],
        row.exact and p(".digits")[html.digits(row.plays)],
        p[deal.tricks == 13 and play_count.standing(row.plays, trump), " ", ranking.why(deal)],
    ]


def _cells(page: Ranking) -> html.Rows:
    """Every table's row, in the order on show. One with no count yet says so."""
    rows = [table for row in page.table.in_order() for table in row.tables]
    to_come = {"Exact or estimate": "not counted yet" if page.counts.under_way else "not counted"}
    return [row.as_cells() | (to_come if row.start and not row.plays else {}) for row in rows]


PAGE = Page(
    "boards",
    "Your boards, ranked",
    (SORT, REVERSE, USUAL_TRUMP, USUAL_LEADER, entry.EDIT, LANGUAGE),
    read,
    draw,
    forms=entry.forms(_NO_BOARD),
    downloads=csv_downloads("boards", _cells),
    scripts=entry.SCRIPTS,
    not_shared=lambda page: _NOT_SHARED if page.table.is_file else None,
)
