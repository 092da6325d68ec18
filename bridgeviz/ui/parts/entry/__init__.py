"""The one way to bring a board: a file, a paste or hand by hand.

What is on show is only ever in the address. The session keeps the file, and what was last read.
"""

from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Node

from bridgeviz.board.board import Board
from bridgeviz.formats.reader import MAX_FILE_BYTES, each_board
from bridgeviz.formats.typed.notation import LANGUAGES, example
from bridgeviz.ui.host.files import File
from bridgeviz.ui.host.reading import turn_to_read
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import Values, on_or_off
from bridgeviz.ui.kit.page import Action, Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts.entry import hand_by_hand, picker, understood
from bridgeviz.ui.parts.entry.picker import Picker
from bridgeviz.ui.parts.entry.stage import YOUR_BOARD, Stage
from bridgeviz.ui.parts.entry.understood import Understood
from bridgeviz.ui.parts.params import LANGUAGE

__all__ = ["EDIT", "FORMS", "PARAMS", "SCRIPTS", "Entry", "Stage", "draw", "forms", "read"]

EDIT = on_or_off("edit")  # opens Hand by hand
PARAMS = (EDIT, LANGUAGE)
SCRIPTS = ("parts/entry.js",)

_PASTE = "Or type or paste: calls, a deal, a handviewer link, or PBN or LIN text"
_FILES = (
    f"PBN, LIN or text, up to {MAX_FILE_BYTES // 2**20} MB. "
    "It is not stored, and players' names are ignored."
)


class Entry(NamedTuple):
    """The entry as one visitor finds it."""

    board: Board  # on show
    picker: Picker
    understood: Understood | None  # what was made of the last entry, while that is on show
    language: str
    is_editing: bool
    done: int  # how many entries have gone through, each of which closes the box
    is_news: bool  # one has just been made

    @property
    def source(self) -> Board | None:
        """The board on show as it was read, with what an address cannot hold, such as a revoke."""
        return self.understood.source if self.understood else self.picker.source


def read(visit: Visit, stage: Stage = YOUR_BOARD) -> Entry:
    """The entry beside the board that this address shows."""
    board, kept = stage.board_at(visit.address), visit.session.kept
    last: Understood | None = kept.get("understood")
    return Entry(
        board,
        picker.read(visit, stage, board),
        last if last and last.on_show == board else None,
        visit[LANGUAGE],
        visit[EDIT],
        kept.get("entries", 0),
        kept.pop("entry is news", False),
    )


def draw(entry: Entry, with_menu: bool = True) -> Node:
    """A button that opens the three ways in, the file's boards, and the reader's remarks."""
    hands, others = hand_by_hand.draw(entry.board.deal), _file_or_paste(entry.language)
    if entry.is_editing:
        ways = hands, controls.fold("others", "A file or a paste", others)
    else:
        ways = others, controls.fold("hands", "Hand by hand", hands)
    made, news = entry.understood, entry.is_news and f"entry {entry.done}"
    is_doubtful = bool(made and made.read.warning)  # so the box stays open, above the remark
    return h.div(".bring", data_show=not is_doubtful and news)[
        controls.fold(f"bring-{entry.done}", "Bring your own", ways, is_open=entry.is_editing),
        picker.draw(entry.picker) if with_menu else picker.lost(entry.picker),
        made and h.div(".understood", data_show=is_doubtful and news)[understood.draw(made)],
    ]


def _file_or_paste(language: str) -> Node:
    box = h.textarea(name="typed", rows=5, placeholder=example(language), spellcheck="false")
    return (
        h.div(".upload")[controls.upload("upload", "Choose a file", MAX_FILE_BYTES)],
        h.p(".muted")[_FILES],
        controls.form(
            "typed",
            h.label(".control")[h.span[_PASTE], box],
            controls.row(
                h.button(".primary")["Read it"],
                controls.menu("Notation", LANGUAGE, LANGUAGES, language),
            ),
        ),
    )


def forms(stage: Stage) -> dict[str, Action]:
    """The entry's forms, for a page that holds its board in this way."""
    actions = {
        "upload": _upload,
        "typed": _typed,
        "hands": _hands,
        "pick": picker.pick,
        "forget": picker.forget,
    }
    return {name: partial(action, stage) for name, action in actions.items()}


def _upload(stage: Stage, visit: Visit, fields: Fields) -> Values:
    with turn_to_read(len(fields.get("upload", ""))):
        file = File(each_board(controls.uploaded(fields, "upload"), language=visit[LANGUAGE]))
    if file.size > 1:
        return _several(stage, visit, file)
    changes = _one(visit, understood.whole(stage, visit.address, file.at(1)))
    return {**picker.forget(stage, visit, fields), **changes}


def _typed(stage: Stage, visit: Visit, fields: Fields) -> Values:
    text = fields.get("typed", "")
    with turn_to_read(len(text)):
        file = File(each_board(text, language=visit[LANGUAGE]))
    if file.size > 1:
        return _several(stage, visit, file)
    return _one(visit, understood.joined(stage, visit.address, file.at(1)))


def _hands(stage: Stage, visit: Visit, fields: Fields) -> Values:
    board = Board(deal=hand_by_hand.deal_in(fields))
    return _one(visit, understood.joined(stage, visit.address, board))


def _several(stage: Stage, visit: Visit, file: File) -> Values:
    picker.keep(visit.session, file)
    item, first = next((item, board) for item, board in enumerate(file, 1) if not board.error)
    visit.session.kept |= {"understood": None, "entry is news": True}
    return _closing(visit, stage.showing(first, item))


def _one(visit: Visit, made: Understood) -> Values:
    """Shows one board. The box closes, unless there is something to correct."""
    visit.session.kept |= {"understood": made, "entry is news": True}
    return made.changes if made.read.warning else _closing(visit, made.changes)


def _closing(visit: Visit, changes: Values) -> Values:
    visit.session.kept["entries"] = visit.session.kept.get("entries", 0) + 1
    return {**changes, EDIT: None}


FORMS = forms(YOUR_BOARD)
