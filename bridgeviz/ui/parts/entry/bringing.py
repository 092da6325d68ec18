"""What a board that was read does to the board on show: it edits it, or takes its place."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bridgeviz.board.board import Board
from bridgeviz.board.line import Line, Trial, dropped
from bridgeviz.cards.deals import Deal
from bridgeviz.errors import BridgeError
from bridgeviz.formats.labels import dealer_of
from bridgeviz.play.laws import CARDS
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit.address import Address, Values
from bridgeviz.ui.parts import board_address, params
from bridgeviz.ui.parts.board_address import SAMPLE


class Destination(NamedTuple):
    """A page's way from its address to a board, and back. Only Your board has a line beside it."""

    board_at: Callable[[Address], Board]
    showing: Callable[[Board, int | None], Values]  # a board, with its place in the visitor's file

    def after(self, address: Address, changes: Values) -> Board:
        """The record that the address would hold after these changes."""
        return self.board_at(address.changed(changes))

    def line_at(self, address: Address) -> Line:
        if self is YOUR_BOARD:
            return board_address.line_at(address)
        return Line.along(self.board_at(address), Trial(), ())


YOUR_BOARD = Destination(board_address.board_at, board_address.showing)


class Outcome(NamedTuple):
    """One thing that an entry may mean: its changes of address, and what to say of them."""

    changes: Values
    remark: str


Alternatives = dict[str, Outcome]  # what else it may mean, by the words on a button


def pasted(to: Destination, address: Address, read: Board) -> tuple[Outcome, Alternatives]:
    """What comes of a board that was typed or tapped in, which may be only a part of one."""
    record, shown = to.board_at(address), to.line_at(address).as_bid
    if read.board not in (None, record.board) or read.table not in (None, record.table):
        return another(to, address, read), {}
    if not read.deal:
        return _calls_alone(to, address, read)
    if _is_correction(read, record):
        return edit(to, address, read), {}
    if read.calls or read.trump:
        return another(to, address, read), {}
    if not record.deal:
        return edit(to, address, read), {}
    with_auction = replace(read, calls=shown.calls, dealer=read.dealer or shown.dealer)
    if shown.calls and shown.calls != record.calls:
        changes, remark = another(to, address, with_auction)
        return Outcome(changes, f"{remark} Your auction stays."), {}
    has_auction = shown.calls and record.deal != SAMPLE.deal
    others = {"Keep the last auction": another(to, address, with_auction)} if has_auction else {}
    return another(to, address, read), others


def _calls_alone(to: Destination, address: Address, read: Board) -> tuple[Outcome, Alternatives]:
    """Calls go on the visitor's own deal, if one is on show."""
    if not read.calls or to.board_at(address).deal in (None, SAMPLE.deal):
        return another(to, address, read), {}
    changes, remark = edit(to, address, read)
    on_this_deal, others = Outcome(changes, f"The calls are put on this deal. {remark}"), {}
    with suppress(BridgeError):  # the talk cannot show calls alone
        others["Show the calls by themselves"] = another(to, address, read)
    if read.warning:  # it may be about hands that came with the calls, and could not be read
        others = {"Put the calls on this deal": on_this_deal, **others}
        return Outcome({}, "Nothing has been changed."), others
    return on_this_deal, others


def edit(to: Destination, address: Address, read: Board) -> Outcome:
    """Gives the record and the line the parts that were read. A random finish is drawn anew."""
    before = to.line_at(address)
    after = before.edited(read)
    finish = address.values((params.SEED, params.NUMBER))
    if to is YOUR_BOARD:
        changes: Values = board_address.replacing(after) | finish
    else:
        # The talk's trumps and leader may have been chosen in spite of its auction.
        is_same_contract = before.record.contract_in_words == after.record.contract_in_words
        chosen = address.values((params.TRUMP, params.LEADER)) if is_same_contract else {}
        changes = {**to.showing(after.record, None), **chosen}
    stays = "The auction stays." if before.calls and not read.calls else ""
    return Outcome(changes, f"{dropped(before, after)} {stays} {_who_deals(read, after.record)}")


def another(to: Destination, address: Address, read: Board) -> Outcome:
    """Shows a board in place of the one on show."""
    record, shown = to.board_at(address), to.line_at(address).as_bid
    dealer = read.dealer or dealer_of(read.board) or _chosen_dealer(record)
    board = replace(read, dealer=dealer or ("N" if read.calls else None))
    is_lost = (shown.calls or record.cards) and shown != SAMPLE
    replaces = f"It takes the place of {record.name or 'your last board'}." if is_lost else ""
    return Outcome(to.showing(board, None), f"{replaces} {_who_deals(read, board)}")


def _chosen_dealer(record: Board) -> str | None:
    """The dealer on show, if the visitor chose it and it did not come with a board."""
    if record.deal == SAMPLE.deal:
        return None if record.dealer == SAMPLE.dealer else record.dealer
    return None if record.deal or record.board else record.dealer


def _who_deals(read: Board, board: Board) -> str:
    if read.dealer or not (board.dealer and (read.calls or read.board)):
        return ""
    return f"No dealer was given, so {SEAT_NAMES[board.dealer]} calls first."


def _is_correction(read: Board, record: Board) -> bool:
    """Whether this is the recorded board again, with no play or stated contract of its own."""
    has_own_play = read.cards != record.cards[: len(read.cards)]
    has_own_terms = not read.contract and read.trump and read.terms != record.terms
    is_alike = read.deal and record.deal and _mostly_agree(read.deal, record.deal)
    return bool(is_alike and not has_own_play and not has_own_terms)


def _mostly_agree(deal: Deal, other: Deal) -> bool:
    """Whether most cards lie alike. Two unrelated deals agree on about a quarter."""
    unmoved = sum(deal.holder(card) == other.holder(card) is not None for card in CARDS)
    return unmoved > 2 * max(deal.tricks, other.tricks)
