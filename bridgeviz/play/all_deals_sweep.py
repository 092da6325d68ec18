"""The sum over suits and winners behind the totals, taken trick by trick. See docs/all-deals.md.

Seats are numbered from the leader, and trumps are suit 0. All that matters of a suit is how many
cards are left and which seats have shown out, and its *code* holds both. A *layer* has a weight
for every four codes, after so many tricks.
"""

from collections.abc import Callable
from fractions import Fraction
from math import comb

import numpy as np
from numpy.typing import NDArray

from bridgeviz.play.compiled import compiled, inlined

Ints = NDArray[np.int64]

# The seats that have shown out of a suit are four bits, never all set: somebody led it.
VOID_SETS = 15
# A trick's weight is 1/k for k from 1 to 4, and this makes it whole.
SCALE = 12
# A weight is two words, high × 2⁵⁸ + low. Below 2⁵⁸ each, 13 of them cannot overflow.
BITS = 58
LOW = (1 << BITS) - 1


def states(cards: int) -> int:
    """The size of a layer, which has room for three sorted suits and the voids of a fourth."""
    return comb(cards * VOID_SETS + 3, 3) * VOID_SETS


def weighted_sums(cards: int, progress: Callable[[float], None]) -> tuple[Fraction, Fraction]:
    """The sum of Π 1/k over every choice of suits and winners, in notrump and with trumps.

    `progress` is called with the tricks done, of both.
    """
    # One allocation for both: after compiling, Python is slow to free the first sweep's.
    layers = np.empty((2, states(cards), 2), np.int64)
    notrump = _sweep(layers, cards, False, progress)
    trumps = _sweep(layers, cards, True, lambda tricks: progress(cards + tricks))
    return notrump, trumps


def _sweep(layers: Ints, cards: int, trumps: bool, progress: Callable[[float], None]) -> Fraction:
    """The weighted sum for one strain."""
    layer, following = layers
    layer.fill(0)
    whole = _code(cards, 0)
    layer[_place(whole, whole, whole, whole, trumps)] = 0, 1
    codes = cards * VOID_SETS + 1
    for trick in range(cards):
        following.fill(0)
        for highest in range(codes):
            progress(trick + (highest / codes) ** 3)
            _play_tricks(layer, following, 4 * (cards - trick), highest, trumps)
        layer, following = following, layer
    high, low = map(int, layer[_place(0, 0, 0, 0, trumps)])
    return Fraction((high << BITS) + low, SCALE**cards)


@inlined
def _code(left: int, voids: int) -> int:
    """A suit's cards left and voids, as one number. A finished suit is 0, whoever showed out."""
    return (left - 1) * VOID_SETS + voids + 1 if left else 0


@inlined
def _left(code: int) -> int:
    return (code + VOID_SETS - 1) // VOID_SETS


@inlined
def _voids(code: int) -> int:
    return (code - 1) % VOID_SETS if code else 0


@inlined
def _place(first: int, a: int, b: int, c: int, trumps: bool) -> int:
    """Where four codes are kept in a layer. Interchangeable suits are sorted, to share a place.

    The first suit's cards left are not needed, since they follow from the other three.
    """
    if not trumps:
        first, a = min(first, a), max(first, a)
        first, b = min(first, b), max(first, b)
        first, c = min(first, c), max(first, c)
    a, b = min(a, b), max(a, b)
    b, c = min(b, c), max(b, c)
    a, b = min(a, b), max(a, b)
    return (a + b * (b + 1) // 2 + c * (c + 1) * (c + 2) // 6) * VOID_SETS + _voids(first)


@compiled
def _play_tricks(layer: Ints, following: Ints, cards_left: int, c: int, trumps: bool) -> None:
    """Plays one more trick from every state whose highest sorted code is `c`."""
    left, voids = np.empty(4, np.int64), np.empty(4, np.int64)
    for b in range(c + 1):
        for a in range(b + 1):
            left[1], left[2], left[3] = _left(a), _left(b), _left(c)
            voids[1], voids[2], voids[3] = _voids(a), _voids(b), _voids(c)
            left[0] = cards_left - left[1] - left[2] - left[3]
            start = _place(0, a, b, c, True)
            for first_voids in range(VOID_SETS):
                voids[0] = first_voids
                high, low = layer[start + first_voids, 0], layer[start + first_voids, 1]
                if (high or low) and _can_finish(left, voids, cards_left // 4):
                    _play_trick(following, left, voids, high, low, trumps)


@inlined
def _can_finish(left: Ints, voids: Ints, tricks: int) -> bool:
    """Whether every set of seats can still get its cards from the suits that it may hold."""
    for seats in range(1, 16):
        needed = offered = 0
        for i in range(4):
            needed += tricks if seats >> i & 1 else 0
            offered += left[i] if seats & ~voids[i] else 0
        if offered < needed:
            return False
    return True


@inlined
def _play_trick(
    following: Ints, left: Ints, voids: Ints, high: int, low: int, trumps: bool
) -> None:
    """Plays every trick from one state, in which a seat may take any suit not shown out of."""
    for led in range(4):
        if _take(left, voids, led, 0):
            for second in range(4):
                if _take(left, voids, second, 1):
                    for third in range(4):
                        if _take(left, voids, third, 2):
                            for fourth in range(4):
                                if _take(left, voids, fourth, 3):
                                    trick = (led, second, third, fourth)
                                    _finish_trick(following, left, voids, trick, high, low, trumps)
                                    left[fourth] += 1
                            left[third] += 1
                    left[second] += 1
            left[led] += 1


@inlined
def _take(left: Ints, voids: Ints, suit: int, seat: int) -> bool:
    """Takes a card of the suit for the seat, if it can. Says whether it did."""
    if left[suit] == 0 or voids[suit] >> seat & 1:
        return False
    left[suit] -= 1
    return True


@inlined
def _finish_trick(
    following: Ints,
    left: Ints,
    voids: Ints,
    trick: tuple[int, int, int, int],
    high: int,
    low: int,
    trumps: bool,
) -> None:
    """Shares the weight among the seats that played the winning suit: any of them may win."""
    led = trick[0]
    winning = 0 if trumps and min(trick) == 0 else led
    rivals = shown_out = 0
    for seat in range(4):
        rivals += trick[seat] == winning
        shown_out |= (trick[seat] != led) << seat
    before = voids[led]
    voids[led] |= shown_out
    share = SCALE // rivals
    for winner in range(4):
        if trick[winner] == winning:
            place = _place(
                _code(left[0], _seen_from(winner, voids[0])),
                _code(left[1], _seen_from(winner, voids[1])),
                _code(left[2], _seen_from(winner, voids[2])),
                _code(left[3], _seen_from(winner, voids[3])),
                trumps,
            )
            _add(following, place, share * high, share * low)
    voids[led] = before


@inlined
def _seen_from(leader: int, voids: int) -> int:
    """A set of seats, numbered from a new leader."""
    return (voids >> leader | voids << 4 - leader) & 0b1111


@inlined
def _add(layer: Ints, place: int, high: int, low: int) -> None:
    low += layer[place, 1]
    high += layer[place, 0] + (low >> BITS)
    if high > LOW:
        raise OverflowError("A weight has outgrown its two words.")
    layer[place, 0], layer[place, 1] = high, low & LOW
