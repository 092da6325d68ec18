"""The auction: its table of calls, the bidding box, and the auctions that each call leaves."""

from functools import lru_cache

from htpy import Element, Node, div, label, option, select, span, table, td, tr

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import BIDS, DOUBLE, PASS, REDOUBLE, Calls, show
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import delta
from bridgeviz.ui.pages.board import words
from bridgeviz.ui.pages.board.felt import legend, offer
from bridgeviz.ui.pages.board.line import Line
from bridgeviz.ui.pages.board.stepping import move_button
from bridgeviz.ui.parts import diagrams
from bridgeviz.ui.parts.board_address import VIEW

GAME = Auctions()


@lru_cache(maxsize=64)  # the longest auction takes a tenth of a second
def auctions_left(calls: Calls) -> list[int]:
    """The auctions that remain before the first call, and after each."""
    return [GAME.count, *(GAME.next_calls(calls[:made])[call] for made, call in enumerate(calls))]


@html.cached
def bidding_box(line: Line) -> Node:
    """The calls on offer, each over the auctions that it leaves; nothing, once there are none."""
    if not (left := GAME.next_calls(line.calls)):
        return None

    def button(call: str) -> Node:
        figure = words.short(left[call]) if call in left else None
        return offer(line, call, show(call), figure, "" if call in BIDS else call)

    box = controls.group("Bidding box", map(button, (PASS, DOUBLE, REDOUBLE, *BIDS)), "bids box")
    return box, legend(line, "call")


@html.cached
def auction(line: Line) -> Node:
    """The whole auction, in which any call can be tapped, and the ways to change it."""
    board = line.board
    dealer = board.dealer or "N"
    cells = [td] * diagrams.COLUMNS.index(dealer)
    cells += [
        td(class_=diagrams.STYLES.get(call))[move_button(line, place, show(call))]
        for place, call in enumerate(board.calls, 1)
    ]
    if not board.contract and not line.is_playing:
        cells.append(td(".waiting")["?"])
    rows = [tr[cells[first : first + 4]] for first in range(0, len(cells), 4)]
    return div(".auction")[
        line.shows_auction
        and div(".bidding")[table(aria_label="The auction")[diagrams.HEADINGS, rows]],
        not board.is_ending and controls.row(_dealer(line, dealer), _turn(line), _clear(line)),
    ]


def _dealer(line: Line, now: str) -> Element:
    seats = [
        option(value=delta(line.keeping(line.board.with_dealer(seat))), selected=seat == now)[name]
        for seat, name in SEAT_NAMES.items()
    ]
    return label(".control")[span["Dealer"], select(aria_label="Dealer")[seats]]


def _turn(line: Line) -> Node:
    """A deal with no contract can be bid, or played as it is."""
    board = line.board
    if not board.deal or board.declarer or (board.contract and line.is_playing):
        return None
    text, view = ("Bid it", "bidding") if line.is_playing else ("Just play it", "play")
    return controls.button(text, line.to(len(board.calls)) | {VIEW: view})


def _clear(line: Line) -> Node:
    """Takes away the auction and the play, and leaves the hands."""
    changes = line.keeping(line.board.with_calls(()).with_cards(()))
    view = "bidding" if line.board.calls else line.view
    return controls.button("Clear", changes | {VIEW: view} if line.moves else {})
