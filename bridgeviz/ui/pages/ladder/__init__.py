"""The question, its answer, and the count for any ladder."""

from fractions import Fraction
from typing import NamedTuple

from htpy import Node, b, details, h2, li, p, summary, ul

from bridgeviz.bidding.auctions import BREAKDOWNS, Auctions
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import compact, counted, in_words, roughly
from bridgeviz.scale import BRIDGE
from bridgeviz.ui.charts.auctions import breakdown_chart, growth_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import SEE, Param, on_or_off, one_of
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.ladder.derivations import derivations
from bridgeviz.ui.parts import diagrams, ladder_picker, params

BY = Param("by", "rung", one_of(("rung", *BREAKDOWNS)))
WORKING = on_or_off("working")

_VIEWS = {
    "rung": "Growth",
    "length": "Length",
    "bids": "Bids made",
    "contract": "Contract",
    "opening": "Opening bid",
}
_LOG_SCALE = "On a log scale, equal steps up mean equal multiplications: 10³ is 1,000. "
_LADDER = "The bids form a ladder, and each is a rung."
_STORY = "New to this? Read the three-minute story →"
_FEW = 30  # auctions: few enough to show them all


class Ladder(NamedTuple):
    """What the page shows."""

    rules: Rules
    dealer: str
    view: str
    chart: Chart
    working: bool
    see: str  # the part to bring into view


def read(visit: Visit) -> Ladder:
    rules, view = params.rules(visit), visit[BY]
    if view == "rung":
        figure, caption = growth_chart(rules), _LOG_SCALE + _LADDER
    else:
        figure = breakdown_chart(view, memo.breakdown(Auctions(rules), view))
        caption = _LOG_SCALE if view in ("contract", "opening") else ""
    chart = Chart(
        f"auctions-by-{view}", figure, caption, f"Showing {ladder_picker.describe(rules)}"
    )
    see = visit[SEE] or ("working" if WORKING.name in visit.changed else "")
    return Ladder(rules, visit[params.DEALER], view, chart, visit[WORKING], see)


def draw(ladder: Ladder) -> Node:
    rules = ladder.rules
    count, described = closed_form(rules), ladder_picker.describe(rules)
    words = in_words(count) + ("" if rules.bids else ": with nothing to bid, all four pass")
    return (
        html.answer(
            "Are there more ways to bid a hand or to play it?",
            verdict(rules, count),
            " ",
            html.link(_STORY, "story"),
        ),
        html.split(
            (ladder_picker.top_slider(rules), ladder_picker.presets(rules)),
            (
                count <= _FEW and ladder.view == "rung" and _every_auction(rules),
                figures.draw(ladder.chart),
                controls.group("Chart", controls.options(BY, _VIEWS, ladder.view), "tabs"),
                html.count_card(
                    f"Auctions: {described}", count, details[summary["In words"], p[words, "."]]
                ),
            ),
            (ladder_picker.rule_controls(rules), ladder_picker.rungs(rules)),
        ),
        h2[controls.switch("Three ways to work it out", WORKING, ladder.working)],
        ladder.working and derivations(rules, ladder.see),
    )


def verdict(rules: Rules, count: int) -> Node:
    ordinary, ceiling = BRIDGE["ordinary"], BRIDGE["ceiling"]
    if rules == FULL_GAME:
        auctions = f" Bridge has {compact(count)} legal auctions"
    else:
        has = "1 auction" if count == 1 else f"{compact(count)} auctions"
        auctions = f" This ladder has {has}"
    if count > ceiling.value:
        margin = b[f"{roughly(Fraction(count, ceiling.value))} times over"]
        most = f". No deal can be played in more than {ceiling.figure} ways"
        return b["To bid it."], auctions, most, ", so bidding wins at least ", margin, "."
    plays = f"an ordinary deal's {ordinary.figure} ways to play"
    if count > ordinary.value:
        short = f" but short of the ceiling, {ceiling.figure}, which a freak deal reaches."
        return b["To bid it, on an ordinary deal."], auctions, f": more than {plays},", short
    return b["To play it."], auctions, f", against {plays}."


@html.cached
def _every_auction(rules: Rules) -> Node:
    auctions = memo.shared(Auctions(rules))
    shortest_first = sorted(auctions, key=len)
    return (
        p(".chart-title")[f"The whole list: {counted(auctions.count, 'auction')}"],
        ul(".every-auction")[[li[diagrams.run_of(calls)] for calls in shortest_first]],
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
