import csv
from math import factorial
from pathlib import Path

import numpy as np
import pytest

from bridgeviz import BridgeError, Deal, estimate_plays
from bridgeviz.play.estimate import _play_trick
from bridgeviz.play.laws import CARDS, replay, start
from bridgeviz.seats import RANKS, SEATS, STRAINS, SUITS
from tests.play.card_by_card import search_plays

with Path(__file__).with_name("random_deals.tsv").open(encoding="utf-8") as file:
    KNOWN = [
        ((Deal.parse(row["deal"]), row["trump"], row["leader"]), int(row["play_orders"]))
        for row in csv.DictReader(file, delimiter="\t")
    ]


@pytest.mark.parametrize(("play", "exact"), KNOWN)
def test_the_error_is_under_ten_percent(play, exact):
    assert estimate_plays(*play).count == pytest.approx(exact, rel=0.1)


@pytest.mark.slow
def test_the_interval_covers_about_95_times_in_100():
    """In 288 trials a true 95% falls outside these limits about once in 250."""
    covered = []
    for seed, (play, exact) in enumerate(KNOWN * 12):
        guess = estimate_plays(*play, seed=seed, playouts=5_000)
        covered.append(guess.low <= exact <= guess.high)
    assert 0.91 < sum(covered) / len(covered) < 0.985


@pytest.mark.parametrize("trump", STRAINS)
def test_endings_come_close_to_card_by_card_search(trump):
    deal = Deal.random(STRAINS.index(trump), cards=4)
    exact = search_plays(deal, trump, "E")
    assert estimate_plays(deal, trump, "E").count == pytest.approx(exact, rel=0.03)


def test_four_whole_suits_are_known_trick_by_trick():
    deal = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    guess = estimate_plays(deal, "S", "W", playouts=100)
    exact = [(factorial(13) // factorial(13 - tricks)) ** 4 for tricks in range(1, 14)]
    assert guess.by_trick == pytest.approx(exact, rel=1e-9)
    assert guess.low <= exact[-1] == guess.high


def test_the_ways_grow_trick_by_trick_up_to_the_count():
    guess = estimate_plays(*KNOWN[0][0], playouts=5_000)
    assert len(guess.by_trick) == 13 and list(guess.by_trick) == sorted(guess.by_trick)
    assert guess.low < guess.count == guess.by_trick[-1] < guess.high


def test_the_seed_fixes_the_estimate():
    first, again, other = (estimate_plays(*KNOWN[0][0], seed=s, playouts=500) for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("trump", STRAINS)
def test_each_playout_obeys_the_laws(trump):
    position = start(Deal.random(STRAINS.index(trump), cards=7), trump, "E")
    bit = {card: 1 << 12 - RANKS.index(card[1]) for card in CARDS}
    dealt = [
        [sum(bit[card] for card in hand if card[0] == suit) for suit in SUITS]
        for hand in position.hands
    ]
    cards = np.array(dealt, np.uint16)[:, :, None].repeat(20, axis=2)
    positions, leaders, rng = [position] * 20, np.full(20, 1), np.random.default_rng(0)
    for _ in range(7):
        before = cards.copy()
        leaders, _ = _play_trick(cards, leaders, trump, rng)
        for i, position in enumerate(positions):
            gone = (before ^ cards)[:, :, i]
            for _ in range(4):
                mine = gone[SEATS.index(position.turn)]
                (card,) = (card for card in CARDS if mine[SUITS.index(card[0])] & bit[card])
                positions[i] = position = replay(position, card)
            assert position.leader == SEATS[leaders[i]]


def test_too_few_playouts_are_refused():
    with pytest.raises(BridgeError, match="at least 10 playouts"):
        estimate_plays(*KNOWN[0][0], playouts=9)


def test_a_seed_gives_the_same_estimate_on_every_processor():
    flat = Deal.parse("N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62")
    assert estimate_plays(flat, "NT", "W").count == pytest.approx(1.8327974427e22, rel=1e-9)
