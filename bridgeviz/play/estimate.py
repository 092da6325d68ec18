"""A sampling estimate of a deal's play orders. docs/play-orders.md explains the method."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import ceil, factorial, floor, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bridgeviz import arguments
from bridgeviz.cards.deals import Deal, as_deal
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import quoted_number
from bridgeviz.play.bounds import play_bounds
from bridgeviz.seats import RANKS, SEATS, SUITS, parse_seat, parse_strain
from bridgeviz.seeds import check_seed, draw

RUNS = 10
MOST_PLAYOUTS = 10**8  # which take gigabytes, and far longer than an exact count
STUDENT_T = 2.262  # 95% of Student's t with RUNS - 1 degrees of freedom lies within this
ROUNDING = 1e-9  # covers the floats' own error, for when the runs all agree
GOLDEN = (sqrt(5) - 1) / 2  # neighbouring multiples of this spread evenly, modulo 1
FOUR = np.arange(4, dtype=np.uint8)[:, None]  # the seats or the suits, against an axis of playouts


@dataclass(frozen=True)
class Estimate:
    """An estimated `count` of play orders, with a 95% interval from `low` to `high`.

    `by_trick` has the ways to play 1, 2, … tricks.
    """

    count: int
    low: int
    high: int
    by_trick: tuple[int, ...]


def estimate_plays(
    deal: Deal | str, trump: str, leader: str, *, seed: int = 0, playouts: int = 50_000
) -> Estimate:
    """Estimates a deal's play orders by sampling. Four times the playouts halve the error."""
    deal, trump, leader = as_deal(deal), parse_strain(trump), parse_seat(leader)
    check_seed(seed)
    playouts = arguments.whole_number(playouts, "playouts")
    if not RUNS <= playouts <= MOST_PLAYOUTS:
        raise BridgeError(
            f"An estimate needs at least {RUNS} playouts and at most {MOST_PLAYOUTS:,}, "
            f"not {quoted_number(playouts)}."
        )
    rng = np.random.default_rng(draw("playouts", seed, 0, 2**64))
    runs = np.array([list(_run(deal, trump, leader, playouts // RUNS, rng)) for _ in range(RUNS)])
    *earlier, mean = runs.mean(axis=0).tolist()
    margin = STUDENT_T * runs[:, -1].std(ddof=1) / sqrt(RUNS) + ROUNDING * mean
    fewest, most = play_bounds(deal.tricks)
    low, count, high = (
        min(max(ways, fewest), most)
        for ways in (floor(mean - margin), round(mean), ceil(mean + margin))
    )
    return Estimate(count, low, high, (*(min(round(ways), count) for ways in earlier), count))


def _run(
    deal: Deal, trump: str, leader: str, playouts: int, rng: np.random.Generator
) -> Iterator[float]:
    """An unbiased estimate of the ways to play each number of tricks."""
    dealt = [[sum(1 << RANKS[::-1].index(r) for r in held) for held in hand] for hand in deal.hands]
    cards = np.array(dealt, np.uint16)[:, :, None].repeat(playouts, axis=2)  # [seat, suit, playout]
    leaders = np.full(playouts, SEATS.index(leader))
    weight = np.full(playouts, 1 / playouts)  # how many ways each playout stands for
    for _ in range(deal.tricks):
        leaders, choices = _play_trick(cards, leaders, trump, rng)
        weight *= choices
        yield weight.sum()

        # Copy the playouts that stand for most complete orders and drop others, keeping each
        # one's expected weight. Without this a few rare playouts would carry nearly all of it.
        promise = _promise(np.bitwise_count(cards))
        # Like beside like, so that chance evens out; the default sort's ties vary by processor.
        order = (leaders + 1 / promise).argsort(kind="stable")
        shares = (weight * promise)[order].cumsum()
        share = shares[-1] / playouts
        kept = order[shares[:-1].searchsorted((np.arange(playouts) + rng.random()) * share)]
        cards, leaders, weight = cards.take(kept, axis=2), leaders[kept], share / promise[kept]


def _play_trick(
    cards: NDArray[np.uint16], leaders: NDArray[np.int64], trump: str, rng: np.random.Generator
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Take a random trick out of `cards`. Returns who won it, and one over its probability.

    This restates `laws` for many playouts at once, and a test holds the two together.
    """
    held = ((cards > 0).view(np.uint8) << FOUR).sum(axis=1, dtype=np.uint8)  # [seat, playout]
    spread = GOLDEN * np.arange(len(leaders)) + rng.random()  # so copies lead different suits
    led, leads = _pick((held * (leaders == FOUR)).max(axis=0), spread - np.floor(spread))
    suits, options = _pick(np.where(held >> led & 1, 1 << led, held), rng.random(held.shape))
    chosen = suits[:, None] == FOUR
    ranks, lengths = _pick((cards * chosen).max(axis=1), rng.random(held.shape))
    cards ^= (np.uint16(1) << ranks)[:, None] * chosen
    power = (ranks + 1) * (suits == led)
    if trump in SUITS:
        power += (ranks + 16) * (suits == SUITS.index(trump))
    winners = (power * 4 + FOUR).max(axis=0) & 3
    return winners, leads * (options * lengths).prod(axis=0, dtype=np.float64)


def _promise(lengths: NDArray[np.uint8]) -> NDArray[np.float64]:
    """A guess at the ways left, up to a constant. A poor guess costs precision but adds no bias.

    Long holdings can be played in many orders, and a void in someone's long suit frees many cards.
    """
    discards = (lengths == 0).sum(axis=0, dtype=np.uint8) * lengths.max(axis=0)
    orders = np.array([factorial(length) for length in range(14)], np.float64).take(lengths)
    freedom = np.exp(0.18 * discards.sum(axis=0, dtype=np.uint8))
    return np.asarray(np.sqrt(orders.prod(axis=(0, 1))) * freedom)


def _pick(
    sets: NDArray[np.unsignedinteger[Any]], luck: NDArray[np.float64]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """A member of each set of bits, chosen by a number below 1, and how many there were."""
    sizes = np.bitwise_count(sets)
    place = (luck * sizes).astype(np.intp)
    return _members().take(place << 13 | sets), sizes


@cache  # an estimate asks hundreds of times
def _members() -> NDArray[np.uint8]:
    """The members of every set of 13 bits, in order, indexed by [place, set]."""
    absent = (np.arange(1 << 13) >> np.arange(13)[:, None] & 1) == 0
    return np.ascontiguousarray(absent.argsort(axis=0, kind="stable"), np.uint8)
