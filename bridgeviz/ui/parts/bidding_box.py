"""A bidding box for the full game."""

from functools import lru_cache

from markupsafe import Markup

from bridgeviz.bidding.calls import BIDS, CALLS, RUNG, Calls, show
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.html import rendered
from bridgeviz.ui.parts import params


@lru_cache(maxsize=64)
def bidding_box(calls: Calls) -> Markup:
    legal = legal_calls(replay(calls))
    buttons = [
        controls.button(
            show(call),
            {params.CALLS: (*calls, call)} if call in legal else {},
            style="" if call in RUNG else call,
        )
        for call in dict.fromkeys((*BIDS, *CALLS))
    ]
    undo = controls.button("Undo", {params.CALLS: calls[:-1]} if calls else {})
    clear = controls.button("Clear", {params.CALLS: ()} if calls else {})
    return rendered(controls.group("Bidding box", [*buttons, undo, clear], "bids"))
