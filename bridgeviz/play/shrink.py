"""Replace a suit's matrices by the smallest ones with the same products, modulo each prime."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bridgeviz.play.compiled import compiled, inlined
from bridgeviz.play.primes import PRIMES


class Matrices(NamedTuple):
    """A matrix for each move, with `size[before]` rows and `size[after]` columns, row by row."""

    size: NDArray[np.int64]  # [split]
    before: NDArray[np.int64]  # [move]: a split
    after: NDArray[np.int64]  # [move]: a split
    start: NDArray[np.int64]  # [move]: where its matrix begins
    entries: NDArray[np.uint32]  # [prime, entry]


def shrink(matrices: Matrices) -> Matrices:
    """Drop what no future can tell apart. Then, with time reversed, what no past can bring about."""
    ahead = _shrink_and_transpose(matrices, np.argsort(matrices.before))
    return _shrink_and_transpose(ahead, np.argsort(-ahead.before))


def _shrink_and_transpose(matrices: Matrices, order: NDArray[np.int64]) -> Matrices:
    """`order` lists the moves split by split, each split after all those that its moves lead to."""
    size, before, after, _, entries = matrices
    groups = np.flatnonzero(np.diff(before[order], prepend=-1, append=-1))
    rank, start = np.minimum(size, 1), np.zeros_like(before)
    # A basis has at most size² numbers. Where the moves end, it is the single vector (1).
    basis_start = (size**2).cumsum() - size**2
    bases = np.ones((len(PRIMES), (size**2).sum()), np.uint32)
    smaller = np.zeros(entries.shape, np.uint32)
    used = _change_bases(
        matrices, order, groups, bases, basis_start, Matrices(rank, after, before, start, smaller)
    )
    return Matrices(rank, after, before, start, smaller[:, :used].copy())


@compiled
def _change_bases(
    old: Matrices,
    order: NDArray[np.int64],
    groups: NDArray[np.int64],
    bases: NDArray[np.uint32],
    basis_start: NDArray[np.int64],
    new: Matrices,
) -> int:
    used = 0
    for group in range(len(groups) - 1):
        moves = order[groups[group] : groups[group + 1]]
        split = old.before[moves[0]]
        size, count, rank = old.size[split], 0, 0
        for move in moves:
            count += new.size[old.after[move]]
        images = np.zeros((len(PRIMES), count, size), np.int64)
        pivots = np.zeros((len(PRIMES), size), np.int64)
        found = np.zeros(len(PRIMES), np.int64)
        for lane in range(len(PRIMES)):
            prime = PRIMES[lane]
            image = 0
            for move in moves:
                after = old.after[move]
                width = old.size[after]
                for i in range(size):
                    for j in range(width):
                        ways = np.int64(old.entries[lane, old.start[move] + i * width + j])
                        if ways:
                            for k in range(new.size[after]):
                                images[lane, image + k, i] += (
                                    ways * bases[lane, basis_start[after] + k * width + j]
                                )
                image += new.size[after]
            basis = np.zeros((size + 1, size), np.int64)
            found[lane] = _echelon(images[lane], prime, basis, pivots[lane])
            rank = max(rank, found[lane])
            for k in range(size):
                for i in range(size):
                    bases[lane, basis_start[split] + k * size + i] = basis[k, i]
        new.size[split] = rank
        for lane in range(len(PRIMES)):
            for image in range(count):
                for k in range(found[lane]):
                    new.entries[lane, used + image * rank + k] = images[
                        lane, image, pivots[lane, k]
                    ]
        for move in moves:
            new.start[move] = used
            used += new.size[old.after[move]] * rank
    return used


@inlined
def _echelon(vectors, prime, basis, pivots):
    rank, size = 0, vectors.shape[1]
    for vector in vectors:
        rest = basis[rank]
        for i in range(size):
            vector[i] %= prime
            rest[i] = vector[i]
        if rank == size:
            continue
        for k in range(rank):
            times = prime - vector[pivots[k]]
            if times < prime:
                for i in range(size):
                    rest[i] += times * basis[k, i]
        pivot = -1
        for i in range(size):
            rest[i] %= prime
            if rest[i]:
                pivot = i
        if pivot < 0:
            continue
        scale = _inverse(rest[pivot], prime)
        for i in range(size):
            rest[i] = rest[i] * scale % prime
        for k in range(rank):
            times = prime - basis[k, pivot]
            if times < prime:
                for i in range(size):
                    basis[k, i] = (basis[k, i] + times * rest[i]) % prime
        pivots[rank] = pivot
        rank += 1
    return rank


@inlined
def _inverse(number: int, prime: int) -> int:
    """Euclid's algorithm, as numba has no pow(number, -1, prime)."""
    a, b, x, y = number, prime, 1, 0
    while b:
        a, b, x, y = b, a % b, y, x - a // b * y
    return x % prime
