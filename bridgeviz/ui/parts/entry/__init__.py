"""The one way to bring a board: a file, a paste or hand by hand.

What is on show is only ever in the address. The session has the file's key, and the receipts.
"""

from typing import NamedTuple

import htpy as h
from htpy import Node

from bridgeviz.cards.deals import Deal
from bridgeviz.formats.reader import MAX_FILE_BYTES
from bridgeviz.formats.typed.notation import LANGUAGES, example
from bridgeviz.ui.host import files
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts.entry import hand_by_hand, picker
from bridgeviz.ui.parts.entry.actions import EDIT as EDIT
from bridgeviz.ui.parts.entry.actions import forms as forms
from bridgeviz.ui.parts.entry.bringing import Destination as Destination
from bridgeviz.ui.parts.params import ITEM, LANGUAGE

PARAMS = (EDIT, LANGUAGE, ITEM)
SCRIPTS = ("parts/entry.js", "parts/hand_by_hand.js")

_PASTE = "Or type or paste calls, a deal, a BBO link, or PBN or LIN text"
_FILES = (
    f"PBN, LIN or text, up to {MAX_FILE_BYTES // 2**20} MB. Players' names are ignored, and the "
    f"file is forgotten after {files.EXPIRY // 60} idle minutes."
)


class Entry(NamedTuple):
    """The entry as one visitor finds it."""

    deal: Deal | None  # on show
    picker: picker.Picker
    receipt: Node  # for the last entry, while its board is on show
    language: str
    is_editing: bool
    entries: int


def read(visit: Visit, to: Destination) -> Entry:
    """The entry beside the board that this address holds."""
    record = to.board_at(visit.address)
    return Entry(
        record.deal,
        picker.read(visit, to, record),
        visit.session.receipts.get((visit.address.path, record)),
        visit[LANGUAGE],
        visit[EDIT],
        visit.session.entries,
    )


def draw(entry: Entry, *beside: Node, dealers: Node = None, with_list: bool = True) -> Node:
    """A row of buttons, whose first opens the three ways in, over the file's list and a receipt."""
    hands, others = hand_by_hand.draw(entry.deal), _file_or_paste(entry.language)
    name = f"bring-{entry.entries}"  # a new name closes the fold
    ways: Node = others, controls.fold("hands", "Hand by hand", hands), dealers
    if entry.is_editing:
        name = "editing"
        ways = hands, controls.fold("others", "A file or a paste", others, dealers)
    return h.div(".bring", data_file=entry.picker.key)[
        controls.fold(name, "Bring your own", ways, is_open=entry.is_editing),
        beside,
        h.div(".brought")[
            picker.let_go(entry.picker), with_list and picker.draw(entry.picker), entry.receipt
        ],
    ]


def _file_or_paste(language: str) -> Node:
    box = h.textarea(name="typed", rows=5, placeholder=example(language), spellcheck="false")
    notation = controls.menu("Notation", LANGUAGE, LANGUAGES, language)
    send = controls.row(h.button(".primary")["Read it"], notation)
    return (
        h.div(".upload")[controls.upload("upload", "Choose a file", MAX_FILE_BYTES)],
        h.p(".muted")[_FILES],
        controls.form("typed", h.label(".control")[h.span[_PASTE], box], send),
    )
