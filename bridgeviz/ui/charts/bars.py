"""Bars that lie down, each under its own label, so that they can be read on a phone."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import log10

import altair as alt

from bridgeviz.scale import Quantity
from bridgeviz.ui.charts.base import COLOURS, Figure, Row, expr, layered, log_axis


def magnitudes(
    title: str, quantities: Sequence[Quantity], linear: bool = False, shown: int | None = None
) -> Figure:
    """In the order given. Those after the first `shown` keep their room but stay blank."""
    most = max(quantity.value for quantity in quantities)
    marks = [
        {
            "place": place,
            "label": f"{q.name}: {q.figure} ({q.kind})" if visible else "",
            "length": q.value / most if linear else log10(q.value),
            "topic": q.topic,
            "kind": q.kind if visible else "hidden",
        }
        for place, q in enumerate(quantities)
        for visible in [shown is None or place < shown]
    ]
    table = [{"What": q.name, "How many": q.value, "Kind": q.kind} for q in quantities]
    return Figure(title, _bars("Share of the largest" if linear else None), marks, table)


def chances(title: str, odds: Mapping[str, Fraction], table: Sequence[Row]) -> Figure:
    marks = [
        {"place": place, "label": label, "length": float(chance), "topic": "deal", "kind": "exact"}
        for place, (label, chance) in enumerate(odds.items())
    ]
    return Figure(title, _bars("Chance"), marks, table)


@cache
def _bars(share_title: str | None) -> Callable[[int], alt.LayerChart]:
    def drawing(size: int) -> alt.LayerChart:
        if share_title:
            axis = alt.Axis(title=share_title, format="~%", tickCount=5, grid=False)
        else:
            axis = log_axis("Log scale: ten times as many at each power", size, grid=False)
        colours = alt.Scale(domain=list(COLOURS), range=list(COLOURS.values()))

        row = alt.Chart().encode(alt.Y("place:O", axis=None))
        bar = row.mark_bar(
            size=size,
            yOffset=size * 0.55,
            strokeWidth=1.5,
            fillOpacity=expr("{exact: 1, estimate: 0.3, cited: 0.4}[datum.kind] || 0"),
            strokeOpacity=expr("{exact: 1, estimate: 1, bound: 1}[datum.kind] || 0"),
            strokeDash=expr("datum.kind == 'estimate' ? [5, 3] : []"),
        ).encode(
            alt.X("length:Q", axis=axis, stack=None),
            alt.Fill("topic:N", scale=colours, legend=None),
            alt.Stroke("topic:N", scale=colours, legend=None),
        )
        label = row.mark_text(align="left", x=0, dy=-size * 0.65, fontSize=size + 1)
        return layered(size, alt.Step(size * 3.1), bar, label.encode(text="label:N"))

    return drawing
