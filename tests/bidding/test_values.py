"""Known counts, from the published sources and from other programs."""

from fractions import Fraction

import pytest

from bridgeviz import DEALS, Auctions, Rules
from bridgeviz.bidding.calls import BIDS
from bridgeviz.bidding.formulas import growth, overtaking_bid
from bridgeviz.numerals import roughly, scientific
from bridgeviz.play.bounds import MOST_PLAYS

TOTAL = 128_745_650_347_030_683_120_231_926_111_609_371_363_122_697_557

# Bids on the ladder: no doubles, doubles only, doubles and redoubles, uncontested.
LADDERS = {
    0: (1, 1, 1, 1),
    1: (5, 13, 29, 3),
    2: (21, 133, 645, 7),
    3: (85, 1_333, 14_197, 15),
    5: (1_365, 133_333, 6_871_509, 63),
    15: (1_431_655_765, 1_333_333_333_333_333, 182_506_757_353_882_735_957, 65_535),
    30: (
        1_537_228_672_809_129_301,
        1_333_333_333_333_333_333_333_333_333_333,
        24_981_537_359_871_772_590_715_038_658_485_776_897_365,
        2_147_483_647,
    ),
    35: (
        1_574_122_160_956_548_404_565,
        133_333_333_333_333_333_333_333_333_333_333_333,
        TOTAL,
        68_719_476_735,
    ),
}


@pytest.mark.parametrize("rungs", LADDERS)
def test_counts_by_ladder_and_rules(rungs):
    bids = BIDS[:rungs]
    rules = [Rules(bids, "none"), Rules(bids, "double"), Rules(bids), Rules(bids, uncontested=True)]
    assert tuple(Auctions(each).count for each in rules) == LADDERS[rungs]


@pytest.mark.parametrize(
    ("filters", "count"),
    [
        ({"max_calls": 12}, 2_386_576_478),
        ({"max_calls": 20}, 587_429_959_444_815),
        ({"min_calls": 319}, 1),
        ({"min_calls": 320}, 0),
        ({"contract": "1C"}, 4),
        ({"contract": "3NT"}, 24_887_285_093_711_282_176),
        ({"contract": "4SX"}, 11_659_991_713_824_860_234_842_112),
        ({"contract": "7NTXX"}, 70_224_900_189_289_463_520_126_505_151_786_929_834_430_562_304),
        ({"after": "1NT P 3NT"}, 4_938_006_490_804_828_309_455_634_432),
        ({"after": "P P P"}, 32_186_412_586_757_670_780_057_981_527_902_342_840_780_674_390),
        ({"after": "7C"}, 1_639_792),
        ({"after": "6NT"}, 36_075_424),
    ],
    ids=str,
)
def test_counts_in_the_full_game(filters, count):
    assert Auctions(**filters).count == count


def test_the_longest_auction():
    rungs = [call for bid in BIDS for call in (bid, "P", "P", "X", "P", "P", "XX", "P", "P")]
    assert list(Auctions(min_calls=319)) == [("P", "P", "P", *rungs, "P")]
    assert max(Auctions().by("length")) == 319


def test_the_mean_length():
    calls = sum(length * count for length, count in Auctions().by("length").items())
    assert round(Fraction(calls, TOTAL), 2) == Fraction("165.77")


def test_nearly_every_auction_ends_in_seven_notrump():
    ends = Auctions().by("contract")
    top = ends["7NT"] + ends["7NTX"] + ends["7NTXX"]
    assert Fraction(top, TOTAL).limit_denominator(10**9) == Fraction(21, 22)
    assert Fraction(ends["7NTXX"], TOTAL).limit_denominator(10**9) == Fraction(6, 11)


@pytest.mark.parametrize("what", ["length", "bids", "contract", "opening"])
def test_breakdowns_of_the_full_game_add_up(what):
    """These are the largest tallies, so one that spilt into its neighbour would show here."""
    assert sum(Auctions().by(what).values()) == TOTAL
    assert Auctions(min_calls=4, max_calls=319).by(what) == Auctions().by(what)


def test_auctions_overtake_deals_at_five_diamonds():
    counts = growth(Rules())
    assert overtaking_bid(Rules(), DEALS) == "5D"
    assert (scientific(counts["5C"]), scientific(counts["5D"])) == ("2.07 × 10²⁸", "4.55 × 10²⁹")
    assert overtaking_bid(Rules(doubling="none"), DEALS) is None


def test_auctions_overtake_every_play_at_six_notrump():
    assert overtaking_bid(Rules(), MOST_PLAYS) == "6NT"
    assert scientific(Auctions(Rules(top="6NT")).count) == "2.50 × 10⁴⁰"


def test_the_ratios_quoted_in_the_talk():
    total = Auctions().count
    assert total // DEALS == 2_399_967_931_800_693_293
    assert total // MOST_PLAYS == 85_627_112
    assert roughly(Fraction(total, MOST_PLAYS)) == "85.6 million"
    assert round(Auctions(after="7C").count / (3 * 60 * 24)) == 380
