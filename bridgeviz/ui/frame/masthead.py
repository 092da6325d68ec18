"""What goes round a page: the menu and Share above it, and the ways on below it."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, a, details, footer, header, nav, small, span, summary
from markupsafe import Markup

from bridgeviz import __version__
from bridgeviz.ui.frame.site import AT, MENU, TALK, VIEW_OF
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import share

Links = Mapping[str, str]  # by path


def masthead(page: Page[Any], visit: Visit, links: Links) -> Node:
    """The menu, along a wide screen or under a button on a narrow one, with the talk and Share."""
    showing = VIEW_OF.get(page.path, page.path)
    items = Markup().join(_item(path, links[path], path == showing) for path in MENU)
    menu = nav(aria_label="Pages")[items]
    return header(".masthead")[
        html.link(["♠ ", span["bridgeviz"]], links[""], "brand"),
        menu,
        details(".pages.drop")[summary["Menu"], menu],
        html.link("Club talk", links[TALK], "talk-button"),
        controls.fold("share", "Share", share.panel(share.link(visit, page.params)), style="drop"),
    ]


@html.cached
def _item(path: str, link: str, is_showing: bool) -> Node:
    return a(".go", href=link, aria_current=is_showing and "page")[AT[path].title]


def onward(page: Page[Any], links: Links) -> Node:
    """A link to the page that comes next in the menu."""
    paths = list(MENU)
    if page.path not in paths:
        return None
    path = paths[(paths.index(page.path) + 1) % len(paths)]
    return html.link([small["Next: ", AT[path].title], MENU[path], " →"], links[path], "onward")


def foot(links: Links) -> Node:
    """The Story, the sources and the version."""
    return footer(".foot")[
        html.link("The Story, in three minutes", links["story"]),
        html.link("Sources", links["claims"]),
        span[f"bridgeviz {__version__}"],
    ]
