"""The question, its answer, and the count for any ladder."""

from fractions import Fraction

from htpy import Node, b, details, dfn, h2, li, p, summary, ul

from bridgeviz.bidding.auctions import BREAKDOWNS, Auctions
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import compact, counted, in_words, roughly
from bridgeviz.scale import BRIDGE
from bridgeviz.ui.charts.auctions import breakdown_chart, growth_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, on_or_off, one_of
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.ladder.derivations import derivations
from bridgeviz.ui.parts import diagrams, ladder_picker, params

BY = Param("by", "rung", one_of(("rung", *BREAKDOWNS)))
WORKING = on_or_off("working")
PARAMS = (*params.RULES, BY, WORKING)

_VIEWS = {
    "rung": "Growth",
    "length": "Length",
    "bids": "Bids made",
    "contract": "Contract",
    "opening": "Opening bid",
}
_LOG_SCALE = "On a log scale, equal steps up mean equal multiplications: 10³ is 1,000. "
_LADDER = html.rendered(
    ["The bids form a ", dfn["ladder"], ", and each is a ", dfn["rung"], ". "],
    "The ceiling is the most ways in which any deal can be played.",
)
_STORY = "New to this? Read the three-minute story →"
_FEW = 30  # auctions: few enough to show them all


def show(visit: Visit) -> Node:
    rules, view = params.rules(visit), visit[BY]
    count, described = closed_form(rules), ladder_picker.describe(rules)
    if view == "rung":
        figure, note = growth_chart(rules), [_LOG_SCALE, _LADDER]
    else:
        figure = breakdown_chart(view, memo.breakdown(Auctions(rules), view))
        note = [_LOG_SCALE] if view in ("contract", "opening") else []
    words = in_words(count) + ("" if rules.bids else ": with nothing to bid, all four pass")
    return (
        html.answer(
            "Are there more ways to bid a hand or to play it?",
            verdict(rules, count),
            " ",
            html.link(_STORY, "story", "whole"),
        ),
        html.split(
            ladder_picker.quick_controls(visit, rules),
            (
                count <= _FEW and view == "rung" and _every_auction(rules),
                chart(visit, figure, f"auctions-by-{view}", note, f"Showing {described}"),
                controls.group("Chart", controls.options(visit, BY, _VIEWS)),
                html.count_card(
                    f"Auctions: {described}", count, details[summary["In words"], p[words, "."]]
                ),
            ),
            (
                ladder_picker.rule_controls(rules, visit[params.DEALER]),
                ladder_picker.rungs(rules.bids),
            ),
        ),
        h2[controls.switch(visit, "Three ways to work it out", WORKING)],
        visit[WORKING] and derivations(visit, rules),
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
