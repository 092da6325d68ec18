"""Exact counts of the ways to bid, deal and play a hand of bridge.

The names below are the public API. Everything else may change between releases.
"""

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import contract, declarer
from bridgeviz.bidding.laws import IllegalCall, Rules
from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.table import BridgeError

__all__ = [
    "DEALS",
    "Auctions",
    "BridgeError",
    "Deal",
    "IllegalCall",
    "Rules",
    "contract",
    "declarer",
]
