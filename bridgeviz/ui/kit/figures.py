"""Puts a chart on a page, with its title, its numbers and its downloads."""

from collections.abc import Callable
from functools import cache
from html import escape
from typing import Any

import altair as alt
import pyarrow as pa
import streamlit as st

from bridgeviz.ui.charts.base import PAGE_TYPE, TALK_TYPE, Figure
from bridgeviz.ui.kit import markup
from bridgeviz.ui.kit.widgets import csv_button, opened, say


@cache  # there are a dozen drawings, in two sizes
def _spec(drawing: Callable[[int], alt.LayerChart], size: int) -> dict[str, Any]:
    """Building a spec takes longer than all the rest of a click, and a browser that is sent the
    same one again only swaps the data."""
    spec = drawing(size).to_dict()
    return {key: value for key, value in spec.items() if key not in ("data", "datasets")}


def _data(figure: Figure) -> Any:
    """As the browser will get it: by way of pandas would add a fifth to the server's time."""
    return pa.Table.from_pylist(list(figure.marks))


def draw(figure: Figure, name: str, note: str = "") -> None:
    with st.container(key=f"figure-{name}", gap="xsmall"):
        note = note and f'<p class="muted">{note}</p>'
        say(f'<p class="chart-title">{escape(figure.title)}</p>', note)
        st.vega_lite_chart(
            _data(figure),
            _spec(figure.drawing, PAGE_TYPE),
            theme=None,
            width="stretch",
            alt="A chart of the figures listed under “Numbers and downloads”, just below.",
        )
        if box := opened("Numbers and downloads", f"numbers-{name}"):
            with box:
                with st.container(horizontal=True):
                    st.html(_save_buttons(name), width="content")
                    csv_button("Save CSV", name, figure.table)
                say(markup.table(figure.table, "The chart's numbers"))


def _save_buttons(name: str) -> str:
    return " ".join(
        f'<button data-save="{name}.{kind}">Save {kind.upper()}</button>' for kind in ("png", "svg")
    )


def project(figure: Figure, width: int = 960, height: int = 400) -> None:
    """For the talk: large type on a fixed canvas, which talk.css scales up to the screen."""
    spec = _spec(figure.drawing, TALK_TYPE) | {"autosize": {"type": "fit", "contains": "padding"}}
    st.vega_lite_chart(
        _data(figure),
        spec | {"width": width, "height": height},
        theme=None,
        width="content",
        alt=figure.title,
    )
