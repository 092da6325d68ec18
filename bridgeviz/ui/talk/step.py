"""A step of the talk as a value, and the pieces that its slides are made of."""

from typing import NamedTuple

from htpy import Element, Node, div, p, strong
from markupsafe import Markup

from bridgeviz.bidding.calls import Calls
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.kit.html import rendered


class Talk(NamedTuple):
    """All that differs from one giving of the talk to the next."""

    start: Start  # the club's deal
    plays: Quantity  # its play orders
    home: str | None  # the app's address, if there is one to lead to
    cut: str = "full"
    seed: int = 1
    dealer: str = "N"
    calls: Calls = ()  # from the floor
    votes: tuple[int, int] = (0, 0)  # for bidding, and for play


class Reveal(NamedTuple):
    """What is on the screen after a press, and what the speaker does then."""

    note: str
    html: Markup


class Passage(NamedTuple):
    """What stands in for the speaker when someone reads alone."""

    heading: str
    words: Markup
    picture: Markup


class Step(NamedTuple):
    title: str  # none may give the answer away
    reveals: tuple[Reveal, ...]
    passages: tuple[Passage, ...] = ()


def reveal(note: str, *shown: Node) -> Reveal:
    return Reveal(note, rendered(*shown))


def passage(heading: str, words: Node, *picture: Node) -> Passage:
    return Passage(heading, rendered(words), rendered(*picture))


def line(*words: Node) -> Element:
    return p(".line")[words]


def big(figure: Node) -> Element:
    return strong(".big")[figure]


def tile(figure: Node, words: Node) -> Element:
    return p(".tile")[big(figure), " ", words]


def held(shown: bool, *parts: Node) -> Element:
    """It keeps its room until it is shown, so that a press moves nothing."""
    return div(class_={"held": not shown})[parts]
