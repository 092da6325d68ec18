"""The pages: their order, their groups, and the links between them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from htpy import Node

from bridgeviz.ui.kit.address import SEE, Param, href
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages import (
    auction,
    claims,
    deals,
    ladder,
    magnitudes,
    plays,
    samples,
    transitions,
)
from bridgeviz.ui.parts import params


class Page(NamedTuple):
    path: str
    title: str
    group: str
    teaser: str  # on the page before
    show: Callable[[Visit], Node]
    params: Sequence[Param[Any]]
    alone: bool = False  # it fills the screen, and takes no settings from other pages


def _page(path: str, title: str, group: str, teaser: str, module: Any, alone: bool = False) -> Page:
    return Page(path, title, group, teaser, module.show, module.PARAMS, alone)


BIDDING, CARDS, MORE = "Bidding", "At the table", "More"
PAGES = (
    _page("", "Ladder", BIDDING, "Build a ladder of your own", ladder),
    _page("transitions", "Transitions", BIDDING, "Why does each rung multiply it?", transitions),
    _page("magnitudes", "Magnitudes", BIDDING, "How big is a number like that?", magnitudes),
    _page("samples", "Samples", BIDDING, "What does a random auction look like?", samples),
    _page("plays", "Plays", CARDS, "In how many ways can one deal be played?", plays),
    _page("auction", "Your auction", CARDS, "What about the board you played?", auction),
    _page("deals", "Deals", CARDS, "How many deals are there, and how do suits break?", deals),
    _page("claims", "Claims", MORE, "Did the published answers get it right?", claims),
)
AT = {page.path: page for page in PAGES}
NAMES = {SEE.name} | {param.name for page in PAGES for param in page.params}


def ways_on(visit: Visit) -> dict[str, str]:
    """A link to each page. It opens as the visitor left it, unless they have changed the ladder or
    the board that it was showing."""
    carried = {} if AT[visit.address.path].alone else params.carried(visit)
    links = {}
    for page in PAGES:
        left = visit.session.left_at.get(page.path)
        own = left.values(page.params) if left else {}
        if page.alone:
            links[page.path] = href(page.path, own)
            continue
        shared = [param for param in params.CARRIED if param in page.params]
        if any(own.get(p, p.default) != carried.get(p, p.default) for p in shared):
            own = {}
        links[page.path] = href(page.path, carried | own)
    return links
