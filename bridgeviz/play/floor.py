"""A proved floor under the play orders of every deal. docs/all-deals.md gives the proof."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bridgeviz.cards.deals import hand_size

# Line n is the output of `bridgeviz floor --cards n --recompute --json`.
FILE = Path(__file__).parent / "stored" / "floors.jsonl"

SLOTS = 8_388_593  # tables that the search remembers, in 24 bytes each; a prime spreads them well
NEEDED_MB = 500  # those, and Python, NumPy and numba, with room to spare


class Floors(NamedTuple):
    """No deal has fewer play orders than these, in notrump and with trumps."""

    notrump: int
    trumps: int

    def as_json(self) -> dict[str, str]:
        return {"notrump": str(self.notrump), "trumps": str(self.trumps)}


def stored(cards: int = 13) -> Floors:
    """The floors that `recompute` gave, for so many cards in each hand and each suit."""
    figures = json.loads(FILE.read_text(encoding="utf-8").splitlines()[hand_size(cards) - 1])
    return Floors(int(figures["notrump"]), int(figures["trumps"]))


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
