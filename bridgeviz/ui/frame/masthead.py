"""The menu and Share above a page, and the way on below it."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

from htpy import Node, a, details, header, nav, p, small, span, summary
from markupsafe import Markup

from bridgeviz.ui.frame.site import AT, PAGES
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import share


def masthead(visit: Visit, links: Mapping[str, str]) -> Node:
    page = AT[visit.address.path]
    return header(".masthead")[
        _menus(page.path, tuple(links.values())),
        controls.fold(visit, "share", "Share", lambda: share.panel(visit, page.params), "drop"),
    ]


@lru_cache(maxsize=64)
def _menus(showing: str, links: tuple[str, ...]) -> Markup:
    """The same links twice: along a wide screen, and under a button on a narrow one."""
    link_to = dict(zip(AT, links, strict=True))
    menu = html.rendered(
        nav(aria_label="Pages")[
            (
                p[
                    span[group],
                    (
                        a(".go", href=link_to[path], aria_current=path == showing and "page")[title]
                        for path, title, *_ in pages
                    ),
                ]
                for group, pages in groupby(PAGES, lambda page: page.group)
            )
        ]
    )
    return html.rendered(
        html.link("♠ bridgeviz", link_to[""], "brand"),
        menu,
        details(".pages.drop")[summary["Menu: ", AT[showing].title], menu],
    )


def onward(visit: Visit, links: Mapping[str, str]) -> Node:
    page = PAGES[(list(AT).index(visit.address.path) + 1) % len(PAGES)]
    return html.link([small["Next: ", page.title], page.teaser, " →"], links[page.path], "onward")
