"""Written calls held against the laws."""

from collections.abc import Iterable
from typing import NamedTuple

from bridgeviz.bidding.calls import PASS, Calls
from bridgeviz.bidding.laws import IllegalCall, Position, advance, is_over, objection

ALL_PASS = "AP"
EXTRA_PASS = "A pass after the end of the auction is dropped."


class Auction(NamedTuple):
    calls: Calls
    extra_pass: bool  # one was written after the end, and is not among the calls


def legal_auction(written: Iterable[str]) -> Auction:
    """These calls, with "all pass" turned into the passes still needed; or IllegalCall."""
    calls: list[str] = []
    position, extra_pass = Position(), False
    for call in written:
        if call == ALL_PASS:
            while not is_over(position):
                calls.append(PASS)
                position = advance(position, PASS)
        elif not (why := objection(position, call)):
            calls.append(call)
            position = advance(position, call)
        elif call == PASS:
            extra_pass = True
        else:
            raise IllegalCall(len(calls) + 1, call, why)
    return Auction(tuple(calls), extra_pass)
