"""Charts of auctions: how the count grows, what it is made of, and how calls use it up."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from bridgeviz.bidding import formulas
from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls, show
from bridgeviz.bidding.laws import Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import compact, scientific
from bridgeviz.ui.charts.base import Figure
from bridgeviz.ui.charts.series import shares, stems


def growth_chart(rules: Rules, up_to: int | None = None) -> Figure:
    """With `up_to`, only so many rungs are drawn."""
    counts = [("None", 1), *((show(top), n) for top, n in formulas.growth(rules).items())]
    drawn = counts[: None if up_to is None else up_to + 1]
    overtaking = next((top for top, n in drawn if n > DEALS), "")
    ending = f"pass the deals at {overtaking}" if overtaking else "never catch up with the deals"
    return stems(
        f"Rung by rung, the auctions {ending}",
        counts,
        "Top bid so far",
        "Auctions",
        rival=(f"Deals: {scientific(DEALS)}", DEALS),
        marked=(overtaking, f"{overtaking} overtakes"),
        hidden_after=len(drawn),
    )


def mean(counts: Mapping[int, int]) -> Fraction:
    return Fraction(sum(n * count for n, count in counts.items()), sum(counts.values()))


def breakdown_chart(what: str, counts: Mapping[Any, int]) -> Figure:
    if what in ("length", "bids"):
        thing = "calls" if what == "length" else "bids"
        title = (
            f"From {min(counts)} to {max(counts)} {thing}, {float(mean(counts)):.1f} on average"
            if len(counts) > 1
            else f"Exactly {min(counts)} {thing}"
        )
        return shares(title, counts, f"Number of {thing}")
    across = "Final contract" if what == "contract" else "Opening bid"
    most = max(counts, key=counts.__getitem__)
    title = f"No {across.lower()} beats {show(most)}, with {compact(counts[most])}"
    return stems(title, [(show(key), n) for key, n in counts.items()], across, "Auctions")


def countdown_chart(game: Auctions, calls: Calls) -> Figure:
    counts = [("Start", game.count)]
    counts += [(show(call), game.next_calls(calls[:i])[call]) for i, call in enumerate(calls)]
    return stems("Auctions left after each call", counts, "Call", "Auctions left")
