"""The count falling card by card, and the plays by tricks won."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import log10

import altair as alt

from bridgeviz.numerals import counted, part
from bridgeviz.play.laws import Cards, show_card
from bridgeviz.ui.charts.base import COLOURS, MUTED, PAPER, TIP, expr, layered, log_axis
from bridgeviz.ui.kit.figures import Figure


def falling(
    title: str, cards: Cards, counts: Sequence[int | None], tricks: int, top: int
) -> Figure:
    """`counts` are at the start and after each card. `top` stands in for the first, if need be."""
    names = ["The deal", *(f"Card {n}, {show_card(card)}" for n, card in enumerate(cards, 1))]
    known = [(place, count) for place, count in enumerate(counts) if count]

    def mark(place: int, count: int, kind: str, tip: str = "") -> dict[str, object]:
        return {"trick": place / 4, "power": log10(count), "kind": kind, "tip": tip}

    marks = [mark(at, count, "known", f"{names[at]}: {count:,} left") for at, count in known]
    latest = known[-1] if known else (0, top)
    marks += [mark(*latest, "ahead"), mark(4 * tricks, 1, "ahead"), mark(0, max(top, 10), "frame")]
    table = [{"After": names[place], "Ways left": count} for place, count in known]
    return Figure(title, _falling, marks, table)


def _falling(size: int) -> alt.LayerChart:
    across = alt.Axis(title="Tricks played", tickMinStep=1, format="d", grid=False, tickCount=13)
    at = alt.Chart().encode(
        alt.X("trick:Q", axis=across, scale=alt.Scale(nice=False, padding=8)),
        alt.Y("power:Q", axis=log_axis("Ways left (log scale)", size), scale=alt.Scale(nice=False)),
    )
    known, ahead, frame = (
        at.transform_filter(f"datum.kind == '{kind}'") for kind in ("known", "ahead", "frame")
    )
    return layered(
        size,
        frame.mark_point(opacity=0),
        ahead.mark_line(color=MUTED, strokeDash=[2, 5], strokeWidth=1.5, strokeCap="round"),
        known.mark_line(color=COLOURS["play"], strokeWidth=2),
        known.mark_circle(color=COLOURS["play"], opacity=1, size=expr("width / 9")).encode(TIP),
    )


def by_tricks(title: str, plays: Mapping[int, int], tricks: int, needed: int) -> Figure:
    """The bars from `needed` tricks up are filled."""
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
