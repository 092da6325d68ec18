"""The running order. Shared links rely on it; no title may give the answer away."""

from collections.abc import Callable
from typing import NamedTuple

from bridgeviz.ui.pages.talk import counting, floor, verdict


class Step(NamedTuple):
    title: str
    presses: int
    show: Callable[[int], None]
    has_deal: bool = False


STEPS = (
    Step("Are there more ways to bid a hand or to play it?", 2, verdict.vote, has_deal=True),
    Step("Suppose the only bid is 1♣", 4, counting.one_club),
    Step("Add bids, rung by rung", 3, counting.more_rungs),
    Step("From one bid to the next", 4, counting.between_bids),
    Step("Both ends of an auction", 3, counting.both_ends),
    Step("What one rung is worth", 3, counting.one_rung),
    Step("The whole ladder", 5, counting.formula),
    Step("Auctions against deals", 2, counting.overtaking),
    Step("Now the play", 3, verdict.play_orders, has_deal=True),
    Step("The verdict", 4, verdict.verdict),
    Step("How big is that?", 3, verdict.analogies),
    Step("An auction at random", 5, floor.at_random),
    Step("Your auction", 2, floor.from_the_floor),
    Step("Take it home", 1, verdict.take_home),
)
