"""Hands as files write them: with dots or suit letters, and not always all four."""

import re
from collections.abc import Mapping

from bridgeviz.cards.deals import Deal
from bridgeviz.table import GLYPHS, RANKS, SEATS, SUITS, BridgeError, seat_after

_SUIT_LETTERS = str.maketrans({GLYPHS[suit]: suit for suit in SUITS})
_LONGEST_HAND = 60  # characters; far more than 13 cards need


def pbn_hands(text: str) -> dict[str, str]:
    """Each seat's hand in a PBN deal: the first seat, a colon, and the hands clockwise."""
    first, _, rest = text.partition(":")
    first, hands = first.strip().upper(), rest.split()
    if first not in SEATS:
        raise BridgeError("A deal begins with the seat of its first hand and a colon, as “N:”.")
    if len(hands) > 4:
        raise BridgeError(f"A deal has four hands, with no space inside one; not {len(hands)}.")
    return {seat_after(first, turn): hand for turn, hand in enumerate(hands)}


def deal_of(written: Mapping[str, str]) -> Deal | None:
    """The deal or ending, or None if some cards are unknown. Three full hands fix the fourth."""
    hands = {seat: hand for seat, text in written.items() if any(hand := _holdings(text))}
    cards = ["".join(hand) for hand in hands.values()]
    if len(hands) < 3 or any("X" in held for held in cards):  # x is any small card
        return None
    if len(hands) == 3 and all(len(held) < 13 for held in cards):
        return None
    rest = tuple(
        "".join(set(RANKS).difference(*(hand[suit] for hand in hands.values() if len(hand) == 4)))
        for suit in range(4)
    )
    return Deal(tuple(hands.get(seat, rest) for seat in SEATS))


def _holdings(text: str) -> tuple[str, ...]:
    hand = re.sub(r"[\s-]", "", text).upper().translate(_SUIT_LETTERS).replace("10", "T")
    if len(hand) > _LONGEST_HAND:
        raise BridgeError("A hand is far too long for 13 cards.")
    if not hand.startswith(SUITS):
        return tuple(hand.split("."))
    held = dict.fromkeys(SUITS, "")
    for suit, ranks in re.findall("([SHDC])([^SHDC]*)", hand.replace(".", "")):
        held[suit] += ranks
    return tuple(held.values())
