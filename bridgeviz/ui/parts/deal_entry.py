"""Boards that a visitor types, pastes or uploads. They stay in that visitor's session."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import nullcontext

import htpy as h
from htpy import Node

from bridgeviz.bidding.calls import PASSED_OUT, show, show_calls
from bridgeviz.formats.board import Board
from bridgeviz.formats.notation import LANGUAGES, example
from bridgeviz.formats.pbn_writer import write_pbn
from bridgeviz.formats.reader import MAX_FILE_BYTES, read_boards
from bridgeviz.table import seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values, cleared, delta
from bridgeviz.ui.kit.visit import Download, Visit
from bridgeviz.ui.parts import diagrams, params

# Reading takes many times a file's size in memory, so big ones take turns.
_BIG, _BIG_FILE = 200_000, threading.Lock()


def play_of(contract: str | None, declarer: str | None) -> Values:
    """Trumps and leader, where a contract settles them."""
    if not contract or contract == PASSED_OUT:
        return {}
    trump = {params.TRUMP: contract[1:].rstrip("X")}
    return trump | ({params.LEADER: seat_after(declarer)} if declarer else {})


def _showing(board: Board) -> Values:
    contract = board.contract or board.stated_contract
    return {
        **cleared(*params.START, params.NUMBER),
        **play_of(contract, board.declarer or board.stated_declarer),
        params.DEAL: board.deal,
        params.CALLS: board.calls,
        params.DEALER: board.dealer,
    }


def deal_entry(visit: Visit) -> Node:
    """The one way to bring a board."""

    def read(source: bytes | str) -> Values:
        with _BIG_FILE if len(source) > _BIG else nullcontext():
            boards = read_boards(
                source, language=visit[params.LANGUAGE], dealer=visit[params.DEALER]
            )
        visit.session.kept["boards"] = boards
        return _showing(next(board for board in boards if not board.error))

    language = visit[params.LANGUAGE]
    typed = h.label(".control")[
        h.span["A deal, calls as you would write them, a handviewer link, or PBN or LIN text"],
        h.textarea(name="typed", rows=3, placeholder=example(language)),
    ]
    file = "Or a PBN, LIN or text file of up to 5 MB. It is not stored."
    return h.div(".stack")[
        controls.form(visit, "typed", lambda f: read(f["typed"]), typed, h.button["Read it"]),
        controls.upload(visit, "upload", file, read, MAX_FILE_BYTES),
        controls.menu("Notation of typed calls", params.LANGUAGE, LANGUAGES, language),
    ]


def _name(place: int, board: Board) -> str:
    name = f"Board {board.board}" if board.board else f"Item {place}"
    if board.contract:
        return f"{name}: {diagrams.result(board.calls, board.dealer or 'N')}"
    return f"{name}: {show(board.stated_contract)}" if board.stated_contract else name


def picker(visit: Visit) -> Node:
    """The file's boards, and what the reader had to say of the one on show."""
    boards: Sequence[Board] = visit.session.kept.get("boards", ())
    on_show = visit[params.CALLS], visit[params.DEAL]
    board = next((board for board in boards if (board.calls, board.deal) == on_show), None)
    choices = (
        h.option(value=delta(_showing(other)), selected=other is board)[_name(place, other)]
        for place, other in enumerate(boards[:200], 1)
    )
    menu = len(boards) > 1 and h.label(".control")[h.span["Board"], h.select[choices]]
    return menu, _remarks(board) if board else None


def _remarks(board: Board) -> Iterator[Node]:
    if board.error:
        yield html.notice(board.error)
    yield [html.aside(text) for text in (board.warning, board.reading) if text]
    if other := board.other:
        label = f"Read it the other way: {show_calls(other.calls[:8])}"
        yield controls.button(label, _showing(other))


def pbn_button(visit: Visit, name: str, boards: Sequence[Board]) -> Node:
    def make() -> Download:
        return Download(f"{name}.pbn", write_pbn(boards).encode())

    return controls.download(visit, f"{name}.pbn", "Save PBN", make)
