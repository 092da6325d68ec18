"""What a program may pass to Auctions and Rules, and what it may do with them."""

import copy
import math
import pickle
from itertools import islice

import numpy as np
import pytest

from bridgeviz import Auctions, BridgeError, Rules, contract, declarer

GAME = Auctions()


@pytest.mark.parametrize("kind", [float, np.float64, np.int16, np.int64, np.uint64])
def test_any_exact_number_means_what_the_int_does(kind):
    assert GAME.at(kind(1000)) == next(GAME.listing(kind(1000))) == GAME.at(1000)
    assert next(GAME.samples(7, skip=kind(3))) == list(islice(GAME.samples(7), 4))[3]
    assert Auctions(min_calls=kind(4), max_calls=kind(12)).count == 2386576478


def test_a_numpy_seed_is_the_same_seed():
    assert next(GAME.samples(np.int64(7))) == next(GAME.samples(7))


@pytest.mark.parametrize("most", [1e3, 1e20, math.inf])
def test_a_length_limit_beyond_every_auction(most):
    assert Auctions(Rules(top="1C"), max_calls=most).count == 29


def test_switches():
    assert Rules(uncontested=np.True_) == Rules(uncontested=1) == Rules(uncontested=True)
    assert Rules(uncontested=None) == Rules(uncontested=0) == Rules()


@pytest.mark.parametrize(
    ("error", "says", "ask"),
    [
        (BridgeError, "lost digits", lambda: GAME.at(1e20)),
        (BridgeError, "whole number", lambda: GAME.at(2.5)),
        (BridgeError, "no auction 1.00 × 10⁵⁰⁰⁰", lambda: GAME.at(10**5000)),
        (BridgeError, "start", lambda: GAME.listing(2.5)),
        (BridgeError, "skip", lambda: GAME.samples(1, skip=-1)),
        (BridgeError, "min_calls", lambda: Auctions(min_calls=4.5)),
        (BridgeError, "max_calls", lambda: Auctions(max_calls=math.nan)),
        (TypeError, "number", lambda: GAME.at("7")),
        (TypeError, "seed", lambda: GAME.samples(object())),
        (TypeError, "breakdown", lambda: GAME.by(None)),
        (TypeError, "call", lambda: GAME.number(b"1C P P P")),
        (TypeError, r"Rules\(top=", lambda: Auctions("3NT")),
        (TypeError, "contract", lambda: Auctions(contract=3)),
        (TypeError, "max_calls", lambda: Auctions(max_calls="12")),
        (TypeError, "uncontested", lambda: Rules(uncontested="no")),
        (TypeError, "doubling", lambda: Rules(doubling=False)),
        (TypeError, "call", lambda: Rules(top=None)),
        (TypeError, "call", lambda: contract([1, 2])),
        (TypeError, "seat", lambda: declarer("1C P P P", dealer=None)),
    ],
)
def test_bad_values_and_wrong_types(error, says, ask):
    with pytest.raises(error, match=says):
        ask()


@pytest.mark.parametrize(
    "filters", [{}, {"after": "P"}, {"contract": "1CX"}, {"min_calls": 6, "max_calls": 8}]
)
def test_membership_agrees_with_the_listing(filters):
    some = Auctions(Rules(top="1C"), **filters)
    members = [calls for calls in Auctions(Rules(top="1D")) if calls in some]
    assert members == list(some)


def test_membership_of_the_full_game():
    assert "1c pass pass pass" in GAME and ["7NT", "P", "P", "P"] in GAME
    assert not any(other in GAME for other in ("1C P P", "1D 1C P P P", "hello", "", 7, None))


def test_a_counted_set_can_be_pickled_and_copied():
    some = Auctions(Rules(top="2C"), after="P", max_calls=9)
    last = some.at(some.count)
    for twin in (pickle.loads(pickle.dumps(some)), copy.deepcopy(some)):
        assert (twin, twin.at(twin.count)) == (some, last)
