"""The closed forms against the counter, and the routes that they multiply."""

import itertools
from collections import Counter

import pytest

from bridgeviz import Auctions, Rules
from bridgeviz.bidding import formulas
from bridgeviz.bidding.calls import BIDS, contract
from bridgeviz.bidding.routes import by_doubles, links

LADDERS = [(), BIDS[:1], BIDS[-1:], BIDS[:2], BIDS[::6], BIDS[:15], BIDS]
RULES = [
    pytest.param(Rules(bids, doubling, silent), id=f"{len(bids)}-{doubling}-{silent}")
    for bids, doubling, silent in itertools.product(
        LADDERS, ("none", "double", "redouble"), (False, True)
    )
]


def standing(run):
    return contract(("1C", *run)).removeprefix("1C")


@pytest.mark.parametrize("rules", RULES)
def test_each_derivation_agrees_with_the_counter(rules):
    auctions = Auctions(rules)
    assert formulas.closed_form(rules) == auctions.count
    assert formulas.binomial_sum(rules) == auctions.count
    assert formulas.geometric_series(rules) == auctions.count
    assert [1, *formulas.binomial_terms(rules)] == list(auctions.by("bids").values())
    opened_by_dealer = [auctions.next_calls()[bid] for bid in reversed(rules.bids)]
    assert formulas.geometric_terms(rules) == opened_by_dealer


def test_growth_counts_each_shorter_ladder():
    bids = ("1D", "2S", "3NT", "7C")
    assert formulas.growth(Rules(bids, "double")) == {
        top: Auctions(Rules(bids, "double", top=top)).count for top in bids
    }
    assert formulas.growth(Rules(())) == {}


def test_a_tie_does_not_overtake():
    assert [formulas.overtaking_bid(Rules(), rival) for rival in (28, 29)] == ["1C", "1D"]


@pytest.mark.parametrize(
    ("rules", "starts", "routes", "endings", "factor"),
    [
        (Rules(), 4, {"": 3, "X": 6, "XX": 12}, {"": 1, "X": 2, "XX": 4}, 22),
        (Rules(doubling="double"), 4, {"": 3, "X": 6}, {"": 1, "X": 2}, 10),
        (Rules(doubling="none"), 4, {"": 3}, {"": 1}, 4),
        (Rules(uncontested=True), 2, {"": 1}, {"": 1}, 2),
    ],
)
def test_how_many_links(rules, starts, routes, endings, factor):
    found = links(rules)
    assert len(found.starts) == starts
    assert Counter(map(standing, found.routes)) == routes
    assert Counter(map(standing, found.endings)) == endings
    assert formulas.factor(rules) == factor


def test_the_links_of_the_full_game():
    standing = ["", "X", "PPX", "XR", "XPPR", "PPXR", "PPXPPR"]  # R is a redouble
    starts, routes, endings = (
        ["".join(call.replace("XX", "R") for call in run) for run in runs]
        for runs in links(Rules())
    )
    assert starts == ["", "P", "PP", "PPP"]
    assert sorted(routes) == sorted(run + "P" * n for run in standing for n in range(3))
    assert sorted(endings) == sorted(run + "PPP" for run in standing)


def test_routes_come_grouped_by_their_doubles():
    assert [*by_doubles(links(Rules()).routes)] == ["3 undoubled", "6 doubled", "12 redoubled"]
