"""All the boards of a file, ranked by their play orders."""

from htpy import Node, b, div, h2, label, p, progress

from bridgeviz.board import ranking
from bridgeviz.board.ranking import Row
from bridgeviz.numerals import counted, times
from bridgeviz.seats import GLYPHS, SEAT_NAMES, parse_seat, parse_strain
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Address, Param, delta
from bridgeviz.ui.kit.figures import chart, csv_buttons
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.boards import counting, table
from bridgeviz.ui.pages.boards.counting import MOST_BOARDS, SAMPLE_BOARDS, Sheet
from bridgeviz.ui.pages.boards.dots import board_chart
from bridgeviz.ui.pages.boards.table import REVERSE, SORT
from bridgeviz.ui.parts import brought, params, picker, play_count
from bridgeviz.ui.parts.deal_entry import file_entry

# For boards with no contract. `trump` and `leader` belong to the one board that is carried along.
USUAL_TRUMP = Param("usual-trump", ranking.TRUMP, parse_strain)
USUAL_LEADER = Param("usual-leader", ranking.LEADER, parse_seat)
PARAMS = (SORT, REVERSE, USUAL_TRUMP, USUAL_LEADER, params.LANGUAGE)

_ORDERS = {"board": "In order", "plays": "Most first"}
_BEATS = (
    "Tap a heading to sort, or a board to open it. “Play beats” is the share of 1,000 random deals "
    "that have fewer play orders, in notrump or with trumps as the board is."
)


def show(visit: Visit) -> Node:
    sheet = _sheet(visit)
    counting.fill_in(visit, sheet)
    rows, extremes = table.in_order(visit, sheet.rows), ranking.extremes(sheet.rows)
    brought.by(visit).is_news = False  # the whole page is the news

    def cells() -> html.Rows:
        return [row.as_cells() for row in rows]

    return (
        html.answer(*_answer(sheet)),
        html.split(
            (file_entry(visit), picker.lost_file(visit), _limit(visit, sheet), _progress(sheet)),
            any(row.start for row in rows) and _picture(visit, sheet, rows),
            extremes and (_card("Most", extremes[0], sheet), _card("Fewest", extremes[1], sheet)),
        ),
        h2["Every board"],
        _assumptions(visit, sheet),
        p(".muted")[_BEATS],
        table.board_table(visit, sheet, rows),
        _estimates(sheet),
        controls.row(
            csv_buttons(visit, "boards" if sheet.file else "sample-boards", cells),
            bool(sheet.file)
            and p(".muted")["Share the CSV: a link to this page does not hold your file."],
        ),
    )


def _sheet(visit: Visit) -> Sheet:
    """The visitor's last one, unless the file, the assumptions or the links' ladder has changed."""
    file, usual = brought.by(visit).file, (visit[USUAL_TRUMP], visit[USUAL_LEADER])
    ladder = Address("", visit.address.only(params.RULES)).changed(params.DEALER.name)
    key = (file, usual, ladder)
    kept: tuple[object, Sheet] | None = visit.session.kept.get("sheet")
    if kept and kept[0] == key:
        return kept[1]
    rows = ranking.rows_of(file.boards[:MOST_BOARDS], *usual) if file else counting.sample_rows()
    sheet = Sheet(file, list(rows))
    for row in rows:
        changes = file.showing(row.place) if file else brought.showing(row.board)
        changes |= play_count.values(row.start) if row.start else {}
        sheet.links[row.place] = str(ladder.changed(delta(changes))).partition("?")[2]
    visit.session.kept["sheet"] = key, sheet
    return sheet


def _answer(sheet: Sheet) -> tuple[str, Node]:
    boards = counted(len(sheet.rows), "board")
    known = [row for row in sheet.rows if row.plays]
    if extremes := ranking.extremes(known):
        most, fewest = extremes
        scope = "In a sample evening, " if not sheet.file else "So far, " if sheet.under_way else ""
        ties = sum(row.plays == most.plays for row in known) - 1
        lead = [
            ["It has ", b[_ways(most)], f", {times(most.plays or 1, fewest.plays or 1)} as many "],
            f"as {fewest.name}, which has the fewest. ",
            ties > 0 and f"It ties with {counted(ties, 'other board')}. ",
            not sheet.file
            and f"These are {SAMPLE_BOARDS} random deals. Upload your club's file to rank its own.",
        ]
        return f"{scope}{most.name} has the most ways to play", lead
    if sheet.under_way:
        return f"Counting the play of {boards}", "Each row fills in as soon as it is counted."
    if not known:
        return f"{boards}, with no cards to count", "The play is counted from all four hands."
    heading = f"{known[0].name if len(known) == 1 else 'Each deal'} has {_ways(known[0])}"
    return heading, ["Bring a file with other deals to compare. ", _why(known[0])]


def _ways(row: Row) -> str:
    if not row.exact:
        return f"{table.figure(row)} play orders (an estimate)"
    return "1 play order" if row.plays == 1 else f"{table.figure(row)} play orders"


def _why(row: Row) -> str:
    return ranking.why(row.start.deal) if row.start else ""


def _picture(visit: Visit, sheet: Sheet, rows: list[Row]) -> Node:
    figure, note = board_chart(sheet, rows)
    assumed = next(
        (text for row in rows if not row.board.trump and (text := table.assumed(row))), ""
    )
    showing = assumed and f"Boards with no contract: {assumed}"
    if not sheet.file:
        showing = f"A sample evening of random deals: {assumed}"
    orders = [
        controls.button(
            text, {SORT: sort, REVERSE: None}, visit[SORT] == sort and not visit[REVERSE]
        )
        for sort, text in _ORDERS.items()
    ]
    return controls.group("Order", orders), chart(visit, figure, "board-chart", note, showing)


def _card(title: str, row: Row, sheet: Sheet) -> Node:
    beats = table.standing(row)
    return div(class_=["card", "play", not row.exact and "estimate"])[
        p(".label")[
            f"{title}: ",
            html.link(row.name, f"plays?{sheet.links[row.place]}"),
            f" ({table.assumed(row) or row.contract}) ",
            html.badge("exact" if row.exact else "estimate"),
        ],
        p(".figure")[table.figure(row)],
        p[_why(row), beats and f" It has more ways to play than {beats} of 1,000 random deals."],
    ]


def _progress(sheet: Sheet) -> Node:
    if not sheet.under_way:
        return None
    dealt = [row for row in sheet.rows if row.start]
    done = sum(bool(row.plays) for row in dealt)
    if not done:
        return play_count.progress_bar(sheet.under_way, "Counting the first board.")
    doing = f"Counted {done:,} of {counted(len(dealt), 'board')}."
    if sheet.under_way.ahead:
        doing += " Other visitors' deals are going first."
    return label(".progress")[doing, progress(value=done, max=len(dealt))]


def _limit(visit: Visit, sheet: Sheet) -> Node:
    if not sheet.file:
        return p(".muted.limit")[f"This page ranks up to {MOST_BOARDS} boards."]
    if (size := len(sheet.file.boards)) <= MOST_BOARDS:
        return None
    passed = (
        f"The file has {size:,} boards, and this page ranks the first {MOST_BOARDS}. Pick any of "
        "the rest on Plays or Your auction. The command “bridgeviz boards” ranks them all."
    )
    return html.aside(passed), picker.list_fold(visit, sheet.file)


def _assumptions(visit: Visit, sheet: Sheet) -> Node:
    is_open = (row.start and not (row.board.trump and row.board.leader) for row in sheet.rows)
    if not (sheet.file and any(is_open)):
        return None
    return controls.row(
        p["Where a board has no contract:"],
        controls.menu("Trumps", USUAL_TRUMP, GLYPHS, visit[USUAL_TRUMP]),
        controls.menu("Opening leader", USUAL_LEADER, SEAT_NAMES, visit[USUAL_LEADER]),
    )


def _estimates(sheet: Sheet) -> Node:
    if not (refusals := sheet.refusals):
        return None
    if len(refusals) == 1:
        return html.aside(f"One deal has an estimate in place of its count. {refusals[0]}")
    return html.aside(f"{len(refusals)} deals have estimates. Of the first: {refusals[0]}")
