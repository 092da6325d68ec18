"""What is made of one board that was brought: how it joins the board on show, and what to say."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from htpy import Node, div, p

from bridgeviz.bidding.calls import Calls, show_calls
from bridgeviz.board.board import Board
from bridgeviz.cards.deals import Deal
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.numerals import counted
from bridgeviz.play.laws import CARDS
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import Address, Values
from bridgeviz.ui.parts.board_address import DEALER, SAMPLE
from bridgeviz.ui.parts.entry.stage import Stage
from bridgeviz.ui.parts.params import ITEM

_MOST_SKIPPED, _MOST_CALLS = 6, 16  # that are quoted


class Understood(NamedTuple):
    """One entry: what was read, what it does to the address, and what else it could have meant."""

    read: Board
    source: Board  # the same, with whatever it took from the board that was on show
    changes: Values
    on_show: Board  # after those changes
    remark: str
    offers: dict[str, Values]  # buttons, by their words


class _Choice(NamedTuple):
    """A board to show, and its place in the visitor's file if it is one of those."""

    board: Board
    item: int | None = None


def whole(stage: Stage, address: Address, read: Board) -> Understood:
    """A board that stands by itself. Only a dealer that the visitor has chosen carries over."""
    return _understood(stage, address, read, _Choice(_with_dealer(read, address)))


def joined(stage: Stage, address: Address, read: Board) -> Understood:
    """A board that was typed or tapped in. Calls or cards alone complete the board on show."""
    shown, alone = stage.board_at(address), _Choice(_with_dealer(read, address))
    if read.board not in (None, shown.board) or (read.deal and (read.calls or read.trump)):
        return whole(stage, address, read)
    if read.deal:
        return _cards(stage, address, read, read.deal)
    if not shown.deal or shown.deal == SAMPLE.deal:
        return whole(stage, address, read)

    both = _Choice(_labelled(shown.with_calls(read.calls), read), address[ITEM])
    apart = {"Show the calls by themselves": alone}
    if read.warning:  # it may be about hands that came with the calls, and could not be read
        offers = {"Put the calls on this deal": both, **apart}
        made = _understood(stage, address, read, both, "Nothing has been changed.", offers)
        return made._replace(source=shown, changes={}, on_show=shown)
    return _understood(stage, address, read, both, "The calls are put on this deal.", apart)


def _cards(stage: Stage, address: Address, read: Board, deal: Deal) -> Understood:
    """Cards alone: a correction of the deal on show, the hands for its auction, or a new board."""
    shown, alone = stage.board_at(address), _Choice(_with_dealer(read, address))
    both = _Choice(_labelled(shown.with_deal(deal), read))
    if shown.deal and not _is_correction(deal, shown.deal):
        has_own_auction = shown.calls and shown.deal != SAMPLE.deal
        offers = {"Keep the last auction": both} if has_own_auction else {}
        return _understood(stage, address, read, alone, "", offers)
    remark = "The auction stays." if shown.calls else ""
    if len(both.board.cards) < len(shown.cards):
        kept = counted(len(both.board.cards), "card")
        remark += f" The play stops after {kept}, as the next can no longer be played."
    return _understood(stage, address, read, both, remark)


def _is_correction(deal: Deal, of: Deal) -> bool:
    """Whether most cards lie where they did. Two unrelated deals agree on about a quarter."""
    unmoved = sum(deal.holder(card) == of.holder(card) is not None for card in CARDS)
    return unmoved > 2 * max(deal.tricks, of.tricks)


def _with_dealer(board: Board, address: Address) -> Board:
    return replace(board, dealer=board.dealer or address[DEALER] or ("N" if board.calls else None))


def _labelled(board: Board, read: Board) -> Board:
    """The board with the dealer and vulnerability that were read, if any were."""
    board = replace(board, vulnerable=read.vulnerable or board.vulnerable)
    return board.with_dealer(read.dealer) if read.dealer else board


def _understood(
    stage: Stage,
    address: Address,
    read: Board,
    choice: _Choice,
    remark: str = "",
    others: dict[str, _Choice] | None = None,
) -> Understood:
    others = dict(others or {})
    if read.other:
        other = choice._replace(board=choice.board.with_calls(read.other.calls))
        others[f"Read it the other way: {_in_brief(read.other.calls)}"] = other
    if choice.board.dealer and read.calls and not read.dealer:
        remark += f" No dealer was given, so {SEAT_NAMES[choice.board.dealer]} calls first."
    changes, offers = stage.showing(*choice), dict(_offers(stage, others))
    return Understood(read, choice.board, changes, stage.after(address, changes), remark, offers)


def _offers(stage: Stage, choices: dict[str, _Choice]) -> Iterator[tuple[str, Values]]:
    for words, choice in choices.items():
        try:
            yield words, stage.showing(*choice)
        except BridgeError:  # this page cannot show such a board
            continue


def draw(made: Understood) -> Node:
    """What was understood, what was skipped, and a button for each other meaning."""
    read = made.read
    buttons = [controls.button(words, to, style="small") for words, to in made.offers.items()]
    return div(class_=["notice", read.warning and "problem"], role="status")[
        read.warning and p[read.warning],
        p[" ".join(filter(None, (_contents(read), read.reading, made.remark.strip())))],
        bool(read.skipped) and p(".muted")[_skipped(read.skipped)],
        bool(buttons) and controls.row(buttons),
    ]


def _contents(board: Board) -> str:
    parts = [
        board.deal and f"four hands of {counted(board.deal.tricks, 'card')}",
        board.calls and f"the calls {_in_brief(board.calls)}",
        board.stated_contract and board.contract_in_words,
        board.cards and f"{counted(len(board.cards), 'card')} played",
    ]
    return f"Understood: {'; '.join(map(str, filter(None, parts))) or 'no cards and no calls'}."


def _in_brief(calls: Calls) -> str:
    more = len(calls) - _MOST_CALLS
    return show_calls(calls[:_MOST_CALLS]) + (f" and {more} more" if more > 0 else "")


def _skipped(pieces: tuple[str, ...]) -> str:
    more = len(pieces) - _MOST_SKIPPED
    listed = ", ".join(quoted(piece, 40) for piece in pieces[:_MOST_SKIPPED])
    return f"Skipped: {listed}{f' and {more} more' if more > 0 else ''}."
