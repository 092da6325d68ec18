"""The way to and from the browser: two Streamlit components, and the charts."""

import json
from base64 import b64encode
from functools import cache, partial
from time import monotonic_ns
from typing import Any

import pyarrow as pa
import streamlit as st

from bridgeviz.ui.frame.respond import Press, Screen
from bridgeviz.ui.kit import static


@cache
def _components() -> tuple[Any, Any]:
    """One component hears presses, and the other brings screens.

    One could do both by way of `st.session_state`, which loses a press made just after a change of
    page.
    """
    loader = str(static.text(static.LOADER))
    component = st.components.v2.component
    return component("presses", js=loader), component("page", js=loader)


def listen() -> Press:
    """The press that caused this run, if one did."""
    presses, _ = _components()
    return presses(key="presses", on_press_change=lambda: None).press or {}


def send(screen: Screen, answers: object, asked: object = None) -> None:
    """Sends a screen, in answer to the press with this id. `asked` is that of a reminder."""
    file = screen.download
    data: dict[str, object] = {
        "html": screen.html,
        "address": str(screen.address),
        "places": screen.places,
        "pause": screen.pause,
        "file": file and {"name": file.name, "data": b64encode(file.data).decode()},
        "answers": answers,
        "asked": asked,
        "run": str(monotonic_ns()),
    }
    if st.session_state.pop("is_unloaded", False):  # the browser has said that it lacks these
        data["sources"] = {"styles": static.styles(), "scripts": static.scripts()}
    # As bytes, or Streamlit would write the JSON twice over.
    message = json.dumps(data, ensure_ascii=False).encode(errors="replace")
    _, page = _components()
    note_unloaded = partial(st.session_state.update, is_unloaded=True)
    page(key="page", data=message, on_unloaded_change=note_unloaded)
    for chart in screen.charts:
        marks: Any = pa.Table.from_pylist(list(chart.marks))  # by way of pandas is slower
        height: Any = "content" if "height" in chart.drawing else "stretch"
        st.container(key=f"chart-{chart.name}").vega_lite_chart(
            marks, chart.drawing, theme=None, width="stretch", height=height
        )
