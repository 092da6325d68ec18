"""The list of pages, and the links between them."""

import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from bridgeviz.ui.frame import moved
from bridgeviz.ui.kit.address import SEE, Address
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params

_MODULES = """pages.ladder pages.tree pages.samples pages.magnitudes pages.board pages.board.ranking
    pages.every_deal pages.sources talk.story talk.live""".split()  # noqa: SIM905


def _converted() -> Iterator[Page[Any]]:
    """The pages that read and then draw. The others are left out until they do."""
    for name in _MODULES:
        try:
            yield import_module(f"bridgeviz.ui.{name}").PAGE
        except (ImportError, AttributeError) as error:
            print(f"{name} is left out: {error}", file=sys.stderr)


PAGES: Sequence[Page[Any]] = tuple(_converted())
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
