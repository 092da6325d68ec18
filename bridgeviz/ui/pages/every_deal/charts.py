"""The charts of Every deal: how the census is spread, and a bar for each of some chances."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import log10
from typing import Any

import altair as alt

from bridgeviz.numerals import counted, percent, scientific, spoken
from bridgeviz.play import census
from bridgeviz.scale import Quantity
from bridgeviz.ui.charts.base import COLOURS, INK, PAPER, TIP, layered, log_axis
from bridgeviz.ui.kit.figures import Chart, Drawing
from bridgeviz.ui.parts.play_count import in_strain

_BINS = 3  # to each power of ten
_ROW = 48  # px, for a chance and its bar


@lru_cache(maxsize=16)
def spread(trump: str, *yours: Quantity) -> Chart:
    """The census as a histogram, with flags on its ends, its middle and the visitor's deal."""
    counts = sorted(census.counts(trump))
    deals = Counter(int(_BINS * log10(count)) for count in counts)
    bars, table = [], []
    for place, n in deals.items():
        low, high = place / _BINS, (place + 1) / _BINS
        span = " to ".join(scientific(round(10**power), 2) for power in (low, high))
        tip = f"{span}: {counted(n, 'deal')}"
        bars.append({"at": low, "to": high, "height": n, "label": "", "ink": "", "tip": tip})
        table.append({"Ways to play": span, "Deals": n})
    typical, tallest = census.typical(trump), max(deals.values())
    flags = [
        _flag(Quantity("Fewest", counts[0], "play"), 0.7 * tallest),
        _flag(Quantity("Most", counts[-1], "play"), 0.7 * tallest),
        _flag(Quantity("A typical deal", typical, "play", "estimate"), 1.15 * tallest),
        *(_flag(plays, 1.32 * tallest, COLOURS["deal"]) for plays in yours),
    ]
    tail = len(counts) // 20
    shortest, longest = len(str(counts[tail])), len(str(counts[-1 - tail]))
    title = f"On nine deals in ten, the number of ways has {shortest} to {longest} digits"
    caption = f"A typical deal, the middle one, has {spoken(typical, 'way')} to play."
    showing = f"{len(counts):,} random deals, {in_strain(trump)}"
    return Chart("random-deals", title, _histogram(), bars + flags, table, caption, showing)


def _flag(plays: Quantity, height: float, ink: str = INK) -> dict[str, object]:
    at = log10(plays.value)
    return {"at": at, "to": at, "height": height, "label": plays.name, "ink": ink, "tip": plays.tip}


@cache
def _histogram() -> Drawing:
    across = alt.Scale(domain=alt.DomainUnionWith([22.2, 31.8]), zero=False, nice=False)
    marks = alt.Chart().encode(
        alt.X("at:Q", axis=log_axis("Ways to play (log scale)", grid=False), scale=across),
        alt.Y("height:Q", axis=alt.Axis(title="Deals", tickCount=4), scale=alt.Scale(nice=False)),
        TIP,
    )
    bars = marks.transform_filter("!datum.label").encode(x2="to:Q", y2=alt.Y2Datum(0))
    flags = marks.transform_filter("datum.label")
    # A label stands centred on its pole, as far as the edges let it.
    pole, half = "scale('x', datum.at)", "length(datum.label) * 3.7"
    nudge = alt.expr(f"clamp({pole}, {half}, width - {half}) - {pole}")
    labels, ink = flags.encode(text="label:N"), alt.Color("ink:N", scale=None)
    lettering: dict[str, Any] = {"dx": nudge, "dy": -8, "fontWeight": 700}
    return layered(
        bars.mark_rect(color=COLOURS["play"], opacity=0.75, x2Offset=-1),
        flags.mark_rule(strokeWidth=2).encode(ink, y2=alt.Y2Datum(0)),
        labels.mark_text(stroke=PAPER, strokeWidth=7, **lettering),  # hides a pole behind it
        labels.mark_text(**lettering).encode(ink),
    )


def chances(
    title: str, what: str, ways: str, rows: Sequence[tuple[str, int, Fraction]], bars: int
) -> Chart:
    """Bars for the first few rows, each of a name, a count and a chance. Its table has them all."""
    marks = [
        {"label": f"{name}: {_said(chance)}", "chance": float(chance), "tip": f"Exactly {chance}"}
        for name, _, chance in rows[:bars]
    ]
    table = [
        {what: name, ways: count, "Exact chance": str(chance), "Odds": _said(chance)}
        for name, count, chance in rows
    ]
    return Chart("chances", title, _chances(), marks, table, height=_ROW * len(marks) + 14)


def _said(chance: Fraction) -> str:
    """A chance as a player would quote it, such as "67.8%, about 2 to 1 on"."""
    if chance == 1:
        return "certain"
    side = "on" if chance > Fraction(1, 2) else "against"
    odds = max(chance / (1 - chance), (1 - chance) / chance)
    near = odds.limit_denominator(5 if odds < 2 else 2 if odds < 5 else 1)
    quote = "evens" if near == 1 else f"{near.numerator:,} to {near.denominator} {side}"
    quote = quote if near == odds else f"about {quote}"
    return f"{percent(chance)}, {quote}" if 100 * chance >= 1 else quote


@cache
def _chances() -> Drawing:
    rows = alt.Chart().encode(alt.Y("label:N", sort=None, axis=None), TIP)
    bars = rows.mark_bar(color=COLOURS["deal"], height=17, yOffset=8, cornerRadius=3)
    return layered(
        bars.encode(alt.X("chance:Q", axis=None, scale=alt.Scale(nice=False))),
        rows.mark_text(align="left", x=0, dy=-11, fontSize=16).encode(text="label:N"),
    )
