"""Bid ladder: the question, its answer, and how the answer depends on the bids and rules."""

from typing import NamedTuple

from htpy import Node, div, h2, li, span, ul

from bridgeviz.bidding.auctions import BREAKDOWNS, Auctions
from bridgeviz.bidding.calls import BIDS
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import Rules
from bridgeviz.numerals import counted
from bridgeviz.ui.charts.auctions import breakdown_chart, growth_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import SEE, Param, on_or_off, one_of
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.ladder.derivations import derivations
from bridgeviz.ui.pages.ladder.verdict import in_full, verdict, written_out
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
_LOG_SCALE = "On this log scale, equal steps up mean equal multiplications."
_RUNGS = "The bids form a ladder, and each bar counts the auctions up to one rung. "
_PALE = "Pale bars are above the top bid. "
_FEW = 30  # auctions: few enough to show them all


class Ladder(NamedTuple):
    """What the page shows."""

    rules: Rules
    view: str
    chart: Chart
    working: bool
    see: str  # the part to bring into view


def read(visit: Visit) -> Ladder:
    """The ladder in the address, and the chart that is asked for."""
    rules, view = params.rules(visit), visit[BY]
    if view == "rung":
        figure = growth_chart(rules)
        caption = _RUNGS + ("" if BIDS[-1] in rules.bids else _PALE) + _LOG_SCALE
    else:
        figure = breakdown_chart(view, memo.breakdown(Auctions(rules), view))
        caption = _LOG_SCALE if view in ("contract", "opening") else ""
    showing = f"Showing {ladder_picker.describe(rules)}"
    chart = Chart(f"auctions-by-{view}", figure, caption, showing)
    see = visit[SEE]
    if WORKING.name in visit.changed:
        see = "working"
    elif BY in visit.address and not visit[WORKING]:
        see = view
    return Ladder(rules, view, chart, visit[WORKING], see)


def draw(ladder: Ladder) -> Node:
    """The answer and its picture, then the chart with its controls, and the working."""
    rules, count = ladder.rules, closed_form(ladder.rules)
    views = controls.options(BY, _VIEWS, ladder.view)
    return (
        html.answer(
            "Are there more ways to bid a hand or to play it?", span[verdict(rules, count)]
        ),
        written_out(count),
        html.split(
            _controls(rules),
            (
                div(data_show=ladder.see in _VIEWS and ladder.see)[figures.draw(ladder.chart)],
                controls.titled("Chart the auctions by", views, "tabs"),
            ),
            in_full(count),
        ),
        count <= _FEW and _every_auction(rules),
        h2[controls.switch("Three ways to work it out", WORKING, ladder.working)],
        ladder.working and derivations(rules, ladder.see),
    )


def _controls(rules: Rules) -> Node:
    def the_rest() -> Node:
        return div(".stack")[ladder_picker.rule_controls(rules), ladder_picker.rungs(rules)]

    return (
        ladder_picker.top_slider(rules),
        ladder_picker.presets(rules),
        controls.fold("ladder", "Choose the bids and doubles", controls.lazily("ladder", the_rest)),
    )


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
    forms=ladder_picker.FORMS,
)
