"""The ranks of one suit, as a matrix for each way in which the suit can appear in a trick.

A *move* is a split, the seats that play the suit from it, and which of them wins, if any does.
The product of the matrices along a run of moves counts the ways to play the cards to fit it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bridgeviz.cards.deals import Deal
from bridgeviz.play.compiled import compiled
from bridgeviz.play.primes import PRIMES
from bridgeviz.play.shapes import MAX_SPLITS, Kinds, Layer, Splits
from bridgeviz.play.shrink import Matrices, shrink
from bridgeviz.table import RANKS, SEATS, SUITS

NOBODY = 4  # the winner of a move whose suit loses the trick


class Suits(NamedTuple):
    """The matrices of one suit, or of all four."""

    size: NDArray[np.int64]  # [suit, split]: the rows of a matrix from it, the columns of one to it
    start: NDArray[np.int64]  # [suit, split, seats, winner]: where that move's matrix begins
    entries: NDArray[np.uint32]  # row by row, with a residue for each prime in turn


def join(suits: list[Suits]) -> Suits:
    sizes, starts, entries = zip(*suits, strict=True)
    offsets = np.cumsum([0, *map(len, entries[:-1])])
    start = np.concatenate(starts) + offsets[:, None, None, None]
    return Suits(np.concatenate(sizes), start, np.concatenate(entries))


def suit_matrices(
    deal: Deal, suit: int, splits: Splits, kinds: Kinds, layers: list[Layer]
) -> Suits:
    """The smallest matrices that count this suit's part in any play of the deal."""
    before, seats, winner = moves = _moves(suit, kinds, layers)
    after = before - splits.drop[suit, seats]
    owners = [
        seat
        for rank in reversed(RANKS)
        for seat in range(4)
        if rank in deal.holding(SEATS[seat], SUITS[suit])
    ]
    split, pattern, players, highest = _card_sets(owners, splits.card[suit])

    # One row for each pattern, since only the order of the cards that are left matters.
    _, examples, row = np.unique(split * 5**13 + pattern, return_index=True, return_inverse=True)
    size = np.bincount(split[examples], minlength=MAX_SPLITS)
    row -= (size.cumsum() - size)[split]
    areas = size[before] * size[after]
    start = np.full((MAX_SPLITS, 16, 5), -1)
    start[moves] = areas.cumsum() - areas
    ways = np.zeros((len(PRIMES), areas.sum()), np.uint32)
    _count_ways(examples, split, row, players, highest, size, start, ways[0])
    ways[1:] = ways[0]

    smallest = shrink(Matrices(size, before.copy(), after, start[moves], ways))
    start[moves] = smallest.start * len(PRIMES)
    return Suits(smallest.size[None], start[None], smallest.entries.T.ravel())


def _moves(suit: int, kinds: Kinds, layers: list[Layer]) -> tuple[NDArray[np.int64], ...]:
    """The split, seats and winner of each move that occurs. Fewer moves make smaller matrices."""
    seen = np.zeros((MAX_SPLITS, 16, 2), np.bool_)
    role = 2 * kinds.seats[:, suit] + (kinds.top == suit)
    for layer in layers:
        split = layer.splits[:, suit].repeat(np.diff(layer.first))
        seen.ravel()[32 * split + role[layer.kind]] = True
    seen[:, 0] = False  # nobody plays the suit, so nothing moves
    plays = (np.arange(16)[:, None] >> np.arange(4) & 1) > 0
    return np.nonzero(np.dstack((seen[:, :, 1:] & plays, seen[:, :, :1])))


def _card_sets(owners: list[int], card: NDArray[np.int64]) -> NDArray[np.int64]:
    """Four facts about each set of the suit's cards, the lowest card being the lowest bit.

    They are its split; its pattern (the owners in order of rank, as digits); the seats that would
    play it to one trick, or -1 if a seat has two of its cards; and the owner of its highest card.
    """
    facts = np.zeros((4, 1), np.int64)
    for seat in owners:
        split, pattern, players, _ = facts
        with_card = (
            split + card[seat],
            pattern * 5 + seat + 1,
            np.where(players >> seat & 1, -1, players | 1 << seat),
            np.full_like(split, seat),
        )
        facts = np.hstack((facts, with_card))
    return facts


@compiled
def _count_ways(
    examples: NDArray[np.int64],
    split: NDArray[np.int64],
    row: NDArray[np.int64],
    players: NDArray[np.int64],
    highest: NDArray[np.int64],
    size: NDArray[np.int64],
    start: NDArray[np.int64],
    ways: NDArray[np.uint32],
) -> None:
    """Entry (i, j) of a move's matrix: the ways to make the move from pattern i and leave j."""
    for held in examples:
        played = held
        while played:
            if players[played] > 0:
                left = held - played
                for winner in (highest[played], NOBODY):
                    matrix = start[split[held], players[played], winner]
                    if matrix >= 0:
                        ways[matrix + row[held] * size[split[left]] + row[left]] += 1
            played = (played - 1) & held  # the next subset
