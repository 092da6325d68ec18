"""One run of the app, without Streamlit: from an address and a press to what is on screen."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from html import escape, unescape
from operator import attrgetter
from typing import Any, NamedTuple

from htpy import Node, div, main

from bridgeviz.errors import BridgeError, quoted
from bridgeviz.ui.frame import moved, places, site
from bridgeviz.ui.frame.masthead import FOOT, masthead, onward
from bridgeviz.ui.frame.places import Places
from bridgeviz.ui.host import counter
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import SEE, Address, delta
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Download, Page, csv_downloads
from bridgeviz.ui.kit.visit import Session, Visit
from bridgeviz.ui.parts import params

Press = Mapping[str, Any]  # docs/development.md lists the keys

_MOST_PROBLEMS = 8
_LINK = re.compile(r'(<a class="go[^"]*") href="([^"]*)"')  # as `html.link` writes one


class Screen(NamedTuple):
    """All that the browser is sent in answer to a press."""

    html: str
    address: Address
    charts: Sequence[Chart] = ()
    download: Download | None = None
    pause: float | None = None  # while it waits for a count: the seconds until it should ask again
    places: Places | None = None  # for the browser to add to those that it has


def respond(before: Address, press: Press, session: Session) -> Screen:
    """Applies the press to the address, reads the page there, and draws it."""
    if session.file_key is None:  # it may be new, after a reload or a lost connection
        session.file_key = press.get("fileKey")
    address, was_pressed = _after(moved.followed(before), press, session)
    page = site.AT[address.path]
    visit = Visit(address, session)
    _check(visit, page)
    value = page.read(visit)
    counter.QUEUE.keep(session, visit.awaited)

    # A link from outside stays as it was written, with its messages, until a press moves on.
    problems = [] if was_pressed else visit.problems[:_MOST_PROBLEMS]
    whole = _framed(page, visit, value, problems)
    whole = controls.COMPLAINTS.provider(session.complaints, whole)
    whole = controls.IN_VIEW.provider(press.get("inView", ()), whole)
    return Screen(
        _with_whole_links(html.typeset(whole), visit.address),
        visit.address if was_pressed else address,
        page.charts(value),
        _download(page, value, press["download"]) if "download" in press else None,
        visit.pause if visit.awaited else None,
        places.to_remember(visit.address),
    )


def _after(address: Address, press: Press, session: Session) -> tuple[Address, bool]:
    """The address that a press leads to, and whether it was a press that moves on."""
    if not press or press.keys() & {"go", "change", "form"}:  # no press: a link, or Back
        session.complaints = {}
    if "go" in press:
        link = moved.followed(Address.parse(press["go"]))
        return places.arrival(link, address, press.get("places", {})), True
    change = press.get("change", "")
    if action := site.AT[address.path].forms.get(press.get("form", "")):
        try:
            change = delta(action(Visit(address, session), press["fields"]))
        except BridgeError as error:
            session.complaints = {press["form"]: str(error)}
    if not change:
        return address, False
    own = places.own_part(address)
    return places.claimed(own.changed(change), own), True


def _check(visit: Visit, page: Page[Any]) -> None:
    """Sets aside each setting that has a bad value, and remarks on each that is misspelt."""
    readers = {param.name: param for param in (*site.ON_ANY_PAGE, *page.params)}
    for name, text in visit.address.texts.items():
        if name in readers:
            try:
                readers[name].read(text)
            except BridgeError as error:
                visit.overrule(readers[name], error)
        elif name not in site.NAMES and (meant := _nearly(name, readers)):
            visit.remark(f"The address has {quoted(name)}, which is ignored. Was “{meant}” meant?")


def _nearly(name: str, ours: Iterable[str]) -> str | None:
    """The setting that this name may be a slip for. Mail and chats add names of their own."""
    jumbled = [each for each in ours if sorted(each) == sorted(name.lower())]
    return next(iter(jumbled or get_close_matches(name.lower(), ours, cutoff=0.75)), None)


def _framed(page: Page[Any], visit: Visit, value: object, problems: list[str]) -> Node:
    """A page's body with its messages, and all that goes round it."""
    body = main(
        class_=f"page-{page.path or 'ladder'}",
        data_key=f"/{page.path}",
        data_scripts=" ".join(page.scripts),
        data_sought=visit[SEE] or None,
    )[div[map(html.notice, problems)], page.draw(value), onward(page.path)]
    if page.path == site.TALK or visit.session.embedded:
        return body
    return masthead(page, visit, page.not_shared(value)), body, FOOT


def _with_whole_links(page: str, here: Address) -> str:
    """A page whose links also work in a new tab. Our own scripts follow `data-go` instead."""
    carried = tuple(here.only(params.CARRIED).items())
    if not carried:
        return page

    def whole(link: re.Match[str]) -> str:
        start, href = link.groups()
        return f'{start} data-go="{href}" href="{_carrying(href, here.path, carried)}"'

    return _LINK.sub(whole, page)


@lru_cache(maxsize=256)  # most presses change neither the ladder nor the board
def _carrying(href: str, path: str, carried: tuple[tuple[str, str], ...]) -> str:
    return escape(str(places.carrying(Address.parse(unescape(href)), Address(path, dict(carried)))))


def _download(page: Page[Any], value: object, name: str) -> Download | None:
    """The page's download of this name, or else a chart's numbers."""
    for chart in page.charts(value):
        if save := csv_downloads(chart.name, attrgetter("table"), attrgetter("showing")).get(name):
            return save(chart)
    return page.downloads[name](value) if name in page.downloads else None
