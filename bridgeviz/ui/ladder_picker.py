"""The controls that choose the ladder, the rules and the dealer."""

from collections.abc import Iterable

import streamlit as st

from bridgeviz.bidding.calls import BIDS, RUNG, show
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import counted
from bridgeviz.table import SEAT_NAMES
from bridgeviz.ui import address
from bridgeviz.ui import params as p
from bridgeviz.ui.widgets import red, seat_choice, shortcuts, showing

PRESETS = {
    "Only 1♣": Rules(top="1C"),
    "One level": Rules(top="1NT"),
    "No grand slams": Rules(top="6NT"),
    "Silent opponents": Rules(uncontested=True),
    "The full game": FULL_GAME,
}
_DOUBLES = {"none": "None", "double": "X only", "redouble": "X and XX"}
_BID_LABELS = {bid: red(show(bid)) for bid in BIDS}
_PRESET_VALUES = {name: address.of_rules(rules) for name, rules in PRESETS.items()}
# A place in one ladder's pages or routes means nothing in another's.
_FRESH = address.cleared(p.PAGE, p.NUMBER, p.FROM, p.TO, p.ROUTE)


def _choose(bids: Iterable[str], doubling: str, uncontested: bool) -> None:
    address.change(address.of_rules(Rules(bids, doubling, uncontested)) | _FRESH)


def quick_controls(rules: Rules) -> None:
    now = address.of_rules(rules)
    shortcuts("Presets", "preset", _PRESET_VALUES, now, _FRESH, label_visibility="collapsed")
    top = RUNG[rules.bids[-1]] if rules.bids else 0

    def move_top(rung: int) -> None:
        kept = (bid for bid in rules.bids if RUNG[bid] <= rung)
        _choose((*kept, *BIDS[top:rung]), rules.doubling, rules.uncontested)

    st.select_slider(
        "Top bid",
        range(len(BIDS) + 1),
        format_func=lambda rung: _BID_LABELS[BIDS[rung - 1]] if rung else "No bids",
        **showing("top-rung", top, move_top),
    )


def fine_controls(rules: Rules) -> None:
    bids, doubling, uncontested = rules.bids, rules.doubling, rules.uncontested
    st.pills(
        "Tap a bid to add it or take it out",
        BIDS,
        selection_mode="multi",
        format_func=_BID_LABELS.__getitem__,
        wrap=True,
        width="stretch",
        **showing("ladder-box", list(bids), lambda new: _choose(new, doubling, uncontested)),
    )
    st.segmented_control(
        "Doubles",
        list(_DOUBLES),
        format_func=_DOUBLES.__getitem__,
        required=True,
        disabled=uncontested,
        **showing("doubles", doubling, lambda new: _choose(bids, new, uncontested)),
    )
    st.toggle(
        "Uncontested: only the dealer's side bids",
        **showing("silent", uncontested, lambda new: _choose(bids, doubling, new)),
    )
    seat_choice("Dealer", p.DEALER)


def describe(rules: Rules) -> str:
    if rules == FULL_GAME:
        return "the full game"
    if len(rules.bids) < 2:
        ladder = f"only {show(rules.bids[0])}" if rules.bids else "no bids"
    else:
        ladder = f"{counted(len(rules.bids), 'bid')} up to {show(rules.bids[-1])}"
    doubles = {"none": ", no doubles", "double": ", no redoubles", "redouble": ""}
    return ladder + (", uncontested" if rules.uncontested else doubles[rules.doubling])


def ladder_button() -> Rules:
    """All the controls, folded away, for the pages after the first."""
    rules = address.rules()
    label = f"Ladder: {describe(rules)}; {SEAT_NAMES[address.read(p.DEALER)]} deals"
    with (box := st.popover(red(label), key="ladder-button", on_change="rerun", wrap=True)):
        if box.open:
            quick_controls(rules)
            fine_controls(rules)
    return rules
