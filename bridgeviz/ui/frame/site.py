"""The list of pages, and the links between them."""

from collections.abc import Sequence
from typing import Any

from bridgeviz.ui.frame import moved
from bridgeviz.ui.kit.address import SEE, Address
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages import board, every_deal, ladder, magnitudes, samples, sources, tree
from bridgeviz.ui.pages.board import ranking
from bridgeviz.ui.parts import params
from bridgeviz.ui.talk import live, story

PAGES: Sequence[Page[Any]] = (
    ladder.PAGE,
    tree.PAGE,
    samples.PAGE,
    magnitudes.PAGE,
    board.PAGE,
    ranking.PAGE,
    every_deal.PAGE,
    sources.PAGE,
    story.PAGE,
    live.PAGE,
)
AT = {page.path: page for page in PAGES}
PATHS = (*AT, *moved.PATHS)
NAMES = {param.name for page in PAGES for param in (SEE, *params.CARRIED, *page.params)}

# The paths in the menu, each with the question that leads to it from the page before.
MENU = {
    "": "Build a ladder of your own",
    "transitions": "Why does each bid multiply the count?",
    "samples": "What does a random auction look like?",
    "magnitudes": "How big is a number like that?",
    "board": "What about the board you played?",
    "all-deals": "How much do deals differ?",
}
VIEW_OF = {"boards": "board"}  # a page that the menu shows as another
TALK = "talk"  # it fills the screen, and takes no settings from other pages


def ways_on(visit: Visit) -> dict[str, str]:
    """A link to each page, which carries the ladder and the board along.

    A page opens as the visitor left it, unless the ladder or the board on it has changed since.
    """
    left_at = visit.session.left_at
    here = left_at[visit.address.path]
    carried = here.only(params.CARRIED)
    links = {}
    for page in PAGES:
        left = left_at.get(page.path, Address(page.path, {}))
        shared = [param for param in page.params if param in params.CARRIED]
        if page.path == TALK:
            texts = left.only(page.params)
        elif left.only(shared) == here.only(shared):
            texts = carried | left.only(page.params)
        else:
            texts = carried
        links[page.path] = str(Address(page.path, texts))
    return links
