"""Boards that a visitor types, pastes or uploads. They stay in that visitor's session."""

import threading
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

import streamlit as st

from bridgeviz.bidding.calls import PASSED_OUT, show, show_calls
from bridgeviz.formats.board import Board
from bridgeviz.formats.notation import LANGUAGES, example
from bridgeviz.formats.reader import read_boards
from bridgeviz.numerals import counted
from bridgeviz.table import seat_after
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import attempt, complaint, csv_button, opened, say, showing

_LONGEST_MENU = 200  # boards; beyond that they are picked by number
_FAULTS_SHOWN = 10
# Reading takes many times a file's size in memory, so big ones take turns.
_BIG, _BIG_FILE = 200_000, threading.Lock()


def play_of(contract: str | None, declarer: str | None) -> address.Values:
    """Trumps and leader, where a contract settles them."""
    if not contract or contract == PASSED_OUT:
        return {}
    trump = {p.TRUMP: contract[1:].rstrip("X")}
    return trump | ({p.LEADER: seat_after(declarer)} if declarer else {})


def _show(board: Board) -> None:
    st.session_state["board"] = board
    address.change(
        {
            **address.cleared(*p.PLAY),
            **play_of(
                board.contract or board.stated_contract, board.declarer or board.stated_declarer
            ),
            p.DEAL: board.deal,
            p.CALLS: board.calls,
            p.DEALER: board.dealer or address.read(p.DEALER),
        }
    )


def _pick(place: int) -> None:
    st.session_state["place"] = place
    _show(st.session_state["boards"][place - 1])


def _read(source: bytes | str) -> None:
    language, dealer = address.read(p.LANGUAGE), address.read(p.DEALER)
    with _BIG_FILE if len(source) > _BIG else nullcontext():
        boards = read_boards(source, language=language, dealer=dealer)
    st.session_state["boards"] = boards
    _pick(next(place for place, board in enumerate(boards, 1) if not board.error))


def text_box() -> None:
    language = address.read(p.LANGUAGE)
    with st.form("typed-form", border=False):
        label = "Calls as you would write them, a handviewer link, or PBN or LIN text"
        st.text_area(label, key="typed", placeholder=example(language), height=130)
        read = ("typed", lambda: _read(st.session_state["typed"]))
        st.form_submit_button("Read it", type="primary", on_click=attempt, args=read)
        complaint("typed")
    say(controls.menu("Notation of typed calls", p.LANGUAGE, LANGUAGES, language))


def upload_box() -> None:
    def read() -> None:
        st.session_state.pop("boards", None)
        if file := st.session_state["upload"]:
            _read(file.getvalue())

    label = "A PBN, LIN or text file of up to 5 MB. It is not stored, and names in it are ignored."
    st.file_uploader(label, key="upload", on_change=attempt, args=("upload", read))
    complaint("upload")


def _name(place: int, board: Board) -> str:
    name = f"Board {board.board}" if board.board else f"Item {place}"
    return f"{name} ({board.table})" if board.table else name


def _summary(board: Board) -> str:
    if board.error:
        return "has a fault"
    if board.contract:
        return markup.result(board.calls, board.dealer or "N")
    if board.calls:
        return "unfinished auction"
    return "deal only" + (f", {show(board.stated_contract)}" if board.stated_contract else "")


def picker() -> None:
    boards: Sequence[Board] = st.session_state.get("boards", ())
    if len(boards) < 2:
        return
    label = f"Pick one of the {len(boards):,} boards"
    picked = showing("board-picker", st.session_state["place"], _pick)
    if len(boards) > _LONGEST_MENU:
        st.number_input(f"{label}, by its place in the file", 1, len(boards), **picked)
    else:
        names = {n: f"{n}. {_name(n, b)}: {_summary(b)}" for n, b in enumerate(boards, 1)}
        st.selectbox(label, list(names), format_func=names.__getitem__, **picked)
    faults = [f"{_name(n, b)}: {b.error}" for n, b in enumerate(boards, 1) if b.error]
    if more := len(faults[_FAULTS_SHOWN:]):
        faults[_FAULTS_SHOWN:] = [f"The list below has {counted(more, 'more fault')}."]
    say(*(markup.notice(fault, "aside") for fault in faults))
    if box := opened("Download the list of boards", "board-list"):
        with box:
            csv_button("Save CSV", "boards", (_row(n, b) for n, b in enumerate(boards, 1)))


def _row(place: int, board: Board) -> dict[str, object]:
    return {
        "Board": _name(place, board),
        "Dealer": board.dealer or "",
        "Deal": str(board.deal or ""),
        "Calls": " ".join(board.calls),
        "Result": _summary(board),
        "Remark": board.error or board.warning or "",
    }


def remarks() -> None:
    """What the reader had to say of the board on show, for as long as it is on show."""
    board: Board | None = st.session_state.get("board")
    if not board or (board.calls, board.deal) != (address.read(p.CALLS), address.read(p.DEAL)):
        return
    say(
        markup.notice(board.error) if board.error else "",
        *(markup.notice(text, "aside") for text in (board.warning, board.reading) if text),
    )
    if other := board.other:
        swapped = replace(other, other=replace(board, other=None))
        label = (
            f"Read it the other way: {show_calls(other.calls[:8])}{' …' * (len(other.calls) > 8)}"
        )
        st.button(label, on_click=_show, args=(swapped,), wrap=True)
