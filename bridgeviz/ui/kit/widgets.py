"""Streamlit's widgets, tied to the address."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import streamlit as st

from bridgeviz.formats.board import Board
from bridgeviz.formats.pbn_writer import write_pbn
from bridgeviz.formats.spreadsheet import write_csv
from bridgeviz.table import BridgeError
from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit.params import Param

T = TypeVar("T")


def say(*html: str) -> None:
    """One element for many paragraphs: each element adds to the time of every click."""
    if body := "".join(html):
        st.html(markup.typeset(body))


def red(label: str) -> str:
    """For widgets' labels, which are Markdown."""
    return label.replace("♥", ":red[♥]").replace("♦", ":red[♦]")


def showing(key: str, value: T, picked: Callable[[T], object]) -> dict[str, Any]:
    """Arguments that make a widget show this value and report a new one."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: picked(st.session_state[key])}


def bound(param: Param[Any], value: object = None) -> dict[str, Any]:
    """The same for a parameter. Give a value where the page has had to overrule the address."""
    value = address.read(param) if value is None else value
    return showing(param.name, value, lambda new: address.change({param: new}))


def attempt(key: str, action: Callable[[], object]) -> None:
    """Runs a widget's callback, and keeps any complaint for `complaint` to show."""
    st.session_state.pop("complaint", None)
    try:
        action()
    except BridgeError as error:
        st.session_state["complaint"] = (key, st.query_params.to_dict(), str(error))


def complaint(key: str) -> None:
    """Stays until the next attempt, or until the address moves on."""
    *about, problem = st.session_state.get("complaint", [""])
    if about == [key, st.query_params.to_dict()]:
        say(markup.notice(problem))


def entry(label: str, key: str, verb: str, accept: Callable[[str], object], hint: str = "") -> None:
    """A line of text and its button. The text stays, whatever `accept` makes of it."""
    with st.form(f"{key}-form", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            st.text_input(label, key=key, placeholder=hint, autocomplete="off")
            st.form_submit_button(
                verb, on_click=attempt, args=(key, lambda: accept(st.session_state[key]))
            )
        complaint(key)


def opened(label: str, key: str) -> Any:
    """An expander if it is open, else None: what is closed is never computed or sent."""
    box = st.expander(label, key=key, on_change="rerun")
    return box if box.open else None


def csv_button(label: str, name: str, rows: Iterable[Mapping[str, object]]) -> None:
    data = write_csv(list(rows))
    st.download_button(label, data, f"{name}.csv", "text/csv", f"{name}-csv", on_click="ignore")


def pbn_button(name: str, boards: Iterable[Board]) -> None:
    data = write_pbn(list(boards))
    st.download_button("Save PBN", data, f"{name}.pbn", "text/plain", on_click="ignore")
