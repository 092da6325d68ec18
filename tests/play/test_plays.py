import hashlib
import pickle
import random
from collections import Counter
from itertools import islice
from math import factorial

import numpy as np
import pytest

from bridgeviz import BridgeError, Deal, OverBudget, count_plays, estimate_plays
from bridgeviz.play import exact
from bridgeviz.play.laws import IllegalCard, advance, as_cards, finishes, legal_cards, replay, start
from bridgeviz.play.plays import Plays
from bridgeviz.seats import SEATS, STRAINS
from tests.play.card_by_card import search_by_tricks

THREE = ("N:AQ.2.. KT.3.. 2.A.2. 3.K..2", "NT", "W")
FOUR = ("N:AQ4.2.. K93..A. J.AK.2. 82.Q..5", "H", "E")
FULL = ("N:52.J8432.J.AK864 AQJ98.765.KT2.J3 KT763.KQ9.A9.T75 4.AT.Q876543.Q92", "NT", "N")
FULL_COUNT = 1511232070057594900820213760
WHOLE_SUITS = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
HUNDREDTH = as_cards("C2 H2 SK S2 S3 SQ ST D2 SA H3 HA HK")
PINNED = [5710, 721, 3397]  # seed 7's first draws from FOUR


def any_cards(position, how_many, seed):
    luck, cards = random.Random(seed), ()
    for _ in range(how_many):
        cards += (luck.choice(legal_cards(position)),)
        position = advance(position, cards[-1])
    return cards


def test_values_from_plain_search():
    three, four = Plays(*THREE), Plays(*FOUR)
    assert (three.count, four.count) == (160, 5808)
    assert list(three.by("card").items()) == [("S3", 20), ("HK", 12), ("C2", 128)]
    assert four.by("card") == {"SK": 1016, "S9": 1008, "S3": 1016, "DA": 2768}
    assert three.by("tricks") == {0: 16, 1: 56, 2: 73, 3: 15}
    assert four.by("tricks") == {2: 1060, 3: 3364, 4: 1384}
    assert three.at(100) == HUNDREDTH
    assert four.at(1000) == as_cards("SK SJ S2 S4 DA D2 HQ H2 C5 SQ S3 HK HA S8 SA S9")


@pytest.mark.parametrize("seed", range(20))
def test_any_position_agrees_with_search(seed):
    """Leads, follows and discards, with up to a trick already won."""
    played = seed % 7 + 1
    play = Deal.random(seed, 4 + played // 5), STRAINS[seed % 5], SEATS[seed % 4]
    plays = Plays(*play, after=any_cards(start(*play), played, seed))
    groups = search_by_tricks(plays.position)
    assert plays.by("tricks") == groups
    assert plays.count == sum(groups.values())
    assert plays.next_cards() == {
        card: sum(search_by_tricks(advance(plays.position, card)).values())
        for card in legal_cards(plays.position)
    }


@pytest.mark.parametrize("after", ["", "DA", "DA D2 HQ", "S9 SJ S2 SA S4"])
@pytest.mark.parametrize("counted", [False, True])
def test_numbers_follow_dictionary_order(after, counted):
    plays = Plays(*FOUR, after=after)
    listed = list(plays)
    assert not counted or plays.count == len(listed)  # a known count changes the way taken
    for number in {1, len(listed), *random.Random(0).choices(range(1, len(listed)), k=3)}:
        assert plays.at(number) == listed[number - 1]
        assert plays.number(listed[number - 1]) == number


def test_the_numbers_where_the_lead_changes():
    plays = Plays(*THREE)
    listed = list(plays)
    assert plays.count == len(listed)
    for number in (20, 21, 32, 33, 80, 81):
        assert plays.at(number) == listed[number - 1]


@pytest.mark.parametrize("seed", range(3))
def test_each_step_agrees_with_a_count_of_its_own(seed):
    plays = Plays(Deal.random(seed, cards=6), STRAINS[seed + 2], "W")
    number = next(plays.sample_numbers(seed))
    play = plays.at(number)
    assert plays.number(play) == number and sum(plays.next_cards().values()) == plays.count
    for played in range(16):
        for card, count in plays.next_cards(play[:played]).items():
            after = (*play[:played], card)
            assert Plays(plays.deal, plays.trump, "W", after=after).count == count


def test_a_walk_from_mid_trick_agrees_with_the_listing():
    """Endings have many voids, so this meets discards by every seat."""
    for seed in range(12):
        play = Deal.random(seed, cards=4), STRAINS[seed % 5], SEATS[seed % 4]
        plays = Plays(*play, after=any_cards(start(*play), seed % 3 + 1, seed))
        number = next(plays.sample_numbers(seed)) % 2000 + 1
        listed = list(islice(plays, number))
        assert plays.at(len(listed)) == listed[-1]
        assert pickle.loads(pickle.dumps(plays)).number(listed[-1]) == len(listed)


def test_a_full_deal_by_lead():
    leads = Plays(*FULL, memory_mb=400).next_cards()
    assert sum(leads.values()) == FULL_COUNT
    assert leads["CA"] == leads["CK"] != leads["C8"]


@pytest.mark.slow
def test_a_full_deal_by_tricks_and_by_number():
    plays = Plays(*FULL, memory_mb=400)
    assert sum(plays.by("tricks").values()) == FULL_COUNT
    play = plays.at(FULL_COUNT // 3)
    assert plays.number(play) == FULL_COUNT // 3
    assert Plays(*FULL, after=play[:2]).at(1)[:2] == play[:2]


def test_four_whole_suits_need_every_prime():
    plays, most = Plays(WHOLE_SUITS, "D", "W"), factorial(13) ** 4
    assert plays.by("tricks") == {13: most}
    assert plays.at(1) == next(finishes(plays.position))
    assert plays.at(most)[:5] == ("C2", "S2", "H2", "D2", "D3")
    assert plays.number(plays.at(10**39)) == 10**39


def test_a_finished_play_is_a_set_of_one():
    plays = Plays(*THREE, after=HUNDREDTH)
    assert (plays.count, plays.next_cards(), plays.by("tricks")) == (1, {}, {2: 1})
    assert plays.at(1) == next(plays.samples(0)) == HUNDREDTH and plays.number(HUNDREDTH) == 1


def test_the_seed_recipe_is_a_promise():
    digest = hashlib.sha512(b"play 7 2").digest()
    plays = Plays(*FOUR)
    assert next(plays.samples(7, skip=2)) == list(plays)[int.from_bytes(digest, "big") % 5808]
    assert list(islice(plays.sample_numbers(7), 3)) == PINNED


def test_draws_are_uniform():
    """Chi-squared with 159 degrees of freedom lies within these limits 999 times in 1,000."""
    plays = Plays(*THREE)
    by_index = islice(plays.sample_numbers(0), 16_000)
    by_seed = (next(plays.sample_numbers(seed)) for seed in range(16_000))
    for drawn in map(Counter, (by_index, by_seed)):
        assert sorted(drawn) == list(range(1, 161))
        assert 106 < sum((times - 100) ** 2 / 100 for times in drawn.values()) < 225


QUESTIONS = {
    "count": lambda plays: plays.count,
    "card": lambda plays: plays.by("card"),
    "tricks": lambda plays: plays.by("tricks"),
    "at": lambda plays: plays.at(3000),
    "number": lambda plays: plays.number(next(iter(plays))),
}


@pytest.mark.parametrize("ask", QUESTIONS.values(), ids=QUESTIONS)
def test_every_question_reports_can_be_stopped_and_keeps_the_budget(ask):
    reports = []
    ask(Plays(*FOUR, progress=lambda *report: reports.append(report)))
    tricks, fractions = map(list, zip(*reports, strict=True))
    assert tricks == sorted(tricks) and fractions == sorted(fractions)
    assert tricks[0] == 0 and reports[-1] == (4, 1)

    with pytest.raises(ZeroDivisionError):
        ask(Plays(*FOUR, progress=lambda *_: 1 / 0))
    with pytest.raises(OverBudget):
        ask(Plays(*FOUR, memory_mb=1))


def test_membership_waits_for_no_count(monkeypatch):
    monkeypatch.setattr(exact, "_workers", lambda _: pytest.fail("it counted"))
    plays = Plays(*FULL)
    play = next(iter(plays))
    assert play in plays and "-".join(play).lower() in plays
    assert not any(other in plays for other in (play[:-1], play[::-1], "S1", None, 7))
    assert play not in Plays(*FULL, after="CA")


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda plays: plays.at(0), BridgeError, "no play 0: numbers run from 1 to 160"),
        (lambda plays: plays.at(161), BridgeError, "no play 161"),
        (lambda plays: plays.at(2.5), BridgeError, "whole number"),
        (lambda plays: plays.at(1e20), BridgeError, "lost digits"),
        (lambda plays: plays.at("1"), TypeError, "whole number"),
        (lambda plays: plays.number("S3 SA"), BridgeError, "not finished: it has 2 cards of 12"),
        (lambda plays: plays.next_cards("S3 H2"), IllegalCard, "North must follow to ♠"),
        (lambda plays: plays.next_cards("S3 H2"), IllegalCard, "Card 2"),
        (lambda plays: plays.by("suit"), BridgeError, "use tricks or card"),
        (lambda plays: plays.samples(0, skip=-1), BridgeError, "0 or more"),
        (lambda plays: plays.samples(object()), TypeError, "seed"),
        (lambda _: Plays(*THREE, after="HK").number(HUNDREDTH), BridgeError, "not begin ♥K"),
        (lambda _: Plays(*THREE, after="HK").next_cards("HK"), IllegalCard, "Card 2.*already"),
        (lambda _: Plays(*THREE, after="SA"), IllegalCard, "West"),
        (lambda _: Plays(*THREE, progress=1), TypeError, "progress"),
        (lambda _: Plays(*THREE, memory_mb=float("nan")), BridgeError, "memory_mb"),
        (lambda _: count_plays(*THREE, memory_mb="400"), TypeError, "memory_mb"),
        (lambda _: estimate_plays(*THREE, playouts=10**12), BridgeError, "at most"),
    ],
)
def test_refusals_name_their_cause(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask(Plays(*THREE))


@pytest.mark.parametrize("function", [Plays, count_plays, estimate_plays])
@pytest.mark.parametrize("place", range(3))
def test_none_is_the_wrong_type(function, place):
    with pytest.raises(TypeError):
        function(*THREE[:place], None, *THREE[place + 1 :])


def test_any_kind_of_whole_number_will_do():
    plays = Plays(*FOUR, memory_mb=np.int16(400), threads=np.int8(1))
    assert plays.at(1e3) == plays.at(np.int16(1000)) == plays.at(1000)
    assert next(plays.sample_numbers(np.int8(7), np.int8(1))) == PINNED[1]
    assert count_plays(*FOUR, memory_mb=float("inf"), threads=np.int64(2)) == 5808
    guess = estimate_plays(*FOUR, seed=np.int64(1), playouts=np.int16(500))
    assert guess == estimate_plays(*FOUR, seed=1, playouts=500) == pickle.loads(pickle.dumps(guess))


def test_a_set_pickles_without_its_progress():
    plays = Plays(*THREE, after="S3", progress=lambda *_: None)
    assert plays.count == 20
    copy = pickle.loads(pickle.dumps(plays))
    assert copy == plays and hash(copy) == hash(plays)
    assert copy.count == 20 and copy.position == replay(start(*THREE), "S3")
