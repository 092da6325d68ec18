"""Deals and endings: read, printed, numbered and drawn."""

import random
import re
from collections import Counter

import numpy as np
import pytest

from bridgeviz import DEALS, BridgeError, Deal
from bridgeviz.cards.deals import as_deal

FLAT = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
RANKS = "AKQJT98765432"


def word(deal):
    """Each card's owner from ♠A to ♣2, as 0 for North to 3 for West."""
    return [
        next(seat for seat, hand in enumerate(deal.hands) if rank in hand[suit])
        for suit in range(4)
        for rank in RANKS
    ]


def test_the_number_of_deals():
    assert DEALS == 53_644_737_765_488_792_839_237_440_000


@pytest.mark.parametrize(
    "written",
    [
        FLAT,
        FLAT.lower(),
        FLAT.replace("T", "10"),
        FLAT.replace("AT62", "26TA"),
        FLAT.replace(" ", " \n\t").replace(":", " : "),
        f'"{FLAT}"',
        f'[Deal "{FLAT}"]',
        "West:J73.Q84.K95.AT62 AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73",
    ],
)
def test_ways_to_write_one_deal(written):
    deal = Deal.parse(written)
    assert str(deal) == FLAT
    assert {deal} == {Deal.parse(FLAT)}
    assert (deal.tricks, deal.holding("E", "H")) == (13, "AT62")


def test_an_ending_with_voids():
    ending = Deal.parse("S:A2.-.-.- .K3.. -..Q4.- ...J5")
    assert (str(ending), ending.tricks) == ("N:..Q4. ...J5 A2... .K3..", 2)


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("", "begins with the seat of its first hand"),
        (FLAT[2:], "begins with the seat of its first hand"),
        ("Q" + FLAT[1:], "“Q” is not a seat"),
        ("E:", "East's hand is missing."),
        (FLAT.rsplit(" ", 1)[0], "West's hand is missing."),
        ("S:A... - K... Q...", "West's hand is missing."),
        (FLAT + " A...", "four hands, with no space inside one; not 5."),
        ("N:A... K.. Q... J...", "East's hand has 3 suits"),
        ("N:A... K... Q.... J...", "South's hand has 5 suits"),
        ("N:A... K... Q... .Z..", "West's ♥ holding has “Z”, which is not a rank"),
        ("N:1... K... Q... J...", "North's ♠ holding has “1”"),
        ("N:A... K... A... J...", "The ♠A is held twice, by North and South."),
        ("N:AA... K2... Q3... J4...", "The ♠A is held twice, by North."),
        (FLAT.replace("AT62", "AT6", 1), "North has 12 cards, not 13."),
        ("N:A... K2... Q3... J4...", "North has 1 card, not 2."),
        (FLAT.replace("AT62", "AT6", 1).replace(" K95", " K952"), "12 cards and East has 14 cards"),
        ("N:... ... ... ...", "The hands hold no cards."),
        pytest.param("N:" + "A" * 100_000, "the limit is 500 characters.", id="long"),
    ],
)
def test_a_bad_deal_is_explained(written, says):
    with pytest.raises(BridgeError, match=re.escape(says)):
        Deal.parse(written)


@pytest.mark.parametrize(
    ("ask", "says"),
    [
        (lambda: Deal(()), "four hands, not 0."),
        (lambda: Deal.at(0), "There is no deal 0: numbers run from 1 to 53,644,"),
        (lambda: Deal.at(DEALS + 1), "There is no deal"),
        (lambda: Deal.random(1, cards=0), "1 to 13 cards, not 0."),
        (lambda: Deal.random(1, cards=14), "1 to 13 cards, not 14."),
        (lambda: Deal.random(1, cards=1).number, "these hands have 1 card."),
    ],
)
def test_other_bad_input(ask, says):
    with pytest.raises(BridgeError, match=re.escape(says)):
        ask()


def test_a_damaged_deal_is_read_or_refused_in_one_line():
    rng, refused = random.Random(1), 0
    for _ in range(2000):
        start = rng.randrange(len(FLAT))
        patch = "".join(rng.choices('AT10x.:- \n"[♠ß\0', k=rng.randrange(3)))
        try:
            deal = Deal.parse(FLAT[:start] + patch + FLAT[start + rng.randrange(4) :])
        except BridgeError as error:
            refused += 1
            assert str(error).isprintable()
        else:
            assert str(deal) == FLAT
    assert 1000 < refused < 2000


def test_the_first_and_last_deals():
    assert str(Deal.at(1)) == f"N:{RANKS}... .{RANKS}.. ..{RANKS}. ...{RANKS}"
    assert str(Deal.at(DEALS)) == f"N:...{RANKS} ..{RANKS}. .{RANKS}.. {RANKS}..."


def next_in_dictionary(letters):
    pivot = max(i for i in range(len(letters) - 1) if letters[i] < letters[i + 1])
    rest = sorted(letters[pivot:])
    bigger = rest.pop(next(i for i, letter in enumerate(rest) if letter > letters[pivot]))
    return [*letters[:pivot], bigger, *rest]


def test_numbers_and_deals_are_inverses_in_dictionary_order():
    rng = random.Random(1)
    for number in (1, DEALS // 4, DEALS - 1, *(rng.randrange(1, DEALS) for _ in range(200))):
        deal = Deal.at(number)
        assert deal.number == number
        assert word(Deal.at(number + 1)) == next_in_dictionary(word(deal))


@pytest.mark.parametrize("cards", range(1, 14))
def test_a_drawn_ending_reads_back(cards):
    deal = Deal.random(seed=cards, cards=cards)
    assert deal.tricks == cards
    assert Deal.parse(str(deal)) == deal


def test_a_drawn_ending_favours_no_card_or_seat():
    draws, cards = 1000, 6
    seen = Counter(
        (seat, suit, rank)
        for seed in range(draws)
        for seat, hand in enumerate(Deal.random(seed, cards).hands)
        for suit, holding in enumerate(hand)
        for rank in holding
    )
    due = draws * cards / 52
    assert len(seen) == 4 * 52
    assert sum((got - due) ** 2 / due for got in seen.values()) < 275  # χ² at one in a thousand


def test_a_deal_may_be_given_as_pbn():
    deal = Deal.parse(FLAT)
    assert as_deal(FLAT) == deal and as_deal(deal) is deal


def test_numbers_of_any_exact_kind():
    assert Deal.at(1e3) == Deal.at(np.int64(1000)) == Deal.at(np.uint16(1000)) == Deal.at(1000)
    assert Deal.random(np.int64(7), np.int8(3)) == Deal.random(7, 3.0) == Deal.random(7, 3)


@pytest.mark.parametrize(
    ("error", "ask"),
    [
        (BridgeError, lambda: Deal.at(1e20)),
        (BridgeError, lambda: Deal.at(2.5)),
        (BridgeError, lambda: Deal.at(10**5000)),
        (BridgeError, lambda: Deal.random(1, cards=2.5)),
        (BridgeError, lambda: Deal.at(1).holding("Q", "S")),
        (BridgeError, lambda: Deal.at(1).holding("N", "NT")),
        (TypeError, lambda: Deal.at("7")),
        (TypeError, lambda: Deal.random(object())),
        (TypeError, lambda: Deal.parse(FLAT.encode())),
        (TypeError, lambda: Deal(FLAT)),
        (TypeError, lambda: Deal([[1, 2, 3, 4]] * 4)),
        (TypeError, lambda: Deal.at(1).holding(None, "S")),
        (TypeError, lambda: as_deal(None)),
    ],
)
def test_bad_values_and_wrong_types(error, ask):
    with pytest.raises(error):
        ask()
