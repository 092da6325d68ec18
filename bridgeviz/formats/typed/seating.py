"""Who made each typed call, and so which passes were left unwritten."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bridgeviz.bidding.calls import PASS, RUNG, Calls
from bridgeviz.formats.records import ALL_PASS
from bridgeviz.formats.typed.words import Word
from bridgeviz.seats import SEATS

AS_PARTNERS = "Read as two partners' calls, with the opponents passing throughout."
AS_SEATS = "Read as the calls of consecutive seats, with every pass written."
AS_SIDES = "Read with the opponents in brackets, and a pass between two calls by one side."


class Reading(NamedTuple):
    calls: Calls  # not yet checked against the laws
    sentence: str = ""


def readings(written: Sequence[Word], unfinished: bool = False) -> list[Reading]:
    """The ways to seat calls that have no headings, the one to take first."""
    calls = tuple(word.text for word in written)
    seats = Reading(calls, AS_SEATS)
    if any(word.bracketed for word in written):
        sides = Reading(by_sides(written), AS_SIDES)
        return [sides, seats] if _fits_brackets(written) else [sides]
    partners = Reading(closed(by_sides(written)), AS_PARTNERS)
    bids = calls[:-1] if calls[-1] in (PASS, ALL_PASS) and not unfinished else calls
    if unfinished and calls[-1] == PASS:
        return [seats]
    return [partners, seats] if bids and all(call in RUNG for call in bids) else [seats, partners]


def by_sides(written: Sequence[Word]) -> Calls:
    """Two calls in a row by one side imply a pass between them."""
    # Three bare passes at the end are everybody's, not one side's.
    ending = [(word.text, word.bracketed) for word in written[-3:]]
    if ending == [(PASS, False)] * 3 and any(word.bracketed for word in written):
        return (*by_sides(written[:-3]), ALL_PASS)
    calls = [written[0].text]
    for before, word in pairwise(written):
        if before.bracketed == word.bracketed and word.text != ALL_PASS:
            calls.append(PASS)
        calls.append(word.text)
    return tuple(calls)


def by_seats(seated: Sequence[tuple[str, str]]) -> Calls:
    """Calls from (seat, call) pairs. Whoever is skipped has passed."""
    calls = [seated[0][1]]
    for (before, _), (seat, call) in pairwise(seated):
        if call != ALL_PASS:
            calls += [PASS] * ((SEATS.index(seat) - SEATS.index(before) - 1) % 4)
        calls.append(call)
    return tuple(calls)


def closed(calls: Calls) -> Calls:
    """When a player passes partner's bid, the silent opponent's pass ends the auction."""
    passed = len(calls) > 2 and calls[-2:] == (PASS, PASS) and calls[-3] != PASS
    return (*calls, PASS) if passed else calls


def _fits_brackets(written: Sequence[Word]) -> bool:
    """Whether taking turns keeps the bracketed calls on one side and the bare bids on the other."""
    sides = {
        (turn + word.bracketed) % 2
        for turn, word in enumerate(written)
        if word.bracketed or word.text not in (PASS, ALL_PASS)
    }
    return len(sides) == 1
