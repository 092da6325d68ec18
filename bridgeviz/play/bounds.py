"""What can be said of the play without looking at the cards."""

from math import factorial


def play_bounds(tricks: int) -> tuple[int, int]:
    """The leader to each trick may choose any card left, and the others have at least one legal
    card. Nobody has more choices than cards; four whole suits reach that."""
    return factorial(tricks), factorial(tricks) ** 4


FEWEST_PLAYS, MOST_PLAYS = play_bounds(13)

# The guess for four 4-3-3-3 hands in the blog post "Friday bridge math puzzle!". Far too low.
ROUGH_FLAT_PLAYS = factorial(13) // (factorial(4) * factorial(3) ** 3) * (factorial(3) ** 4) ** 4
