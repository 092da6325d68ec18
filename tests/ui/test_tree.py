"""The Bidding tree."""

import csv
import io
from itertools import pairwise

import pytest

from bridgeviz import Auctions, Rules
from bridgeviz.bidding.calls import show

RULES = ["", "doubling=none", "doubling=double", "uncontested=1"]


@pytest.mark.parametrize(
    ("query", "cause", "kept"),
    [
        ("top=1H&from=2C", "2♣", "from 1♣ to 1♦"),
        ("from=3C&to=2C", "2♣", "from 3♣ to 3♦"),
        ("route=29&to=2C", "21 routes and 7 endings", "from 1♣ to 2♣"),
        ("doubling=none&after=1C-X", "X", "North to call"),
    ],
)
def test_a_bad_setting_is_named_and_the_others_hold(visit, query, cause, kept):
    tab = visit(f"/transitions?{query}")
    [problem] = tab.problems
    assert cause in problem and kept in tab.text


@pytest.mark.parametrize(
    ("query", "change", "address"),
    [
        ("after=1C-X-XX", "doubling=none", {"after": "1C", "doubling": "none"}),
        ("from=2C&to=3C", "top=1NT", {"top": "1NT"}),
        ("route=28", "doubling=none", {"doubling": "none"}),
        ("to=4S", "from=2H", {"from": "2H", "to": "4S"}),
        ("to=4S", "from=5C", {"from": "5C"}),
    ],
)
def test_a_setting_that_a_press_makes_stale_is_trimmed(visit, query, change, address):
    tab = visit(f"/transitions?{query}").press(change=change)
    assert tab.problems == [] and tab.address == address


def drawn(tab):
    """The calls in the picture, as (x, y, call)."""
    return [
        (float(card["x"][:-1]), float(card["y"]), card["href"].removeprefix("#call-"))
        for card in tab.soup.select(".call-tree use")
    ]


def test_the_leaves_are_the_routes_of_all_auctions_of_two_bids(visit):
    both = [calls for calls in Auctions(Rules(top="1D")) if {"1C", "1D"} <= set(calls)]
    routes = {" ".join(map(show, c[c.index("1C") : c.index("1D") + 1])) for c in both}
    leaves = [leaf["aria-label"] for leaf in visit("/transitions").soup.select(".call-tree button")]
    assert [leaf.split(". ")[0] for leaf in leaves] == [str(n) for n in range(1, 22)]
    assert {leaf.split(". ")[1] for leaf in leaves} == routes


@pytest.mark.parametrize("route", range(1, 29))
def test_the_marked_calls_read_as_the_picked_route(visit, route):
    tab = visit(f"/transitions?route={route}")
    rings = tab.soup.select(".call-tree > svg > rect")
    places = {(float(ring["x"][:-1]), float(ring["y"]) + 11) for ring in rings}
    marked = [show(call) for x, y, call in sorted(drawn(tab)) if (x, y) in places]
    assert marked == [call for call in tab.texts(".picked td") if call]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ladder", ["top=1C", "bids=2H,5D"])
def test_no_call_covers_another_or_leaves_the_picture(visit, ladder, rules):
    tab = visit(f"/transitions?{ladder}&{rules}")
    cards, height = sorted(drawn(tab)), float(tab.soup.select_one(".call-tree svg")["height"])
    assert all(11 <= y <= height - 11 for _, y, _ in cards)
    assert all(a[0] != b[0] or b[1] - a[1] >= 22 for a, b in pairwise(cards))


def test_the_tabs_turn_between_routes_and_endings(visit):
    tab = visit("/transitions?doubling=double").tap("Endings")
    assert "1 + 2 = 3 endings if 1♣ is the last bid" in tab.text
    assert "1♣X by North" in tab.tap("3. 1♣ X Pass Pass Pass").text
    assert "9 routes from 1♣ to 1♦" in tab.tap("Routes").text


def test_the_tree_is_saved_with_its_seats(visit):
    saved = visit("/transitions?dealer=W").unfold().download("Save CSV").data.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(saved)))
    assert len(rows) == 22 and rows[-3] == ["19", "12 redoubled", "W 1♣, N X, E XX, S 1♦"]


def test_a_limb_is_as_wide_as_its_share(visit):
    tab = visit("/transitions?top=1C&after=1C")  # of 7 endings, 4 begin with Pass and 3 with X
    outlines = [limb["d"] for limb in tab.soup.select(".limbs path")]
    passes, doubles = (float(outline.split("v")[1].split("C")[0]) for outline in outlines)
    assert passes / doubles == pytest.approx(4 / 3, rel=0.01)
    assert tab.texts(".twigs") == ["Pass 57.1% X 42.9%"]


def test_climbing_to_a_higher_bid_and_back(visit):
    tab = visit("/transitions").unfold().tap("7♠")
    assert tab.texts(".whole-tree .figure") == [str(7 * 22)]
    assert tab.tap("X").tap("Undo").address == {"after": "7S"}
    assert tab.tap("Start again").address == {}
