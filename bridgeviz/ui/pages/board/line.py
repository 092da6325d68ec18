"""The line on show: a board's record or a branch off it, and the place reached in it.

A move is a call or a card, and a place is a number of moves made.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from bridgeviz.bidding.calls import CALLS, Calls
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, IllegalCard
from bridgeviz.ui.kit.address import cleared
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import board_address
from bridgeviz.ui.parts.board_address import AT, BACK, BRANCH, PLACE, VIEW, Changes, record_of
from bridgeviz.ui.parts.params import CARDS

Moves = tuple[str, ...]


def moves_of(board: Board) -> Moves:
    """A board's calls, and then its cards if there are hands to play them from."""
    return board.calls + (board.cards if board.deal else ())


@dataclass(frozen=True)
class Line:
    """A board to step through. Its methods give the changes of address for each kind of step."""

    record: Board
    board: Board  # the whole of the line: the record itself, unless this is a branch
    place: int
    view: str | None = None  # "bidding" or "play", where the auction leaves that open

    @cached_property
    def moves(self) -> Moves:
        return moves_of(self.board)

    @property
    def is_branch(self) -> bool:
        return self.board != self.record

    @property
    def calls(self) -> Calls:
        """The calls made so far."""
        return self.board.calls[: self.place]

    @property
    def cards(self) -> Cards:
        """The cards played so far."""
        return self.moves[len(self.board.calls) : self.place]

    @property
    def is_playing(self) -> bool:
        """Whether the choice on offer is a card, and not a call."""
        board = self.board
        if not board.deal or self.place < len(board.calls):
            return False
        if self.cards or board.declarer:
            return True
        return self.view == "play" if self.view else bool(board.cards) or not board.calls

    @property
    def is_played_out(self) -> bool:
        return self.board.deal is not None and len(self.cards) == 4 * self.board.deal.tricks

    @property
    def shows_auction(self) -> bool:
        """Whether there is an auction, or one is about to begin."""
        return bool(self.board.calls) or not self.is_playing

    @property
    def really_made(self) -> str | None:
        """The record's next move, if the line has kept to the record so far."""
        recorded = moves_of(self.record)
        is_on_record = self.moves[: self.place] == recorded[: self.place]
        return recorded[self.place] if is_on_record and self.place < len(recorded) else None

    @property
    def fork(self) -> int:
        """The place at which the line leaves the record."""
        return _shared(moves_of(self.record), self.moves)

    def to(self, place: int) -> Changes:
        """Goes to a place in this line. No changes, if there is no such place."""
        if not 0 <= place <= len(self.moves):
            return {}
        if not self.is_branch:
            return cleared(*PLACE) | {AT: place}
        return self._along(self.moves) | {BACK: len(self.moves) - place}

    def choosing(self, move: str) -> Changes:
        """Makes a move: a step forward if it is the line's next, and otherwise a branch."""
        if self.moves[self.place : self.place + 1] == (move,):
            return self.to(self.place + 1)
        return self._along((*self.moves[: self.place], move))

    def leaving_the_branch(self) -> Changes:
        """Goes back to the record, where the branch left it."""
        return cleared(*PLACE) | {AT: min(self.fork, self.place)}

    def keeping(self, board: Board) -> Changes:
        """Makes this board the record, at the same place if it has one."""
        at = self.place if self.place < len(moves_of(board)) else None
        return record_of(board) | cleared(*PLACE) | {AT: at}

    def _along(self, moves: Moves) -> Changes:
        fork = _shared(moves_of(self.record), moves)
        return cleared(*PLACE) | {AT: fork, BRANCH: moves[fork:]}


def _shared(ours: Moves, theirs: Moves) -> int:
    """The number of moves with which two lines begin alike."""
    pairs = zip(ours, theirs, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def line_along(record: Board, moves: Moves, view: str | None) -> Line:
    """The line of these moves, at its end. BridgeError, if one of them is illegal."""
    if moves_of(record)[: len(moves)] == moves:
        return Line(record, record, len(moves), view)
    calls = tuple(takewhile(CALLS.__contains__, moves))
    cards = moves[len(calls) :]
    if cards and not record.deal:
        raise BridgeError("There are no hands to play those cards from.")
    board = record.with_calls(calls).with_cards(cards)
    return Line(record, replace(board, result=None), len(moves), view)


def line_in(visit: Visit) -> Line:
    """The line that the address holds. The sample board opens at its opening lead."""
    record, at = _record(visit), visit[AT]
    if at is None and board_address.is_sample(visit.address) and CARDS not in visit.address:
        at = len(record.calls)
    made = moves_of(record)[:at]
    try:
        line = line_along(record, made + visit[BRANCH], visit[VIEW])
    except BridgeError as error:
        visit.overrule(BRANCH, error)
        line = line_along(record, made, visit[VIEW])
    if not line.is_branch:
        return line
    line = replace(line, place=max(line.place - visit[BACK], 0))
    if visit.pressed and line.fork == len(moves_of(record)) and record.result is None:
        visit.settle(line.keeping(line.board))  # nothing is lost, so the record simply grows
        return replace(line, record=line.board)
    return line


def _record(visit: Visit) -> Board:
    record = board_address.board_at(visit.address)
    if record.start and len(record.cards) < len(visit[CARDS]):
        try:
            laws.replay(laws.start(*record.start), visit[CARDS])
        except IllegalCard as error:
            visit.remark(f"{error} The play is shown up to that card.")
    if not board_address.is_sample(visit.address):
        visit.settle(record_of(record))
        visit.implied = board_address.spelt_out(record)
    return record
