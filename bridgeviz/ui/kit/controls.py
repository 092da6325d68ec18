"""Controls that only change the address, as plain HTML that app.js brings to life.

A browser renders every Streamlit widget several times for each click, which for a box of 35 bids
takes longer than all the rest. Widgets are kept for what the server must read: text and files.
"""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any, TypeVar

from bridgeviz.table import SEAT_NAMES
from bridgeviz.ui.kit import address
from bridgeviz.ui.kit.address import Values
from bridgeviz.ui.kit.params import Param

T = TypeVar("T")


def button(text: str, changes: Values, on: bool | None = None, style: str = "") -> str:
    """With no changes to make it is disabled. `on` makes it one that can be lit."""
    action = f'data-change="{escape(address.delta(changes))}"' if changes else "disabled"
    lit = "" if on is None else f' aria-pressed="{str(on).lower()}"'
    looks = style and f' class="{style}"'
    return f"<button {action}{lit}{looks}>{text}</button>"


def switch(text: str, param: Param[bool]) -> str:
    on = address.read(param)
    return button(text, {param: not on}, on, "switch")


def group(label: str, buttons: Iterable[str], style: str = "pills", titled: bool = True) -> str:
    return (
        f'<div class="control">{f"<p>{label}</p>" * titled}'
        f'<div class="{style}" role="group" aria-label="{label}">{"".join(buttons)}</div></div>'
    )


def _options(param: Param[T], options: Mapping[T, str]) -> list[str]:
    now = address.read(param)
    return [button(text, {param: value}, value == now) for value, text in options.items()]


def choice(label: str, param: Param[T], options: Mapping[T, str]) -> str:
    return group(label, _options(param, options), "joined")


def seat_choice(label: str, param: Param[str]) -> str:
    return choice(label, param, SEAT_NAMES)


def views(label: str, param: Param[T], options: Mapping[T, str]) -> str:
    """A choice of what to show below it."""
    return group(label, _options(param, options), titled=False)


def shortcuts(label: str, options: Mapping[str, Values], now: Values, also: Values) -> str:
    """Each sets some parameters, and `also` others. One that equals `now` is lit."""
    buttons = (button(text, {**values, **also}, values == now) for text, values in options.items())
    return group(label, buttons, titled=False)


def menu(label: str, param: Param[Any], options: Mapping[T, str], now: T, *drop: Param[Any]) -> str:
    items = "".join(
        f'<option value="{escape(address.delta({param: value} | address.cleared(*drop)))}"'
        f"{' selected' * (value == now)}>{escape(text)}</option>"
        for value, text in options.items()
    )
    return (
        f'<label class="control"><span>{label}</span>'
        f'<select aria-label="{label}">{items}</select></label>'
    )


def number_box(label: str, param: Param[int], most: int) -> str:
    return (
        f'<label class="control"><span>{label}</span><input type="number" min="0" max="{most}" '
        f'aria-label="{label}" data-param="{param.name}" value="{address.read(param)}"></label>'
    )


def row(*controls: str) -> str:
    return f'<div class="controls">{"".join(controls)}</div>'
