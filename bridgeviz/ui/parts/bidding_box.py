"""A bidding box for the full game, and what each of its calls would leave."""

from collections.abc import Mapping

from bridgeviz.bidding.calls import BIDS, CALLS, RUNG, Calls, show
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.numerals import compact
from bridgeviz.ui.kit import address, controls, markup, params


def bidding_box(calls: Calls, also: address.Values) -> str:
    legal = legal_calls(replay(calls))

    def button(text: str, made: Calls, enabled: bool, style: str = "") -> str:
        return controls.button(text, {params.CALLS: made, **also} if enabled else {}, style=style)

    buttons = [
        button(show(call), (*calls, call), call in legal, "" if call in RUNG else call)
        for call in dict.fromkeys((*BIDS, *CALLS))
    ]
    buttons += [button("Undo", calls[:-1], bool(calls)), button("Clear", (), bool(calls))]
    return controls.group("Bidding box", buttons, "bids", titled=False)


def next_counts(left: Mapping[str, int]) -> str:
    cells = (
        f"<li><b>{markup.run_of((call,))}</b> {compact(count)}</li>" for call, count in left.items()
    )
    return f'<ul class="next-counts">{"".join(cells)}</ul>'
