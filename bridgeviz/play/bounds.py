"""What can be said of the play without looking at the cards."""

from math import factorial

# The leader to each trick may choose any card left, and everyone else has at least one legal card.
FEWEST_PLAYS = factorial(13)

# Nobody ever has more choices than cards. Four whole suits reach this.
MOST_PLAYS = factorial(13) ** 4

# The guess for four 4-3-3-3 hands in the blog post "Friday bridge math puzzle!". Far too low.
ROUGH_FLAT_PLAYS = factorial(13) // (factorial(4) * factorial(3) ** 3) * (factorial(3) ** 4) ** 4
