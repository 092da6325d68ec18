"""The count falling call by call and card by card, and the plays by tricks won."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import log10

import altair as alt

from bridgeviz.bidding.calls import show
from bridgeviz.numerals import counted, part
from bridgeviz.play.laws import show_card
from bridgeviz.ui.charts.base import COLOURS, INK, PAPER, TIP, TOPICS, expr, layered, log_axis
from bridgeviz.ui.kit.figures import Drawing, Figure
from bridgeviz.ui.pages.board.counts import Counts
from bridgeviz.ui.pages.board.line import Line

_AUCTION_WIDTH, _GAP = 4, 0.8  # in tricks, where the chart has a play too
_FEWEST_CALLS = 8  # or a short auction would be stretched over the whole chart


def countdown(line: Line, auctions: Sequence[int], counts: Counts | None) -> Figure:
    """The auctions left after each call, and then the plays left after each card."""
    calls = line.board.calls
    room = len(calls) if line.board.contract else max(len(calls) + 1, _FEWEST_CALLS)
    marks: list[dict[str, object]] = []
    table: list[dict[str, object]] = []

    def mark(kind: str, topic: str, x: float, count: int, text: str = "") -> None:
        marks.append({"kind": kind, "topic": topic, "x": x, "power": log10(count), "tip": text})

    def step(topic: str, x: float, count: int, name: str, is_now: bool) -> None:
        mark("step", topic, x, count, f"{name}: {count:,} left")
        table.append({"After": name, "Ways left": count})
        if is_now:
            mark("now", topic, x, count, f"{name}: {count:,} left")

    if calls or not line.is_playing:
        left, width = (-_AUCTION_WIDTH - _GAP, _AUCTION_WIDTH) if counts else (0, room)
        names = ["No call yet", *(f"Call {n}, {show(call)}" for n, call in enumerate(calls, 1))]
        for made, (name, count) in enumerate(zip(names, auctions, strict=True)):
            is_now = made == line.place and not line.is_playing
            step("bid", left + width * made / room, count, name, is_now)
        mark("label", "bid", left, auctions[0], "Auctions")
        mark("ahead", "bid", left + width * len(calls) / room, auctions[-1])
        mark("ahead", "bid", left + width, 1)
    if counts:
        cards = line.board.cards
        names = ["No card yet", *(f"Card {n}, {show_card(c)}" for n, c in enumerate(cards, 1))]
        plays = [counts.total.answer, *(each.left for each in counts.steps[1:])]
        latest = 0.0, counts.best.value
        for played, (name, ways) in enumerate(zip(names, plays, strict=True)):
            if ways:
                step("play", played / 4, ways, name, line.is_playing and played == len(line.cards))
                latest = played / 4, ways
        mark("label", "play", 0, max(counts.best.value, 10), "Ways to play")
        mark("ahead", "play", *latest)
        mark("ahead", "play", counts.start.deal.tricks, 1)
    drawing = _countdown("Tricks played" if counts else "Calls made")
    return Figure("The ways left count down to 1", drawing, marks, table)


@cache
def _countdown(across: str) -> Drawing:
    def drawing(size: int) -> alt.LayerChart:
        axis = alt.Axis(
            title=across, labelExpr="datum.value < 0 ? '' : datum.value", tickMinStep=1, grid=False
        )
        up = alt.Scale(nice=False, padding=size)
        at = alt.Chart().encode(
            alt.X("x:Q", axis=axis, scale=alt.Scale(nice=False, padding=8)),
            alt.Y("power:Q", axis=log_axis("Ways left (log scale)", size), scale=up),
            alt.Color("topic:N", scale=TOPICS, legend=None),
        )
        steps, now, ahead, labels = (
            at.transform_filter(f"datum.kind == '{kind}'")
            for kind in ("step", "now", "ahead", "label")
        )
        return layered(
            size,
            ahead.mark_line(strokeDash=[2, 5], strokeWidth=1.5, strokeCap="round"),
            steps.mark_line(strokeWidth=2),
            steps.mark_circle(opacity=1, size=expr("width / 12")).encode(TIP),
            now.mark_circle(opacity=1, size=170, stroke=INK, strokeWidth=2).encode(TIP),
            labels.mark_text(align="left", dx=size, dy=-size / 2, fontWeight="bold").encode(
                text="tip:N"
            ),
        )

    return drawing


def by_tricks(title: str, plays: Mapping[int, int], tricks: int, needed: int) -> Figure:
    """The share of the plays that win each number of tricks. From `needed` up, bars are filled."""
    total = sum(plays.values())
    shares = {won: Fraction(plays.get(won, 0), total) for won in range(tricks + 1)}
    marks = [
        {
            "won": won,
            "share": float(share),
            "makes": won >= needed,
            "figure": _whole_percent(share),
            "tip": f"{counted(won, 'trick')}: {plays.get(won, 0):,}",
        }
        for won, share in shares.items()
    ]
    table = [
        {"Tricks": won, "Plays": plays[won], "Share": part(share)}
        for won, share in shares.items()
        if share
    ]
    return Figure(title, _by_tricks, marks, table)


def _whole_percent(share: Fraction) -> str:
    if 0 < share < Fraction(1, 100):
        return "<1"
    return ">99" if Fraction(99, 100) < share < 1 else str(round(100 * share))


def _by_tricks(size: int) -> alt.LayerChart:
    colour = COLOURS["play"]
    at = alt.Chart().encode(
        alt.X("won:O", axis=alt.Axis(title="Tricks won", labelAngle=0)),
        alt.Y("share:Q", axis=None),
        TIP,
    )
    fill = expr(f"datum.makes ? '{colour}' : '{PAPER}'")
    return layered(
        size,
        at.mark_bar(fill=fill, stroke=colour, strokeWidth=1.5, width={"band": 0.8}),
        at.mark_text(dy=-size * 0.7).encode(text="figure:N"),
    )
