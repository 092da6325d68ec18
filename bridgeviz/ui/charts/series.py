"""A count at each of many steps: as stems on a log scale, or as shares of the whole."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import log10

import altair as alt

from bridgeviz.ui.charts.base import COLOURS, INK, RED, Figure, expr, layered, log_axis, suit_ink

_FEWEST_STEPS = 8  # or a lone stem would fill the chart


def stems(
    title: str,
    counts: Sequence[tuple[str, int]],
    across: str,
    up: str,
    *,
    topic: str = "bid",
    rival: tuple[str, int] | None = None,
    marked: tuple[str, str] = ("", ""),
    hidden_after: int | None = None,
) -> Figure:
    """`rival` is a named level to draw across; `marked` is a step and the words to put by it."""
    shown = len(counts) if hidden_after is None else hidden_after
    blanks = [("", 1)] * (_FEWEST_STEPS - len(counts))
    marks = [
        {
            "place": place,
            "step": f"{place}|{step}",  # a label may repeat, as Pass does
            "power": log10(count),
            "opacity": float(place < shown),
            "note": marked[1] if step and step == marked[0] else "",
            "rival": rival[0] if rival and not place else "",
            "level": log10(rival[1]) if rival else 0.0,
        }
        for place, (step, count) in enumerate([*counts, *blanks])
    ]
    table = [{across: step, up: count} for step, count in counts]
    return Figure(title, _stems(across, up, topic), marks, table)


@cache
def _stems(across: str, up: str, topic: str) -> Callable[[int], alt.LayerChart]:
    def drawing(size: int) -> alt.LayerChart:
        red = {"test": "test(/[♥♦]/, datum.value)", "value": RED}
        axis = alt.Axis(
            title=across,
            labelExpr="split(datum.value, '|')[1]",
            labelAngle=0,
            labelOverlap="greedy",
            labelSeparation=size // 2,
            labelColor={"condition": red, "value": INK},
        )
        x = alt.X("step:O", sort=alt.EncodingSortField("place", "min"), axis=axis)
        y = alt.Y("power:Q", stack=None, axis=log_axis(f"{up} (log scale)", size))
        step = alt.Chart().encode(x, y, key="place:N")
        seen = alt.Opacity("opacity:Q", scale=None)
        wide = "min(bandwidth('x') * 0.7, 22)"
        rival = alt.Chart().transform_filter("datum.rival").encode(y="level:Q")
        noted = step.transform_filter("datum.note")
        on_left = "scale('x', datum.step) > width / 2"
        return layered(
            size,
            300,
            step.mark_bar(
                color=COLOURS[topic], minBandSize=0.5, width={"band": 0.72}, y2Offset=3
            ).encode(seen, y2=alt.Y2Datum(0)),  # the offset gives a count of 1 a stub
            rival.mark_rule(color=COLOURS["deal"], strokeWidth=2),
            rival.mark_text(align="left", x=6, dy=-size * 0.7, color=COLOURS["deal"]).encode(
                text="rival:N"
            ),
            noted.mark_point(color=INK, filled=True, opacity=1, size=expr(f"8 * {wide} + 30")),
            noted.mark_text(
                align=expr(f"{on_left} ? 'right' : 'left'"),
                dy=-size * 2.2,
                fontWeight="bold",
                color=expr(suit_ink("datum.note")),
            ).encode(text="note:N"),
            noted.mark_rule(color=INK, y2Offset=-size * 1.6).encode(y2="power:Q"),
        )

    return drawing


def shares(title: str, counts: Mapping[int, int], across: str) -> Figure:
    total, ends = sum(counts.values()), (min(counts), max(counts))
    visible = max(counts.values()) // 2000  # most of the full game's bars are far below a pixel
    marks = [
        {"left": n - 0.45, "right": n + 0.45, "share": count / total}
        for n, count in counts.items()
        if count > visible or n in ends
    ]
    table = [{across: n, "Auctions": count} for n, count in counts.items()]
    return Figure(title, _shares(across), marks, table)


@cache
def _shares(across: str) -> Callable[[int], alt.LayerChart]:
    def drawing(size: int) -> alt.LayerChart:
        x_axis = alt.Axis(title=across, tickMinStep=1, format="d", grid=False, tickCount=8)
        bars = alt.Chart().mark_rect(color=COLOURS["bid"])
        return layered(
            size,
            300,
            bars.encode(
                alt.X("left:Q", axis=x_axis, scale=alt.Scale(nice=False, zero=False)),
                alt.Y(
                    "share:Q", axis=alt.Axis(title="Share of auctions", format="~%", tickCount=5)
                ),
                x2="right:Q",
                y2=alt.Y2Datum(0),
            ),
        )

    return drawing
