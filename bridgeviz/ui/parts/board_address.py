"""A board and its address: the one is parsed from the other, and written back to it."""

from dataclasses import replace
from typing import Any

from bridgeviz.bidding.calls import PASS, PASSED_OUT, parse_call, words
from bridgeviz.board.board import Board, Terms
from bridgeviz.play import examples, laws
from bridgeviz.seats import parse_seat, parse_strain, seat_after
from bridgeviz.ui.kit.address import Address, Param, between, cleared, one_of
from bridgeviz.ui.parts import params
from bridgeviz.ui.parts.params import CALLS, CARDS, DEAL, ITEM, LEVEL, NUMBER, SEED

Changes = dict[Param[Any], Any]

SAMPLE = Board(
    board="3",
    dealer="S",
    vulnerable="EW",
    deal=examples.SAMPLE.deal,
    calls=("1S", "2H", "3H", "P", "4S", "P", "P", "P"),
    cards=examples.SAMPLE_PLAY,
    result=10,
)


def _moves(text: str) -> tuple[str, ...]:
    return tuple(
        parse_call(word) if word[0] in "1234567PpXx" else laws.parse_card(word)
        for word in words(text)
    )


# These three have no default here, where a board that lacks them differs from one that has them.
DEALER: Param[str | None] = Param("dealer", None, parse_seat)
TRUMP: Param[str | None] = Param("trump", None, parse_strain)
LEADER: Param[str | None] = Param("leader", None, parse_seat)

# The place on the board
AT: Param[int | None] = Param("at", None, between(0, 999))
BRANCH: Param[tuple[str, ...]] = Param("branch", (), _moves, "-".join)
BACK = Param("back", 0, between(0, 999))  # the steps taken back from the end of a branch
VIEW: Param[str | None] = Param("view", None, one_of(("bidding", "play")))

_TERMS: tuple[Param[Any], ...] = (TRUMP, LEADER, LEVEL)
PLACE = (AT, BRANCH, BACK, SEED, NUMBER)
OWN = (AT, BRANCH, BACK, VIEW)  # no other page reads these


def is_sample(address: Address) -> bool:
    """Whether this address holds no board, and so shows the sample."""
    settings = (DEAL, CALLS, VIEW, params.BOARD_NUMBER, params.VUL, params.RESULT)
    return not any(param in address for param in settings)


def board_at(address: Address) -> Board:
    """The record that an address of `/board` holds. Its cards end before any that is illegal."""
    board = SAMPLE if is_sample(address) else _unplayed(address)
    given = address[TRUMP], address[LEADER], address[LEVEL]
    trump, leader, level = board.terms
    terms = Terms(given[0] or trump, given[1] or leader, given[2] or level)
    if board is SAMPLE and CARDS not in address:
        return board.with_terms(terms)
    cards = address[CARDS]
    if board.deal:
        cards = laws.legal_part(laws.start(board.deal, terms.trump, terms.leader), cards)
    board = replace(board, cards=cards, result=address[params.RESULT])
    if cards and terms.trump == board.terms.trump:
        board = replace(board, trump=terms.trump, leader=terms.leader)
    return board if board.terms == terms else replace(board, as_if=terms)


def _unplayed(address: Address) -> Board:
    calls, trump, leader = address[CALLS], address[TRUMP], address[LEADER]
    board = Board(
        board=address[params.BOARD_NUMBER],
        table=address[params.TABLE],
        vulnerable=address[params.VUL],
        dealer=address[DEALER] or ("N" if calls else None),
        deal=address[DEAL],
        calls=calls,
        trump=trump,
        leader=leader,
    )
    if board.contract or not address[LEVEL]:
        return board
    contract = f"{address[LEVEL]}{trump or 'NT'}{address[params.DOUBLED]}"
    declarer = address[params.DECLARER] or (leader and seat_after(leader, 3))
    return replace(board, stated_contract=contract, stated_declarer=declarer)


def record_of(board: Board) -> Changes:
    """The changes that put this board in the address, and leave the place on it as it is."""
    if board.stated_contract == PASSED_OUT and not board.calls:
        board = board.with_calls([PASS] * 4)
    stated = "" if board.contract else board.stated_contract or ""
    is_usual = board.leader == board.lawful_leader
    return {
        params.BOARD_NUMBER: board.board,
        params.TABLE: board.table,
        params.VUL: board.vulnerable,
        DEALER: None if board.calls and board.dealer == "N" else board.dealer,
        DEAL: board.deal,
        CALLS: board.calls,
        **_terms_of(board),
        params.DOUBLED: "X" * stated.count("X"),
        params.DECLARER: board.stated_declarer if stated and not is_usual else None,
        CARDS: board.lawful_cards,
        params.RESULT: board.result,
    }


def _terms_of(board: Board) -> Changes:
    """The trumps, leader and level, less those that a finished auction settles."""
    if not board.contract:
        return {TRUMP: board.trump, LEADER: board.leader, LEVEL: board.level}
    bid = Board(dealer=board.dealer or "N", calls=board.calls).terms
    settings = zip(_TERMS, board.terms, bid, strict=True)
    return {param: None if value == settled else value for param, value, settled in settings}


def spelt_out(board: Board) -> Changes:
    """The terms of a board's play, for the pages on which no auction settles them."""
    if not (board.deal and board.contract):
        return {}
    return dict(zip(_TERMS, board.terms, strict=True))


def showing(board: Board, at: int | None = None, item: int | None = None) -> Changes:
    """The changes that show this board after `at` calls and cards, and nothing of the last board.

    `item` is its place in the visitor's file.
    """
    is_empty = not (board.deal or board.calls)
    place: Changes = {AT: at, VIEW: "bidding" if is_empty else None, ITEM: item}
    return record_of(board) | cleared(*PLACE) | place


def opening(board: Board, item: int | None = None) -> Changes:
    """The changes that show this board with its auction over and the opening lead still to come."""
    return showing(board, len(board.calls) if board.cards else None, item)
