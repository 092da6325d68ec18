"""The running order, and its cuts. Shared links rely on the steps' numbers."""

from bridgeviz.ui.talk import counting, floor, verdict
from bridgeviz.ui.talk.step import Talk, Step

# The steps of each cut, with their minutes. The story is the short cut, for someone reading alone.
CUTS: dict[str, dict[int, float]] = {
    "full": dict(enumerate((1, 2, 1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1.5, 0.5), 1)),
    "short": {1: 0.5, 2: 1, 6: 1.5, 9: 0.75, 10: 0.75, 14: 0.5},
}


def steps(talk: Talk) -> dict[int, Step]:
    """Those of the talk's cut, by their numbers in the full talk."""
    start, plays, home, cut, seed, dealer, calls, votes = talk
    order = (
        lambda: verdict.vote(start),
        counting.one_club,
        counting.more_rungs,
        counting.between_bids,
        counting.both_ends,
        lambda: counting.one_rung(goes_on=cut == "short"),
        counting.formula,
        counting.overtaking,
        lambda: verdict.play_orders(start, plays),
        lambda: verdict.verdict(plays, votes),
        verdict.analogies,
        lambda: floor.at_random(seed),
        lambda: floor.from_the_floor(calls, dealer),
        lambda: verdict.take_home(home),
    )
    return {number: order[number - 1]() for number in CUTS[cut]}
