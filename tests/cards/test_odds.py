"""Hand patterns, suit breaks, and what bounds the play."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from bridgeviz import BridgeError
from bridgeviz.cards.odds import HANDS, either_way, hand_patterns, suit_breaks, whole_odds
from bridgeviz.play.bounds import FEWEST_PLAYS, MOST_PLAYS, ROUGH_FLAT_PLAYS, play_bounds


def test_the_39_patterns():
    patterns = hand_patterns()
    assert len(patterns) == 39
    assert sum(patterns.values()) == HANDS == 635_013_559_600
    assert list(patterns.values()) == sorted(patterns.values(), reverse=True)
    assert next(iter(patterns.items())) == ((4, 4, 3, 2), 136_852_887_600)
    assert patterns[4, 3, 3, 3] == 66_905_856_160
    assert (patterns[12, 1, 0, 0], patterns[13, 0, 0, 0]) == (2028, 4)


def test_five_missing_cards():
    even, uneven, void = either_way(suit_breaks(5))
    assert even == (3, 2, 20, Fraction(78, 115))
    assert (uneven[:3], void[:3]) == ((4, 1, 10), (5, 0, 2))
    assert whole_odds([even.chance, uneven.chance]) == [12, 5]
    assert whole_odds([even.chance / even.layouts, uneven.chance / uneven.layouts]) == [6, 5]


def test_an_even_break_is_counted_once():
    assert either_way(suit_breaks(2)) == [(1, 1, 2, Fraction(13, 25)), (2, 0, 2, Fraction(12, 25))]


@pytest.mark.parametrize(("west", "east"), [(0, 0), (0, 4), (1, 1), (6, 2), (3, 8), (7, 7)])
def test_breaks_against_dealing_out_every_hand(west, east):
    hands = list(combinations(range(west + east), west))
    for missing in range(min(west + east, 13) + 1):
        held = [tuple(card for card in hand if card < missing) for hand in hands]
        layouts = Counter(map(len, set(held)))
        assert suit_breaks(missing, west, east) == [
            (n, missing - n, layouts[n], Fraction(ways, len(hands)))
            for n, ways in sorted(Counter(map(len, held)).items(), reverse=True)
        ]


@pytest.mark.parametrize("missing", range(14))
def test_the_breaks_cover_every_case(missing):
    breaks = either_way(suit_breaks(missing))
    assert sum(each.chance for each in breaks) == 1
    assert sum(each.layouts for each in breaks) == 2**missing
    assert breaks[-1].chance == (
        Fraction(2 * comb(13, missing), comb(26, missing)) if missing else 1
    )


def test_too_few_vacant_places():
    with pytest.raises(BridgeError, match="5 missing cards do not fit in 4 vacant places"):
        suit_breaks(5, 1, 3)


def test_bounds_on_the_play():
    assert (play_bounds(1), play_bounds(3)) == ((1, 1), (6, 1296))
    assert FEWEST_PLAYS == 6_227_020_800
    assert MOST_PLAYS == 1_503_561_738_404_723_998_944_447_273_369_600_000_000
    assert ROUGH_FLAT_PLAYS == 3_388_717_220_836_147_200
