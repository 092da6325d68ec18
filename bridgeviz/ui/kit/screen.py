"""The way to and from the browser: two Streamlit components, and the charts.

A page is one piece of HTML, which draw.js brings up to date in place. Each Streamlit element adds
to the time of every click, so there are no others.
"""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from time import monotonic_ns
from typing import Any, NamedTuple

import pyarrow as pa
import streamlit as st

from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.figures import Figure, spec
from bridgeviz.ui.kit.visit import Download

# One of: {"change": delta}, {"go": link}, {"fold": name}, {"form": name, "fields": {…}}; or none of
# them, from a page that is waiting for a count.
Press = Mapping[str, Any]

_UI = Path(__file__).parents[3] / "static"
_HAND_OVER = """export default ({ data, parentElement }) => {
  window.bridgevizPage = { data: JSON.parse(new TextDecoder().decode(data)), parentElement };
  dispatchEvent(new Event("bridgeviz:arrived"));
}"""


class Screen(NamedTuple):
    html: str
    address: Address
    figures: Sequence[Figure] = ()
    download: Download | None = None
    waiting: bool = False  # for a count, so the browser should soon ask again


def _gathered(pattern: str) -> str:
    """A page's style and script live beside it. The kit's come first."""
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(_UI.rglob(pattern)))


@cache
def _components() -> tuple[Any, Any]:
    """The first never changes, so a browser is sent its style and script only once."""
    new = st.components.v2.component
    return (
        new("presses", css=_gathered("*.css"), js=_gathered("*.js"), isolate_styles=False),
        new("page", js=_HAND_OVER, isolate_styles=False),
    )


def listen() -> Press:
    """The press that caused this run, if one did."""
    presses, _ = _components()
    return presses(key="presses", on_press_change=lambda: None).press or {}


def draw(screen: Screen, press: Press, turned: bool) -> None:
    """`turned` says that this is another page than Streamlit takes it for."""
    _, page = _components()
    file = screen.download
    data = {
        "html": screen.html,
        "run": str(monotonic_ns()),
        "answers": press.get("id"),
        "turnTo": str(screen.address) if turned else None,
        "file": file and {"name": file.name, "data": b64encode(file.data).decode()},
        "waiting": screen.waiting,
    }
    with st.container(key="screen", gap=None):
        # As bytes, or Streamlit would write the JSON twice over.
        page(key="page", data=json.dumps(data, ensure_ascii=False).encode(errors="replace"))
        for place, figure in enumerate(screen.figures):
            marks: Any = pa.Table.from_pylist(list(figure.marks))  # by way of pandas is far slower
            drawing = spec(figure.drawing)
            height: Any = "content" if "height" in drawing else "stretch"
            st.container(key=f"chart-{place}").vega_lite_chart(
                marks, drawing, theme=None, width="stretch", height=height
            )
