import random
import re
import time
from html import unescape

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridgeviz.ui.frame.respond import respond
from bridgeviz.ui.host import counter, files
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.visit import Session

INLINE_TAG = re.compile(r"</?(?:span|wbr|b|strong|dfn|cite|em)\b[^>]*>")
TAG = re.compile("<[^>]*>")


def words(element):
    """An element's text as it is read: a space between blocks, and none within a word."""
    return " ".join(unescape(TAG.sub(" ", INLINE_TAG.sub("", element.html))).split())


def around(element, selector):
    """The element and those that hold it, where they fit a selector. The nearest comes first."""
    fitting = {each.mem_id for each in element.parser.css(selector)}
    holders = [element]
    while holders[-1].parent:
        holders.append(holders[-1].parent)
    return [each for each in holders if each.mem_id in fitting]


class Tab:
    """The app at one address, with no server and no browser. It presses as the scripts do."""

    def __init__(self, link):
        self.places, self.seeds = {}, random.Random(link)
        self.session = Session(home="http://localhost:8501/")
        self.open(link)

    def reload(self):
        """Starts a new session at the same address. The places stay, as sessionStorage does."""
        self.session = Session(home=self.session.home)
        return self.open(str(self.screen.address))

    def open(self, link):
        """Goes to an address as Back does, or a link typed into the same tab."""
        self.in_view = []
        return self._show(respond(Address.parse(link), {}, self.session))

    def press(self, **press):
        if "go" in press:
            self.in_view = []
            press["places"] = dict(self.places)
        if "change" in press:
            press["change"] = press["change"].replace("=fresh", f"={self.seeds.randrange(10**6)}")
        press["inView"] = self.in_view
        return self._show(respond(self.screen.address, press, self.session))

    def tap(self, name):
        return self.press(change=self.controls[name])

    def follow(self, name):
        return self.press(go=self.links[name])

    def choose(self, name):
        return self.press(change=self._named("option", "value")[name])

    def unfold(self):
        """Opens every fold, so that the lazy parts are drawn."""
        while closed := self.dom.css("[data-lazy]:empty"):
            names = [part.attrs["data-lazy"] for part in closed]
            assert not set(names) & set(self.in_view), f"{names} stay empty"
            self.in_view += names
            self.press()
        return self

    def submit(self, form, **fields):
        assert self.dom.css(f"form[data-key='{form}']")
        return self.press(form=form, fields=fields)

    def download(self, name):
        """The file behind the button with these words."""
        return self.press(download=self._named("button", "data-download")[name]).screen.download

    def settled(self):
        """Waits until every count that the page asked for has ended."""
        for _ in range(12_000):
            if not self.is_waiting:
                return self
            time.sleep(0.01)
            self.press()
        raise AssertionError("the count never ended")

    def texts(self, selector):
        """The words of each element that a CSS selector finds."""
        return [words(element) for element in self.dom.css(selector)]

    def _show(self, screen):
        self.screen, self._dom = screen, None
        self.places |= screen.places
        return self

    def _named(self, tag, attribute):
        found = self.dom.css(f"{tag}[{attribute}]:not([{attribute}=''])")
        by_words = {words(each): each.attrs[attribute] for each in found}
        labelled = [each.attrs for each in found if "aria-label" in each.attrs]
        return by_words | {attrs["aria-label"]: attrs[attribute] for attrs in labelled}

    @property
    def dom(self):
        self._dom = self._dom or LexborHTMLParser(self.screen.html)
        return self._dom

    @property
    def is_waiting(self):
        return self.screen.pause is not None

    @property
    def controls(self):
        """The buttons that can be pressed: their words or labels, and their changes."""
        return self._named("button", "data-change")

    @property
    def links(self):
        """The links, as our scripts follow them."""
        return self._named("a", "href") | self._named("a", "data-go")

    @property
    def address(self):
        return dict(self.screen.address.texts)

    @property
    def figures(self):
        return self.screen.charts

    @property
    def text(self):
        """The page's words, with the labels on its charts."""
        labels = (mark.get("label") or "" for figure in self.figures for mark in figure.marks)
        return " ".join(f"{words(self.dom)} {' '.join(labels).replace('|', ' ')}".split())

    @property
    def problems(self):
        return self.texts("[role=alert]")


class IdleQueue(counter.Queue):
    def _work(self):
        pass

    def wait(self, question, seconds):
        pass


@pytest.fixture
def visit(monkeypatch):
    """Opens a `Tab`. No exact play count starts, unless the test also takes `counting`."""
    monkeypatch.setattr(counter, "QUEUE", IdleQueue())
    monkeypatch.setattr(files, "UPLOADS", files.Uploads())
    return Tab


@pytest.fixture
def counting(visit, monkeypatch):
    monkeypatch.setattr(counter, "QUEUE", counter.Queue())
    monkeypatch.setattr(counter, "compile_once", lambda: None)
