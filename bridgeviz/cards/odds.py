"""How hands are shaped and how suits break."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import comb, gcd, lcm, prod
from typing import NamedTuple

from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted

HANDS = comb(52, 13)


def hand_patterns() -> dict[tuple[int, ...], int]:
    """How many hands have each pattern, commonest first."""
    hands: Counter[tuple[int, ...]] = Counter()
    for three in product(range(14), repeat=3):
        if sum(three) <= 13:
            lengths = sorted((*three, 13 - sum(three)), reverse=True)
            hands[tuple(lengths)] += prod(comb(13, length) for length in lengths)
    return dict(hands.most_common())


class Break(NamedTuple):
    """One way for the missing cards of a suit to lie between the defenders."""

    west: int
    east: int
    layouts: int  # ways to choose which of the missing cards West holds
    chance: Fraction


def suit_breaks(missing: int, west: int = 13, east: int = 13) -> list[Break]:
    """Every way the missing cards can lie, given each defender's vacant places."""
    if missing > west + east:
        raise BridgeError(
            f"{missing} missing cards do not fit in {counted(west + east, 'vacant place')}."
        )
    return [
        Break(
            held,
            missing - held,
            comb(missing, held),
            Fraction(comb(west, held) * comb(east, missing - held), comb(west + east, missing)),
        )
        for held in range(min(missing, west), max(missing - east, 0) - 1, -1)
    ]


def either_way(breaks: Sequence[Break]) -> list[Break]:
    """The breaks as players name them, longer side first: 3-2 takes in 2-3. Evenest first."""
    merged: dict[int, Break] = {}
    for west, east, layouts, chance in breaks:
        if twin := merged.get(max(west, east)):
            layouts, chance = layouts + twin.layouts, chance + twin.chance
        merged[max(west, east)] = Break(max(west, east), min(west, east), layouts, chance)
    return sorted(merged.values())


def whole_odds(chances: Sequence[Fraction]) -> list[int]:
    """The smallest whole numbers in the same proportion."""
    scale = lcm(*(chance.denominator for chance in chances))
    wholes = [int(chance * scale) for chance in chances]
    return [whole // gcd(*wholes) for whole in wholes]


def ratio(a: int | Fraction, b: int | Fraction) -> str:
    """Two chances as odds in whole numbers, such as "13:12"."""
    return ":".join(map(str, whole_odds([Fraction(a), Fraction(b)])))
