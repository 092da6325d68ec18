"""One step of the exact count: from the tensors after a trick to the tensors before it.

A shape has four tensors, one for each leader, and a tensor has an axis for each suit. Each entry
is five residues side by side. All are stored flat, and positions count residues.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64 as u  # numba tests a signed index for being negative, at some cost
from numpy.typing import NDArray

from bridgeviz.play.compiled import compiled, inlined
from bridgeviz.play.exact.primes import PRIMES
from bridgeviz.play.exact.shapes import Kinds, Layer
from bridgeviz.play.exact.suits import NOBODY, Suits

LANES = len(PRIMES)
SCRATCH = 6  # tensors to a thread: a total for each suit led, and two for the trick in hand
Residues = NDArray[np.uint32]


class Tensors(NamedTuple):
    """The tensors of one layer's shapes."""

    axes: NDArray[np.int16]  # [shape, suit]: the length of each axis
    start: NDArray[np.int64]  # [shape]: where its four tensors begin, and finally where all end
    values: Residues


@compiled
def sweep(
    layer: Layer,
    kinds: Kinds,
    holders: NDArray[np.int64],
    suits: Suits,
    later: Tensors,
    now: Tensors,
    room: int,
    low: int,
    high: int,
) -> None:
    """Fill in the tensors of shapes `low` to `high`. No tensor on the way needs over `room`."""
    scratch = np.empty(SCRATCH * room, np.uint32)
    axes, terms = np.empty(4, np.int64), np.empty((4, 2), np.int64)  # as `_apply` takes them
    for shape in range(low, high):
        length = (now.start[shape + 1] - now.start[shape]) // 4
        for i in range(4 * length):
            scratch[i] = 0
        for trick in range(layer.first[shape], layer.first[shape + 1]):
            kind, after = layer.kind[trick], layer.after[trick]
            stride = (later.start[after + 1] - later.start[after]) // 4
            for suit in range(4):
                axes[suit] = later.axes[after, suit]
            steps, out = kinds.steps[kind], 0
            for step in range(steps):
                suit = kinds.order[kind, step]
                split, seats = layer.splits[shape, suit], kinds.seats[kind, suit]
                if step == 0:  # the suit that wins: a term for each rival, who would lead next
                    source, count = later.values, 0
                    for winner in range(4):
                        if seats >> winner & 1:
                            terms[count, 0] = suits.start[suit, split, seats, winner]
                            terms[count, 1] = later.start[after] + winner * stride
                            count += 1
                else:  # a suit that loses: one term, the product so far
                    source, count = scratch, 1
                    terms[0, 0], terms[0, 1] = suits.start[suit, split, seats, NOBODY], out
                last = step == steps - 1  # the finished product joins the total for the suit led
                out = kinds.led[kind] * length if last else (4 + step % 2) * room
                rows = now.axes[shape, suit]
                _apply(suits.entries, source, terms, count, axes, suit, rows, scratch, out, last)

        # A player may lead any suit held.
        for leader in range(4):
            tensor = now.start[shape] + leader * length
            for i in range(length):
                now.values[u(tensor + i)] = 0
            for led in range(4):
                if holders[led, layer.splits[shape, led]] >> leader & 1:
                    _add(scratch, led * length, now.values, tensor, length)


@inlined
def _apply(
    entries: Residues,
    source: Residues,
    terms: NDArray[np.int64],
    count: int,
    axes: NDArray[np.int64],
    suit: int,
    rows: int,
    target: Residues,
    out: int,
    add: bool,
) -> None:
    """Sum `count` products of a matrix and a tensor along one suit's axis, which becomes `rows`.

    A term says where its matrix is in `entries` and its tensor in `source`. The sum is written
    to `target` from `out` on, or added to what is there.
    """
    outer, columns, inner = 1, axes[suit], LANES
    for other in range(4):
        outer *= axes[other] if other < suit else 1
        inner *= axes[other] if other > suit else 1
    axes[suit] = rows
    for block in range(outer):
        for row in range(rows):
            k = 0
            while k < inner:
                # The five sums are spelt out so that they stay in registers.
                a = b = c = d = e = u(0)
                for term in range(count):
                    m = terms[term, 0] + row * columns * LANES
                    x = terms[term, 1] + block * columns * inner + k
                    for _ in range(columns):
                        a += u(entries[u(m)]) * source[u(x)]
                        b += u(entries[u(m + 1)]) * source[u(x + 1)]
                        c += u(entries[u(m + 2)]) * source[u(x + 2)]
                        d += u(entries[u(m + 3)]) * source[u(x + 3)]
                        e += u(entries[u(m + 4)]) * source[u(x + 4)]
                        m, x = m + LANES, x + inner
                _store(a, PRIMES[0], target, out, add)
                _store(b, PRIMES[1], target, out + 1, add)
                _store(c, PRIMES[2], target, out + 2, add)
                _store(d, PRIMES[3], target, out + 3, add)
                _store(e, PRIMES[4], target, out + 4, add)
                k, out = k + LANES, out + LANES


@inlined
def _add(source: Residues, start: int, target: Residues, out: int, length: int) -> None:
    """Add one tensor to another. Left unreduced, the sums could overflow in the next trick."""
    for i in range(0, length, LANES):
        for lane in range(LANES):
            _store(u(source[u(start + i + lane)]), PRIMES[lane], target, out + i + lane, True)


@inlined
def _store(value: np.uint64, prime: int, target: Residues, at: int, add: bool) -> None:
    target[u(at)] = (value + target[u(at)] if add else value) % u(prime)
