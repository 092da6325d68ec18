"""Exact counts of the ways to bid, deal and play a hand of bridge.

The names below are the public API. Everything else may change between releases.
"""

from typing import TYPE_CHECKING

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import contract, declarer
from bridgeviz.bidding.laws import IllegalCall, Rules
from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.formats.reader import read_boards
from bridgeviz.play.exact import OverBudget, count_plays
from bridgeviz.table import BridgeError

__all__ = [
    "DEALS",
    "Auctions",
    "BridgeError",
    "Deal",
    "IllegalCall",
    "OverBudget",
    "Rules",
    "contract",
    "count_plays",
    "declarer",
    "estimate_plays",
    "read_boards",
]

if TYPE_CHECKING:
    from bridgeviz.play.estimate import estimate_plays
else:

    def __getattr__(name: str) -> object:
        """The estimate needs NumPy, which would make every import slow."""
        if name != "estimate_plays":
            raise AttributeError(f"module 'bridgeviz' has no attribute {name!r}")
        from bridgeviz.play.estimate import estimate_plays

        return estimate_plays
