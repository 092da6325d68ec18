"""A page as a value: how it reads an address, how it draws that, and what its forms do."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from htpy import Node

from bridgeviz.formats.spreadsheet import SEPARATORS, write_csv
from bridgeviz.ui.kit.address import Param, Values
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.html import Rows
from bridgeviz.ui.kit.visit import Visit

T = TypeVar("T")
Fields = Mapping[str, str]

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "shdc")
_MOST_WORDS = 16

# From a form's fields to changes of address. A BridgeError is shown at the form.
Action = Callable[[Visit, Fields], Values]


class Download(NamedTuple):
    """A file for the browser to save."""

    name: str
    data: bytes


@dataclass(frozen=True, eq=False)
class Page(Generic[T]):
    """One page of the app.

    `read` turns a visit into a value. It alone may correct the address or ask for a count.
    `draw`, `charts` and the downloads are pure functions of that value.
    """

    path: str
    title: str
    params: Sequence[Param[Any]]  # the settings that it reads, and that Share keeps
    read: Callable[[Visit], T]
    draw: Callable[[T], Node]
    charts: Callable[[T], Sequence[Chart]] = lambda _: ()  # those that `draw` leaves room for
    forms: Mapping[str, Action] = field(default_factory=dict)
    downloads: Mapping[str, Callable[[T], Download | None]] = field(default_factory=dict)
    scripts: Sequence[str] = ()  # its own modules, by their paths in static/
    not_shared: Callable[[T], str | None] = lambda _: None  # what on show a link cannot carry


def csv_downloads(
    name: str, rows: Callable[[T], Rows], showing: Callable[[T], str] = lambda _: ""
) -> dict[str, Callable[[T], Download]]:
    """The two downloads behind `controls.csv_buttons`. Each says what it is `showing`."""

    def download(separator: str, value: T) -> Download:
        about = showing(value)
        table = [{**row, "About": about} for row in rows(value)] if about else rows(value)
        return Download(f"{_file_name(name, about)}.csv", write_csv(table, separator))

    return {f"{name}{separator}": partial(download, separator) for separator in SEPARATORS}


def _file_name(name: str, about: str) -> str:
    """A name for a file, without its ending, such as "growth-3-bids-up-to-1h"."""
    words = f"{name} {about.removeprefix('Showing')}".translate(_SUIT_LETTERS).lower()
    return "-".join(re.findall("[a-z0-9]+", words)[:_MOST_WORDS])
