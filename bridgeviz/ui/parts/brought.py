"""The boards that a visitor has brought, and which of them the address is showing.

The session keeps them as they were read. What is on show is only ever in the address, so Back, the
picker and the cards cannot disagree.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from htpy import option
from markupsafe import Markup

from bridgeviz.bidding.calls import PASSED_OUT, Calls
from bridgeviz.board.board import Board
from bridgeviz.board.ranking import Row
from bridgeviz.cards.deals import Deal
from bridgeviz.errors import BridgeError
from bridgeviz.play import laws
from bridgeviz.seats import seat_after
from bridgeviz.ui.kit.address import Param, cleared, delta
from bridgeviz.ui.kit.html import rendered
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params

Changes = dict[Param[Any], Any]
LONGEST_MENU = 200  # boards; beyond that they are picked by number


@dataclass(eq=False)
class File:
    """The boards of one file. An item is a board's place among them, from 1."""

    boards: Sequence[Board]

    def name(self, item: int) -> str:
        return Row(item, self.boards[item - 1], None).name

    def label(self, item: int) -> str:
        return f"{self.name(item)}: {summary(self.boards[item - 1])}"

    def showing(self, item: int) -> Changes:
        return showing(self.boards[item - 1]) | {params.ITEM: item}

    def option(self, item: int, selected: bool = False) -> Markup:
        return rendered(
            option(value=delta(self.showing(item)), selected=selected)[self.label(item)]
        )

    @cached_property
    def options(self) -> list[Markup]:
        return [self.option(item) for item in range(1, len(self.boards) + 1)]

    @cached_property
    def faulty(self) -> list[int]:
        return [item for item, board in enumerate(self.boards, 1) if board.error]

    @cached_property
    def items_of(self) -> dict[Deal | None, list[int]]:
        found: dict[Deal | None, list[int]] = {}
        for item, board in enumerate(self.boards, 1):
            found.setdefault(board.deal, []).append(item)
        return found


@dataclass
class Brought:
    file: File | None = None
    singles: deque[Board] = field(default_factory=lambda: deque(maxlen=20))  # the latest first
    is_news: bool = False  # something has been read, and not yet pointed out


def by(visit: Visit) -> Brought:
    kept: Brought = visit.session.kept.setdefault("brought", Brought())
    return kept


def summary(board: Board) -> str:
    """A few words that tell a board from its neighbours."""
    if board.error:
        return "has a fault"
    if board.calls and not board.contract:
        return "unfinished auction"
    return contract_of(board) or ("ending" if board.is_ending else "deal only")


def contract_of(board: Board) -> str:
    named = Row(1, board, None).contract
    return "Passed out" if named == PASSED_OUT else named or ""


def play_of(board: Board) -> Changes:
    """Its trumps, leader and level. What it does not settle goes back to the default."""
    contract = board.contract or board.stated_contract
    level = int(contract[0]) if contract and contract != PASSED_OUT else None
    return {params.TRUMP: board.trump, params.LEADER: board.leader, params.LEVEL: level}


def showing(board: Board) -> Changes:
    """The changes of address that show this board, and nothing of the last."""
    if board.calls and not board.dealer:
        board = replace(board, dealer=params.DEALER.default)
    return {
        **cleared(params.NUMBER, params.SEED),
        **play_of(board),
        params.DEAL: board.deal,
        params.DEALER: board.dealer,
        params.CALLS: board.calls,
        params.CARDS: board.lawful_cards,
    }


def item_on_show(visit: Visit) -> int | None:
    """The file's board with these cards or, if there are none, with these calls."""
    file, deal, calls = by(visit).file, visit[params.DEAL], visit[params.CALLS]
    if not file:
        return None
    items, named = file.items_of.get(deal, []), visit[params.ITEM]
    if named and named in items and (deal or file.boards[named - 1].calls == calls):
        return named
    if not (deal or calls):
        return None
    # A link may have dropped the item, and two tables have the same cards.
    same_calls = (item for item in items if file.boards[item - 1].calls == calls)
    return next(same_calls, items[0] if deal and items else None)


def origin(visit: Visit) -> Board | None:
    """The board on show as it was read, before the visitor changed anything."""
    deal, calls, kept = visit[params.DEAL], visit[params.CALLS], by(visit)
    boards = [board for board in kept.singles if board.deal == deal]
    if kept.file and (item := item_on_show(visit)):
        boards.insert(0, kept.file.boards[item - 1])
    same_calls = (board for board in boards if board.calls == calls)
    return next(same_calls, boards[0] if deal and boards else None)


def on_show(visit: Visit) -> Board:
    """All that the address says of the board, with the number and vulnerability it came with."""
    source, deal, calls = origin(visit) or Board(), visit[params.DEAL], visit[params.CALLS]
    dealer = visit[params.DEALER] if calls or source.dealer else None
    board = Board(source.board, dealer, deal, calls)
    board = replace(board, table=source.table, vulnerable=source.vulnerable)
    if not deal:
        return board
    trump, leader, level = visit[params.TRUMP], visit[params.LEADER], visit[params.LEVEL]
    cards = _lawful(deal, trump, leader, visit[params.CARDS])
    if _plays_as(source, visit) and (source.calls, source.dealer) == (calls, dealer):
        return source if cards == source.lawful_cards else _with_cards(source, visit, cards)
    if board.contract and not _plays_as(replace(board, leader=leader), visit):
        board = replace(board, calls=())  # the visitor has chosen another contract
    if level and not board.contract:
        contract = f"{level}{trump}"
        if source.stated_contract and source.stated_contract.rstrip("X") == contract:
            contract = source.stated_contract
        board = replace(board, stated_contract=contract, stated_declarer=seat_after(leader, 3))
    if cards or board.is_ending or params.TRUMP in visit.address or params.LEADER in visit.address:
        return _with_cards(board, visit, cards)
    return board


def _plays_as(board: Board, visit: Visit) -> bool:
    play = play_of(board)
    if visit[params.LEVEL] is None:
        del play[params.LEVEL]  # the first links had none
    return all(visit[param] == (value or param.default) for param, value in play.items())


def _with_cards(board: Board, visit: Visit, cards: laws.Cards) -> Board:
    trump, leader = visit[params.TRUMP], visit[params.LEADER]
    return replace(board, trump=trump, leader=leader, cards=cards, revoke_at=None)


def _lawful(deal: Deal, trump: str, leader: str, cards: laws.Cards) -> laws.Cards:
    try:
        laws.replay(laws.start(deal, trump, leader), cards)
    except BridgeError:
        return ()
    return cards


def bidding(visit: Visit, calls: Calls) -> Changes:
    """The changes that put these calls on the cards on show. A contract brings its trumps, leader
    and level, and takes back cards that were played to another."""
    deal, dealer = visit[params.DEAL], visit[params.DEALER]
    board, source = Board(dealer=dealer, deal=deal, calls=calls), origin(visit)
    if source and (source.calls, source.dealer) == (calls, dealer):
        board = source  # its lead may have been out of turn
    elif board.is_ending:
        board = replace(board, leader=visit[params.LEADER])
    if not deal or board.contract in (None, PASSED_OUT):
        return {params.CALLS: calls}
    same_play = (board.trump, board.leader) == (visit[params.TRUMP], visit[params.LEADER])
    return {params.CALLS: calls} | play_of(board) | ({} if same_play else cleared(params.CARDS))
