"""Replace a suit's matrices by the smallest ones with the same products, modulo a prime."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bridgeviz.play.compiled import compiled, inlined


class Matrices(NamedTuple):
    """A matrix for each move, with `size[before]` rows and `size[after]` columns, row by row."""

    size: NDArray[np.int64]  # [split]
    before: NDArray[np.int64]  # [move]: a split
    after: NDArray[np.int64]  # [move]: a split
    start: NDArray[np.int64]  # [move]: where its matrix begins in `entries`
    entries: NDArray[np.uint32]


def shrink(matrices: Matrices, prime: int) -> Matrices:
    """The smallest matrices with the same products.

    First drop what no later play can tell apart, and then what no earlier play can bring about.
    The second step is the first with time reversed, which is why each step transposes. The first
    and the last split keep their bases, so that the products themselves stay the same.
    """
    if not len(matrices.before):  # nobody holds the suit
        return matrices
    backwards = _shrink_and_transpose(matrices, np.argsort(matrices.before), prime)
    return _shrink_and_transpose(backwards, np.argsort(-backwards.before), prime)


def _shrink_and_transpose(old: Matrices, order: NDArray[np.int64], prime: int) -> Matrices:
    """The matrices transposed, less what no later move can tell apart.

    `order` lists the moves split by split, each split after all those that its moves lead to.
    """
    groups = np.flatnonzero(np.diff(old.before[order], prepend=-1, append=-1))
    size, bases = np.minimum(old.size, 1), np.ones((old.size**2).sum(), np.int64)
    basis_start = (old.size**2).cumsum() - old.size**2
    end = old.after[order[0]]  # where all runs of moves end, and which is never visited
    size[end] = old.size[end]
    bases[basis_start[end] :][: size[end] ** 2] = np.identity(size[end]).ravel()
    new = Matrices(
        size, old.after, old.before, np.empty_like(old.start), np.empty_like(old.entries)
    )
    used = _change_bases(old, new, order, groups, bases, basis_start, prime)
    return new._replace(entries=new.entries[:used].copy())


@compiled
def _change_bases(
    old: Matrices,
    new: Matrices,
    order: NDArray[np.int64],
    groups: NDArray[np.int64],
    bases: NDArray[np.int64],
    basis_start: NDArray[np.int64],
    prime: int,
) -> int:
    """Give each split a basis, and fill in `new`. Returns how many entries that took."""
    used = 0
    for group in range(len(groups) - 1):
        moves = order[groups[group] : groups[group + 1]]
        split = old.before[moves[0]]
        size, count = old.size[split], 0
        for move in moves:
            count += new.size[old.after[move]]

        # Each move's matrix times each basis vector of the split that it leads to.
        images, count = np.zeros((count, size), np.int64), 0
        for move in moves:
            after = old.after[move]
            matrix, basis = old.entries[old.start[move] :], bases[basis_start[after] :]
            _add_images(matrix, old.size[after], basis, images[count : count + new.size[after]])
            count += new.size[after]

        # In reduced echelon form, a vector's coordinates are its entries at the pivots.
        pivots = _echelon(images, prime, bases[basis_start[split] :])
        kept = group == len(groups) - 2  # where all runs of moves begin
        new.size[split], entry = size if kept else len(pivots), used
        for image in range(count):
            for k in range(new.size[split]):
                new.entries[entry] = images[image, k if kept else pivots[k]]
                entry += 1
        for move in moves:
            new.start[move] = used
            used += new.size[old.after[move]] * new.size[split]
    return used


@inlined
def _add_images(
    matrix: NDArray[np.uint32], columns: int, basis: NDArray[np.int64], images: NDArray[np.int64]
) -> None:
    """Adds the matrix times each basis vector to the images."""
    for i in range(images.shape[1]):
        for j in range(columns):
            ways = matrix[np.uint64(i * columns + j)]
            if ways:  # most are zero
                for k in range(len(images)):
                    images[k, i] += ways * basis[np.uint64(k * columns + j)]


@inlined
def _echelon(vectors: NDArray[np.int64], prime: int, basis: NDArray[np.int64]) -> NDArray[np.int64]:
    """Reduce the vectors modulo the prime, write a basis of their span, and return its pivots."""
    rank, size = 0, vectors.shape[1]
    pivots, rest = np.empty(size, np.int64), np.empty(size, np.int64)
    for v in range(len(vectors)):
        for i in range(size):
            rest[i] = vectors[v, i] = vectors[v, i] % prime
        if rank == size:
            continue  # the span is everything
        for k in range(rank):
            times = vectors[v, pivots[k]]
            if times:
                for i in range(size):
                    rest[i] -= times * basis[np.uint64(k * size + i)]
        pivot = 0
        while pivot < size and rest[pivot] % prime == 0:
            pivot += 1
        if pivot == size:
            continue  # already in the span
        scale = _inverse(rest[pivot] % prime, prime)
        for i in range(size):
            rest[i] = basis[rank * size + i] = rest[i] % prime * scale % prime
        for k in range(rank):
            times = basis[k * size + pivot]
            if times:
                for i in range(size):
                    basis[k * size + i] = (basis[k * size + i] - times * rest[i]) % prime
        pivots[rank] = pivot
        rank += 1
    return pivots[:rank]


@inlined
def _inverse(number: int, prime: int) -> int:
    """The inverse modulo a prime, by Euclid's algorithm: numba has no pow(number, -1, prime)."""
    a, b, x, y = number, prime, 1, 0
    while b:
        a, b, x, y = b, a % b, y, x - a // b * y
    return x % prime
