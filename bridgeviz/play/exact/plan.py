"""Plan an exact count, say what memory it needs, and carry it out on a pool of threads."""

import mmap
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from math import ceil
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bridgeviz.cards.deals import Deal
from bridgeviz.play.exact.primes import from_residues
from bridgeviz.play.exact.shapes import (
    Kinds,
    Layer,
    Splits,
    by_next_suit,
    kinds_of_trick,
    number_splits,
    walk,
)
from bridgeviz.play.exact.shrink import shrink
from bridgeviz.play.exact.suits import (
    Suits,
    moves_of,
    pattern_matrices,
    side_by_side,
    weigh_north_south,
)
from bridgeviz.play.exact.sweep import LANES, SCRATCH, Tensors, sweep
from bridgeviz.play.laws import Cards, Position
from bridgeviz.seats import SEATS, SUITS, seat_after

# Work is counted in tensor entries passed through a trick.
TRICK_WORK = 4  # what it costs to set up a trick, however small its tensors
MOST_WORK = 300_000  # in a task: about a hundredth of a second, so that a count can stop at once
LEAST_WORK = 20_000  # less is not worth handing to another thread

# Planning makes arrays of its own before their sizes can be known. This much covers them.
PLANNING_MB = 100


@dataclass(frozen=True)
class Plan:
    """All that a count needs before its sweep: the shapes, the matrices and their sizes."""

    leader: str
    primes: Sequence[int]
    splits: Splits
    kinds: Kinds
    layers: list[Layer]
    suits: Suits
    axes: list[NDArray[np.int16]]  # for each layer, as in `Tensors`
    start: list[NDArray[np.int64]]

    @property
    def widest(self) -> int:
        """The most residues in two neighbouring layers, which is all that a count holds."""
        return max(int(now[-1] + later[-1]) for now, later in pairwise(self.start))

    @property
    def room(self) -> int:
        """The most residues in a tensor part-way through a trick, each axis either old or new."""
        size = self.suits.size
        after = np.maximum(np.arange(size.shape[1])[:, None] - self.splits.drop[:, None], 0)
        longest = size[np.arange(4)[:, None, None], after].max(axis=2)
        return LANES * max(
            int(longest[np.arange(4), layer.splits].prod(axis=1).max()) for layer in self.layers
        )

    def weighted(self, x: int) -> Self:
        """The plan in which a play counts x times over for each trick that North-South win."""
        return replace(self, suits=weigh_north_south(self.suits, x))

    def memory_mb(self, threads: int) -> int:
        """The memory needed: planning, the plan, two layers of tensors, and scratch space."""
        layers = (array for layer in self.layers for array in layer)
        arrays = [*self.suits, *self.axes, *self.start, *layers]
        residues = self.widest + threads * SCRATCH * self.room
        return PLANNING_MB + ceil((sum(array.nbytes for array in arrays) + 4 * residues) / 10**6)

    def carry_out(self, pool: Executor, progress: Callable[[int, float], None]) -> list[list[int]]:
        """Sweep from the last trick back to the first. Gives counts[run][next card's suit]."""
        work = [
            np.append(0, (np.diff(layer.first) * (axes.prod(axis=1) + TRICK_WORK)).cumsum())
            for layer, axes in zip(self.layers, self.axes, strict=True)
        ]
        total, done, room = sum(int(each[-1]) for each in work), 0, self.room
        tensors = self._tensors()
        later = tensors.pop()
        later.values[:] = 1  # with no cards left there is one way to go on
        for tricks, now in enumerate(reversed(tensors)):
            layer, spent = self.layers[-2 - tricks], work[-2 - tricks]
            cuts = _cuts(spent)
            task = partial(
                sweep, layer, self.kinds, self.splits.holders, self.suits, later, now, room
            )
            share = pool.map if len(cuts) > 2 else map
            for high, _ in zip(cuts[1:], share(task, cuts, cuts[1:]), strict=True):
                tricks_done = tricks + 1 if high == cuts[-1] else tricks
                progress(tricks_done, (done + int(spent[high])) / total)
            later, done = now, done + int(spent[-1])
        top = later.values.reshape(len(SUITS), len(SEATS), -1, LANES)
        runs = top[:, SEATS.index(self.leader), :, : len(self.primes)].swapaxes(0, 1).tolist()
        return [[from_residues(suit, self.primes) for suit in run] for run in runs]

    def _tensors(self) -> list[Tensors]:
        """Space for the tensors of every layer.

        The layers take turns at the two ends of one block, so that neighbours never overlap. The
        block is mapped rather than allocated, so that it goes straight back to the system.
        """
        block = np.frombuffer(mmap.mmap(-1, 4 * self.widest, access=mmap.ACCESS_COPY), np.uint32)
        return [
            Tensors(axes, start, block[-start[-1] :] if trick % 2 else block[: start[-1]])
            for trick, (axes, start) in enumerate(zip(self.axes, self.start, strict=True))
        ]


def prepare(
    position: Position,
    runs: Sequence[Cards],
    primes: Sequence[int],
    pool: Executor,
    pulse: Callable[[], None],
) -> Plan:
    """Plan a count for each run of cards. `pulse` is called between steps, as a chance to stop.

    The runs continue the trick in hand. They are equally long, and their cards are of one suit.
    """
    deal, leader = _before_the_trick(position), position.leader
    splits, kinds = number_splits(deal), kinds_of_trick(position.trump)
    tricks, layers = [position.trick + run for run in runs], []
    for layer in walk(splits, kinds, leader, tricks[0]):
        layers.append(layer)
        pulse()
    moves, shrinking = [moves_of(suit, kinds, layers) for suit in range(4)], []
    for suit in range(4):
        openings = (tuple(card for card in trick if card[0] == SUITS[suit]) for trick in tricks)
        matrices = pattern_matrices(deal, suit, splits, moves[suit], list(dict.fromkeys(openings)))
        shrinking.append([pool.submit(shrink, matrices, prime) for prime in primes])
    for task in chain(*shrinking):
        task.result()
        pulse()
    suits = side_by_side(moves, [[task.result() for task in suit] for suit in shrinking])
    layers = by_next_suit(layers, kinds, leader, len(tricks[0]))
    axes = [suits.size[np.arange(4), layer.splits].astype(np.int16) for layer in layers]
    start = [np.append(0, 4 * LANES * each.prod(axis=1).cumsum()) for each in axes]
    return Plan(leader, primes, splits, kinds, layers, suits, axes, start)


def _before_the_trick(position: Position) -> Deal:
    """The ending that there would be if the trick in hand were taken back."""
    hands = dict(zip(SEATS, position.hands, strict=True))
    for turn, card in enumerate(position.trick):
        hands[seat_after(position.leader, turn)] += (card,)
    return Deal(
        tuple(
            tuple("".join(card[1] for card in hand if card[0] == suit) for suit in SUITS)
            for hand in hands.values()
        )
    )


def _cuts(spent: NDArray[np.int64]) -> list[int]:
    """Where to cut a layer into tasks, given the work up to each shape."""
    whole = int(spent[-1])
    task = min(MOST_WORK, max(LEAST_WORK, whole // 8))
    return sorted({*spent.searchsorted(range(0, whole, task)).tolist(), len(spent) - 1})
