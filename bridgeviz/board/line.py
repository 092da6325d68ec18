"""A line beside a board's record: another contract, other calls and cards, and a place in them.

A move is a call or a card, and a place is a number of moves made. Nothing that is tried in a line
alters its record.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from bridgeviz.bidding.calls import CALLS, Calls
from bridgeviz.board.board import Board, Terms
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted
from bridgeviz.play.laws import Cards

Moves = tuple[str, ...]


class Trial(NamedTuple):
    """The parts of another contract that are being tried. The rest are as bid."""

    trump: str | None = None
    leader: str | None = None
    level: int | None = None

    @classmethod
    def between(cls, bid: Terms, wanted: Terms) -> "Trial":
        return cls(
            wanted.trump if wanted.trump != bid.trump else None,
            wanted.leader if wanted.leader != bid.leader else None,
            wanted.level if wanted.level != bid.level else None,
        )

    def over(self, bid: Terms) -> Terms:
        return Terms(self.trump or bid.trump, self.leader or bid.leader, self.level or bid.level)


def recorded(record: Board, trial: Trial) -> Moves:
    """The record's calls, and its lawful cards if they can be played in the contract tried."""
    bid = record.lawful_terms
    is_playable = record.deal and trial.over(bid)._replace(level=bid.level) == bid
    return record.calls + (record.lawful_cards if is_playable else ())


@dataclass(frozen=True)
class Line:
    """The moves on show, which may be the record's own, and the place reached among them."""

    record: Board
    trial: Trial
    calls: Calls
    cards: Cards
    place: int
    view: str | None = None  # "bidding" or "play", where the auction leaves that open

    @classmethod
    def along(cls, record: Board, trial: Trial, moves: Moves) -> "Line":
        """The line at the end of these moves. While they keep to the record, it goes on with it."""
        whole = recorded(record, trial)
        if whole[: len(moves)] != moves:
            whole = moves
        calls = tuple(takewhile(CALLS.__contains__, whole))
        return cls(record, trial, calls, whole[len(calls) :], len(moves))

    @cached_property
    def as_bid(self) -> Board:
        """The board as the line's auction leaves it, or IllegalCall."""
        if self.calls == self.record.calls:
            return self.record
        return replace(self.record.with_cards(()), result=None).with_calls(self.calls)

    @cached_property
    def as_tried(self) -> Board:
        """The same, in the contract that is being tried."""
        return self.as_bid.with_terms(self.terms)

    @cached_property
    def board(self) -> Board:
        """The whole line as a board, or BridgeError if one of its moves is illegal."""
        board = self.as_tried
        if self.cards and not board.deal:
            raise BridgeError("There are no hands to play those cards from.")
        if board.deal and self.cards != board.lawful_cards:
            board = board.with_cards(self.cards)
        return replace(board, result=board.tricks_won) if board.result is None else board

    @cached_property
    def terms(self) -> Terms:
        return self.trial.over(self.as_bid.lawful_terms)

    @property
    def is_trying(self) -> bool:
        """Whether the cards are played in another contract than the auction's."""
        return self.terms != self.as_bid.lawful_terms

    @cached_property
    def moves(self) -> Moves:
        return self.calls + self.cards

    @cached_property
    def recorded(self) -> Moves:
        return recorded(self.record, self.trial)

    @cached_property
    def fork(self) -> int:
        """The place at which the line's own moves begin."""
        return _shared(self.recorded, self.moves)

    @property
    def own_moves(self) -> Moves:
        return self.moves[self.fork :]

    @property
    def has_left(self) -> bool:
        """Whether the line departs from the record, and does not just go on from its end."""
        avoids_revoke = bool(self.own_moves and self.record.revoke_at)
        return self.is_trying or self.fork < len(self.recorded) or avoids_revoke

    @property
    def called(self) -> Calls:
        """The calls made so far."""
        return self.calls[: self.place]

    @property
    def played(self) -> Cards:
        """The cards played so far."""
        return self.moves[len(self.calls) : self.place]

    @cached_property
    def is_playing(self) -> bool:
        """Whether the choice on offer is a card, and not a call."""
        if not self.record.deal or self.place < len(self.calls):
            return False
        if self.played or self.as_bid.declarer:
            return True
        if self.view:
            return self.view == "play"
        return bool(self.cards) or self.is_trying or not self.calls

    @property
    def is_played_out(self) -> bool:
        return self.record.deal is not None and len(self.played) == 4 * self.record.deal.tricks

    @property
    def really_made(self) -> str | None:
        """The record's next move, if the line has kept to the record so far."""
        is_ahead = self.place <= self.fork and self.place < len(self.recorded)
        return self.recorded[self.place] if is_ahead else None

    def edited(self, parts: Board) -> "Line":
        """The record and the line with these parts. Each keeps as much as is still legal."""
        record = self.record.with_parts(parts)
        moves = recorded(record, self.trial)
        if self.own_moves:
            calls = self.as_bid.with_parts(parts).calls
            start = Line(record, self.trial, calls, (), 0).as_tried.start
            moves = calls + (start.legal_part(self.cards) if start else ())
        line = Line.along(record, self.trial, moves)
        place = self.place if line.calls == self.calls else len(line.calls) + len(self.played)
        return replace(line, place=min(place, len(moves)))

    def kept(self) -> "Line":
        """This line as the record."""
        moves = recorded(self.board, Trial())
        place = self.place - (len(self.calls) - len(self.board.calls))
        return Line.along(self.board, Trial(), moves[: max(place, 0)])


def _shared(ours: Moves, theirs: Moves) -> int:
    """The number of moves with which two lines begin alike."""
    pairs = zip(ours, theirs, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def dropped(before: Line, after: Line) -> str:
    """A sentence that says what an edit has lost of a record and its line; empty, if nothing."""
    old, new, lost = before.record, after.record, []
    if new.calls[: len(old.calls)] != old.calls:
        lost.append("the recorded auction")
    if before.calls not in (old.calls, after.calls[: len(before.calls)]):
        lost.append("your own auction")
    if old.stated_contract and old.contract_in_words != new.contract_in_words:
        lost.append("the contract")
    if cards := _cards_cut(old.cards, new.cards):
        lost.append(f"{cards} of the recorded play")
    if before.own_moves and (cards := _cards_cut(before.cards, after.cards)):
        lost.append(f"{cards} of your own line")
    if old.result not in (None, new.result):
        lost.append("the result")
    listed = " and ".join(filter(None, (", ".join(lost[:-1]), *lost[-1:])))
    return listed and f"That dropped {listed}."


def _cards_cut(before: Cards, after: Cards) -> str | None:
    kept = _shared(before, after)
    cut = counted(len(before) - kept, "card")
    return None if kept == len(before) else f"the last {cut}" if kept else f"the {cut}"
