"""Small pieces of HTML. htpy escapes all text that is not already `Markup`."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import ParamSpec, cast

import htpy as h
from htpy import Element, Node, a, button, div, fragment, h1, p, span
from markupsafe import Markup

P = ParamSpec("P")
Rows = Sequence[Mapping[str, object]]

# In text, as against an attribute, and not in the elements that take no markup.
_IN_TEXT = "(?=[^<>]*<(?!/option|/textarea|/title|/tspan|/text>))"
# Each pattern begins with one letter, which is found several times faster than any of a set.
_RED_SUITS = {suit: re.compile(suit + _IN_TEXT) for suit in "♥♦"}
_DOUBLES = re.compile(rf"X(?:(?<=[1-7][♠♥♦♣]X)|(?<=[1-7]NTX))X?\b{_IN_TEXT}")


def rendered(*nodes: Node) -> Markup:
    """These nodes as HTML. A form or a lazy part must not be rendered ahead of its page."""
    return Markup(fragment[nodes])


def cached(piece: Callable[P, Node]) -> Callable[P, Markup]:
    """Remembers the HTML of a piece that depends on its arguments alone, and is slow to build."""

    @lru_cache(maxsize=64)
    def made(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return rendered(piece(*args, **kwargs))

    return cast(Callable[P, Markup], made)


def typeset(*nodes: Node) -> Markup:
    """Finished HTML, with suits and doubles in colour, and no line break within a number."""
    html = "".join(fragment[nodes].iter_chunks())
    html = _DOUBLES.sub(_coloured_double, html)
    for suit, in_text in _RED_SUITS.items():
        html = in_text.sub(f'<span class="red">{suit}</span>', html)
    return Markup(html.replace(" × 10", "\xa0×\xa010").replace(" →", "\xa0→"))


def _coloured_double(doubles: re.Match[str]) -> str:
    return f'<span class="{"double" if doubles[0] == "X" else "redouble"}">{doubles[0]}</span>'


def answer(heading: Node, *lead: Node) -> Node:
    """The heading and first paragraph of a page, which a link's preview also shows."""
    return h1[heading], p(".lead")[lead]


def link(text: Node, href: str, style: str = "") -> Element:
    """A link within the app, which is followed without a reload."""
    return a(class_=["go", style], href=href)[text]


def notice(text: str) -> Element:
    """A message about something that is wrong."""
    return p(".notice.problem", role="alert")[text]


def aside(*text: Node) -> Element:
    """A remark that stands out from the page."""
    return p(".notice", role="note")[text]


def digits(n: int) -> Markup:
    """A number in full, which wraps only between its digit groups."""
    return Markup(f"{n:,}".replace(",", ",<wbr>"))


def copy_button(text: object, label: str = "Copy", style: str = "small") -> Element:
    """A button that puts this text on the clipboard."""
    return button(class_=style, type="button", data_copy=str(text))[label]


def badge(kind: str) -> Element:
    """A label that says whether a number is exact, a bound or an estimate."""
    return span(class_=["badge", kind])[kind]


def table(rows: Rows, label: str) -> Element:
    """A table of exact values, with a column for each key."""

    def cell(value: object) -> Node:
        return h.td[digits(value) if isinstance(value, int) else str(value)]

    heading = h.tr[[h.th(scope="col")[name] for row in rows[:1] for name in row]]
    whole = h.table[heading, [h.tr[map(cell, row.values())] for row in rows]]
    return div(".numbers", tabindex="0", role="group", aria_label=label)[whole]
