"""The menu and Share above a page, and the way on below it."""

from collections.abc import Mapping
from itertools import groupby

from htpy import Node, a, details, header, nav, p, small, span, summary
from markupsafe import Markup

from bridgeviz.ui.frame.site import AT, PAGES, Page
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import share


def masthead(visit: Visit, links: Mapping[str, str]) -> Node:
    page = AT[visit.address.path]
    return header(".masthead")[
        _menus(page, links),
        controls.fold(visit, "share", "Share", lambda: share.panel(visit, page.params), "drop"),
    ]


def _menus(showing: Page, links: Mapping[str, str]) -> Node:
    """The same links twice: along a wide screen, and under a button on a narrow one."""
    groups = (
        p[span[group], Markup().join(_item(x.title, links[x.path], x is showing) for x in pages)]
        for group, pages in groupby(PAGES, lambda page: page.group)
    )
    menu = html.rendered(nav(aria_label="Pages")[groups])
    return (
        html.link("♠ bridgeviz", links[""], "brand"),
        menu,
        details(".pages.drop")[summary[f"Menu: {showing.title}"], menu],
    )


@html.cached
def _item(title: str, link: str, is_showing: bool) -> Node:
    return a(".go", href=link, aria_current=is_showing and "page")[title]


def onward(visit: Visit, links: Mapping[str, str]) -> Node:
    page = PAGES[(list(AT).index(visit.address.path) + 1) % len(PAGES)]
    return html.link([small["Next: ", page.title], page.teaser, " →"], links[page.path], "onward")
