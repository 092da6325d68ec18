"""The tree of calls that can follow a bid. Each row ends one path through it."""

from collections.abc import Mapping, Sequence

import altair as alt

from bridgeviz.bidding.calls import RUNG, Calls, show
from bridgeviz.bidding.routes import doubles
from bridgeviz.seats import seat_after
from bridgeviz.ui.charts.base import COLOURS, INK, LINE, MUTED, PAPER, PRESS, TIP, expr, layered
from bridgeviz.ui.charts.base import suit_ink as ink
from bridgeviz.ui.kit.figures import Figure

_ROW = 2.2  # in sizes of type
_COLUMNS = 10  # a bid, the longest route and the next bid


def by_doubles(paths: Sequence[Calls]) -> dict[str, list[Calls]]:
    """Paths that follow a bid, under headings such as "6 doubled"."""
    groups = {
        name: [path for path in paths if doubles(path[:-1]) == standing]
        for standing, name in (("", "undoubled"), ("X", "doubled"), ("XX", "redoubled"))
    }
    return {f"{len(group)} {name}": group for name, group in groups.items() if group}


def call_tree(
    title: str,
    root: str,
    seat: str,
    boughs: Mapping[str, Sequence[Calls]],
    lit: int = 0,
    first: int = 1,
) -> Figure:
    """Paths are numbered from `first`, bough after bough; the one numbered `lit` stands out."""
    paths = [(bough, path) for bough, group in boughs.items() for path in group]
    lit_bough, lit_path = dict(enumerate(paths, first)).get(lit, ("", ()))
    marks: list[dict[str, object]] = []
    rows: dict[tuple[str, Calls], int] = {}

    def add(row: int, calls: Calls, above: int, on: bool, number: int, heading: str = "") -> None:
        call = calls[-1] if calls else root
        marks.append(
            {
                "key": len(marks),  # so that lighting a path restyles marks, and remakes none
                "row": row,
                "depth": len(calls),
                "parent_row": above,
                "call": "" if heading else show(call),
                "seat": seat_after(seat, len(calls)),
                "bid": call in RUNG,
                "lit": on,
                "heading": heading,
                "press": f"change route={number}",
                "tip": heading or with_seats((root, *calls), seat),
            }
        )

    row = -1
    add(0, (), 0, bool(lit_path), first)
    for number, (bough, path) in enumerate(paths, first):
        if path is boughs[bough][0]:
            row += 1
            add(row, (), row, False, 0, heading=bough)
        row += 1
        for calls in (path[:depth] for depth in range(1, len(path) + 1)):
            if (bough, calls) not in rows:
                rows[bough, calls] = row
                on = bough == lit_bough and calls == lit_path[: len(calls)]
                add(row, calls, rows.get((bough, calls[:-1]), 0), on, number)
    table = [
        {"Number": number, "Group": bough, "Calls": with_seats((root, *path), seat)}
        for number, (bough, path) in enumerate(paths, first)
    ]
    # The lit path last, so that it is drawn on top.
    marks.sort(key=lambda mark: bool(mark["lit"]))
    return Figure(title, _tree, marks, table, _ROW * (row + 1) + 1)


def with_seats(calls: Calls, seat: str) -> str:
    return ", ".join(f"{seat_after(seat, turn)} {show(call)}" for turn, call in enumerate(calls))


def _tree(size: int) -> alt.LayerChart:
    green, column = COLOURS["bid"], f"width / {_COLUMNS}"
    # A seat stands beside its call where there is room, and above it where not.
    roomy = f"{column} > {size * 3.7}"
    across = alt.Scale(domain=[-0.5, _COLUMNS - 0.5], nice=False, zero=False)
    at = alt.Chart().encode(
        alt.X("depth:Q", axis=None, scale=across), alt.Y("row:O", axis=None), key="key:N"
    )
    node = at.transform_filter("datum.call")
    edge = node.transform_filter("datum.depth").transform_calculate(back="datum.depth - 1")
    pen = alt.MarkDef(
        "rule",
        color=expr(f"datum.lit ? '{green}' : '{MUTED}'"),
        strokeWidth=expr("datum.lit ? 4 : 1"),
        strokeCap="round",
    )
    box = node.mark_rect(
        width=expr(f"{column} * ({roomy} ? 0.9 : 0.92)"),
        height=expr("bandwidth('y') - 3"),
        cornerRadius=5,
        fill=expr(f"datum.lit ? 'var(--lit, #cfe)' : datum.bid ? 'var(--panel)' : '{PAPER}'"),
        stroke=expr(f"datum.lit ? '{green}' : datum.bid ? '{MUTED}' : '{LINE}'"),
        strokeWidth=expr("datum.lit ? 2 : 1"),
        aria=True,
    )
    # Side by side, each runs away from the other, so that no font can make them meet.
    return layered(
        size,
        edge.properties(mark=pen).encode(x2="back:Q"),
        edge.properties(mark=pen).encode(
            alt.X("back:Q", axis=None, scale=across), y2="parent_row:O"
        ),
        box.encode(PRESS, TIP),
        node.mark_text(
            color=MUTED,
            fontSize=size - 3,
            align=expr(f"{roomy} ? 'right' : 'center'"),
            dx=expr(f"{roomy} ? {-size * 0.75} : 0"),
            dy=expr(f"{roomy} ? 1 : {-size * 0.45}"),
        ).encode(text="seat:N"),
        node.mark_text(
            color=expr(ink("datum.call")),
            fontWeight=expr("datum.call == 'Pass' ? 'normal' : 'bold'"),
            align=expr(f"{roomy} ? 'left' : 'center'"),
            dx=expr(f"{roomy} ? {-size * 0.5} : 0"),
            dy=expr(f"{roomy} ? 1 : {size * 0.45}"),
        ).encode(text="call:N"),
        at.transform_filter("datum.heading")
        .mark_text(align="left", dx=expr(f"{column} * 0.6"), color=INK, fontWeight="bold")
        .encode(text="heading:N"),
        row=_ROW,
    )
