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

RIVALS = {"ordinary": "Ordinary deal's play", "deals": "Deals", "ceiling": "Play ceiling"}


@lru_cache(maxsize=32)
def growth_chart(
    rules: Rules, rivals: tuple[str, ...] = tuple(RIVALS), up_to: int | None = None
) -> Figure:
    """With `up_to`, only so many rungs are drawn."""
    counts = [("None", 1), *((show(top), n) for top, n in formulas.growth(rules).items())]
    drawn = counts[: None if up_to is None else up_to + 1]

    def level(key: str) -> Level:
        below = key == "ordinary"  # it lies just under the deals
        passed = next((top for top, n in drawn if n > BRIDGE[key].value), None)
        label = f"{RIVALS[key]},{'|' if below else ' '}passed at {passed}"
        return Level(BRIDGE[key], label if passed else RIVALS[key], below)

    title = "Auctions, rung by rung, against the " + ("play" if "ceiling" in rivals else "deals")
    levels = [level(key) for key in rivals]
    return stems(title, counts, "Top bid so far", "Auctions", levels=levels, shown=len(drawn))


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
