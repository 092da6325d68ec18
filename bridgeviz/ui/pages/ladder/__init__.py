"""Bid ladder: the question, its answer, and how the answer depends on the bids and rules."""

from functools import partial
from typing import NamedTuple

from htpy import Node, div, h2, li, p, section, span, ul

from bridgeviz.bidding.auctions import BREAKDOWNS, Auctions
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import Rules
from bridgeviz.numerals import counted, in_words
from bridgeviz.ui.charts.auctions import breakdown_chart, growth_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import SEE, Param, href, on_or_off, one_of
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.ladder.derivations import derivations
from bridgeviz.ui.pages.ladder.verdict import score, three_numbers, verdict
from bridgeviz.ui.parts import diagrams, ladder_picker, params

BY = Param("by", "rung", one_of(("rung", *BREAKDOWNS)))
WORKING = on_or_off("working")

_VIEWS = {
    "rung": "Top bid",
    "length": "Length",
    "bids": "Bids",
    "contract": "Contract",
    "opening": "Opening",
}
_FEW = 30  # auctions: few enough to show them all


class Ladder(NamedTuple):
    """What the page shows."""

    rules: Rules
    slider_rung: int
    view: str
    chart: Chart
    working: bool


def read(visit: Visit) -> Ladder:
    """The ladder in the address, and the chart that is asked for."""
    rules, view = params.rules(visit), visit[BY]
    if view == "rung":
        chart = growth_chart(rules)
    else:
        chart = breakdown_chart(view, memo.breakdown(Auctions(rules), view))
    chart = chart._replace(showing=ladder_picker.showing(rules))
    return Ladder(rules, ladder_picker.slider_rung(visit), view, chart, visit[WORKING])


def draw(ladder: Ladder) -> Node:
    """The answer and its picture, then the bidding box with its chart, and the working."""
    rules, count = ladder.rules, closed_form(ladder.rules)
    return (
        html.answer(
            "Are there more ways to bid a hand or to play it?", span[verdict(rules, count)]
        ),
        three_numbers(count),
        p(".key")[
            span["Each extra digit means ten times as many."],
            html.link("How so? Read the Story →", "story"),
        ],
        _workbench(ladder, count),
        count <= _FEW and _every_auction(rules),
        h2["Can that be right?"],
        p[
            "This counts every legal auction, however long or daft. ",
            html.link("What if only short ones counted? →", href("story", {SEE: "length"})),
        ],
        _working(rules, ladder.working),
        controls.fold(
            "words",
            "The count in words, or to copy",
            p[in_words(count).capitalize(), ": all four pass." if count == 1 else "."],
            html.copy_button(count, "Copy the digits"),
        ),
    )


def _workbench(ladder: Ladder, count: int) -> Node:
    """The controls that change the ladder, beside the chart of what they do."""
    views = controls.options(BY, _VIEWS, ladder.view)
    is_asked_for = ladder.view != "rung" and not ladder.working
    return section(".workbench")[
        div(".choosing")[
            h2["Take bids away until the play wins"],
            score(count),
            ladder_picker.bidding_box(ladder.rules),
        ],
        div[
            ladder_picker.presets(ladder.rules),
            controls.slider("top", "Bids up to", ladder_picker.TOPS, ladder.slider_rung),
            div(".views", data_landing=is_asked_for)[
                controls.group("Chart the auctions by", views, "tabs"), figures.draw(ladder.chart)
            ],
        ],
    ]


def _working(rules: Rules, is_open: bool) -> Node:
    """The derivations, which take a count by the laws, and so wait until they are asked for."""
    cards = partial(derivations, rules)
    inside = cards() if is_open else controls.lazily("working", cards)
    fold = controls.fold("working", "Three ways to work it out", inside, is_open=is_open)
    return div(data_see="working", data_landing=is_open)[fold]


def _every_auction(rules: Rules) -> Node:
    auctions = memo.shared(Auctions(rules))
    return (
        h2[f"The whole list: {counted(auctions.count, 'auction')}"],
        ul(".every-auction")[[li[diagrams.run_of(calls)] for calls in sorted(auctions, key=len)]],
    )


PAGE = Page(
    "",
    "Bid ladder",
    (*params.RULES, BY, WORKING),
    read,
    draw,
    charts=lambda ladder: [ladder.chart],
    forms={"top": ladder_picker.move_top},
)
