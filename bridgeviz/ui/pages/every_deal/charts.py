"""The two pictures of the play: how the census is spread, and a log line of what is known."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log10
from typing import Any

import altair as alt

from bridgeviz.numerals import counted, scientific
from bridgeviz.play import census
from bridgeviz.scale import Quantity
from bridgeviz.ui.charts.base import (
    COLOURS,
    INK,
    MUTED,
    PAPER,
    TIP,
    TOPICS,
    expr,
    layered,
    log_axis,
)
from bridgeviz.ui.kit.figures import Chart, Figure
from bridgeviz.ui.parts.play_count import in_strain

_BINS = 3  # to each power of ten
_AXIS = "Ways to play (log scale)"


@lru_cache(maxsize=16)
def spread(trump: str, *yours: Quantity) -> Chart:
    """The census as a histogram, with flags on a typical deal and on the visitor's."""
    counts = sorted(census.counts(trump))
    deals = Counter(int(_BINS * log10(count)) for count in counts)
    bars, table = [], []
    for place, n in deals.items():
        low, high = place / _BINS, (place + 1) / _BINS
        span = " to ".join(scientific(round(10**power), 2) for power in (low, high))
        tip = f"{span}: {counted(n, 'deal')}"
        bars.append({"at": low, "to": high, "height": n, "label": "", "ink": "", "tip": tip})
        table.append({"Ways to play": span, "Deals": n})
    typical = Quantity("A typical deal", census.typical(trump), "play", "estimate")
    # The visitor's flag flies over the typical deal's, so that the two labels never meet.
    flags = [
        {
            "at": log10(flag.value),
            "to": log10(flag.value),
            "height": max(deals.values()) * (1.15 + 0.17 * place),
            "label": f"{flag.name}: {'' if flag.kind == 'exact' else '≈ '}{flag.figure}",
            "ink": INK if flag is typical else COLOURS["deal"],
            "tip": f"{flag.name}: {flag.in_full} ({flag.kind})",
        }
        for place, flag in enumerate([typical, *yours])
    ]
    tail = len(counts) // 20
    shortest, longest = len(str(counts[tail])), len(str(counts[-1 - tail]))
    title = f"Nine deals in ten have a count of {shortest} to {longest} digits"
    return Chart(
        "random-deals",
        Figure(title, _histogram, bars + flags, table),
        "Each random deal was counted exactly. The typical deal is the middle one.",
        f"{len(counts):,} random deals, {in_strain(trump)}",
    )


def _histogram(size: int) -> alt.LayerChart:
    across = alt.Scale(domain=alt.DomainUnionWith([22.2, 31.8]), zero=False, nice=False)
    marks = alt.Chart().encode(
        alt.X("at:Q", axis=log_axis(_AXIS, size, grid=False), scale=across),
        alt.Y("height:Q", axis=alt.Axis(title="Deals", tickCount=4), scale=alt.Scale(nice=False)),
        TIP,
    )
    bars = marks.transform_filter("!datum.label").encode(x2="to:Q", y2=alt.Y2Datum(0))
    flags = marks.transform_filter("datum.label")
    # A label stands centred on its pole, as far as the edges let it.
    pole, half = "scale('x', datum.at)", f"length(datum.label) * {size * 0.26}"
    nudge = expr(f"clamp({pole}, {half}, width - {half}) - {pole}")
    labels, ink = flags.encode(text="label:N"), alt.Color("ink:N", scale=None)
    lettering: dict[str, Any] = {"dx": nudge, "dy": -size * 0.6, "fontWeight": 700}
    return layered(
        size,
        bars.mark_rect(color=COLOURS["play"], opacity=0.6, x2Offset=-1),
        flags.mark_rule(strokeWidth=2).encode(ink, y2=alt.Y2Datum(0)),
        labels.mark_text(stroke=PAPER, strokeWidth=7, **lettering),  # hides a pole behind it
        labels.mark_text(**lettering).encode(ink),
    )


def log_line(title: str, points: Sequence[Quantity], shaded: tuple[Quantity, Quantity]) -> Figure:
    """An upright line of counts, the largest first, with the stretch between two of them shaded."""
    low, high = shaded
    marks = [
        {
            "at": log10(point.value),
            "to": log10(low.value if point is high else point.value),
            # A label is under its line where the shading or the top would be in its way.
            "side": 1 if point.value <= low.value or point is points[0] else -1,
            "label": point.name,
            "figure": f"{point.figure} ({point.kind})",
            "topic": point.topic,
            "kind": point.kind,
            "tip": f"{point.name}: {point.in_full} ({point.kind})",
        }
        for point in points
    ]
    table = [{"What": q.name, "Ways to play": q.value, "Kind": q.kind} for q in points]
    return Figure(title, _log_line, marks, table, height=39)


def _log_line(size: int) -> alt.LayerChart:
    up = alt.Scale(domain=[16.9, 39.2], nice=False)
    marks = alt.Chart().encode(alt.Y("at:Q", axis=log_axis(None, size, grid=False), scale=up))
    stretch = marks.transform_filter("datum.to < datum.at")
    dashes = expr("datum.kind == 'exact' ? [] : datum.kind == 'bound' ? [14, 3] : [4, 4]")
    words: dict[str, Any] = {"align": "left", "x": size * 0.6}

    def line_of_text(offset: float) -> alt.ExprRef:
        return expr(f"(datum.side * 1.3 + {offset}) * {size}")

    return layered(
        size,
        stretch.mark_rect(color=COLOURS["play"], opacity=0.25).encode(y2="to:Q"),
        stretch.transform_calculate(at="(datum.at + datum.to) / 2").mark_text(
            text="The true fewest lies in here", fontStyle="italic", **words
        ),
        marks.mark_rule(strokeWidth=2, strokeDash=dashes).encode(
            alt.Color("topic:N", scale=TOPICS, legend=None), TIP
        ),
        marks.mark_text(dy=line_of_text(-0.62), fontWeight=700, **words).encode(text="label:N"),
        marks.mark_text(dy=line_of_text(0.62), color=MUTED, **words).encode(TIP, text="figure:N"),
    )
