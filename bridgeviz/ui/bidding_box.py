"""A bidding box for the full game, and what each of its calls would leave."""

from collections.abc import Callable, Mapping

import streamlit as st

from bridgeviz.bidding.calls import BIDS, CALLS, Calls, show
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.numerals import compact
from bridgeviz.ui import markup
from bridgeviz.ui.widgets import red

_LABELS = {call: red(show(call)) for call in (*BIDS, *CALLS)}


def bidding_box(calls: Calls, make: Callable[[Calls], None]) -> None:
    legal = legal_calls(replay(calls))
    # One container that bridge.css lays out: st.grid would wrap each button in another.
    with st.container(key="bidding-box"):
        for call, label in _LABELS.items():
            st.button(
                label,
                f"call-{call}",
                on_click=make,
                args=((*calls, call),),
                disabled=call not in legal,
            )
        st.button("Undo", on_click=make, args=(calls[:-1],), disabled=not calls)
        st.button("Clear", on_click=make, args=((),), disabled=not calls)


def next_counts(left: Mapping[str, int]) -> str:
    cells = (
        f"<li><b>{markup.run_of((call,))}</b> {compact(count)}</li>" for call, count in left.items()
    )
    return f'<ul class="next-counts">{"".join(cells)}</ul>'
