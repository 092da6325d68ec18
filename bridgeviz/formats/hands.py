"""A deal from hands as files write them, which are not always all four."""

from collections.abc import Mapping

from bridgeviz.cards.deals import Deal, holdings
from bridgeviz.seats import RANKS, SEATS

Hands = Mapping[str, str]  # by seat, each with dots or suit letters; "" or "-" if unknown


def deal_of(written: Hands) -> Deal | None:
    """The deal or ending, or None if some cards are unknown. Three full hands fix the fourth."""
    hands = _known(written)
    cards = ["".join(hand) for hand in hands.values()]
    if len(hands) < 3 or any("X" in held for held in cards):  # x is any small card
        return None
    if len(hands) == 4:
        return Deal(tuple(hands[seat] for seat in SEATS))
    if all(len(held) < 13 for held in cards):
        return None
    rest = tuple(
        "".join(set(RANKS).difference(*(hand[suit] for hand in hands.values() if len(hand) == 4)))
        for suit in range(4)
    )
    return Deal(tuple(hands.get(seat, rest) for seat in SEATS))


def shortfall(written: Hands) -> str | None:
    """Why these hands make no deal; nothing if there are none."""
    hands = _known(written)
    if not hands:
        return None
    if any("X" in holding for hand in hands.values() for holding in hand):
        return "Small cards are written as x, so there is no deal: give every card's rank."
    given = ("one hand is", "two hands are", "three hands are")[len(hands) - 1]
    return f"Only {given} given, so there is no deal: that takes four, or three of 13 cards."


def _known(written: Hands) -> dict[str, tuple[str, ...]]:
    return {seat: hand for seat, text in written.items() if text and any(hand := holdings(text))}
