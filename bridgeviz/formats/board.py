"""One board at one table, as much of it as the input gave."""

from collections.abc import Iterable
from dataclasses import dataclass

from bridgeviz.bidding.calls import PASS, Calls, contract, declarer
from bridgeviz.bidding.laws import IllegalCall, Position, advance, is_over, objection, replay
from bridgeviz.cards.deals import Deal

ALL_PASS = "AP"


@dataclass(frozen=True, slots=True)
class Board:
    """No field holds free text from the input, so a player's name cannot travel in one."""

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

    @property
    def contract(self) -> str | None:
        return contract(self.calls) if is_over(replay(self.calls)) else None

    @property
    def declarer(self) -> str | None:
        return declarer(self.calls, self.dealer) if self.dealer and self.contract else None

    def as_json(self) -> dict[str, object]:
        """Six keys always, with a deal only if it has 52 cards; the rest where they apply."""
        extras = {
            "warning": self.warning,
            "error": self.error,
            "reading": self.reading,
            "other": self.other.as_json() if self.other else None,
        }
        return {
            "board": self.board,
            "dealer": self.dealer,
            "deal": str(self.deal) if self.deal and self.deal.tricks == 13 else None,
            "calls": list(self.calls),
            "contract": self.contract,
            "declarer": self.declarer,
        } | {key: value for key, value in extras.items() if value}


def legal_auction(written: Iterable[str]) -> Calls:
    """These calls, with "all pass" turned into the passes still needed; or IllegalCall."""
    calls: list[str] = []
    position = Position()
    for call in written:
        if call == ALL_PASS:
            while not is_over(position):
                calls.append(PASS)
                position = advance(position, PASS)
        elif why := objection(position, call):
            raise IllegalCall(len(calls) + 1, call, why)
        else:
            calls.append(call)
            position = advance(position, call)
    return tuple(calls)
