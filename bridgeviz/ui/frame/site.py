"""The pages: their order, their groups, and the links between them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from htpy import Node

from bridgeviz.ui import talk
from bridgeviz.ui.kit.address import SEE, Address, Param
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages import (
    auction,
    boards,
    deals,
    every_deal,
    ladder,
    magnitudes,
    plays,
    samples,
    sources,
    tree,
)
from bridgeviz.ui.parts import params
from bridgeviz.ui.talk import story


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
    _page("transitions", "Transitions", BIDDING, "Why does each rung multiply it?", tree),
    _page("magnitudes", "Magnitudes", BIDDING, "How big is a number like that?", magnitudes),
    _page("samples", "Samples", BIDDING, "What does a random auction look like?", samples),
    _page("plays", "Plays", CARDS, "In how many ways can one deal be played?", plays),
    _page("auction", "Your auction", CARDS, "What about the board you played?", auction),
    _page("boards", "Boards", CARDS, "Which of last night's boards had the most plays?", boards),
    _page("deals", "Deals", CARDS, "How many deals are there, and how do suits break?", deals),
    _page("all-deals", "All deals", CARDS, "What if we add up the play of every deal?", every_deal),
    _page("claims", "Claims", MORE, "Did the published answers get it right?", sources),
    _page("story", "Story", MORE, "The whole answer in three minutes", story),
    _page("talk", "Club talk", MORE, "Tell the story at your club", talk, alone=True),
)
AT = {page.path: page for page in PAGES}
_SHARED = {page.path: set(page.params) & set(params.CARRIED) for page in PAGES}
NAMES = {SEE.name} | {param.name for page in PAGES for param in page.params}


def ways_on(visit: Visit) -> dict[str, str]:
    """A link to each page. It opens as the visitor left it, unless they have changed the ladder or
    the board that it was showing."""
    here = visit.address
    carried = {} if AT[here.path].alone else here.only(params.CARRIED)
    links = {}
    for page in PAGES:
        left = visit.session.left_at.get(page.path, Address(page.path, {}))
        own = left.only(page.params)
        if page.alone:
            texts = own
        elif left.only(_SHARED[page.path]) == Address("", carried).only(_SHARED[page.path]):
            texts = carried | own
        else:
            texts = carried
        links[page.path] = str(Address(page.path, texts))
    return links
