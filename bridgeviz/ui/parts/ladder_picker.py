"""The controls that choose the ladder, the rules and the dealer."""

from collections.abc import Iterable
from functools import lru_cache

import streamlit as st

from bridgeviz.bidding.calls import BIDS, RUNG, show
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import counted
from bridgeviz.table import SEAT_NAMES
from bridgeviz.ui.kit import address, controls
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import red, say, showing

PRESETS = {
    "Only 1♣": Rules(top="1C"),
    "One level": Rules(top="1NT"),
    "No grand slams": Rules(top="6NT"),
    "Silent opponents": Rules(uncontested=True),
    "The full game": FULL_GAME,
}
_DOUBLES = {"none": "None", "double": "X only", "redouble": "X and XX"}
_TOPS = ("No bids", *(red(show(bid)) for bid in BIDS))
_PRESET_VALUES = {name: address.of_rules(rules) for name, rules in PRESETS.items()}
# A place in one ladder's pages or routes means nothing in another's.
_FRESH = address.cleared(p.PAGE, p.NUMBER, p.FROM, p.TO, p.ROUTE)


def _changes(bids: Iterable[str], doubling: str, uncontested: bool) -> address.Values:
    return address.of_rules(Rules(bids, doubling, uncontested)) | _FRESH


def presets(rules: Rules) -> str:
    return controls.shortcuts("Presets", _PRESET_VALUES, address.of_rules(rules), _FRESH)


def top_slider(rules: Rules) -> None:
    top = RUNG[rules.bids[-1]] if rules.bids else 0

    def move(rung: int) -> None:
        kept = (bid for bid in rules.bids if RUNG[bid] <= rung)
        address.change(_changes((*kept, *BIDS[top:rung]), rules.doubling, rules.uncontested))

    rungs = range(len(_TOPS))
    st.select_slider("Top bid", rungs, format_func=_TOPS.__getitem__, **showing("top", top, move))


@lru_cache(maxsize=32)
def _rule_controls(rules: Rules) -> str:
    bids, doubling, silent = set(rules.bids), rules.doubling, rules.uncontested
    rungs = (
        controls.button(show(bid), _changes(bids ^ {bid}, doubling, silent), bid in bids)
        for bid in BIDS
    )
    doubles = (
        controls.button(text, {} if silent else {p.DOUBLING: new, **_FRESH}, new == doubling)
        for new, text in _DOUBLES.items()
    )
    only_us = "Uncontested: only the dealer's side bids"
    return (
        controls.group("Tap a bid to add it or take it out", rungs, "bids")
        + controls.group("Doubles", doubles, "joined")
        + controls.button(only_us, {p.UNCONTESTED: not silent, **_FRESH}, silent, "switch")
    )


def fine_controls(rules: Rules) -> str:
    return _rule_controls(rules) + controls.seat_choice("Dealer", p.DEALER)


def describe(rules: Rules) -> str:
    if rules == FULL_GAME:
        return "the full game"
    if len(rules.bids) < 2:
        ladder = f"only {show(rules.bids[0])}" if rules.bids else "no bids"
    else:
        ladder = f"{counted(len(rules.bids), 'bid')} up to {show(rules.bids[-1])}"
    doubles = {"none": ", no doubles", "double": ", no redoubles", "redouble": ""}
    return ladder + (", uncontested" if rules.uncontested else doubles[rules.doubling])


def ladder_button(rules: Rules) -> None:
    """All the controls, folded away, for the pages after the first."""
    # A label that never changes, or the popover would close at every tap.
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        with (box := st.popover("Change the ladder", key="ladder-button", on_change="rerun")):
            if box.open:
                say(presets(rules))
                top_slider(rules)
                say(fine_controls(rules))
        say(f"<p>Showing {describe(rules)}; {SEAT_NAMES[address.read(p.DEALER)]} deals.</p>")
