"""Names the board on show, offers the others of its file, and passes on the reader's remarks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from bridgeviz.bidding.calls import show_calls
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted, parse_number
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, Values, href
from bridgeviz.ui.kit.figures import csv_buttons
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import brought, params
from bridgeviz.ui.parts.brought import File

_FAULTS_SHOWN = 10
_NONE_PICKED = "Pick one of your boards"
_LOST = (
    "Your file's other boards are gone: a reload forgets them, and a link does not hold them. "
    "Upload the file again to get them back. "
)


def picker(visit: Visit, shows_example: bool = True) -> Node:
    """Nothing, until the visitor has brought something. Most pages show an example deal when there
    is no other, which must not pass for the visitor's own."""
    kept = brought.by(visit)
    is_news, kept.is_news = kept.is_news, False
    file = kept.file
    parts = html.rendered(
        lost_file(visit),
        _choice(visit, file) if file and len(file.boards) > 1 else _caption(visit),
        _remarks(visit, shows_example),
        _faults(visit, file) if file and file.faulty else None,
    )
    return bool(parts) and h.div(".picker", data_show=is_news and "board")[parts]


def lost_file(visit: Visit) -> Node:
    if params.ITEM not in visit.address or brought.by(visit).file:
        return None
    return html.aside([_LOST, controls.button("OK", {params.ITEM: None}, style="small")])


def _caption(visit: Visit) -> Node:
    source = brought.origin(visit)
    if not source or not source.board:
        return None
    return h.p[h.b[_as_shown(visit, f"Board {source.board}", source)]]


def _as_shown(visit: Visit, name: str, source: Board) -> str:
    """A contract is named only while it is the one on show."""
    values = brought.showing(source)

    def differs(*settings: Param[Any]) -> bool:
        return any(visit[param] != (values[param] or param.default) for param in settings)

    if differs(params.CALLS):
        return f"{name}, with other calls" if source.calls else f"{name}, with your calls"
    if source.calls and source.dealer and differs(params.DEALER):
        return f"{name}, with another dealer"
    if source.trump and differs(params.TRUMP, params.LEADER):
        return f"{name}, in another contract"
    return f"{name}: {brought.summary(source)}"


def _choice(visit: Visit, file: File) -> Node:
    item, size = brought.item_on_show(visit), len(file.boards)
    now = _as_shown(visit, file.name(item), file.boards[item - 1]) if item else None
    if size > brought.LONGEST_MENU:
        return _by_place(visit, file, now)
    options = list(file.options)
    if item and now == file.label(item):
        options[item - 1] = file.option(item, selected=True)
    else:
        options.insert(0, html.rendered(h.option(value="", selected=True)[now or _NONE_PICKED]))
    return h.div(".choice")[
        h.label(".control")[h.select(aria_label="Board")[Markup().join(options)]],
        html.link(f"Rank all {size:,}", href("boards", params.carried(visit))),
    ]


def _by_place(visit: Visit, file: File, now: str | None) -> Node:
    size = len(file.boards)

    def pick(text: str) -> Values:
        if not 1 <= (item := parse_number(text)) <= size:
            raise BridgeError(f"The file's boards run from 1 to {size:,}.")
        return file.showing(item)

    label = f"Pick one of the {size:,} boards, by its place in the file"
    return (
        now and h.p[h.b[now], f" (place {brought.item_on_show(visit):,})"],
        controls.entry(visit, "place", label, "Show", pick, f"1 to {size:,}"),
        list_fold(visit, file),
    )


def list_fold(visit: Visit, file: File) -> Node:
    """Every board of the file as CSV, with nothing counted."""

    def rows() -> html.Rows:
        return [
            {
                "Place": item,
                "Board": file.name(item),
                "Dealer": board.dealer or "",
                "Deal": str(board.deal or ""),
                "Calls": " ".join(board.calls),
                "Result": brought.summary(board),
                "Remark": board.error or board.warning or "",
            }
            for item, board in enumerate(file.boards, 1)
        ]

    def buttons() -> Node:
        return controls.row(csv_buttons(visit, "list-of-boards", rows))

    return controls.fold(visit, "board-list", "Download the list of boards", buttons, "quiet")


def _faults(visit: Visit, file: File) -> Node:
    rest = "The list of boards" if len(file.boards) > brought.LONGEST_MENU else "The Boards page"

    def inside() -> Node:
        shown, more = file.faulty[:_FAULTS_SHOWN], len(file.faulty) - _FAULTS_SHOWN
        return (
            [html.aside(f"{file.name(item)}: {file.boards[item - 1].error}") for item in shown],
            more > 0 and h.p[f"{rest} has {counted(more, 'more fault')}."],
        )

    label = f"The file has {counted(len(file.faulty), 'board')} with a fault"
    return controls.fold(visit, "faults", label, inside, "quiet faults")


def _as_read(visit: Visit) -> Board | None:
    """The reading that gave the calls on show."""
    deal, calls, source = visit[params.DEAL], visit[params.CALLS], brought.origin(visit)
    for board in brought.by(visit).singles:
        if calls and board.deal in (deal, None):
            if board.calls == calls and not (source and source.calls == calls):
                return board
            if board.other and board.other.calls == calls:
                return replace(board.other, other=board)
    return source if source and source.calls == calls else None


def _remarks(visit: Visit, shows_example: bool) -> Iterator[Node]:
    if not (board := _as_read(visit)):
        return
    source = brought.origin(visit) or board
    if board.error:
        yield html.notice(board.error)
    said = [board.warning, board.reading]
    if board.calls and not board.dealer:
        dealer = SEAT_NAMES[visit[params.DEALER]]
        if source.dealer == visit[params.DEALER]:
            said.append(f"{dealer} deals this board, and so calls first.")
        else:
            said.append(f"No dealer was given, so {dealer} calls first.")
    if not visit[params.DEAL] and shows_example:
        said.append("No cards were given, so the deal shown is an example.")
    elif visit[params.DEAL] and not board.deal and not source.board:
        said.append("The calls are put on the cards already shown.")
    if any(said):
        yield html.aside([" ".join(filter(None, said)), " ", _other_way(visit, board.other)])


def _other_way(visit: Visit, other: Board | None) -> Node:
    if not other:
        return None
    calls = show_calls(other.calls[:8]) + (" …" if len(other.calls) > 8 else "")
    changes = brought.bidding(visit, other.calls)
    return controls.button(f"Read it the other way: {calls}", changes, style="small")
