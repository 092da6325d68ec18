"""The order of the steps, and the cuts. Shared links rely on the steps' numbers."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from bridgeviz.ui.talk import counting, floor, verdict
from bridgeviz.ui.talk.step import Step, Talk

# The steps of each cut, with their minutes. The story is the short cut, for someone reading alone.
CUTS: dict[str, dict[int, float]] = {
    "full": dict(enumerate((1, 2, 1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1.5, 0.5), 1)),
    "short": {1: 0.5, 2: 1, 6: 1.5, 9: 0.75, 10: 0.75, 14: 0.5},
}


def steps(talk: Talk) -> dict[int, Step]:
    """The steps of this talk's cut, by their numbers in the full talk."""
    order: dict[int, tuple[Callable[..., Step], *tuple[Hashable, ...]]] = {
        1: (verdict.vote, talk.start),
        2: (counting.one_club,),
        3: (counting.more_rungs,),
        4: (counting.between_bids,),
        5: (counting.both_ends,),
        6: (counting.one_rung, talk.cut == "short"),
        7: (counting.formula,),
        8: (counting.overtaking,),
        9: (verdict.the_play, talk.start, talk.plays),
        10: (verdict.verdict, talk.plays, talk.votes),
        11: (verdict.analogies,),
        12: (floor.at_random, talk.seed),
        13: (floor.from_the_floor, talk.calls, talk.dealer),
        14: (verdict.take_home, talk.home),
    }
    return {number: _made(*order[number]) for number in CUTS[talk.cut]}


@lru_cache(maxsize=128)  # every press sends all the steps, which are slow to draw
def _made(step: Callable[..., Step], *given: Hashable) -> Step:
    return step(*given)
