"""Small pieces of HTML. htpy escapes all text that is not already `Markup`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ParamSpec, cast

from htpy import Element, Node, a, button, div, fragment, h1, p, span
from markupsafe import Markup, escape

from bridgeviz.numerals import compact

if TYPE_CHECKING:
    import pandas as pd

P = ParamSpec("P")
Rows = Sequence[Mapping[str, object]]

# In text, as against an attribute, and not in the elements that take no markup.
_RED_SUIT = re.compile("[♥♦](?=[^<>]*<(?!/option|/textarea|/title|/tspan|/text>))")


def rendered(*nodes: Node) -> Markup:
    return Markup(fragment[nodes])


def cached(piece: Callable[P, Node]) -> Callable[P, Markup]:
    """For a piece that depends on its arguments alone. Building HTML is most of a click's work."""

    @lru_cache(maxsize=128)
    def made(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return rendered(piece(*args, **kwargs))

    return cast(Callable[P, Markup], made)


def typeset(*nodes: Node) -> Markup:
    """Finished HTML: red suits, and no line break within a number or before an arrow."""
    html = _RED_SUIT.sub(r'<span class="red">\g<0></span>', "".join(div[nodes].iter_chunks()))
    return Markup(html.replace(" × 10", "\xa0×\xa010").replace(" →", "\xa0→"))


def answer(heading: Node, *lead: Node) -> Node:
    """How every page opens."""
    return h1[heading], p(".lead")[lead]


def split(first: Node, main: Node, rest: Node = None) -> Element:
    """A phone shows these in order. A wide screen puts `main` beside the other two."""
    return div(".split")[div(".first")[first], div(".main")[main], div(".rest")[rest]]


def link(text: Node, href: str, style: str = "") -> Element:
    """Within the app: it is followed without a reload."""
    return a(class_=["go", style], href=href)[text]


def notice(text: str) -> Element:
    return p(".notice.problem", role="alert")[text]


def aside(text: Node) -> Element:
    return p(".notice", role="note")[text]


def digits(n: int) -> Markup:
    """In full, wrapping only between groups."""
    return Markup(f"{n:,}".replace(",", ",<wbr>"))


def copy_button(text: object, label: str = "Copy") -> Element:
    return button(".small", type="button", data_copy=str(text))[label]


def badge(kind: str) -> Element:
    return span(class_=["badge", kind])[kind]


def count_card(label: str, n: int, *more: Node, topic: str = "bid") -> Element:
    return div(class_=["card", topic])[
        p(".label")[label, " ", badge("exact")],
        p(".figure")[compact(n)],
        n >= 10**9 and p(".digits")[digits(n), " ", copy_button(n)],
        more,
    ]


def data_frame(rows: Rows) -> "pd.DataFrame":
    """Of Python's own values, as no numeric column could hold 48 digits."""
    import pandas as pd  # slow to load and to use, so only for tables that are asked for

    return pd.DataFrame(list(rows), dtype=object)


def table(rows: Rows, label: str) -> Element:
    def cell(value: object) -> str:
        return digits(value) if isinstance(value, int) else escape(value)

    cells = data_frame(rows).map(cell).rename(columns=escape)
    html = cells.to_html(index=False, escape=False, border=0, justify="left")
    return div(".numbers", tabindex="0", role="group", aria_label=label)[Markup(html)]


def joined(nodes: Iterable[Node], between: Node = " ") -> Markup:
    return rendered(between).join(map(rendered, nodes))
