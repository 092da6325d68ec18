import html
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from bridgeviz.ui.frame.app import script_of
from bridgeviz.ui.host.counter import Counter
from bridgeviz.ui.parts import plays

SCRIPT = Path(__file__).parents[2] / "streamlit_app.py"


class Visit:
    """The app at one address, without a browser."""

    def __init__(self, link):
        path, _, query = link.lstrip("./").partition("?")
        self.app = AppTest.from_file(SCRIPT, default_timeout=60).run()
        self.app.switch_page(str(script_of(path)))
        self.app.query_params = dict(parse_qsl(query, keep_blank_values=True))
        self.run()

    def run(self, *_touched):
        self.app.run()
        assert not self.app.exception
        return self

    def press(self, label):
        [button] = [button for button in self.app.button if button.label == label]
        return self.run(button.click())

    @property
    def controls(self):
        """The plain HTML buttons that can be pressed: their words, and their changes."""
        found = re.findall(r'<button data-change="([^"]*)"[^>]*>(.*?)</button>', self.html)
        return {_text(words): html.unescape(delta) for delta, words in found}

    def tap(self, words):
        """Does what controls.js does."""
        delta = self.controls[words]
        named = {part.partition("=")[0] for part in delta.split("&")}
        kept = {name: value for name, value in self.address.items() if name not in named}
        given = "&".join(part for part in delta.split("&") if "=" in part)
        self.app.query_params = kept | dict(parse_qsl(given, keep_blank_values=True))
        return self.run()

    def pick(self, key, value):
        return self.run(self.app.get_by_key(key).set_value(value))

    @property
    def address(self):
        return {k: v if isinstance(v, str) else v[-1] for k, v in self.app.query_params.items()}

    @property
    def html(self):
        bodies = (element.proto.body for element in self.app.get("html"))
        return "".join(body for body in bodies if not body.startswith(("<style", "<script")))

    @property
    def text(self):
        return _text(self.html)

    @property
    def problems(self):
        return [_text(found) for found in re.findall(r'role="alert">(.*?)</p>', self.html)]


def _text(markup):
    inline = re.sub(r"</?(span|wbr|b|strong|dfn|cite)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())


@pytest.fixture
def visit(monkeypatch):
    """No exact play count starts, unless a test brings its own counter."""
    monkeypatch.setattr(plays, "_COUNTER", Counter(None, room=0))
    return Visit
