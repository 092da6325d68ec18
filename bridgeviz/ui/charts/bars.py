"""Bars that lie down, each under its own label, so that they can be read on a phone."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import log10

import altair as alt

from bridgeviz.numerals import percent
from bridgeviz.scale import Quantity
from bridgeviz.ui.charts.base import TIP, TOPICS, expr, layered, log_axis
from bridgeviz.ui.kit.figures import Drawing, Figure
from bridgeviz.ui.kit.html import Rows

_ROW, _CHANCE_ROW, _AXIS = 2.9, 3.5, 4.2  # heights, in sizes of type


def magnitudes(title: str, quantities: Sequence[Quantity], linear: bool = False) -> Figure:
    """In the order given."""
    most = max(quantity.value for quantity in quantities)
    marks = [
        {
            "place": place,
            "label": f"{q.name}: {q.figure} ({q.kind})",
            "length": q.value / most if linear else log10(q.value),
            "topic": q.topic,
            "kind": q.kind,
            "tip": f"{q.name}: {q.in_full} ({q.kind})",
        }
        for place, q in enumerate(quantities)
    ]
    table = [{"What": q.name, "How many": q.value, "Kind": q.kind} for q in quantities]
    drawing = _bars("Share of the largest" if linear else None)
    return Figure(title, drawing, marks, table, _ROW * len(marks) + _AXIS)


def chances(title: str, odds: Mapping[str, Fraction], table: Rows) -> Figure:
    marks = [
        {
            "place": place,
            "label": f"{name}: {percent(chance)}",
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
def _bars(share_title: str | None, row_height: float = _ROW) -> Drawing:
    def drawing(size: int) -> alt.LayerChart:
        if share_title:
            axis = alt.Axis(title=share_title, format="~%", tickCount=5, grid=False)
        else:
            axis = log_axis("Log scale: ten times as many at each power", size, grid=False)
        row = alt.Chart().encode(alt.Y("place:O", axis=None), TIP, key="place:N")
        bar = row.mark_rect(
            height=size,
            yOffset=size * 0.55,
            strokeWidth=1.5,
            fillOpacity=expr("{exact: 1, rounded: 1, estimate: 0.3, cited: 0.4}[datum.kind] || 0"),
            strokeOpacity=expr("{exact: 1, rounded: 1, estimate: 1, bound: 1}[datum.kind] || 0"),
            strokeDash=expr("datum.kind == 'estimate' ? [5, 3] : []"),
        ).encode(
            alt.X("length:Q", axis=axis, scale=alt.Scale(zero=True, padding=0)),
            alt.Fill("topic:N", scale=TOPICS, legend=None),
            alt.Stroke("topic:N", scale=TOPICS, legend=None),
            x2=alt.X2Datum(0),
        )
        label = row.mark_text(align="left", x=0, dy=-size * 0.65, fontSize=size + 1)
        return layered(size, bar, label.encode(text="label:N"), row=row_height)

    return drawing
