"""A chart as a value, and its place on a page, with its title, its numbers and its downloads."""

from typing import Any, NamedTuple

from htpy import Element, Node, button, div, figcaption, figure, p

from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.html import Rows

Drawing = dict[str, Any]  # Vega-Lite with no data: a browser that has it already only swaps those


class Chart(NamedTuple):
    """Some numbers, how they are drawn, and the words that go with them."""

    name: str  # of its saved files
    title: str  # its finding
    drawing: Drawing
    marks: Rows  # the coordinates that the drawing plots
    table: Rows  # the exact values: the text equivalent, and the CSV
    caption: str = ""
    showing: str = ""  # such as "Board 47": a saved chart says it, as it has no page round it
    height: float | None = None  # in px, if that depends on the data


def draw(chart: Chart) -> Element:
    """A chart's title and caption, and the room that charts.js fills with the picture."""
    room = div(
        ".plot",
        role="img",
        aria_label=f"{chart.title}. The figures are under “Numbers and downloads”, below.",
        style=f"height: {chart.height:.0f}px" if chart.height else None,
        data_chart=chart.name,
        data_own=True,
    )
    return framed(chart.name, chart.title, room, chart.table, chart.caption, chart.showing)


def framed(
    name: str, title: str, picture: Node, table: Rows, caption: str = "", showing: str = ""
) -> Element:
    """A picture with its title, caption, numbers and downloads.

    A picture that is no chart is saved from its first `svg`, which has a height. Its page
    offers the table with `csv_downloads`.
    """
    return figure(".chart", data_showing=showing)[
        figcaption(".chart-title")[title],
        picture,
        caption and p(".muted.caption")[caption],
        controls.fold(
            "numbers",
            "Numbers and downloads",
            _downloads(name),
            controls.lazily(f"numbers-{name}", lambda: html.table(table, "The chart's numbers")),
            style="quiet",
        ),
    ]


@html.cached
def _downloads(name: str) -> Node:
    pictures = [
        button(type="button", data_save=f"{name}.{kind}")[f"Save {kind.upper()}"]
        for kind in ("png", "svg")
    ]
    return controls.row(pictures, controls.csv_buttons(name))
