"""The play so far: the chart of its count, its tricks in rows, and its number."""

from htpy import Element, Node, b, div, p, table, td, th, tr

from bridgeviz.numerals import compact
from bridgeviz.play import laws
from bridgeviz.play.laws import Trick, show_card
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values
from bridgeviz.ui.pages.plays.line import Line
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.diagrams import COLUMNS

_HEADINGS = html.rendered(
    tr[(th(scope="col")[name] for name in ("Trick", *map(SEAT_NAMES.get, COLUMNS), "Ways left"))]
)


def record(line: Line, another: Values | None, news: str | None) -> Node:
    """`another` draws a random play afresh, and `news` is the record's `data-show`.

    A play that is on its way has room kept for all its tricks.
    """
    if not line.cards and not line.name:
        return None
    tricks = laws.tricks_of(line.cards, line.start.trump, line.start.leader)
    rows = [
        _row(n, trick, line.counts[min(4 * n, len(line.cards))])
        for n, trick in enumerate(tricks, 1)
    ]
    if line.name:
        rows += [_row(n + 1, None, None) for n in range(len(rows), line.start.deal.tricks)]
    title = line.name or ("This play" if line.is_over else "The play so far")
    return div(".record", data_key="record", data_show=news)[
        p(".chart-title")[title, " ", controls.button("Another", another) if another else None],
        _number(line),
        table[_HEADINGS, rows],
        p(".muted")["Each lead is underlined, and each winner is boxed."],
    ]


@html.cached
def _row(number: int, trick: Trick | None, left: int | None) -> Node:
    heading = th(scope="row")[number]
    if trick is None:
        return tr[heading, td(colspan=5)]
    played = {seat_after(trick.leader, turn): card for turn, card in enumerate(trick.cards)}

    def cell(seat: str) -> Element:
        styles = [seat == trick.leader and "led", seat == trick.winner and "won"]
        return td(class_=styles)[seat in played and b[show_card(played[seat])]]

    return tr[heading, map(cell, COLUMNS), td[compact(left) if left else "…"]]


def _number(line: Line) -> Node:
    if number := line.number:
        return p(".number")["Play number ", html.digits(number), " ", html.copy_button(number)]
    if line.name and not line.status.settled:
        cards = 4 * line.start.deal.tricks
        doing = f"Card {len(line.cards) + 1} of {cards}. The first tricks take longest."
        done = (len(line.cards) + line.status.fraction) / cards
        return play_count.progress_bar(line.status._replace(fraction=done), doing)
    if line.is_over and line.gap:
        if line.gap.refusal:
            return html.aside(f"{line.gap.refusal} So this play's number cannot be found.")
        done = 1 - line.tables.count(None) / len(line.cards)
        doing = "Counting at every card, to find this play's number."
        return play_count.progress_bar(line.gap._replace(fraction=done), doing)
    return None
