import os
import pickle
import random
from itertools import product
from math import factorial

import pytest

from bridgeviz import BridgeError, Deal
from bridgeviz.play.bounds import PROVED_FLOOR, own_floor
from bridgeviz.play.laws import (
    CARDS,
    IllegalCard,
    Objection,
    Trick,
    advance,
    as_cards,
    is_over,
    legal_cards,
    replay,
    show_cards,
    start,
    tricks_of,
)
from bridgeviz.seats import RANKS, SEATS, STRAINS, seat_after
from tests.play.card_by_card import search_plays

ENDING = start("N:AQ.2.. KT.3.. 2.A.2. 3.K..2", "NT", "W")
PLAY = "C2 H2 SK S2 S3 SQ ST D2 SA H3 HA HK"
PASS, ONE_CLUB = 52, 55  # OpenSpiel's actions


@pytest.mark.parametrize(
    "given", ["SA HT C2", "sa,h10, c2", "SA-HT-C2", " ♠A ♥\ufe0f10–♣2\n", ["♤a", "Ht", "C2"]]
)
def test_cards_may_be_written_many_ways(given):
    assert as_cards(given) == ("SA", "HT", "C2")
    assert show_cards(as_cards(given)) == "♠A ♥10 ♣2"


@pytest.mark.parametrize("given", ["S1", "SAHK", "A", "NT", "S11", "<b>"])
def test_what_is_no_card_is_named(given):
    with pytest.raises(BridgeError, match=f"“{given}” is not a card"):
        as_cards(given)


@pytest.mark.parametrize(
    ("cards", "why", "message"),
    [
        ("S3 SA H3", Objection.REVOKE, "Card 3, ♥3, is illegal: East must follow to ♠."),
        ("ST", Objection.NOT_HELD, "Card 1, ♠10, is illegal: West is to play, and does not hold"),
        ("S3 SA SK S2 SA", Objection.PLAYED, "Card 5, ♠A, is illegal: it has already been played."),
        (PLAY + " C3", Objection.OVER, "Card 13, ♣3, is illegal: the play is already over."),
    ],
)
def test_an_illegal_card_is_named_with_its_reason(cards, why, message):
    with pytest.raises(IllegalCard, match=message) as caught:
        replay(ENDING, cards)
    *legal, last = as_cards(cards)
    fault = pickle.loads(pickle.dumps(caught.value))
    assert (fault.place, fault.card, fault.why) == (len(legal) + 1, last, why)
    assert fault.position == replay(ENDING, legal)


def test_a_play_is_set_out_in_tricks():
    assert tricks_of(as_cards(PLAY)[:9], "NT", "W") == [
        Trick("W", ("C2", "H2", "SK", "S2"), "W"),
        Trick("W", ("S3", "SQ", "ST", "D2"), "N"),
        Trick("N", ("SA",), None),
    ]


def action(card):
    return 4 * RANKS[::-1].index(card[1]) + "CDHS".index(card[0])


@pytest.mark.parametrize(("trump", "declarer"), list(product(STRAINS, SEATS)))
def test_open_spiel_agrees(trump, declarer):
    if os.environ.get("CI"):
        import pyspiel
    else:
        pyspiel = pytest.importorskip("pyspiel", reason="the referee needs open_spiel")
    game, luck = pyspiel.load_game("bridge(use_double_dummy_result=false)"), random.Random(0)
    for seed in range(5):
        position = start(Deal.random(f"{trump}{declarer}{seed}"), trump, seat_after(declarer))
        state = game.new_initial_state()
        for cards in zip(*position.hands, strict=True):
            for card in cards:
                state.apply_action(action(card))
        for call in [PASS] * SEATS.index(declarer) + [ONE_CLUB + STRAINS.index(trump)] + [PASS] * 3:
            state.apply_action(call)
        while not is_over(position):
            assert state.legal_actions() == sorted(map(action, legal_cards(position)))
            card = luck.choice(legal_cards(position))
            state.apply_action(action(card))
            position = advance(position, card)
        won = position.north_south if declarer in "NS" else 13 - position.north_south
        assert state.is_terminal() and f"Declarer tricks won: {won}\n" in str(state)


def test_cards_are_ordered_as_a_hand_is_written():
    assert (CARDS[0], CARDS[12], CARDS[13], CARDS[-1]) == ("SA", "S2", "HA", "C2")


def test_no_ending_falls_below_its_own_floor():
    for seed, trump in enumerate(STRAINS * 4):
        deal = Deal.random(seed, cards=3)
        assert own_floor(deal) <= search_plays(deal, trump, "N")
    one_suit = Deal.parse("N:A73... K62... Q95... J84...")
    assert own_floor(one_suit) == search_plays(one_suit, "NT", "N")


def test_the_proved_floor_is_the_least_of_any_hand_pattern():
    patterns = (lengths for lengths in product(range(14), repeat=4) if sum(lengths) == 13)
    least = min(
        factorial(s) * factorial(h) * factorial(d) * factorial(c) for s, h, d, c in patterns
    )
    assert PROVED_FLOOR == least**4 == 5184**4
