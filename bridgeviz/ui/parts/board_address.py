"""A board's record and the line beside it, read from an address of `/board` and written back."""

from contextlib import suppress
from dataclasses import replace

from bridgeviz.bidding.calls import PASS, PASSED_OUT, parse_call, words
from bridgeviz.board.board import Board, as_played
from bridgeviz.board.line import Line, Moves, Trial, recorded
from bridgeviz.errors import BridgeError
from bridgeviz.play import examples, laws
from bridgeviz.seats import parse_seat, parse_strain, seat_after
from bridgeviz.ui.kit.address import (
    LENT,
    Address,
    Param,
    Values,
    between,
    cleared,
    on_or_off,
    one_of,
)
from bridgeviz.ui.parts import params
from bridgeviz.ui.parts.params import CALLS, CARDS, DEAL, DEALER, LEADER, LEVEL, TRUMP, Params

SAMPLE = Board(
    board="3",
    dealer="S",
    vulnerable="EW",
    deal=examples.SAMPLE.deal,
    calls=("1S", "2H", "3H", "P", "4S", "P", "P", "P"),
    cards=examples.SAMPLE_PLAY,
    result=10,
)


def _moves(text: str) -> Moves:
    return tuple(
        parse_call(word) if word[0] in "1234567PpXx" else laws.parse_card(word)
        for word in words(text)
    )


IF_TRUMP: Param[str | None] = Param("if-trump", None, parse_strain)
IF_LEADER: Param[str | None] = Param("if-leader", None, parse_seat)
IF_LEVEL: Param[int | None] = Param("if-level", None, between(1, 7))
AT: Param[int | None] = Param("at", None, between(0, 999))  # the record's moves that are made
BRANCH: Param[Moves] = Param("branch", (), _moves, "-".join)  # the line's own, from there on
BACK = Param("back", 0, between(0, 999))  # the steps taken back from the end of those
VIEW: Param[str | None] = Param("view", None, one_of(("bidding", "play")))
MAKES = on_or_off("makes")  # counts how often the contract makes, which is slow

RECORD: Params = (DEALER, *params.BOARD)
TRIAL: Params = (IF_TRUMP, IF_LEADER, IF_LEVEL)
PLACE: Params = (AT, BRANCH, BACK, params.SEED, params.NUMBER)
LINE: Params = (*TRIAL, *PLACE, VIEW, MAKES)


def is_sample(address: Address) -> bool:
    """Whether this address holds no board, and so shows the sample."""
    settings = (DEAL, CALLS, VIEW, params.BOARD_NUMBER, params.VUL, params.RESULT)
    return not any(param in address for param in settings)


def board_at(address: Address) -> Board:
    """The record. Its cards end before any that the player on turn does not hold."""
    if is_sample(address) and CARDS not in address:
        return SAMPLE
    board = SAMPLE if is_sample(address) else _unplayed(address)
    trump, leader = board.terms.trump, address.given(LEADER) or board.terms.leader
    cards, revoke_at = address[CARDS], None
    if board.deal:
        cards, revoke_at = as_played(laws.Start(board.deal, trump, leader), cards)
    board = replace(board, cards=cards, revoke_at=revoke_at, result=address[params.RESULT])
    return replace(board, trump=trump, leader=leader) if cards else board


def _unplayed(address: Address) -> Board:
    leader = address.given(LEADER)
    board = Board(
        board=address[params.BOARD_NUMBER],
        table=address[params.TABLE],
        vulnerable=address[params.VUL],
        dealer=address[DEALER] if address[CALLS] else address.given(DEALER),
        deal=address[DEAL],
        calls=address[CALLS],
        trump=address.given(TRUMP),
        leader=leader,
        swapped=address[params.SWAPPED],
    )
    declarer = address[params.DECLARER]
    if board.contract:
        return replace(board, stated_declarer=board.declarer and declarer)
    if not address[LEVEL]:
        return board
    contract = f"{address[LEVEL]}{address[TRUMP]}{address[params.DOUBLED]}"
    declarer = declarer or (leader and seat_after(leader, 3))
    return replace(board, stated_contract=contract, stated_declarer=declarer)


def record_of(board: Board) -> Values:
    """The changes that make this board the record. They leave out what its auction settles."""
    if board.stated_contract == PASSED_OUT and not board.calls:
        board = board.with_calls([PASS] * 4)
    stated = "" if board.contract else board.stated_contract or ""
    has_usual_leader = board.leader == board.lawful_leader
    has_usual_declarer = has_usual_leader if stated else board.stated_declarer == board.declarer
    return {
        params.BOARD_NUMBER: board.board,
        params.TABLE: board.table,
        params.VUL: board.vulnerable,
        DEALER: None if board.calls and board.dealer == DEALER.default else board.dealer,
        DEAL: board.deal,
        CALLS: board.calls,
        TRUMP: None if board.contract else board.trump,
        LEADER: None if board.contract and has_usual_leader else board.leader,
        LEVEL: None if board.contract else board.level,
        params.DOUBLED: "X" * stated.count("X"),
        params.DECLARER: None if has_usual_declarer else board.stated_declarer,
        params.SWAPPED: board.swapped,
        CARDS: board.cards,
        params.RESULT: board.result,
    }


def line_at(address: Address) -> Line:
    """The line, without any random finish. An illegal branch is left out."""
    with suppress(BridgeError):
        return checked_line_at(address)
    return checked_line_at(address.without(BRANCH))


def checked_line_at(address: Address) -> Line:
    """The line, or BridgeError if its branch is illegal. The sample opens at its opening lead."""
    record, at = board_at(address), address[AT]
    trial = Trial(address[IF_TRUMP], address[IF_LEADER], address[IF_LEVEL])
    if at is None and record is SAMPLE:
        at = len(record.calls)
    line = Line.along(record, trial, recorded(record, trial)[:at] + address[BRANCH])
    back = address[BACK] if line.own_moves else 0
    line = replace(line, place=max(line.place - back, 0), view=address[VIEW])
    _ = line.board  # which checks its moves
    return line


def place_in(line: Line, place: int) -> Values:
    """The changes that show this line's moves, at this place."""
    if not line.own_moves:
        return cleared(*PLACE) | {AT: place}
    return cleared(*PLACE) | {AT: line.fork, BRANCH: line.own_moves, BACK: len(line.moves) - place}


def showing(board: Board, item: int | None = None) -> Values:
    """The changes that make this the visitor's board, with its opening lead still to come.

    `item` is its place in their file.
    """
    at = len(board.calls) if board.cards else None
    place: Values = {AT: at, VIEW: _view_of(board), params.ITEM: item}
    return record_of(board) | cleared(*LINE, LENT) | place


def _view_of(record: Board) -> str | None:
    """A record with neither hands nor calls needs a view, to tell it from the sample."""
    return None if record.deal or record.calls else "bidding"


def replacing(line: Line) -> Values:
    """The changes that put this record and its line in place of those on show."""
    trial = dict(zip(TRIAL, line.trial, strict=True))
    place = place_in(line, line.place) | {VIEW: _view_of(line.record)}
    return record_of(line.record) | trial | place
