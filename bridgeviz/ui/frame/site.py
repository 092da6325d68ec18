"""The nine pages: their order, their groups and what each reads from the address."""

from typing import Any, NamedTuple

from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit import params as p


class Page(NamedTuple):
    path: str
    title: str
    group: str
    teaser: str  # on the page before
    params: tuple[p.Param[Any], ...]


PAGES = (
    Page("", "Ladder", "Bidding", "Build a ladder of your own", (*p.RULES, p.BY, p.WORKING)),
    Page(
        "transitions",
        "Transitions",
        "Bidding",
        "Why does each rung multiply the count?",
        (*p.RULES, p.FROM, p.TO, p.ROUTE, p.AFTER),
    ),
    Page(
        "magnitudes",
        "Magnitudes",
        "Bidding",
        "How big is a number like that?",
        (*p.RULES, *p.PLAY, p.SHOWN_LANDMARKS, p.LINEAR, p.COMPARE, p.WITH),
    ),
    Page(
        "samples",
        "Samples",
        "Bidding",
        "What does a random auction look like?",
        (*p.RULES, *p.FILTERS, p.ORDER, p.SEED, p.PAGE, p.NUMBER),
    ),
    Page(
        "plays",
        "Plays",
        "At the table",
        "In how many ways can one deal be played?",
        (*p.PLAY, p.CHART),
    ),
    Page(
        "auction",
        "Your auction",
        "At the table",
        "What about the board you played last night?",
        (p.DEALER, p.CALLS, *p.PLAY, p.LANGUAGE),
    ),
    Page(
        "deals",
        "Deals",
        "At the table",
        "How many deals are there, and how do suits break?",
        (p.TOPIC, p.DEAL, p.NUMBER, p.MISSING, p.WEST, p.EAST),
    ),
    Page(
        "claims",
        "Claims",
        "More",
        "Did the published answers get it right?",
        (p.ABOUT, p.WRONG_STARTS, p.WRONG_ENDINGS),
    ),
    Page(
        "talk",
        "Club talk",
        "More",
        "Tell the story at your club, in twenty minutes",
        (p.STEP, p.REVEAL, p.BID_VOTES, p.PLAY_VOTES, *p.PLAY, p.DEALER, p.CALLS, p.SEED),
    ),
)
AT = {page.path: page for page in PAGES}


def here(path: str) -> dict[p.Param[Any], Any]:
    """What this page is showing."""
    return address.current(AT[path].params) | {
        param: address.read(param) for param in _always(path)
    }


def _always(path: str) -> address.Values:
    return address.cleared(p.SEED) if path == "samples" else {}


def _way_to(page: Page, carried: address.Values) -> str:
    # The talk starts clean: it has its own deal, and always the full game.
    return address.href(page.path, {} if page.path == "talk" else {**carried, **_always(page.path)})


def menu(showing: Page) -> str:
    carried = address.carried()
    groups: dict[str, str] = {}
    for page in PAGES:
        link = markup.link(page.title, _way_to(page, carried))
        if page is showing:
            link = link.replace("<a ", '<a aria-current="page" ')
        groups[page.group] = groups.get(page.group, "") + link
    lists = (f"<p><span>{group}</span>{links}</p>" for group, links in groups.items())
    return f'<nav aria-label="Pages">{"".join(lists)}</nav>'


def onward(showing: Page) -> str:
    page = PAGES[(PAGES.index(showing) + 1) % len(PAGES)]
    text = f"<small>Next: {page.title}</small>{page.teaser} →"
    return markup.link(text, _way_to(page, address.carried()), "onward")
