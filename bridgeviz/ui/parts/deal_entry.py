"""The one way to bring a board: upload it, type or paste it, or enter it hand by hand."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace

import htpy as h
from htpy import Node

from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.formats.pbn.writer import file_name, write_pbn
from bridgeviz.formats.reader import MAX_FILE_BYTES, read_boards
from bridgeviz.formats.typed.notation import LANGUAGES, example
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import Values
from bridgeviz.ui.kit.visit import Download, Visit
from bridgeviz.ui.parts import brought, hand_entry, params
from bridgeviz.ui.parts.picker import picker

__all__ = ["deal_entry", "file_entry", "pbn_button", "picker"]

# Reading takes many times a file's size in memory, so big ones take turns.
_BIG, _BIG_FILE = 200_000, threading.Lock()
_PRIVACY = (
    f"PBN, LIN or text files of up to {MAX_FILE_BYTES // 2**20} MB. "
    "They are not stored, and names in them are ignored."
)


def deal_entry(visit: Visit) -> Node:
    """One row of buttons, each of which opens what it needs."""

    def typed(boards: Sequence[Board]) -> Values:
        return _keep_file(visit, boards) if len(boards) > 1 else _keep_one(visit, boards[0])

    def by_hand(fields: Mapping[str, str]) -> Values:
        return _keep_one(visit, Board(deal=hand_entry.deal_in(fields)))

    def hands() -> Node:
        return controls.form(visit, "hands", by_hand, hand_entry.FIELDS)

    label = "Calls as you would write them, a deal, a handviewer link, or PBN or LIN text"
    return _ways(
        visit,
        controls.fold(visit, "typed", "Type or paste", lambda: _text_box(visit, label, typed)),
        controls.fold(visit, "hands", "Hand by hand", hands),
    )


def file_entry(visit: Visit) -> Node:
    """For a page of many boards, where whatever is pasted counts as a file."""

    def pasted(boards: Sequence[Board]) -> Values:
        if len(boards) == 1 and not boards[0].deal:
            raise BridgeError("That holds no cards. An auction alone belongs on Your auction.")
        return _keep_file(visit, boards)

    label = "PBN or LIN text, or handviewer links"
    return _ways(
        visit,
        controls.fold(visit, "typed", "Paste boards", lambda: _text_box(visit, label, pasted)),
    )


def _ways(visit: Visit, *others: Node) -> Node:
    def uploaded(data: bytes) -> Values:
        return _keep_file(visit, _read(visit, data))

    return h.div(".bring", role="group", aria_label="Bring your own")[
        controls.upload(visit, "upload", "Upload a file", uploaded, MAX_FILE_BYTES),
        others,
        not brought.by(visit).file and h.p(".muted")[_PRIVACY],
    ]


def _text_box(visit: Visit, label: str, keep: Callable[[Sequence[Board]], Values]) -> Node:
    language = visit[params.LANGUAGE]
    box = h.textarea(name="typed", rows=4, placeholder=example(language), spellcheck="false")
    return controls.form(
        visit,
        "typed",
        lambda fields: keep(_read(visit, fields.get("typed", ""))),
        h.label(".control")[h.span[label], box],
        controls.row(
            h.button(".primary")["Read it"],
            controls.menu("Notation of calls", params.LANGUAGE, LANGUAGES, language),
        ),
    )


def _read(visit: Visit, source: bytes | str) -> list[Board]:
    with _BIG_FILE if len(source) > _BIG else nullcontext():
        return read_boards(source, language=visit[params.LANGUAGE])


def _announce(visit: Visit) -> None:
    brought.by(visit).is_news = True
    visit.session.unfolded -= {"typed", "hands"}


def _keep_file(visit: Visit, boards: Sequence[Board]) -> Values:
    file = brought.by(visit).file = brought.File(boards)
    _announce(visit)
    return file.showing(next(item for item, board in enumerate(boards, 1) if not board.error))


def _keep_one(visit: Visit, board: Board) -> Values:
    """The file stays. Calls alone join the cards on show, and cards alone join the calls."""
    last, deal, dealer = brought.origin(visit) or Board(), visit[params.DEAL], visit[params.DEALER]
    is_another = _is_another_board(visit, board, last)
    if is_another and dealer == last.dealer:
        dealer = params.DEALER.default
    kept = brought.by(visit)
    kept.singles.appendleft(board)
    _announce(visit)

    if not board.deal and not is_another:
        board = replace(board, deal=deal)
    elif not (deal or board.calls or board.trump):
        board = replace(board, calls=visit[params.CALLS])
    if board.calls:
        board = replace(board, dealer=board.dealer or dealer)
    return brought.showing(board) | ({} if kept.file else {params.ITEM: None})


def _is_another_board(visit: Visit, board: Board, last: Board) -> bool:
    """A file's board may have been bid at many tables, but a pasted one has had its auction."""
    if board.deal or board.board not in (None, last.board):
        return True
    return bool(last.deal and last.calls) and not brought.item_on_show(visit)


def pbn_button(visit: Visit, name: str, boards: Sequence[Board]) -> Node:
    """The board on show is saved whole, and under its own number if it has one."""

    def make() -> Download:
        if len(boards) != 1:
            return Download(f"{name}.pbn", write_pbn(boards).encode())
        board = _whole(visit, boards[0])
        own_name = file_name(board) if board.board or board.is_ending else f"{name}.pbn"
        return Download(own_name, write_pbn([board]).encode())

    return controls.download(visit, f"{name}.pbn", "Save PBN", make)


def _whole(visit: Visit, board: Board) -> Board:
    known = brought.on_show(visit)
    if not board.deal or board.deal != known.deal:
        return board
    if board.cards in ((), known.lawful_cards):
        return known
    return replace(known, trump=board.trump, leader=board.leader, cards=board.cards, revoke_at=None)
