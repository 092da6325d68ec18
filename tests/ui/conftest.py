import html
import re
import time

import pytest

from bridgeviz.ui.frame.respond import respond
from bridgeviz.ui.host import counter
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.visit import Session


class Page:
    """The app at one address, with no server and no browser. It presses as presses.js does."""

    def __init__(self, link):
        self.session = Session(home="http://localhost:8501/")
        self.open(link)

    def open(self, link):
        """As Back does, or a link typed into the same tab."""
        self.screen = respond(Address.parse(link), {}, self.session)
        return self

    def press(self, **press):
        self.screen = respond(self.screen.address, press, self.session)
        return self

    def tap(self, words):
        return self.press(change=self.controls[words])

    def follow(self, words):
        return self.press(go=self.links[words])

    def choose(self, words):
        return self.press(change=self._found(r'<option value="([^"]*)"[^>]*>(.*?)</option>')[words])

    def unfold(self, name):
        return self.press(fold=name, open=True)

    def submit(self, form, **fields):
        assert f'<form data-key="{form}"' in self.html
        return self.press(form=form, fields=fields)

    def settled(self):
        """Once every count that it waits for has ended."""
        for _ in range(12_000):
            if not self.screen.waiting:
                return self
            time.sleep(0.01)
            self.press()
        raise AssertionError("the count never ended")

    def _found(self, pattern):
        return {_text(words): html.unescape(to) for to, words in re.findall(pattern, self.html)}

    @property
    def controls(self):
        """The buttons that can be pressed: their words, and their changes."""
        return self._found(r'<button[^>]* data-change="([^"]*)"[^>]*>(.*?)</button>')

    @property
    def links(self):
        return self._found(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>')

    @property
    def address(self):
        return dict(self.screen.address.texts)

    @property
    def html(self):
        return str(self.screen.html)

    @property
    def text(self):
        """With the labels on its charts."""
        labels = (mark.get("label") or "" for f in self.screen.figures for mark in f.marks)
        return _text(f"{self.html} {' '.join(labels).replace('|', ' ')}")

    @property
    def problems(self):
        return [_text(found) for found in re.findall(r'role="alert">(.*?)</p>', self.html)]


def _text(markup):
    inline = re.sub(r"</?(span|wbr|b|strong|dfn|cite)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())


class _Idle(counter.Queue):
    def _work(self):
        pass


@pytest.fixture
def visit(monkeypatch):
    """No exact play count starts, unless the test also takes `counting`."""
    monkeypatch.setattr(counter, "QUEUE", _Idle())
    return Page


@pytest.fixture
def counting(visit, monkeypatch):
    monkeypatch.setattr(counter, "QUEUE", counter.Queue())
    monkeypatch.setattr(counter, "compile_once", lambda: None)
