"""One step of the exact count: from the tensors after a trick to the tensors before it.

A shape has four tensors, one for each leader, and a tensor has an axis for each suit. Each entry
is five residues side by side. All are stored flat, and positions count residues.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bridgeviz.play.compiled import compiled, inlined
from bridgeviz.play.primes import PRIMES
from bridgeviz.play.shapes import Kinds, Layer
from bridgeviz.play.suits import NOBODY, Suits

LANES = len(PRIMES)
Residues = NDArray[np.uint32]


class Tensors(NamedTuple):
    axes: NDArray[np.int16]  # [shape, suit]: the length of each axis
    start: NDArray[np.int64]  # [shape]: where its four tensors begin, and finally where all end
    values: Residues


@compiled
def sweep(
    low: int,
    high: int,
    layer: Layer,
    kinds: Kinds,
    holders: NDArray[np.int64],
    suits: Suits,
    later: Tensors,
    now: Tensors,
    room: int,
) -> None:
    """Fill in the tensors of shapes `low` to `high`. No tensor on the way needs over `room`."""
    scratch = np.empty(6 * room, np.uint32)  # a sum for each suit led, and two for work in hand
    axes = np.empty(4, np.int64)
    for shape in range(low, high):
        length = (now.start[shape + 1] - now.start[shape]) // 4
        for i in range(4 * length):
            scratch[i] = 0
        for trick in range(layer.first[shape], layer.first[shape + 1]):
            kind, after = layer.kind[trick], layer.after[trick]
            top, total = kinds.top[kind], kinds.led[kind] * length
            stride = (later.start[after + 1] - later.start[after]) // 4
            last = top
            for suit in range(4):
                axes[suit] = later.axes[after, suit]
                if suit != top and kinds.seats[kind, suit]:
                    last = suit

            # The suit that wins: whoever takes the trick has the next lead.
            rivals, split = kinds.seats[kind, top], layer.splits[shape, top]
            rows = now.axes[shape, top]
            outer, inner = _around(axes, top)
            here, add = (total, True) if last == top else (4 * room, False)
            for winner in range(4):
                if rivals >> winner & 1:
                    matrix = suits.start[top, split, rivals, winner]
                    source = later.start[after] + winner * stride
                    _multiply(
                        suits.entries,
                        matrix,
                        rows,
                        axes[top],
                        outer,
                        inner,
                        later.values,
                        source,
                        scratch,
                        here,
                        add,
                    )
                    add = True
            axes[top] = rows

            # The suits that lose.
            for suit in range(4):
                seats = kinds.seats[kind, suit]
                if seats and suit != top:
                    matrix = suits.start[suit, layer.splits[shape, suit], seats, NOBODY]
                    rows = now.axes[shape, suit]
                    outer, inner = _around(axes, suit)
                    there = total if suit == last else 9 * room - here
                    _multiply(
                        suits.entries,
                        matrix,
                        rows,
                        axes[suit],
                        outer,
                        inner,
                        scratch,
                        here,
                        scratch,
                        there,
                        suit == last,
                    )
                    here, axes[suit] = there, rows

        # A player may lead any suit held.
        for leader in range(4):
            target = now.start[shape] + leader * length
            for i in range(length):
                now.values[target + i] = 0
            for led in range(4):
                if holders[led, layer.splits[shape, led]] >> leader & 1:
                    for i in range(length):
                        now.values[np.uint64(target + i)] += scratch[np.uint64(led * length + i)]


@inlined
def _around(axes: NDArray[np.int64], suit: int) -> tuple[int, int]:
    outer, inner = 1, LANES
    for other in range(4):
        outer *= axes[other] if other < suit else 1
        inner *= axes[other] if other > suit else 1
    return outer, inner


@inlined
def _multiply(entries, matrix, rows, columns, outer, inner, source, start, target, out, add):
    u = np.uint64
    for block in range(outer):
        for row in range(rows):
            k = 0
            while k < inner:
                a = b = c = d = e = u(0)
                m, x = matrix + row * columns * LANES, start + block * columns * inner + k
                for _ in range(columns):
                    a += u(entries[u(m)]) * source[u(x)]
                    b += u(entries[u(m + 1)]) * source[u(x + 1)]
                    c += u(entries[u(m + 2)]) * source[u(x + 2)]
                    d += u(entries[u(m + 3)]) * source[u(x + 3)]
                    e += u(entries[u(m + 4)]) * source[u(x + 4)]
                    m, x = m + LANES, x + inner
                if add:
                    a += target[u(out)]
                    b += target[u(out + 1)]
                    c += target[u(out + 2)]
                    d += target[u(out + 3)]
                    e += target[u(out + 4)]
                target[u(out)] = a % u(PRIMES[0])
                target[u(out + 1)] = b % u(PRIMES[1])
                target[u(out + 2)] = c % u(PRIMES[2])
                target[u(out + 3)] = d % u(PRIMES[3])
                target[u(out + 4)] = e % u(PRIMES[4])
                k, out = k + LANES, out + LANES
