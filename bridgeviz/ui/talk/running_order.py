"""The steps of the talk, and the order in which each cut takes them."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools.func import lru_cache

from bridgeviz.ui.talk import club, counting, floor, playing, verdict
from bridgeviz.ui.talk.step import Reveals, Step, Talk


class Slot(NamedTuple):
    """A step's place in a cut."""

    minutes: float
    only: tuple[int, ...] = ()  # the reveals that there is time for, if not all

    def reveals(self, step: Step) -> tuple[int, ...]:
        """The numbers of the slides that are shown."""
        return self.only or tuple(range(len(step.reveals)))


# Stored links name a slide by its step and reveal, so neither number ever changes its meaning.
CUTS = {
    "full": {
        1: Slot(1),
        12: Slot(1.25),
        2: Slot(1.5),
        3: Slot(0.75),
        4: Slot(2),
        7: Slot(1.75),
        8: Slot(0.75),
        15: Slot(1.5),
        16: Slot(1),
        17: Slot(1.25),
        18: Slot(1.25),
        10: Slot(1),
        11: Slot(1),
        19: Slot(2),
        13: Slot(1.5),
        14: Slot(0.5),
    },
    "short": {
        1: Slot(0.5),
        12: Slot(0.25, (1,)),
        2: Slot(0.5),
        4: Slot(0.75, (0, 4, 5)),
        7: Slot(0.25, (1, 5)),
        15: Slot(0.25, (2,)),
        16: Slot(0.25, (2,)),
        17: Slot(0.5, (2,)),
        18: Slot(0.25, (1,)),
        10: Slot(0.5),
        19: Slot(0.75, (0, 2, 3, 4)),
        14: Slot(0.25),
    },
}


def steps(talk: Talk) -> dict[int, Step]:
    """Every step, by its number."""
    start, plays, our_calls = talk.start, talk.plays, talk.our_calls
    return {
        1: _step(verdict.QUESTION, verdict.vote, start, our_calls, talk.our_dealer),
        2: _step("Suppose the only bid is 1♣", counting.one_club),
        3: _step("Add bids, rung by rung", counting.more_rungs),
        4: _step("From one bid to the next", counting.between_bids),
        7: _step("The whole ladder", counting.formula),
        8: _step("Which bid takes the auctions past the deals?", counting.overtaking),
        10: _step("The verdict", verdict.verdict, plays),
        11: _step("How big is that?", verdict.analogies),
        12: _step("An auction at random", floor.at_random, talk.seed),
        13: _step("Your auction: every call narrows the field", floor.from_the_floor, talk.dealer),
        14: _step("Take it home", verdict.take_home, talk.home, club.story_link(talk)),
        15: _step("How many ways to play two cards each?", playing.ending),
        16: _step("How many ways to play our first trick?", playing.first_trick, start),
        17: _step("And all the tricks of our deal?", playing.trick_by_trick, start, plays),
        18: _step("Which deal has the most ways to play?", playing.wildest),
        19: _step("What about sensible auctions?", playing.length, plays, our_calls),
    }


@lru_cache(maxsize=256)  # every answer holds all the steps, which are slow to draw
def _step(title: str, reveals: Callable[..., Reveals], *given: Hashable) -> Step:
    return Step(title, tuple(reveals(*given)))
