"""A tall ruler, with bridge's numbers down its left side and the world's down its right."""

from fractions import Fraction
from functools import cache, lru_cache
from math import ceil, log10
from textwrap import wrap
from typing import Any, NamedTuple

import altair as alt

from bridgeviz.numerals import roughly, scientific, spoken, superscript
from bridgeviz.scale import Quantity
from bridgeviz.ui.charts.base import COLOURS, INK, LINE, MUTED, PAPER, TIP, layered
from bridgeviz.ui.kit.figures import Chart, Drawing

# In px, as all depths are.
_HEAD, _FOOT = 56, 42  # the room above and below the ruler
_NOTCH = 11  # from one to the next, at the least
_LINE = 17  # of a label
_MOST_ROOM = 3.6 * _LINE  # for a label of two lines, its size and a gap
_EDGE = 22  # from the middle of the stick
_LEFT, _RIGHT = -1, 1
_IS_WIDE = "width > 820"  # enough for larger names, and for each count in words
_STRETCH = "datum.depth - datum.half", "datum.depth + datum.half"


class Mark(NamedTuple):
    """The stick, a notch, a quantity's point or the bracket. Streamlit needs them in one table."""

    part: str
    depth: float  # of its middle
    half: float = 0.0  # of its height
    size: str = ""  # in figures
    said: str = ""  # in words
    side: int = 0
    label: str = ""  # with a | where a phone breaks it
    label_depth: float = 0.0
    ink: str = INK
    kind: str = ""
    tip: str = ""


def ratio(more: int, less: int) -> str:
    """How many times one count is another, in words if there are words for it."""
    if more < 10**6 * less:
        return roughly(Fraction(more, less))
    words = spoken(more // less).removeprefix("about ")
    return words if words.endswith("illion") else scientific(more // less, 2)


@lru_cache(maxsize=64)  # laying it out takes as long as the rest of a click
def ruler(
    title: str, quantities: frozenset[Quantity], more: int, less: int, is_linear: bool
) -> Chart:
    """Each quantity at its place, the largest on top, and a bracket between two values."""
    ranked = sorted(quantities, key=lambda quantity: (-quantity.value, quantity.name))
    top = ranked[0].value
    steps = 20 if is_linear else ceil(log10(top + 1))
    ours = sum(quantity.topic != "other" for quantity in ranked)
    labels = max(ours + 1, len(ranked) - ours)  # on the fuller side, with the bracket's
    length = max(_NOTCH * steps, _MOST_ROOM * labels)

    def depth(share: float) -> float:
        return _HEAD + length * (1 - share)

    def depth_of(value: int) -> float:
        return depth(value / top if is_linear else log10(value) / steps)

    def notch(n: int) -> Mark:
        power = f"10{superscript(n)}" if n else "1"
        size = ("0", "25%", "50%", "75%", "All")[n // 5] if is_linear else power
        return Mark("notch", depth(n / steps), size="" if n % 5 else size)

    labelled = [_point(quantity, depth_of(quantity.value)) for quantity in ranked]
    if more != less:
        half, times = (depth_of(less) - depth_of(more)) / 2, _broken(f"{ratio(more, less)} times")
        labelled.append(Mark("bracket", depth_of(more) + half, half, side=_LEFT, label=times))
    height = depth(0) + _FOOT
    marks = [Mark("stick", depth(0.5), length / 2 + 14), *map(notch, range(steps + 1))]
    for side in (_LEFT, _RIGHT):
        marks += _set_out([mark for mark in labelled if mark.side == side], height)
    table = [
        {"What": q.name, "How many": q.value, "Kind": q.kind, "From": q.source} for q in ranked
    ]
    plotted = [mark._asdict() for mark in marks]
    return Chart("magnitudes", title, _drawing(), plotted, table, height=height)


def _broken(label: str) -> str:
    return "|".join(wrap(label, 16))


def _point(quantity: Quantity, depth: float) -> Mark:
    name, value, topic, kind, _ = quantity
    is_short, is_ours, words = value < 10**9, topic != "other", spoken(value)
    return Mark(
        "point",
        depth,
        size=f"{value:,}, {kind}" if is_short else f"{len(str(value))} digits, {kind}",
        said="" if is_short or "digits" in words else f"{words} · ",
        side=_LEFT if is_ours else _RIGHT,
        label=_broken(name),
        ink=COLOURS[topic] if is_ours else INK,
        kind=kind,
        tip=quantity.tip,
    )


def _set_out(marks: list[Mark], height: float) -> list[Mark]:
    """One side's marks, with each label near its own depth, and clear of the others.

    One layout pushes crowded labels down, and another pushes them up. This is half-way between.
    """
    marks.sort(key=lambda mark: mark.depth)
    rooms = [(mark.label.count("|") + 2.5) * _LINE for mark in marks]
    packed = [sum(rooms[:n]) + room / 2 for n, room in enumerate(rooms)]  # if all were at the top
    least, most = 1.5 * _LINE, height - _LINE - sum(rooms)
    drops = [
        min(max(mark.depth - top, least), most) for mark, top in zip(marks, packed, strict=True)
    ]
    return [
        mark._replace(label_depth=packed[n] + (max(drops[: n + 1]) + min(drops[n:])) / 2)
        for n, mark in enumerate(marks)
    ]


def _marks(test: str, depth: str = "datum.depth", down_to: str = "") -> alt.Chart:
    """The marks that pass a test, at a depth or over a stretch. These are Vega expressions."""
    marks = alt.Chart().transform_filter(test).transform_calculate(y=depth)
    if down_to:
        marks = marks.transform_calculate(y2=down_to).encode(y2="y2:Q")
    return marks.encode(alt.Y("y:Q", scale=None))


def _x(offset: object) -> Any:
    """A place across the chart, by its distance from the middle."""
    return alt.value(alt.expr(f"width / 2 + {offset}"))


@cache
def _drawing() -> Drawing:
    at_edge = _x(f"datum.side * {_EDGE}")
    at_label = _x(f"datum.side * ({_EDGE} + ({_IS_WIDE} ? 42 : 11))")
    across = {"x": _x(-_EDGE), "x2": _x(_EDGE)}
    stick = _marks("datum.part == 'stick'", *_STRETCH)
    heading = _marks("datum.part == 'stick'", "8")
    looks: dict[str, Any] = {"color": MUTED, "fontSize": 16}
    plain, numbered = (_marks(f"datum.part == 'notch' && {no}datum.size") for no in ("!", ""))
    leaders = _marks("datum.label", down_to="datum.label_depth")
    bracket = _marks("datum.part == 'bracket'", *_STRETCH)
    points = _marks("datum.part == 'point'").mark_point(
        size=112,
        opacity=1,
        strokeWidth=2,
        stroke=alt.expr("datum.ink"),
        fill=alt.expr(f"datum.kind == 'exact' ? datum.ink : '{PAPER}'"),
        shape=alt.expr("datum.kind == 'bound' ? 'triangle' : 'circle'"),
    )
    return layered(
        bracket.mark_rect(color=INK, opacity=0.14).encode(**across),
        stick.mark_rect(color=LINE, opacity=0.3, cornerRadius=4).encode(**across),
        plain.mark_rule(color=MUTED, opacity=0.6).encode(x=_x(-7), x2=_x(7)),
        numbered.mark_text().encode(x=_x(0), text="size:N"),
        heading.mark_text(text="In bridge", align="right", **looks).encode(x=_x(-36)),
        heading.mark_text(text="In the world", align="left", **looks).encode(x=_x(36)),
        leaders.mark_rule(color=MUTED).encode(x=at_edge, x2=at_label),
        bracket.mark_rule(color=INK, strokeWidth=5).encode(x=at_edge),
        points.encode(TIP, x=at_edge),
        *(words.encode(TIP, x=at_label) for words in _labels()),
    )


def _labels() -> list[alt.Chart]:
    """Each name, and its size under it."""
    is_one_line = "width > 620 && length(datum.label) < 38"
    labels = _marks("datum.label", "datum.label_depth").transform_calculate(
        name=f"{is_one_line} ? replace(datum.label, /\\|/g, ' ') : datum.label",
        figure=f"({_IS_WIDE} ? datum.said : '') + datum.size",
    )
    lines, line = "length(split(datum.name, '|'))", f"({_IS_WIDE} ? 20 : {_LINE})"
    looks: dict[str, Any] = {
        "align": alt.expr("datum.side < 0 ? 'right' : 'left'"),
        "dx": alt.expr("datum.side * 4"),
    }
    names = labels.mark_text(
        color=alt.expr("datum.ink"),
        fontWeight=700,
        fontSize=alt.expr(f"{_IS_WIDE} ? 17.5 : 14"),
        lineBreak="|",
        lineHeight=alt.expr(line),
        dy=alt.expr(f"({lines} - !datum.size) * -{line} / 2"),
        **looks,
    )
    figures = labels.mark_text(color=MUTED, dy=alt.expr(f"{lines} * {line} / 2"), **looks)
    return [names.encode(text="name:N"), figures.encode(text="figure:N")]
