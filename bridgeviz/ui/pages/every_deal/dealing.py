"""Two topics with nothing to set: how many deals there are, and how hands are shaped."""

from fractions import Fraction
from functools import cache
from math import comb

from htpy import Node, b, dfn, div, i, p

from bridgeviz.cards.deals import DEALS
from bridgeviz.cards.odds import HANDS, hand_patterns
from bridgeviz.numerals import counted, percent, spoken
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit import figures, html
from bridgeviz.ui.kit.address import SEE, href
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.pages.every_deal.charts import chances
from bridgeviz.ui.parts.written_out import number_bar, written_out

_COMMONEST = 8  # patterns: a bar for any other would be a sliver


def _draw_count(_: None) -> Node:
    hands = [
        (
            p[b[name], f" takes 13 of {left}: ", b[counted(comb(left, 13), "way")]],
            div(".pack", style=f"--left: {left}")[i],
        )
        for name, left in zip(SEAT_NAMES.values(), range(52, 0, -13), strict=True)
    ]
    return (
        html.answer(
            f"There are {spoken(DEALS, 'deal')}",
            "Give out the pack one hand at a time, and multiply the choices.",
        ),
        div(".dealing")[hands],
        written_out(number_bar(b["Multiply the four"], DEALS, "deal")),
        p[
            "That is also 52! ÷ 13!⁴: all the shuffles of the pack (52 × 51 × … × 1), without "
            "regard to the order within each of the four hands. ",
            html.link("Every deal has a number of its own →", href("board", {SEE: "numbers"})),
        ],
    )


@cache  # it never changes, and its 39 odds take longer than the rest of a click
def _chart_patterns() -> Chart:
    rows = [
        ("-".join(map(str, suits)), n, Fraction(n, HANDS)) for suits, n in hand_patterns().items()
    ]
    share = percent(Fraction(sum(n for _, n, _ in rows[:_COMMONEST]), HANDS))
    title = f"The {_COMMONEST} commonest patterns make up {share} of hands"
    chart = chances(title, "Pattern", "Hands", rows, _COMMONEST)
    caption = f"There are {len(rows)} patterns in all."
    return chart._replace(name="hand-patterns", caption=caption, showing="All hands of 13 cards")


def _draw_patterns(chart: Chart) -> Node:
    return (
        html.answer(
            f"{chart.table[0]['Pattern']} is the commonest pattern",
            [f"There are {HANDS:,} hands. A hand's ", dfn["pattern"]],
            " is the lengths of its suits, longest first.",
        ),
        figures.draw(chart),
    )


COUNT = Page("count", "Deals", (), lambda _: None, _draw_count)
PATTERNS = Page(
    "patterns",
    "Patterns",
    (),
    lambda _: _chart_patterns(),
    _draw_patterns,
    charts=lambda chart: [chart],
)
