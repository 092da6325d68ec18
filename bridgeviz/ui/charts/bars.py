"""Bars that lie down, each under its own label, so that they can be read on a phone."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import log10
from typing import Any

import altair as alt

from bridgeviz.numerals import counted, percent, roughly
from bridgeviz.scale import Quantity
from bridgeviz.ui.charts.base import INK, MUTED, TIP, TOPICS, expr, layered, log_axis
from bridgeviz.ui.kit.figures import Drawing, Figure
from bridgeviz.ui.kit.html import Rows

_ROW, _CHANCE_ROW, _AXIS = 4.4, 3.5, 3.8  # heights, in sizes of type
_PLACE = alt.Y("place:O", axis=None)


def magnitudes(
    title: str,
    quantities: Sequence[Quantity],
    linear: bool = False,
    gap: Sequence[int] = (),
) -> Figure:
    """A bar for each quantity, in the order given.

    `gap` is the values of two of them. It is bracketed under the later one, with their ratio.
    """
    values = [quantity.value for quantity in quantities]

    def length(value: int) -> float:
        return value / max(values) if linear else log10(value)

    marks: list[dict[str, Any]] = [
        {
            "place": place,
            "label": q.name,
            "size": _size(q),
            "length": length(q.value),
            "topic": q.topic,
            "kind": q.kind,
            "tip": f"{q.name}: {q.in_full} ({q.kind})",
            "start": 0.0,
            "since": place,
        }
        for place, q in enumerate(quantities)
    ]
    if len(set(gap)) == 2:
        first, last = sorted(map(values.index, gap))
        ratio = f"{roughly(Fraction(max(gap), min(gap)))} times"
        ends = {"start": length(min(gap)), "length": length(max(gap))}
        bracket = {"kind": "gap", "place": last + 0.5, "label": ratio, "size": "", **ends}
        marks.append(marks[first] | bracket)
    table = [{"What": q.name, "How many": q.value, "Kind": q.kind} for q in quantities]
    drawing = _bars("Share of the largest" if linear else None, _ROW)
    return Figure(title, drawing, marks, table, _ROW * len(marks) + _AXIS)


def _size(quantity: Quantity) -> str:
    digits = len(str(quantity.value))
    figure = f"{quantity.figure} ({quantity.kind})"
    return f"{counted(digits, 'digit')}: {figure}" if digits > 9 else figure


def chances(title: str, odds: Mapping[str, Fraction], table: Rows) -> Figure:
    """A bar for each chance, in the order given."""
    marks = [
        {
            "place": place,
            "label": f"{name}: {percent(chance)}",
            "size": "",
            "length": float(chance),
            "topic": "deal",
            "kind": "exact",
            "tip": f"{name}: exactly {chance}",
        }
        for place, (name, chance) in enumerate(odds.items())
    ]
    return Figure(
        title, _bars("Chance", _CHANCE_ROW), marks, table, _CHANCE_ROW * len(marks) + _AXIS
    )


@cache
def _bars(share_title: str | None, row_height: float) -> Drawing:
    def drawing(size: int) -> alt.LayerChart:
        if share_title:
            axis = alt.Axis(title=share_title, format="~%", tickCount=5, grid=False)
        else:
            axis = log_axis("How many (log scale)", size, grid=False)
        x = alt.X("length:Q", axis=axis, scale=alt.Scale(zero=True, padding=0, nice=False))
        row = alt.Chart().transform_filter("datum.kind != 'gap'").encode(_PLACE, TIP, key="place:N")
        low = size * (row_height / 2 - 1)  # a bar's middle, from the middle of its row
        bar = row.mark_rect(
            height=size,
            yOffset=low,
            strokeWidth=1.5,
            fillOpacity=expr("{exact: 1, rounded: 1, estimate: 0.3, cited: 0.4}[datum.kind] || 0"),
            strokeOpacity=expr("{exact: 1, rounded: 1, estimate: 1, bound: 1}[datum.kind] || 0"),
            strokeDash=expr("datum.kind == 'estimate' ? [5, 3] : []"),
        ).encode(
            x,
            alt.Fill("topic:N", scale=TOPICS, legend=None),
            alt.Stroke("topic:N", scale=TOPICS, legend=None),
            x2=alt.X2Datum(0),
        )
        above = low - size * 1.2
        name = row.mark_text(
            align="left",
            x=0,
            dy=expr(f"datum.size ? {above - size * 1.3} : {above}"),
            fontSize=size + 1,
            fontWeight=expr("datum.size ? 600 : 400"),
        )
        figure = row.mark_text(align="left", x=0, dy=above, color=MUTED)
        return layered(
            size,
            *_bracket(x, size, row_height),
            bar,
            name.encode(text="label:N"),
            figure.encode(text="size:N"),
            row=row_height,
        )

    return drawing


def _bracket(x: alt.X, size: int, row_height: float) -> list[alt.Chart]:
    """A band down from the first bar of a gap, which ends in a bracket and the ratio."""
    gap = alt.Chart().transform_filter("datum.kind == 'gap'").encode(x)
    top = expr(f"scale('y', datum.since) + {size * (row_height - 1.5)}")
    lips, foot = (expr(f"scale('y', datum.place) + {size * down}") for down in (0, 0.7))
    lip = gap.mark_rule(color=INK, strokeWidth=2, strokeCap="square", y=lips, y2=foot)
    ratio = gap.mark_text(
        align="right",
        dx=expr(f"max(0, {size * 0.62} * length(datum.label) - scale('x', datum.length))"),
        dy=-size * 0.4,
        fontSize=size + 3,
        fontWeight=700,
    )
    return [
        gap.mark_rect(color=INK, opacity=0.12, y=top, y2=foot).encode(x2="start:Q"),
        gap.mark_rule(color=INK, strokeWidth=2, y=foot).encode(x2="start:Q"),
        lip,
        lip.encode(x="start:Q"),
        ratio.encode(_PLACE, text="label:N"),
    ]
