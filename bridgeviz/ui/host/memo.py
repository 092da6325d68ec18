"""Counts of auctions that visitors share. Nothing here depends on who asked."""

from typing import Any

from cachetools.func import lru_cache

from bridgeviz.bidding.auctions import Auctions


@lru_cache(maxsize=16)  # each holds up to 2 MB
def shared(auctions: Auctions) -> Auctions:
    """An equal set of auctions, which may have done its counting already."""
    return auctions


@lru_cache(maxsize=64)
def breakdown(auctions: Auctions, what: str) -> dict[Any, int]:
    """These auctions counted by their length, bids, contract or opening, as `Auctions.by` does."""
    return shared(auctions).by(what)
