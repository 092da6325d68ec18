"""A sampling estimate of a deal's play orders, for when the exact count is not to hand."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bridgeviz.cards.deals import Deal
from bridgeviz.table import RANKS, SEATS, SUITS, parse_seat, parse_strain

RUNS = 10
STUDENT_T = 2.262  # 95% of Student's t with RUNS - 1 degrees of freedom lies within this


@dataclass(frozen=True)
class Estimate:
    """`low` to `high` is a 95% interval. `by_trick` has the ways to play 1, 2, … tricks."""

    count: int
    low: int
    high: int
    by_trick: tuple[int, ...]


def estimate_plays(
    deal: Deal, trump: str, leader: str, *, seed: int = 0, playouts: int = 20_000
) -> Estimate:
    trump, leader = parse_strain(trump), parse_seat(leader)
    rng = np.random.default_rng(seed)
    runs = np.array([_run(deal, trump, leader, playouts // RUNS, rng) for _ in range(RUNS)])
    by_trick = tuple(round(ways) for ways in runs.mean(axis=0).tolist())
    margin = round(STUDENT_T * float(runs[:, -1].std(ddof=1)) / RUNS**0.5)
    return Estimate(by_trick[-1], max(1, by_trick[-1] - margin), by_trick[-1] + margin, by_trick)


def _run(
    deal: Deal, trump: str, leader: str, playouts: int, rng: np.random.Generator
) -> NDArray[np.float64]:
    start = [
        sum(1 << 16 * s + 12 - RANKS.index(rank) for s in range(4) for rank in hand[s])
        for hand in deal.hands
    ]
    hands = np.tile(np.array(start)[:, None], playouts)
    leaders, each = np.full(playouts, SEATS.index(leader)), np.arange(playouts)
    trumps = 0x1FFF << 16 * SUITS.index(trump) if trump in SUITS else 0
    ways = []
    for _ in range(deal.tricks):
        lead, weight = _pick(hands[leaders, each], rng)
        led = 0x1FFF << (np.bitwise_count(lead - 1).astype(np.int64) & 48)
        legal = np.where(hands & led, hands & led, hands)
        legal[leaders, each] = lead
        cards, choices = _pick(legal, rng)
        weight = weight * choices.prod(axis=0)
        top = np.where((cards & trumps).any(axis=0), trumps, led)
        total = weight.cumsum()
        kept = total.searchsorted((each + rng.random()) * (total[-1] / playouts))
        hands, leaders = (hands ^ cards)[:, kept], (cards & top).argmax(axis=0)[kept]
        ways.append(weight.mean())
    return np.cumprod(ways)


def _pick(
    cards: NDArray[np.int64], rng: np.random.Generator
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    choices = np.bitwise_count(cards).astype(np.int64)
    skip = (rng.random(cards.shape) * choices).astype(np.int64)
    for skipped in range(skip.max()):
        cards = cards & cards - (skip > skipped)
    return cards & -cards, choices
