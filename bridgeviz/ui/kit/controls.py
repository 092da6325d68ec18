"""Controls, as plain HTML. presses.js sends what they hold to the server.

A browser renders every Streamlit widget several times for each click, which for a box of 35 bids
takes longer than all the rest.
"""

import json
from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import htpy as h
from htpy import Element, Node

from bridgeviz.ui.kit.address import Param, Values, delta
from bridgeviz.ui.kit.html import cached, notice
from bridgeviz.ui.kit.visit import Action, Download, Visit

T = TypeVar("T")


def button(
    text: Node, changes: Values, on: bool | None = None, style: str = "", label: str = ""
) -> Element:
    """With no changes to make it is disabled. `on` makes it one that can be lit. `label` is its
    name, where the text is not enough."""
    return h.button(
        type="button",
        class_=style or None,
        data_change=delta(changes) or None,
        disabled=not changes,
        aria_label=label or None,
        aria_pressed=None if on is None else json.dumps(on),
    )[text]


def switch(visit: Visit, text: str, param: Param[bool]) -> Element:
    return button(text, {param: not visit[param]}, visit[param], "switch")


def group(label: str, buttons: Iterable[Node], style: str = "pills") -> Element:
    return h.div(class_=style, role="group", aria_label=label)[list(buttons)]


def titled(label: str, buttons: Iterable[Node], style: str = "pills") -> Element:
    return h.div(".control")[h.span[label], group(label, buttons, style)]


def options(
    visit: Visit, param: Param[T], names: Mapping[T, str], also: Values | None = None
) -> list[Element]:
    """A button for each value of a setting, with the present one lit."""
    now = visit[param]
    return [button(text, {param: v, **(also or {})}, v == now) for v, text in names.items()]


def menu(label: str, param: Param[Any], names: Mapping[T, str], now: T) -> Node:
    return _menu(label, param, tuple(names.items()), now)


@cached
def _menu(label: str, param: Param[Any], names: tuple[tuple[T, str], ...], now: T) -> Node:
    items = [h.option(value=delta({param: v}), selected=v == now)[text] for v, text in names]
    return h.label(".control")[h.span[label], h.select(aria_label=label)[items]]


def row(*controls: Node) -> Element:
    return h.div(".controls")[controls]


def fold(visit: Visit, name: str, label: Node, inside: Callable[[], Node], style: str = "") -> Node:
    """A part that is neither computed nor sent until it is opened."""
    is_open = name in visit.session.unfolded
    return h.details(class_=["fold", style], open=is_open, data_key=name)[
        h.summary(data_fold=name)[label], is_open and h.div(".unfolded")[inside()]
    ]


def form(visit: Visit, name: str, action: Action, *fields: Node) -> Element:
    """What was typed stays in its fields, whatever the action makes of it."""
    visit.actions[name] = action
    about, complaint = visit.session.complaint
    return h.form(data_key=name)[
        fields, about == name and h.div(data_show=complaint)[notice(complaint)]
    ]


def text_box(label: str, name: str, hint: str = "", value: str = "") -> Element:
    box = h.input(name=name, value=value, placeholder=hint, autocomplete="off", spellcheck="false")
    return h.label(".control")[h.span[label], box]


def entry(
    visit: Visit, name: str, label: str, verb: str, accept: Callable[[str], Values], hint: str = ""
) -> Element:
    """A line of text and its button."""
    line = h.div(".entry")[text_box(label, name, hint), h.button[verb]]
    return form(visit, name, lambda fields: accept(fields.get(name, "")), line)


def slider(label: str, name: str, stops: Sequence[str], now: int) -> Element:
    """A form's field, whose value is a place among the stops. Letting go sends the form."""
    handle = h.input(
        type="range",
        name=name,
        max=len(stops) - 1,
        value=str(now),
        aria_label=label,
        aria_valuetext=stops[now],
        data_stops=json.dumps(list(stops), ensure_ascii=False),
    )
    return h.label(".slider")[h.span[label, ": ", h.output[stops[now]]], handle]


def upload(
    visit: Visit, name: str, label: str, accept: Callable[[bytes], Values], limit: int
) -> Element:
    """Of a file over the limit, one byte too many is sent, so that `accept` can say so."""
    box = h.label(".control")[h.span[label], h.input(type="file", name=name, data_limit=limit)]
    return form(visit, name, lambda fields: accept(b64decode(fields.get(name, ""))), box)


def download(visit: Visit, name: str, label: str, make: Callable[[], Download]) -> Element:
    """The file is made when it is asked for."""
    return form(visit, name, lambda _: make(), h.button[label])
