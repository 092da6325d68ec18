"""The census as a histogram, and as play orders against shape."""

from collections import Counter
from functools import cache, lru_cache
from math import log10

import altair as alt

from bridgeviz.numerals import counted, scientific
from bridgeviz.play import census
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.charts.base import COLOURS, PRESS, TIP, TOPICS, expr, layered, log_axis
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.kit.figures import Figure
from bridgeviz.ui.parts import play_count

_BINS = 3  # to each power of ten
_VOIDS = ("No void", "One void", "Two or more")


@lru_cache(maxsize=32)
def histogram(trump: str, how: str, marked: tuple[Quantity, ...]) -> Figure:
    deals = Counter(int(_BINS * log10(count)) for count in census.counts(trump))
    bars, table = [], []
    for place, n in sorted(deals.items()):
        low, high = place / _BINS, (place + 1) / _BINS
        span = " to ".join(scientific(round(10**power), 2) for power in (low, high))
        tip = f"{span}: {counted(n, 'deal')}"
        bars.append({"at": low, "to": high, "height": n, "label": "", "topic": "", "tip": tip})
        table.append({"Play orders": span, "Deals": n})
    # Each flag flies lower than the one to its left, so that no label crosses a pole.
    flags = [
        {
            "at": log10(q.value),
            "to": 0.0,
            "height": max(deals.values()) * (1.75 - 0.14 * place),
            "label": f"{q.name}: {q.figure}",
            "topic": q.topic,
            "tip": f"{q.name}: {q.in_full} ({q.kind})",
        }
        for place, q in enumerate(sorted(marked, key=lambda q: q.value))
    ]
    title = f"The play orders of {deals.total():,} random deals, {how}"
    return Figure(title, _histogram, bars + flags, table)


def _histogram(size: int) -> alt.LayerChart:
    axis = log_axis("Play orders (log scale)", size, grid=False)
    marks = alt.Chart().encode(
        alt.X("at:Q", axis=axis, scale=alt.Scale(domain=[21, 40], nice=False)),
        alt.Y("height:Q", axis=alt.Axis(title="Deals", tickCount=4), scale=alt.Scale(nice=False)),
        TIP,
    )
    bars = marks.transform_filter("!datum.label").encode(x2="to:Q", y2=alt.Y2Datum(0))
    flags = marks.transform_filter("datum.label").encode(
        alt.Color("topic:N", scale=TOPICS, legend=None)
    )
    on_right = "datum.at > 31"
    return layered(
        size,
        bars.mark_rect(color=COLOURS["other"], opacity=0.6, x2Offset=-1),
        flags.mark_rule(strokeWidth=2, yOffset=-size / 2).encode(y2=alt.Y2Datum(0)),
        flags.mark_text(
            align=expr(f"{on_right} ? 'right' : 'left'"),
            dx=expr(f"{on_right} ? -5 : 5"),
            fontWeight=600,
        ).encode(text="label:N"),
    )


@cache
def by_shape(trump: str, how: str) -> Figure:
    marks, table = [], []
    for row in census.rows():
        deal, count = row.deal, row.count(trump)
        longest, voids = census.longest_suits(deal), census.voids(deal)
        link = href("plays", play_count.values(Start(deal, trump, census.LEADER)))
        marks.append(
            {
                "longest": longest + (row.seed % 31 - 15) / 42,  # spread, so that all can be seen
                "power": log10(count),
                "voids": _VOIDS[min(voids, 2)],
                "press": f"go {link}",
                "tip": f"{count:,} play orders; {counted(voids, 'void')}",
            }
        )
        table.append(
            {"Deal": str(deal), "Longest suits": longest, "Voids": voids, "Play orders": count}
        )
    title = f"Longer suits and voids mean more ways to play, {how}"
    return Figure(title, _by_shape, marks, table, height=30)


def _by_shape(size: int) -> alt.LayerChart:
    legend = alt.Legend(
        title=None, orient="top", labelColor="currentColor", labelFontSize=size, aria=False
    )
    colours = [COLOURS[topic] for topic in ("other", "deal", "play")]
    across = alt.Axis(title="The four hands' longest suits, added up", grid=False, format="d")
    points = alt.Chart().mark_point(filled=True, size=size * 3, opacity=0.75, aria=True)
    return layered(
        size,
        points.encode(
            alt.X("longest:Q", axis=across, scale=alt.Scale(zero=False, nice=False, padding=8)),
            alt.Y("power:Q", axis=log_axis("Play orders (log scale)", size)).scale(zero=False),
            alt.Color("voids:N", scale=alt.Scale(domain=_VOIDS, range=colours), legend=legend),
            alt.Shape("voids:N", scale=alt.Scale(domain=_VOIDS), legend=legend),
            PRESS,
            TIP,
        ),
    )
