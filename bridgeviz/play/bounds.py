"""Bounds on the play orders and the tricks, which need no count."""

from itertools import takewhile
from math import factorial, prod

from bridgeviz.cards.deals import Deal, as_deal
from bridgeviz.play.laws import CARDS, Position
from bridgeviz.seats import SEATS


def play_bounds(tricks: int) -> tuple[int, int]:
    """A floor and a ceiling on the play orders of so many tricks: n! and n!⁴.

    The leader to each trick may choose any card left, and the others have at least one legal
    card. Nobody has more choices than cards; four whole suits reach that.
    """
    return factorial(tricks), factorial(tricks) ** 4


def own_floor(deal: Deal | str) -> int:
    """A floor under this deal's play orders, whatever the trumps and the leader.

    Let each player choose the suit by a fixed rule, and the card within it freely. A holding of m
    cards then offers m choices, then m - 1, and so on.
    """
    return prod(factorial(len(holding)) for hand in as_deal(deal).hands for holding in hand)


def sure_tricks(position: Position, side: str) -> int:
    """Tricks that "NS" or "EW" win however the play goes: one hand's trumps that nothing beats."""
    rivals = set(position.trick).union(*(position.hand(seat) for seat in SEATS if seat not in side))
    trumps = (card for card in CARDS if card[0] == position.trump)
    masters = set(takewhile(lambda card: card not in rivals, trumps))
    return max(len(masters.intersection(position.hand(seat))) for seat in side)


FEWEST_PLAYS, MOST_PLAYS = play_bounds(13)

# The least `own_floor` of a full deal: evening out two of a hand's lengths lowers it.
PROVED_FLOOR = prod(map(factorial, (4, 3, 3, 3))) ** 4

# The guess for four 4-3-3-3 hands in the blog post "Friday bridge math puzzle!". Far too low.
ROUGH_FLAT_PLAYS = factorial(13) // (factorial(4) * factorial(3) ** 3) * (factorial(3) ** 4) ** 4
