"""Seeds and numbers are quoted and linked to, so these values must never change."""

import hashlib
from datetime import date
from itertools import islice
from math import factorial

import pytest

from bridgeviz import DEALS, Auctions, Deal, Rules
from bridgeviz.seeds import new_seed

FLAT = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"


def recipe(text, size):
    """As docs/counting.md gives it."""
    return int(hashlib.sha512(text.encode("ascii")).hexdigest(), 16) % size + 1


@pytest.mark.parametrize(
    ("seed", "index", "number"),
    [
        (0, 0, 33133198978455268123317870082028292887761681235),
        (1, 0, 56676852444191768036361609593057969069854679225),
        (7, 999_999, 104679531945554349794774889653078328316239115683),
        (10**30, 1, 33028210143638281912224779808667216110363516487),
    ],
)
def test_samples_of_the_full_game(seed, index, number):
    game = Auctions()
    assert game.number(next(game.samples(seed, skip=index))) == number
    assert recipe(f"auction {seed} {index}", game.count) == number


@pytest.mark.parametrize(
    ("auctions", "first"),
    [
        (Auctions(Rules(top="1C")), ["P 1C X XX P P P", "P 1C X XX P P P", "1C P P P"]),
        (Auctions(max_calls=8), ["P P 3D 4NT 6D P P P", "1H 2S 4NT 6D X P P P"]),
        (
            Auctions(Rules(top="3NT", doubling="none"), after="1NT", contract="3NT", max_calls=10),
            ["1NT 2NT 3H P 3S 3NT P P P", "1NT P P 2C 3H P 3NT P P P"],
        ),
    ],
)
def test_samples_of_other_sets(auctions, first):
    assert [" ".join(calls) for calls in islice(auctions.samples(7), len(first))] == first


@pytest.mark.parametrize("seed", [None, 7.0, True, "club", b"club", (1, 2), [1], date(2026, 1, 31)])
def test_a_seed_that_is_no_whole_number_is_hashed_as_it_prints(seed):
    game = Auctions()
    assert game.number(next(game.samples(seed=seed))) == recipe(f"auction {seed} 0", game.count)
    assert Deal.random(seed).number == recipe(f"deal {seed} 0", DEALS)


def test_auction_numbers():
    game = Auctions()
    assert [game.number(calls) for calls in ("P P P P", "P P P 1C P P P")] == [1, 2]
    assert game.number("1NT P 3NT P P P") == 128745581647802943467684151988219430869711279447
    assert game.number("7NT X XX P P P") == game.count


@pytest.mark.parametrize(
    ("seed", "deal", "number"),
    [
        (
            1,
            "N:A8.A52.AQ74.KJ64 JT6.T9873.KJ8.AQ KQ42.K64.932.T72 9753.QJ.T65.9853",
            8581473534600485801595780618,
        ),
        (
            7,
            "N:KJ43.AJ42.KQ6.K8 75.85.7432.A7652 T82.QT976.A8.QJ3 AQ96.K3.JT95.T94",
            42982042926666361785884282676,
        ),
    ],
)
def test_the_deal_of_a_seed(seed, deal, number):
    assert str(Deal.random(seed)) == str(Deal.at(number)) == deal
    assert recipe(f"deal {seed} 0", DEALS) == number


def test_the_ending_of_a_seed():
    ending = Deal.random(7, cards=3)
    assert str(ending) == "N:.3.5.J .A9.4. Q3.J.. .Q.8.5"

    def words(room):
        count = factorial(sum(room))
        for size in room:
            count //= factorial(size)
        return count

    room, number = [3, 3, 3, 3, 40], 1
    size = words(room)
    for suit in range(4):
        for rank in "AKQJT98765432":
            owner = next((i for i, hand in enumerate(ending.hands) if rank in hand[suit]), 4)
            for earlier in (pile for pile in range(owner) if room[pile]):
                number += words([n - (pile == earlier) for pile, n in enumerate(room)])
            room[owner] -= 1
    assert number == recipe("deal 7 0", size)


def test_a_deal_number():
    assert Deal.parse(FLAT).number == 5473462534226698940428612807


def test_new_seeds_are_short_and_differ():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) > 1
    assert all(0 <= seed < 10**6 for seed in seeds)
