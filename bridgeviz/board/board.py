"""One board at one table, and the edits that make another from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from html import escape
from typing import NamedTuple

from bridgeviz.bidding.calls import PASSED_OUT, Calls, as_calls, contract, declarer, show
from bridgeviz.bidding.laws import is_over, replay
from bridgeviz.board.diagram import diagram
from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import counted
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, Start
from bridgeviz.seats import SEAT_NAMES, seat_after

BOOK = 6  # the tricks before those that a bid names
_SIDES = {"None": "Nobody", "NS": "N-S", "EW": "E-W", "All": "Both"}


class Terms(NamedTuple):
    """What a deal is played in: the trump suit or "NT", who leads, and the contract's level."""

    trump: str = "NT"
    leader: str = "W"
    level: int | None = None


@dataclass(frozen=True, slots=True)
class Board:
    """A board's deal, auction and play, as much of each as is known.

    A contract settles `trump`. The first card played settles `leader`, or else the declarer does.
    Give them only where there is no contract, or for an ending. Only `skipped` holds free text from
    the input, so a player's name cannot travel in any other field.
    """

    board: str | None = None  # its number
    dealer: str | None = None  # the seat of the first call
    deal: Deal | None = None  # a full deal or an ending
    calls: Calls = ()
    # A reader's remarks, which are no part of what makes two boards the same
    warning: str | None = field(default=None, compare=False)
    error: str | None = field(default=None, compare=False)  # why the deal or auction is left out
    reading: str | None = field(default=None, compare=False)  # which of two readings of typed calls
    other: "Board | None" = field(default=None, compare=False)  # the other one
    stated_contract: str | None = None  # what the file says, where no finished auction does
    stated_declarer: str | None = None
    swapped: bool = False  # dummy played the hand, which PBN marks with a caret
    table: str | None = None  # "Open", "Closed" or "Table 13"
    vulnerable: str | None = None  # "None", "NS", "EW" or "All"
    trump: str | None = None  # a suit or "NT"
    leader: str | None = None  # to the first trick
    cards: Cards = ()  # in the order played
    revoke_at: int | None = None  # the place in `cards` of the first revoke, from 1
    result: int | None = None  # declarer's tricks
    # The parts of typed text that were not read. They may be names: show them, but never save them.
    skipped: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if played := self.final_contract:
            object.__setattr__(self, "trump", strain_of(played))
        is_passed_out = played == PASSED_OUT and not self.cards
        object.__setattr__(self, "leader", None if is_passed_out else self._leader())

    def _leader(self) -> str | None:
        if self.cards and self.deal:
            return self.deal.holder(self.cards[0])
        if self.leader and (self.cards or self.is_ending):
            return self.leader
        return self.lawful_leader or self.leader

    @property
    def name(self) -> str | None:
        """The board's name, such as "Board 6" or "Board 6, Closed", if it has a number."""
        if not self.board:
            return None
        return f"Board {self.board}, {self.table}" if self.table else f"Board {self.board}"

    @property
    def particulars(self) -> list[str]:
        """What is known of the dealer and vulnerability: "South deals", "E-W vulnerable"."""
        said = [f"{SEAT_NAMES[self.dealer]} deals"] if self.dealer else []
        return [*said, f"{_SIDES[self.vulnerable]} vulnerable"] if self.vulnerable else said

    def is_vulnerable(self, seat: str) -> bool:
        return self.vulnerable in ("All", "NS" if seat in "NS" else "EW")

    @property
    def contract(self) -> str | None:
        """The contract that the calls reach, once they are finished."""
        return _contract(tuple(self.calls))

    @property
    def declarer(self) -> str | None:
        return _declarer(tuple(self.calls), self.dealer) if self.dealer and self.contract else None

    @property
    def final_contract(self) -> str | None:
        """The contract of the calls, or else the one that is stated."""
        return self.contract or self.stated_contract

    @property
    def final_declarer(self) -> str | None:
        return self.declarer or self.stated_declarer

    @property
    def level(self) -> int | None:
        played = self.final_contract
        return int(played[0]) if played and played != PASSED_OUT else None

    @property
    def contract_in_words(self) -> str | None:
        """The contract and declarer, such as "4♠X by North" or "Passed out"."""
        played, seat = self.final_contract, self.final_declarer
        if played == PASSED_OUT:
            return "Passed out"
        if played and seat:
            return f"{show(played)} by {SEAT_NAMES[seat]}"
        return show(played) if played else None

    @property
    def result_in_words(self) -> str | None:
        """The result, such as "11 tricks, made with 1 overtrick" or "8 tricks, down 2"."""
        if self.result is None:
            return None
        tricks = counted(self.result, "trick")
        if not self.level:
            return tricks
        over = self.result - BOOK - self.level
        if over < 0:
            return f"{tricks}, down {-over}"
        return f"{tricks}, made with {counted(over, 'overtrick')}" if over else f"{tricks}, made"

    @property
    def lawful_leader(self) -> str | None:
        """The player on declarer's left."""
        return seat_after(self.final_declarer) if self.final_declarer else None

    @property
    def terms(self) -> Terms:
        """What the cards are played in: notrump with West on lead, where nothing says otherwise."""
        usual = Terms()
        return Terms(self.trump or usual.trump, self.leader or usual.leader, self.level)

    @property
    def lawful_terms(self) -> Terms:
        """The same, but for a lead out of turn."""
        due = None if self.is_ending else self.lawful_leader
        return self.terms._replace(leader=due) if due else self.terms

    @property
    def start(self) -> Start | None:
        """What the play starts from, if the hands are known."""
        return Start(self.deal, self.terms.trump, self.terms.leader) if self.deal else None

    @property
    def lawful_cards(self) -> Cards:
        """The cards before any revoke: those that can be counted."""
        return self.cards[: self.revoke_at - 1] if self.revoke_at else self.cards

    @property
    def is_ending(self) -> bool:
        return self.deal is not None and self.deal.tricks < 13

    @property
    def tricks_won(self) -> int | None:
        """Declarer's tricks, if all 52 cards were played and none was a revoke."""
        seat = self.final_declarer
        if len(self.lawful_cards) < len(laws.CARDS) or not (seat and self.trump and self.leader):
            return None
        tricks = laws.tricks_of(self.cards, self.trump, self.leader)
        return sum(trick.winner in (seat, seat_after(seat, 2)) for trick in tricks)

    @property
    def diagram(self) -> str:
        return diagram(self.name, self.dealer, self.vulnerable, self.deal, self.calls)

    def with_calls(self, calls: str | Iterable[str], dealer: str | None = None) -> "Board":
        """This board with another auction or dealer, and its play as far as that is still legal."""
        replay(calls := as_calls(calls))
        dealer = dealer or self.dealer or ("N" if calls else None)
        if (calls, dealer) == (self.calls, self.dealer):
            return self
        board = self._unplayed(calls, dealer)
        if not (self.contract or board.contract):  # so no auction has a say in the play
            return replace(self, calls=calls, dealer=dealer, reading=None, other=None)
        if board.contract and self._starts_like(board):
            return self._played_on(board)
        if board.declarer and board.start:
            return board.with_cards(board.start.legal_part(self.lawful_cards))
        return board

    def with_cards(self, cards: str | Iterable[str]) -> "Board":
        """This board with another play, or IllegalCard. The result goes with the old play."""
        if (cards := laws.as_cards(cards)) == self.cards:
            return self
        if self.start:
            self.start.after(cards)
        trump, leader, _ = self.terms
        return replace(self, trump=trump, leader=leader, cards=cards, revoke_at=None, result=None)

    def with_deal(self, deal: Deal) -> "Board":
        """This board with other hands. The auction stays, and the play as far as it is legal."""
        if deal == self.deal:
            return self
        cards, revoke_at = as_played(Start(deal, self.terms.trump, self.terms.leader), self.cards)
        if revoke_at and revoke_at != self.revoke_at:  # the new hands made it, and no player did
            cards, revoke_at = cards[: revoke_at - 1], None
        result = self.result if cards == self.cards else None
        return replace(self, deal=deal, cards=cards, revoke_at=revoke_at, result=result)

    def with_parts(self, parts: "Board") -> "Board":
        """This board with whichever of hands, calls, dealer and vulnerability the other has."""
        board = self.with_calls(parts.calls or self.calls, parts.dealer)
        board = board.with_deal(parts.deal) if parts.deal else board
        return replace(board, vulnerable=parts.vulnerable or self.vulnerable)

    def with_terms(self, terms: Terms) -> "Board":
        """This board in a stated contract, or trumps and leader alone, in place of its own.

        A finished auction goes. The play and its result stay if the trumps and the leader do.
        """
        if terms == self.lawful_terms:
            return self
        trump, leader, level = terms
        declarer = (self.is_ending and self.final_declarer) or seat_after(leader, 3)
        board = replace(
            self._unplayed(() if self.contract else self.calls, self.dealer),
            stated_contract=f"{level}{trump}" if level else None,
            stated_declarer=declarer if level else None,
            trump=trump,
            leader=leader,
        )
        return self._played_on(board) if self._starts_like(board) else board

    def _unplayed(self, calls: Calls, dealer: str | None) -> "Board":
        board = Board(self.board, dealer, self.deal, calls, table=self.table)
        leader = self.leader if self.is_ending else None  # no auction says who won the last trick
        return replace(board, vulnerable=self.vulnerable, leader=leader)

    def _starts_like(self, other: "Board") -> bool:
        ours, theirs = self.lawful_terms, other.lawful_terms
        return (ours.trump, ours.leader) == (theirs.trump, theirs.leader)

    def _played_on(self, board: "Board") -> "Board":
        """That board with this one's play and result."""
        return replace(board, cards=self.cards, revoke_at=self.revoke_at, result=self.result)

    def _repr_html_(self) -> str:
        """The diagram, which a notebook shows."""
        return f"<pre>{escape(self.diagram)}</pre>"

    def as_json(self) -> dict[str, object]:
        """The board as `bridgeviz read` gives it.

        Nine keys are always there, with a deal only if it has 52 cards; the rest where they apply.
        """
        extras = {
            "vulnerable": self.vulnerable,
            "result": self.result,
            "revoke_at": self.revoke_at,
            "warning": self.warning,
            "error": self.error,
            "reading": self.reading,
            "other": self.other.as_json() if self.other else None,
        }
        return {
            "board": self.board,
            "dealer": self.dealer,
            "deal": str(self.deal) if self.deal and not self.is_ending else None,
            "calls": list(self.calls),
            "contract": self.contract,
            "declarer": self.declarer,
            "trump": self.trump,
            "leader": self.leader,
            "cards": list(self.cards),
        } | {key: value for key, value in extras.items() if value or value == 0}


def as_played(start: Start, cards: Cards) -> tuple[Cards, int | None]:
    """These cards as far as each was held in turn, and the place of the first revoke, from 1."""
    revoke_at = None
    for fault in start.faults(cards):
        if fault.why is not laws.Objection.REVOKE:
            return cards[: fault.place - 1], revoke_at
        revoke_at = revoke_at or fault.place
    return cards, revoke_at


def strain_of(played: str) -> str | None:
    """The strain of a contract such as "4SX". A pass-out has none."""
    return None if played == PASSED_OUT else played[1:].rstrip("X")


# A reader, or a page, asks these many times of each board.
_declarer = lru_cache(maxsize=8)(declarer)


@lru_cache(maxsize=8)
def _contract(calls: Calls) -> str | None:
    return contract(calls) if is_over(replay(calls)) else None
