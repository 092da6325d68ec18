"""A bidding box for the full game."""

from htpy import Node

from bridgeviz.bidding.calls import BIDS, CALLS, RUNG, Calls, show
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.html import cached
from bridgeviz.ui.parts import params


@cached
def bidding_box(calls: Calls) -> Node:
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
    return controls.group("Bidding box", [*buttons, undo, clear], "bids")
