"""One board at one table, as much of it as the input gave."""

from dataclasses import dataclass
from functools import lru_cache

from bridgeviz.bidding.calls import PASSED_OUT, Calls, contract, declarer
from bridgeviz.bidding.laws import is_over, replay
from bridgeviz.cards.deals import Deal
from bridgeviz.play.laws import Cards
from bridgeviz.seats import seat_after


@dataclass(frozen=True, slots=True)
class Board:
    """No field holds free text from the input, so a player's name cannot travel in one.

    A contract settles `trump`. The first card played settles `leader`, or else the declarer does.
    Give them only where there is no contract, or for an ending.
    """

    board: str | None = None  # its number
    dealer: str | None = None  # the seat of the first call
    deal: Deal | None = None  # a full deal or an ending
    calls: Calls = ()
    warning: str | None = None
    error: str | None = None  # why the deal or the auction is left out
    reading: str | None = None  # which of two legal readings of typed calls this is
    other: "Board | None" = None  # the other one
    stated_contract: str | None = None  # what the file says, where no finished auction does
    stated_declarer: str | None = None
    table: str | None = None  # "Open", "Closed" or "Table 13"
    vulnerable: str | None = None  # "None", "NS", "EW" or "All"
    trump: str | None = None  # a suit or "NT"
    leader: str | None = None  # to the first trick
    cards: Cards = ()  # in the order played
    revoke_at: int | None = None  # the place in `cards` of the first revoke, from 1
    result: int | None = None  # declarer's tricks

    def __post_init__(self) -> None:
        if played := self.contract or self.stated_contract:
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
    def contract(self) -> str | None:
        """That of the calls, once they are finished."""
        return _contract(tuple(self.calls))

    @property
    def declarer(self) -> str | None:
        return declarer(self.calls, self.dealer) if self.dealer and self.contract else None

    @property
    def lawful_leader(self) -> str | None:
        """The player on declarer's left."""
        seat = self.declarer or self.stated_declarer
        return seat_after(seat) if seat else None

    @property
    def lawful_cards(self) -> Cards:
        """The cards before any revoke: those that can be counted."""
        return self.cards[: self.revoke_at - 1] if self.revoke_at else self.cards

    @property
    def is_ending(self) -> bool:
        return self.deal is not None and self.deal.tricks < 13

    def as_json(self) -> dict[str, object]:
        """Nine keys always, with a deal only if it has 52 cards; the rest where they apply."""
        extras = {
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
        } | {key: value for key, value in extras.items() if value}


def strain_of(played: str) -> str | None:
    """The strain of a contract such as "4SX". A pass-out has none."""
    return None if played == PASSED_OUT else played[1:].rstrip("X")


@lru_cache(maxsize=8)  # a reader asks several times of each board
def _contract(calls: Calls) -> str | None:
    return contract(calls) if is_over(replay(calls)) else None
