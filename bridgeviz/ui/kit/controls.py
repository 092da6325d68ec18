"""Controls, as plain HTML. controls.js turns their use into presses for the server."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import htpy as h
from htpy import Context, Element, Node
from markupsafe import Markup, escape

from bridgeviz.ui.kit.address import Param, Values, delta
from bridgeviz.ui.kit.html import cached, notice, rendered

T = TypeVar("T")

# The frame provides these as it renders a page, so that no drawing has to pass them down.
COMPLAINTS: Context[Mapping[str, str] | None] = Context("complaints, by form", default=None)
IN_VIEW: Context[Sequence[str]] = Context("lazy parts in view", default=())


def button(
    text: Node,
    changes: Values,
    on: bool | None = None,
    style: str = "",
    *,
    label: str = "",
    key: str = "",
    shortcut: str = "",
) -> Node:
    """A button that changes the address. With no changes to make, it is unavailable.

    `on` makes it one that can be lit. `label` is its spoken name, where the text is not enough.
    A quick press is read from the page that the press before it brings, where the button is found
    again by its `key`, or else by its name. `shortcut` is a key such as "ArrowLeft".
    """
    words = text if isinstance(text, str) else rendered(text)
    return _button(words, delta(changes), on, style, label, key, shortcut)


@lru_cache(maxsize=1024, typed=True)  # buttons are half of a page, and few change with a press
def _button(
    words: str, change: str, on: bool | None, style: str, label: str, key: str, shortcut: str
) -> Markup:
    attributes = {
        "class": style,
        "data-key": key,
        # Not `disabled`, which would lose the focus, and a tap that is legal when its turn comes.
        "aria-disabled": "" if change else "true",
        "aria-label": label,
        "aria-pressed": "" if on is None else json.dumps(on),
        "aria-keyshortcuts": shortcut,
    }
    # By hand, since htpy would take a third of the time of a new ladder's page.
    spelt = "".join(f' {name}="{escape(text)}"' for name, text in attributes.items() if text)
    start = f'<button type="button" data-change="{escape(change)}"{spelt}>'
    return Markup(f"{start}{escape(words)}</button>")


def switch(text: str, param: Param[bool], on: bool) -> Node:
    """A button that turns a setting on and off."""
    return button(text, {param: not on}, on, "switch")


def options(param: Param[T], names: Mapping[T, str], now: T) -> list[Node]:
    """A button for each value of a setting, with the present one lit."""
    return [button(text, {param: value}, value == now) for value, text in names.items()]


def group(label: str, buttons: Iterable[Node], style: str = "pills") -> Element:
    """Buttons that belong together: "pills" for presets, "tabs" for views, "joined" for a value."""
    return h.div(class_=style, role="group", aria_label=label)[list(buttons)]


def titled(label: str, buttons: Iterable[Node], style: str = "pills") -> Element:
    """A group of buttons under its label."""
    return h.div(".control")[h.span[label], group(label, buttons, style)]


def menu(label: str, param: Param[Any], names: Mapping[T, str], now: T) -> Node:
    """A drop-down list of a setting's values."""
    return _menu(label, param, tuple(names.items()), now)


@cached
def _menu(label: str, param: Param[Any], names: tuple[tuple[T, str], ...], now: T) -> Node:
    items = [
        h.option(value=delta({param: value}), selected=value == now)[text] for value, text in names
    ]
    return h.label(".control")[h.span[label], h.select(aria_label=label)[items]]


def row(*controls: Node) -> Element:
    """Controls side by side, wrapping as they need."""
    return h.div(".controls")[controls]


def fold(name: str, label: Node, *inside: Node, style: str = "", is_open: bool = False) -> Element:
    """A part that the browser opens and closes by itself.

    It stays as the visitor left it, until it is drawn with another `is_open` or another name.
    """
    return h.details(class_=["fold", style], open=is_open, data_open=is_open, data_key=name)[
        h.summary[label], h.div(".unfolded")[inside]
    ]


@IN_VIEW.consumer
def lazily(in_view: Sequence[str], name: str, inside: Callable[[], Node]) -> Node:
    """A slow part of a fold, which is neither drawn nor sent while the fold is closed."""
    return h.div(data_lazy=name)[inside() if name in in_view else None]


@COMPLAINTS.consumer
def form(complaints: Mapping[str, str] | None, name: str, *fields: Node) -> Node:
    """A form for the page's action of this name. What was typed stays, whatever comes of it."""
    message = complaints.get(name) if complaints else None
    complaint = message and h.div(".complaint")[notice(message)]
    # With this method a browser sends nothing by itself, even before our scripts have loaded.
    return h.form(data_key=name, method="dialog")[fields, complaint]


def text_box(label: str, name: str, hint: str = "", value: str = "") -> Element:
    """A form's field for a line of text."""
    box = h.input(name=name, value=value, placeholder=hint, autocomplete="off", spellcheck="false")
    return h.label(".control")[h.span[label], box]


def entry(name: str, label: str, verb: str, hint: str = "") -> Node:
    """A form of one line of text and its button. The field has the form's name."""
    return form(name, h.div(".entry")[text_box(label, name, hint), h.button[verb]])


def slider(name: str, label: str, stops: Sequence[str], now: int) -> Node:
    """A form that is sent as its handle moves. Its field, of the same name, is the stop's place."""
    handle = h.input(
        type="range",
        name=name,
        max=len(stops) - 1,
        value=str(now),
        aria_label=label,
        aria_valuetext=stops[now],
        data_stops=json.dumps(list(stops), ensure_ascii=False),
    )
    return form(name, h.label(".slider")[h.span[label, ": ", h.output[stops[now]]], handle])


def upload(name: str, label: str, limit: int) -> Node:
    """A form that sends a file in Base64 once it is chosen, cut one byte after the limit."""
    box = h.input(type="file", name=name, data_limit=limit)
    return form(name, h.label(".control")[h.span[label], box])


def download(name: str, label: str, style: str = "") -> Element:
    """A button for the page's download of this name."""
    return h.button(type="button", class_=style or None, data_download=name)[label]


def csv_buttons(name: str) -> Node:
    """Two buttons that save a table as CSV, one with semicolons and decimal commas."""
    return download(f"{name},", "Save CSV"), download(f"{name};", "CSV with semicolons")
