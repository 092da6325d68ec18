"""The play with the ranks forgotten: which suits can be played to a trick, and what is left.

A *split* is the four players' lengths in one suit, and a *shape* is the four suits' splits.
A set of seats is four bits, North's the lowest.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bridgeviz.cards.deals import Deal
from bridgeviz.play.laws import Cards
from bridgeviz.seats import SEATS, SUITS

MAX_SPLITS = 5 * 4 * 4 * 4  # a suit dealt 4-3-3-3 passes through the most
BLOCK = 256  # shapes tested against all kinds of trick at once: few enough to stay in the cache


class Kinds(NamedTuple):
    """Every kind of trick, a kind being the suit led and the suit that each seat plays."""

    led: NDArray[np.int64]
    seats: NDArray[np.int64]  # [kind, suit]: who plays that suit
    steps: NDArray[np.int64]  # how many suits are played
    order: NDArray[np.int64]  # [kind, step]: those suits, the one that wins the trick first


class Layer(NamedTuple):
    """The shapes before one trick. Shape i's ways to play it are `first[i]` to `first[i + 1]`."""

    splits: NDArray[np.int16]  # [shape, suit]
    first: NDArray[np.int64]
    kind: NDArray[np.int16]
    after: NDArray[np.int32]  # the shape that is left, by its place in the next layer


@dataclass(frozen=True)
class Splits:
    """The numbering of each suit's splits, from 0 (all played) up to the split as dealt."""

    card: NDArray[np.int64]  # [suit, seat]: what one card adds to the number
    drop: NDArray[np.int64]  # [suit, seats]: what one card from each of these seats adds
    holders: NDArray[np.int64]  # [suit, split]: the seats that are not void
    dealt: NDArray[np.int64]  # [suit]


def number_splits(deal: Deal) -> Splits:
    """Numbers a deal's splits, with the four lengths as digits in mixed radix."""
    lengths = np.array([[len(deal.holding(seat, suit)) for seat in SEATS] for suit in SUITS])
    card = np.cumprod(lengths + 1, axis=1) // (lengths + 1)
    digits = np.arange(MAX_SPLITS)[:, None] // card[:, None] % (lengths[:, None] + 1)
    bits = 1 << np.arange(4)
    members = (np.arange(16) & bits[:, None]) > 0
    return Splits(card, card @ members, (digits > 0) @ bits, (lengths * card).sum(axis=1))


def kinds_of_trick(trump: str) -> Kinds:
    choices = np.array(list(product(range(4), repeat=4)))  # [choice, seat]: a suit
    seats = (choices[:, None] == np.arange(4)[:, None]) @ (1 << np.arange(4))
    led, choice = np.nonzero(seats.T)
    seats, top = seats[choice], led
    if trump in SUITS:
        top = np.where(seats[:, SUITS.index(trump)], SUITS.index(trump), led)
    order = np.lexsort((np.arange(4) != top[:, None], seats == 0))
    return Kinds(led.copy(), seats, (seats > 0).sum(axis=1), order)


def walk(splits: Splits, kinds: Kinds, leader: str, begun: Cards) -> Iterator[Layer]:
    """Every shape that the play can reach: a layer for each trick, and one with no cards left.

    The first trick begins with the suits of the cards `begun`.
    """
    fits = _kinds_that_begin(kinds, leader, begun)
    shapes = splits.dealt[None].astype(np.int16)
    leaders = np.array([1 << SEATS.index(leader)])  # who might be on lead, given the right ranks
    drops = _packed(splits.drop[np.arange(4), kinds.seats].astype(np.int16))
    rivals = kinds.seats[np.arange(len(kinds.led)), kinds.order[:, 0]]  # who might win
    while shapes.any():
        before, kind = _legal_tricks(splits.holders[np.arange(4), shapes], leaders, kinds)
        if begun:
            before, kind, begun = before[fits[kind]], kind[fits[kind]], ()
        left, after = np.unique(_packed(shapes)[before] - drops[kind], return_inverse=True)
        first = before.searchsorted(np.arange(len(shapes) + 1))
        yield Layer(shapes, first, kind.astype(np.int16), after.astype(np.int32))
        shapes = left.view(np.int16).reshape(-1, 4)
        won_among = np.zeros((16, len(shapes)), np.uint8)
        won_among[rivals[kind], after] = rivals[kind]
        leaders = np.bitwise_or.reduce(won_among)
    yield Layer(shapes, np.zeros(2, np.int64), np.zeros(0, np.int16), np.zeros(0, np.int32))


def by_next_suit(layers: list[Layer], kinds: Kinds, leader: str, played: int) -> list[Layer]:
    """Make the first shape into four, one for each suit of the card that follows so many played.

    If that card leads to the second trick, the second layer is copied four times as well.
    """
    depth, turn = divmod(played, 4)
    seat = (SEATS.index(leader) + turn) % 4
    suit = (kinds.seats >> seat & 1).argmax(axis=1) if turn else kinds.led
    copied = []
    for trick, layer in enumerate(layers[: depth + 1]):
        shapes = len(layer.splits)
        before = np.arange(shapes).repeat(np.diff(layer.first))
        kept = (suit[layer.kind] == np.arange(4)[:, None]) | (trick < depth)
        copy, way = np.nonzero(kept)
        first = (copy * shapes + before[way]).searchsorted(np.arange(4 * shapes + 1))
        after = layer.after[way]
        if trick < depth:
            after += copy * len(layers[trick + 1].splits)
        copied.append(Layer(np.tile(layer.splits, (4, 1)), first, layer.kind[way], after))
    return copied + layers[depth + 1 :]


def _kinds_that_begin(kinds: Kinds, leader: str, cards: Cards) -> NDArray[np.bool_]:
    fits = np.ones(len(kinds.led), np.bool_)
    for turn, card in enumerate(cards):
        suit, seat = SUITS.index(card[0]), (SEATS.index(leader) + turn) % 4
        fits &= kinds.seats[:, suit] >> seat & 1 > 0
        if turn == 0:
            fits &= kinds.led == suit
    return fits


def _legal_tricks(
    holders: NDArray[np.int64], leaders: NDArray[np.int64], kinds: Kinds
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Every pair of a shape and a kind of trick that may be played from it, in order of shape.

    Each seat must hold the suit it plays, all who hold the suit led must play it, and one of them
    must be on lead. With five bits to a suit (the fifth: it can be led), that is one comparison.
    """
    fields = 1 << 5 * np.arange(4)
    facts = ((holders + 16 * (holders & leaders[:, None] > 0)) @ fields).astype(np.int32)
    wanted = (kinds.seats @ fields + 16 * fields[kinds.led]).astype(np.int32)
    asked = (wanted | 15 * fields[kinds.led]).astype(np.int32)
    pairs = [
        start * len(asked) + np.flatnonzero(facts[start : start + BLOCK, None] & asked == wanted)
        for start in range(0, len(facts), BLOCK)
    ]
    shape, kind = np.divmod(np.concatenate(pairs), len(asked))
    return shape, kind


def _packed(shapes: NDArray[np.int16]) -> NDArray[np.int64]:
    """Each shape as one number, to subtract and to sort."""
    return np.ascontiguousarray(shapes).view(np.int64).ravel()
