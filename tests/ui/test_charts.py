from math import log10

import pytest

from bridgeviz import Auctions, Rules
from bridgeviz.bidding.routes import links
from bridgeviz.scale import BRIDGE, LANDMARKS
from bridgeviz.ui.charts.auctions import breakdown_chart, countdown_chart, growth_chart
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.charts.tree import by_doubles, call_tree
from bridgeviz.ui.kit.figures import spec


def routes_tree(lit):
    routes = [(*route, "1D") for route in links(Rules()).routes]
    return call_tree("Routes", "1C", "N", by_doubles(routes), lit)


def test_growth_plots_logs_and_keeps_the_exact_counts():
    figure = growth_chart(Rules())
    counts = [(4 * 22**n - 1) // 3 for n in range(36)]
    assert [row["Auctions"] for row in figure.table] == counts
    assert [mark["power"] for mark in figure.marks[:36]] == list(map(log10, counts))
    assert figure.marks[3]["tip"] == "1♥: 14,197"
    assert [mark["label"].split()[-1] for mark in figure.marks[36:]] == ["4NT", "5♦", "6NT"]
    assert all("passed" not in mark["label"] for mark in growth_chart(Rules(top="4S")).marks)


def test_the_countdown_falls_to_one():
    table = countdown_chart(Auctions(), ("7NT", "X", "P", "P", "P")).table
    assert [row["Auctions left"] for row in table[1:]] == [7, 3, 2, 2, 1]


def test_a_picked_route_is_lit_from_end_to_end():
    figure = routes_tree(15)
    lit = sorted((m["depth"], f"{m['seat']} {m['call']}") for m in figure.marks if m["lit"])
    assert ", ".join(call for _, call in lit) == figure.table[14]["Calls"]
    assert sum(mark["call"] == "1♦" for mark in figure.marks) == 21


def test_the_computed_landmark_is_the_published_one():
    assert LANDMARKS["cube"].value == 43_252_003_274_489_856_000


@pytest.mark.parametrize(
    "figure",
    [
        growth_chart(Rules([])),
        breakdown_chart("length", {4: 1, 5: 3}),
        magnitudes("Log", list(BRIDGE.values())),
        magnitudes("Linear", list(LANDMARKS.values()), linear=True),
        routes_tree(1),
    ],
    ids=lambda figure: figure.title,
)
def test_a_figure_is_valid_vega_lite_with_no_number_that_a_browser_would_round(figure):
    assert any("tooltip" in layer["encoding"] for layer in spec(figure.drawing)["layer"])
    values = [value for mark in figure.marks for value in mark.values()]
    assert all(isinstance(value, str) or abs(value) < 2**53 for value in values)
