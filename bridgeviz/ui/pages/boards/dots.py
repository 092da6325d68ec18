"""Each board's play orders as a dot on a log scale, above or below a typical deal's."""

from collections.abc import Sequence
from functools import cache
from math import log10

import altair as alt

from bridgeviz.board import ranking
from bridgeviz.board.ranking import Row
from bridgeviz.play import census
from bridgeviz.ui.charts.base import COLOURS, MUTED, PAPER, PRESS, TIP, expr, layered, log_axis
from bridgeviz.ui.kit.figures import Figure
from bridgeviz.ui.pages.boards.counting import Sheet
from bridgeviz.ui.pages.boards.table import figure

_typical = cache(census.typical)


def board_chart(sheet: Sheet, rows: Sequence[Row]) -> tuple[Figure, str]:
    """The chart, and a note on how to read it."""
    dealt = [row for row in rows if row.start]
    in_notrump = sum(row.start.trump == "NT" for row in dealt if row.start) * 2 >= len(dealt)
    typical = log10(_typical("NT" if in_notrump else census.TRUMP))
    most, fewest = ranking.extremes(sheet.rows) or (None, None)
    marks = [
        {
            "step": f"{row.place}|{row.board.board or row.place}",  # two tables share a number
            "place": place,
            "power": log10(row.plays) if row.plays else typical,
            "typical": typical,
            "kind": "to come" if not row.plays else "exact" if row.exact else "estimate",
            "label": row.name if row is most or row is fewest else "",
            "top": row is most,
            "side": place / len(dealt),
            "area": max(16, min(150, 3600 // len(dealt))),
            "tip": _tip(row),
            "press": f"go plays?{sheet.links[row.place]}",
        }
        for place, row in enumerate(dealt)
    ]
    table = [{"Board": row.name, "Play orders": _in_full(row)} for row in dealt]
    note = f"The line is a typical deal {'in notrump' if in_notrump else 'with trumps'}."
    if sheet.refusals:
        note += " A hollow dot is an estimate."
    return Figure("Play orders, board by board", _dots, marks, table), f"{note} Tap any dot."


def _in_full(row: Row) -> int | str:
    if not row.plays:
        return "to come"
    return row.plays if row.exact else f"{figure(row)} (estimate)"


def _tip(row: Row) -> str:
    count = _in_full(row)
    return f"{row.name}: {count:,}" if isinstance(count, int) else f"{row.name}: {count}"


def _dots(size: int) -> alt.LayerChart:
    across = alt.Axis(
        title="Board",
        labelExpr="split(datum.value, '|')[1]",
        labelAngle=0,
        labelOverlap="greedy",
        labelSeparation=size // 2,
    )
    scale = alt.Scale(zero=False, nice=False, padding=size * 2)
    x = alt.X("step:O", sort=alt.EncodingSortField("place", "min"), axis=across)
    y = alt.Y("power:Q", scale=scale, axis=log_axis("Play orders (log scale)", size))
    boards, colour = alt.Chart().encode(x, y), COLOURS["play"]
    line = alt.Chart().transform_filter("datum.place == 0").encode(y="typical:Q")
    return layered(
        size,
        boards.mark_rule(color=colour, opacity=0.5).encode(y2="typical:Q"),
        line.mark_rule(color=MUTED, strokeDash=[5, 3]),
        boards.mark_point(
            aria=True,
            stroke=colour,
            strokeWidth=2,
            fill=expr(f"datum.kind == 'exact' ? '{colour}' : '{PAPER}'"),
            opacity=expr("datum.kind == 'to come' ? 0 : 1"),
        ).encode(alt.Size("area:Q", scale=None), TIP, PRESS),
        boards.transform_filter("datum.label")
        .mark_text(
            fontWeight=600,
            dy=expr(f"datum.top ? {-size - 1} : {size + 2}"),
            align=expr("datum.side < 0.15 ? 'left' : datum.side > 0.8 ? 'right' : 'center'"),
        )
        .encode(text="label:N"),
    )
