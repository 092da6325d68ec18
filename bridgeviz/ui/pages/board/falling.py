"""The chart of the ways left, falling call by call and card by card."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import log10
from typing import NamedTuple

import altair as alt

from bridgeviz.bidding.calls import show
from bridgeviz.board.line import Line
from bridgeviz.play.laws import show_card
from bridgeviz.ui.charts.base import INK, TIP, TOPICS, layered, log_axis
from bridgeviz.ui.kit.figures import Chart, Drawing
from bridgeviz.ui.pages.board import words
from bridgeviz.ui.pages.board.counts import LineCounts

_AUCTION_WIDTH, _GAP = 4, 0.8  # in tricks, where the chart has a play too
_FEWEST_CALLS = 8  # or a short auction would be stretched over the whole chart


def countdown(line: Line, auctions: Sequence[int], counts: LineCounts | None) -> Chart:
    """The auctions left after each call, and then the plays left after each card."""
    has_auction = line.calls or not line.is_playing
    marks = list(_auction(line, auctions, bool(counts))) if has_auction else []
    marks += _play(line, counts) if counts else ()
    table = [{"After": mark.name, "Ways left": mark.ways} for mark in marks if mark.kind == "step"]
    drawing = _countdown("Tricks played" if counts else "Calls made")
    title = "Every call and card narrows the possibilities"
    plotted = [mark.plotted for mark in marks]
    is_unfinished = any(mark.kind == "ahead" and mark.ways > 1 for mark in marks)
    caption = "A dotted line only points to the end." if is_unfinished else ""
    return Chart("ways-left", title, drawing, plotted, table, caption, words.about(line.board))


class _Point(NamedTuple):
    kind: str  # a "step", the step that is "now", an end of the line "ahead", or a "label"
    topic: str
    x: float
    ways: int
    name: str = ""

    @property
    def plotted(self) -> dict[str, object]:
        tip = self.name if self.kind == "label" else f"{self.name}: {self.ways:,} left"
        power = log10(self.ways)
        return {"kind": self.kind, "topic": self.topic, "x": self.x, "power": power, "tip": tip}


def _auction(line: Line, left: Sequence[int], has_play: bool) -> Iterator[_Point]:
    calls = line.calls
    room = len(calls) if line.as_bid.contract else max(len(calls) + 1, _FEWEST_CALLS)
    first, width = (-_AUCTION_WIDTH - _GAP, _AUCTION_WIDTH) if has_play else (0, room)
    names = ["No call yet", *(f"Call {n}, {show(call)}" for n, call in enumerate(calls, 1))]
    steps = [
        _Point("step", "bid", first + width * made / room, left[made], name)
        for made, name in enumerate(names)
    ]
    yield from steps
    if not line.is_playing:
        yield steps[line.place]._replace(kind="now")
    yield steps[0]._replace(kind="label", name="Auctions")
    yield steps[-1]._replace(kind="ahead")
    yield _Point("ahead", "bid", first + width, 1)


def _play(line: Line, counts: LineCounts) -> Iterator[_Point]:
    cards = line.cards
    names = ["No card yet", *(f"Card {n}, {show_card(card)}" for n, card in enumerate(cards, 1))]
    latest = _Point("ahead", "play", 0, counts.best.value)
    yield latest._replace(kind="label", name="Ways to play")
    for played, name in enumerate(names):
        if ways := counts.left(played):
            yield (latest := _Point("step", "play", played / 4, ways, name))
            if line.is_playing and played == len(line.played):
                yield latest._replace(kind="now")
    yield latest._replace(kind="ahead")
    yield _Point("ahead", "play", counts.start.deal.tricks, 1)


@cache
def _countdown(across: str) -> Drawing:
    label = "datum.value < 0 ? '' : datum.value"  # the auction lies to the left of trick 0
    axis = alt.Axis(title=across, labelExpr=label, tickMinStep=1, labelSeparation=7, grid=False)
    up = alt.Scale(nice=False, padding=14)
    at = alt.Chart().encode(
        alt.X("x:Q", axis=axis, scale=alt.Scale(nice=False, padding=8)),
        alt.Y("power:Q", axis=log_axis("Ways left (log scale)"), scale=up),
        alt.Color("topic:N", scale=TOPICS, legend=None),
    )
    steps, now, ahead, labels = (
        at.transform_filter(f"datum.kind == '{kind}'") for kind in ("step", "now", "ahead", "label")
    )
    return layered(
        ahead.mark_line(strokeDash=[2, 5], strokeWidth=1.5, strokeCap="round"),
        steps.mark_line(strokeWidth=2),
        steps.mark_circle(opacity=1, size=alt.expr("width / 12")).encode(TIP),
        now.mark_circle(opacity=1, size=170, stroke=INK, strokeWidth=2).encode(TIP),
        labels.mark_text(align="left", dx=14, dy=-7, fontWeight="bold").encode(text="tip:N"),
    )
