"""The play orders of one deal, against the deals and the auctions."""

from htpy import Node, b, dfn, div

from bridgeviz.bidding.calls import RUNG
from bridgeviz.bidding.calls import show as named
from bridgeviz.bidding.formulas import overtaking_bid
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.cards.deals import Deal
from bridgeviz.formats.board import Board
from bridgeviz.numerals import counted
from bridgeviz.play.bounds import play_bounds
from bridgeviz.play.examples import EXAMPLES, ORDINARY, Start
from bridgeviz.scale import BRIDGE, Quantity
from bridgeviz.seeds import new_seed
from bridgeviz.table import GLYPHS, SEAT_NAMES
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.charts.series import stems
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, one_of
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import deal_entry, diagrams, params, play_count

_CHARTS = {"rivals": "Against the auctions", "tricks": "Where the number comes from"}
CHART = Param("chart", "rivals", one_of(_CHARTS))
PARAMS = (*params.START, CHART)


def show(visit: Visit) -> Node:
    start = play_count.in_address(visit, ORDINARY)
    status = play_count.count(visit, start)
    this = "deal" if start.deal.tricks == 13 else "ending"
    known = play_count.best_known(f"This {this}'s play", start, status)
    ways = "1 way" if known.value == 1 else f"{known.figure} ways"
    overtaking = overtaking_bid(FULL_GAME, known.value) or ""
    examples = [
        controls.button(name, play_count.values(example), example == start)
        for name, example in EXAMPLES.items()
    ]
    at_random = controls.button("Deal at random", {params.DEAL: Deal.random(new_seed())})
    return (
        html.answer(
            f"This {this} can be played in {ways if status.answer else f'about {ways}'}",
            ["A ", dfn["play order"], " is the order in which all the cards are played. "],
            [
                "Bidding overtakes this play at ",
                b[named(overtaking)],
                f", rung {RUNG[overtaking]}.",
            ],
        ),
        controls.group("Pick a deal", [*examples, at_random]),
        div(".halves")[
            div(".stack")[
                diagrams.compass(start.deal, play_count.conditions(start)),
                play_count.count_card(start, status),
                controls.titled("Trumps", controls.options(visit, params.TRUMP, GLYPHS), "joined"),
                controls.titled(
                    "Opening leader", controls.options(visit, params.LEADER, SEAT_NAMES), "joined"
                ),
                deal_entry.deal_entry(visit),
                deal_entry.pbn_button(visit, "deal", [Board(deal=start.deal)]),
            ],
            div(".stack")[
                controls.group("Chart", controls.options(visit, CHART, _CHARTS)),
                _rivals(visit, start, known) if visit[CHART] == "rivals" else _tricks(visit, start),
            ],
        ],
    )


def _rivals(visit: Visit, start: Start, known: Quantity) -> Node:
    tricks = start.deal.tricks
    fewest, most = play_bounds(tricks)
    rivals = [
        Quantity(f"Play floor, {tricks}!", fewest, "play", "bound"),
        known,
        Quantity(f"Play ceiling, {tricks}!⁴", most, "play", "bound"),
        BRIDGE["deals"],
        BRIDGE["auctions"],
    ]
    rivals.sort(key=lambda quantity: quantity.value)
    return chart(visit, magnitudes("The play, the deals and the auctions", rivals), "play-orders")


def _tricks(visit: Visit, start: Start) -> Node:
    steps = [(str(n), ways) for n, ways in enumerate(play_count.estimate(start).by_trick, 1)]
    title = f"Ways to play the first 1, 2, … {counted(start.deal.tricks, 'trick')} (estimate)"
    note = "Each trick multiplies the ways by the choices it offers, which shrink with the hands."
    figure = stems(title, steps, "Tricks played", "Estimated ways", topic="play")
    return chart(visit, figure, "tricks", note)
