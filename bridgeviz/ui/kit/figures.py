"""A chart as a value, and its place on a page, with its title, its numbers and its downloads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import altair as alt
from htpy import Element, Node, button, div, p

from bridgeviz.formats.spreadsheet import write_csv
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.html import Rows
from bridgeviz.ui.kit.visit import Download, Visit

Drawing = Callable[[int], alt.LayerChart]  # from the size of its type
PAGE_TYPE = 14  # px


@dataclass(frozen=True)
class Figure:
    """A drawing holds no data, so that one spec serves every visitor and every click."""

    title: str
    drawing: Drawing
    marks: Rows  # the coordinates that the drawing plots
    table: Rows  # the exact values: the text equivalent, and the CSV
    height: float | None = None  # in sizes of its type, if that depends on the data


@cache  # there are a dozen drawings
def spec(drawing: Drawing) -> dict[str, Any]:
    """Building a spec takes longer than all the rest of a click, and a browser that is sent the
    same one again only swaps the data."""
    whole = drawing(PAGE_TYPE).to_dict()
    return {key: value for key, value in whole.items() if key not in ("data", "datasets")}


def chart(visit: Visit, figure: Figure, name: str, note: Node = None, showing: str = "") -> Element:
    """`name` is that of its saved files. `showing` goes under the title of a saved chart."""
    visit.figures.append(figure)

    def numbers() -> Node:
        saves = [
            button(type="button", data_save=f"{name}.{kind}", data_showing=showing)[
                f"Save {kind.upper()}"
            ]
            for kind in ("png", "svg")
        ]
        return (
            controls.row(saves, csv_buttons(visit, name, lambda: figure.table)),
            html.table(figure.table, "The chart's numbers"),
        )

    return div(".chart")[
        p(".chart-title")[figure.title],
        div(  # draw.js lays the chart over this
            ".plot",
            role="img",
            aria_label=f"{figure.title}. The figures are under “Numbers and downloads”, below.",
            style=f"height: {figure.height * PAGE_TYPE:.0f}px" if figure.height else None,
            data_chart=str(len(visit.figures) - 1),
        ),
        note and p(".muted")[note],
        controls.fold(visit, f"numbers-{name}", "Numbers and downloads", numbers, "quiet"),
    ]


def csv_buttons(visit: Visit, name: str, rows: Callable[[], Rows]) -> Node:
    """The second is for spreadsheets in countries that write a decimal comma."""

    def offer(label: str, separator: str) -> Element:
        def make() -> Download:
            return Download(f"{name}.csv", write_csv(rows(), separator))

        return controls.download(visit, f"{name}{separator}csv", label, make)

    return offer("Save CSV", ","), offer("CSV with semicolons", ";")
