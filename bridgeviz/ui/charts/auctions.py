"""Charts of auctions: how the count grows, what it is made of, and how calls use it up."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from bridgeviz.bidding import formulas
from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls, show
from bridgeviz.bidding.laws import Rules
from bridgeviz.numerals import compact, counted
from bridgeviz.scale import BRIDGE
from bridgeviz.ui.charts.series import Level, shares, stems
from bridgeviz.ui.kit.figures import Figure


@lru_cache(maxsize=32)
def growth_chart(rules: Rules) -> Figure:
    counts = [("None", 1), *((show(top), n) for top, n in formulas.growth(rules).items())]

    def level(key: str, name: str, below: bool = False) -> Level:
        passed = next((top for top, n in counts if n > BRIDGE[key].value), None)
        label = f"{name},{'|' if below else ' '}passed at {passed}"
        return Level(BRIDGE[key], label if passed else name, below)

    levels = (
        level("ordinary", "Ordinary deal's play", below=True),  # it lies just under the deals
        level("deals", "Deals"),
        level("ceiling", "Play ceiling"),
    )
    title = "Auctions, rung by rung, against the play"
    return stems(title, counts, "Top bid so far", "Auctions", levels=levels)


def mean(counts: Mapping[int, int]) -> Fraction:
    return Fraction(sum(n * count for n, count in counts.items()), sum(counts.values()))


def breakdown_chart(what: str, counts: Mapping[Any, int]) -> Figure:
    if what in ("length", "bids"):
        thing = "call" if what == "length" else "bid"
        title = (
            f"From {min(counts)} to {counted(max(counts), thing)}, "
            f"{float(mean(counts)):.1f} on average"
            if len(counts) > 1
            else f"Exactly {counted(min(counts), thing)}"
        )
        return shares(title, counts, thing)
    across = "Final contract" if what == "contract" else "Opening bid"
    most = max(counts, key=counts.__getitem__)
    title = f"No {across.lower()} beats {show(most)}, with {compact(counts[most])}"
    return stems(title, [(show(key), n) for key, n in counts.items()], across, "Auctions")


def countdown_chart(game: Auctions, calls: Calls) -> Figure:
    counts = [("Start", game.count)]
    counts += [(show(call), game.next_calls(calls[:i])[call]) for i, call in enumerate(calls)]
    return stems("Auctions left after each call", counts, "Call", "Auctions left")
