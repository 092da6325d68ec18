"""Written calls held against the laws."""

from collections.abc import Iterable

from bridgeviz.bidding.calls import PASS, Calls
from bridgeviz.bidding.laws import IllegalCall, Position, advance, is_over, objection

ALL_PASS = "AP"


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
