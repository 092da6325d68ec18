"""A proved floor under the play orders of every deal. docs/all-deals.md gives the proof."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, product
from math import factorial, prod
from pathlib import Path
from typing import NamedTuple

from bridgeviz.cards.deals import hand_size
from bridgeviz.errors import BridgeError

# Line n is the output of `bridgeviz floor --cards n --recompute --json`.
FILE = Path(__file__).parent / "stored" / "floors.jsonl"

SLOTS = 8_388_593  # tables that the search remembers, in 24 bytes each; a prime spreads them well
NEEDED_MB = 500  # those, and Python, NumPy and numba, with room to spare

Table = tuple[tuple[int, ...], ...]  # [seat, counted from the leader][suit, trumps first]: a length


class Floors(NamedTuple):
    """No deal has fewer play orders than these, in notrump and with trumps."""

    notrump: int
    trumps: int

    @property
    def least(self) -> int:
        """The floor that holds in any strain."""
        return min(self)

    def as_json(self) -> dict[str, str]:
        return {"notrump": str(self.notrump), "trumps": str(self.trumps)}


def stored(cards: int = 13) -> Floors:
    """The floors that `recompute` gave, for so many cards in each hand and each suit."""
    figures = json.loads(FILE.read_text(encoding="utf-8").splitlines()[hand_size(cards) - 1])
    return Floors(int(figures["notrump"]), int(figures["trumps"]))


def check_budget(memory_mb: int) -> None:
    """Refuses a budget that is too small for `recompute`."""
    if memory_mb < NEEDED_MB:
        raise BridgeError(
            f"Searching for the floor needs {NEEDED_MB:,} MB of memory, "
            f"and the budget is {memory_mb:,} MB."
        )


def recompute(cards: int = 13, progress: Callable[[float], None] = lambda _: None) -> Floors:
    """Searches every table for the least floor, in notrump and then with trumps.

    `progress` is called with the fraction of the work done.
    """
    cards = hand_size(cards)
    from bridgeviz.play.floor_search import least_floor, new_memory  # numba is slow to import

    memory = new_memory(SLOTS)
    # With trumps there are four times the tables.
    notrump = least_floor(cards, False, memory, lambda done: progress(done / 5))
    trumps = least_floor(cards, True, memory, lambda done: progress((1 + 4 * done) / 5))
    return Floors(notrump, trumps)


def table_floor(table: Table, trumps: bool) -> int:
    """The floor under every deal with this table: Π length! × F(table).

    This is the plain recursion, which the search is tested against. It is quick only for
    endings and flat hands.
    """

    @cache
    def suit_orders(table: Table) -> int:
        """F: the ways to choose the suits, when an adversary names each trick's winner."""
        if not any(table[0]):
            return 1
        return sum(
            min(suit_orders(_after(table, trick, winner)) for winner in _rivals(trick, trumps))
            for trick in _tricks(table)
        )

    return prod(map(factorial, chain(*table))) * suit_orders(table)


def _tricks(table: Table) -> Iterator[tuple[int, ...]]:
    """Every legal choice of a suit for each seat."""
    leader, *others = ([suit for suit in range(4) if hand[suit]] for hand in table)
    for led in leader:
        yield from product([led], *([led] if led in held else held for held in others))


def _rivals(trick: tuple[int, ...], trumps: bool) -> list[int]:
    """The seats that played the winning suit. The ranks would say which of them wins."""
    winning = 0 if trumps and 0 in trick else trick[0]
    return [seat for seat in range(4) if trick[seat] == winning]


def _after(table: Table, trick: tuple[int, ...], winner: int) -> Table:
    """The table that the trick leaves, with the seats counted from its winner."""
    hands = [list(hand) for hand in table]
    for hand, suit in zip(hands, trick, strict=True):
        hand[suit] -= 1
    return tuple(map(tuple, hands[winner:] + hands[:winner]))
