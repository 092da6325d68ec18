"""The visitor's file: picking one of its boards, and saying when it has gone."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted, parse_number
from bridgeviz.ui.host import files
from bridgeviz.ui.host.files import File
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values, href
from bridgeviz.ui.kit.page import Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts.entry.bringing import YOUR_BOARD, Destination
from bridgeviz.ui.parts.params import ITEM

_LET_GO = (
    f"Your file has been let go, as happens after {files.EXPIRY // 60} idle minutes, or when the "
    "server is full or restarts. Bring it again for its boards. "
)


class Picker(NamedTuple):
    """The visitor's file beside the board on show."""

    key: str | None
    file: File | None
    is_ranked: bool  # the page leads to the ranking
    item: int | None = None  # the place in the file of the board on show
    picked: Board = Board()  # that board, with the reader's remarks


def read(visit: Visit, to: Destination, record: Board) -> Picker:
    """The visitor's file, and which of its boards is on show."""
    key, item = visit.session.file_key, visit[ITEM]
    file = files.UPLOADS.use(key)
    picker = Picker(key, file, is_ranked=to is YOUR_BOARD)
    if not (file and item and item <= file.size):
        return picker
    # The board may have been edited since; and after Back, the item may be an earlier file's.
    picked = file.at(item)
    if picked.deal == record.deal and record == to.after(visit.address, to.showing(picked, item)):
        return picker._replace(item=item, picked=picked)
    return picker


def pick(to: Destination, visit: Visit, fields: Fields) -> Values:
    """Shows the board at the place that was chosen."""
    if not (file := files.UPLOADS.use(visit.session.file_key)):
        return {}
    if not 1 <= (item := parse_number(fields.get("pick", ""))) <= file.size:
        raise BridgeError(f"The file's boards run from 1 to {file.size:,}.")
    return to.showing(file.at(item), item)


def forget(visit: Visit, _: Fields) -> Values:
    """Notes that the visitor knows that their file has gone."""
    visit.session.file_key = ""
    return {}


def let_go(picker: Picker) -> Node:
    """The remark that the visitor's file has gone, if it has."""
    if picker.file or not picker.key:
        return None
    return controls.form("file", html.aside(_LET_GO, h.button(".small")["OK"]))


def draw(picker: Picker) -> Node:
    """The list of the file's boards, with the reader's remarks on them."""
    if not (file := picker.file):
        return None
    board = picker.picked
    rank = f"Rank all {file.size}" if file.labels else "Rank the boards"
    first = "The first is " if file.faults > 1 else ""
    faults = f"The file has {counted(file.faults, 'board')} with a fault. {first}{file.first_fault}"
    return (
        controls.row(
            _list(file.labels, picker.item) if file.labels else _by_place(file.size, picker.item),
            picker.is_ranked and h.p[html.link(rank, href("boards", {}))],
        ),
        board.error and html.notice(board.error),
        bool(picker.item and file.faults and not board.error) and h.p(".muted")[faults],
        board.warning and html.aside(board.warning),
    )


def _list(labels: list[str], chosen: int | None) -> Node:
    none = h.option(selected=True, disabled=True)["Pick one of your boards"]
    options = [h.option(value=n, selected=n == chosen)[label] for n, label in enumerate(labels, 1)]
    menu = h.select(name="pick", aria_label="Board")[not chosen and none, options]
    return controls.form("pick", h.label(".control")[menu])


def _by_place(size: int, chosen: int | None) -> Node:
    now = f"This is No. {chosen:,} in the file. " if chosen else ""
    return controls.entry("pick", f"{now}Pick a board by its place", "Show", f"1 to {size:,}")
