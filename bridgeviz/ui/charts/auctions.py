"""Charts of auctions: how the count grows, and what it is made of."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import log10
from typing import Any

import altair as alt

from bridgeviz.bidding import formulas
from bridgeviz.bidding.calls import BIDS, RUNG, show
from bridgeviz.bidding.laws import Rules
from bridgeviz.numerals import counted, percent
from bridgeviz.scale import BRIDGE
from bridgeviz.ui.charts.base import COLOURS, INK, PAPER, RED, TIP, TOPICS, layered, log_axis
from bridgeviz.ui.kit.figures import Chart, Drawing

_PASSED_OUT = "With no bids, the only auction is four passes"
_LOG_SCALE = "A bar twice as tall stands for a number with about twice as many digits."
_RIVALS = {  # "|" breaks a label, so that it clears the bars on a phone
    "ordinary": "An ordinary deal's|play, overtaken|at",
    "deals": "Deals, overtaken at",
    "ceiling": "The wildest deal's play,|overtaken at",
}


@lru_cache(maxsize=32)
def growth_chart(rules: Rules) -> Chart:
    """The count as a ladder is built up, with a line for each rival.

    The rungs above its top are drawn pale, so that the axes stay still as the top moves.
    """
    above = BIDS[RUNG[rules.bids[-1]] :] if rules.bids else BIDS
    growth = formulas.growth(Rules((*rules.bids, *above), rules.doubling, rules.uncontested))
    steps = [("None", 1), *((show(top), n) for top, n in growth.items())]
    counts = steps[: len(rules.bids) + 1]
    marks = _bars(steps, solid=len(counts))
    for key, overtaken in _RIVALS.items():
        rival = BRIDGE[key]
        top = next((top for top, n in counts if n > rival.value), None)
        line = {
            "power": log10(rival.value),
            "label": f"{overtaken} {top}" if top else rival.name,
            "below": key == "ordinary",
            "topic": rival.topic,
            "tip": f"{rival.name}: {rival.in_full}",
        }
        marks.append(marks[0] | line)
    multiplies = "bid multiplies" if len(rules.bids) > 1 else "further bid would multiply"
    title = f"Each {multiplies} the count by about {formulas.factor(rules)}"
    table = [{"Top bid": top, "Auctions": n} for top, n in counts]
    caption = f"Each bar stands for about {formulas.factor(rules)} times the one before."
    if BIDS[-1] not in rules.bids:
        caption += " Pale bars are above the top bid."
    return Chart("auctions-by-rung", title, _log_bars("Top bid"), marks, table, caption)


def mean(counts: Mapping[int, int]) -> Fraction:
    """The mean of some numbers, given how often each occurs."""
    return Fraction(sum(n * count for n, count in counts.items()), sum(counts.values()))


def breakdown_chart(what: str, counts: Mapping[Any, int]) -> Chart:
    """Auctions by their "length", their number of "bids", their "contract" or their "opening"."""
    if what in ("length", "bids"):
        return _spread(what, counts)
    across, verb = ("Final contract", "end in") if what == "contract" else ("Opening bid", "open")
    commonest = max(counts, key=counts.__getitem__)
    share = percent(Fraction(counts[commonest], sum(counts.values())))
    call = show(commonest).replace("XX", " redoubled").replace("X", " doubled")
    title = f"{share} of these auctions {verb} {call}" if len(counts) > 1 else _PASSED_OUT
    steps = [(show(key), n) for key, n in counts.items()]
    table = [{across: step, "Auctions": n} for step, n in steps]
    marks = _bars(steps, solid=len(steps))
    return Chart(f"auctions-by-{what}", title, _log_bars(across), marks, table, _LOG_SCALE)


def _bars(steps: Sequence[tuple[str, int]], solid: int) -> list[dict[str, object]]:
    """A mark for each step's count. Those after the first so many `solid` ones are pale."""
    return [
        {
            "place": place,
            "step": step,
            "power": log10(count),
            "label": "",
            "below": False,
            "topic": "bid",
            "tip": f"{step}: {count:,}",
            "pale": place >= solid,
        }
        for place, (step, count) in enumerate(steps)
    ]


@cache
def _log_bars(across: str) -> Drawing:
    red = {"test": "test(/[♥♦]/, datum.value)", "value": RED}
    axis = alt.Axis(
        title=across,
        labelAngle=0,
        labelOverlap="greedy",
        labelSeparation=7,
        labelColor={"condition": red, "value": INK},
    )
    x = alt.X("step:O", sort=alt.EncodingSortField("place", "min"), axis=axis)
    up = alt.Scale(domain=alt.DomainUnionWith([0, 1]))  # or a lone count of 1 would float
    y = alt.Y("power:Q", stack=None, axis=log_axis("Auctions (log scale)"), scale=up)
    bar = alt.Chart().transform_filter("!datum.label").encode(x, y, TIP, key="place:N")
    colour = alt.Color("topic:N", scale=TOPICS, legend=None)
    rival = alt.Chart().transform_filter("datum.label").encode(y, colour, TIP)
    named = rival.encode(text="label:N")
    words: dict[str, Any] = {
        "align": "left",
        "x": 4,
        "dy": alt.expr("datum.below ? 14 : test(/[|]/, datum.label) ? -27 : -11"),
        "fontWeight": 600,
        "lineBreak": "|",
    }
    return layered(
        bar.mark_bar(
            color=COLOURS["bid"],
            opacity=alt.expr("datum.pale ? 0.18 : 1"),
            size=alt.expr("min(0.72 * bandwidth('x'), 90)"),
            yOffset=alt.expr("datum.power ? 0 : -2"),  # a count of 1 gets a stub
        ).encode(y2=alt.Y2Datum(0)),
        rival.mark_rule(strokeWidth=2),
        # An edge of paper keeps a label legible where it crosses the bars.
        named.mark_text(**words, stroke=PAPER, strokeWidth=5, strokeJoin="round"),
        named.mark_text(**words),
    )


def _spread(what: str, counts: Mapping[int, int]) -> Chart:
    """The share of the auctions that have each number of calls, or of bids."""
    thing = "call" if what == "length" else "bid"
    total, ends = sum(counts.values()), (min(counts), max(counts))
    visible = max(counts.values()) // 2000  # most of the full game's bars are far below a pixel
    marks = [
        {"n": n, "share": count / total, "tip": f"{counted(n, thing)}: {count:,}"}
        for n, count in counts.items()
        if count > visible or n in ends
    ]
    table = [{f"Number of {thing}s": n, "Auctions": count} for n, count in counts.items()]
    spread = f"from {min(counts)} to {counted(max(counts), thing)}"
    title = f"These auctions have {spread}, {float(mean(counts)):.1f} on average"
    title = title if len(counts) > 1 else _PASSED_OUT
    return Chart(f"auctions-by-{what}", title, _shares(f"Number of {thing}s"), marks, table)


@cache
def _shares(across: str) -> Drawing:
    x_axis = alt.Axis(title=across, tickMinStep=1, format="d", grid=False, tickCount=8)
    y_axis = alt.Axis(title="Share of auctions", format="~%", tickCount=4)
    bars = alt.Chart().transform_calculate(left="datum.n - 0.45", right="datum.n + 0.45")
    return layered(
        bars.mark_rect(color=COLOURS["bid"]).encode(
            alt.X("left:Q", axis=x_axis, scale=alt.Scale(nice=False, zero=False)),
            alt.Y("share:Q", axis=y_axis),
            TIP,
            x2="right:Q",
            y2=alt.Y2Datum(0),
        ),
    )
