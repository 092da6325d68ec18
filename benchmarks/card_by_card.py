"""Count the play card by card. Too slow beyond about five tricks, but plain enough to trust."""

from functools import cache

from bridgeviz.cards.deals import Deal
from bridgeviz.table import RANKS, SEATS, SUITS, parse_seat, parse_strain

Card = tuple[str, str]  # a suit and a rank
Hands = tuple[frozenset[Card], ...]


def search_plays(deal: Deal, trump: str, leader: str) -> int:
    """The same number as `count_plays`, from the laws alone."""
    trump = parse_strain(trump)

    @cache
    def from_lead(hands: Hands, lead: int) -> int:
        return in_trick(hands, lead, ()) if hands[0] else 1

    def in_trick(hands: Hands, lead: int, trick: tuple[Card, ...]) -> int:
        if len(trick) == 4:
            left = tuple(hand.difference(trick) for hand in hands)
            return from_lead(left, (lead + trick.index(_winning_card(trick, trump))) % 4)
        hand = hands[(lead + len(trick)) % 4]
        following = [card for card in hand if trick and card[0] == trick[0][0]]
        return sum(in_trick(hands, lead, (*trick, card)) for card in following or hand)

    dealt = tuple(
        frozenset((suit, rank) for suit in SUITS for rank in deal.holding(seat, suit))
        for seat in SEATS
    )
    return from_lead(dealt, SEATS.index(parse_seat(leader)))


def _winning_card(trick: tuple[Card, ...], trump: str) -> Card:
    led = trick[0][0]
    return max(trick, key=lambda card: (card[0] == trump, card[0] == led, -RANKS.index(card[1])))
