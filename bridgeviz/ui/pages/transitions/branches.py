"""The tree of whole auctions, opened as far as some calls."""

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls
from bridgeviz.numerals import compact
from bridgeviz.table import SEAT_NAMES, seat_after
from bridgeviz.ui.kit import address, markup, params

_IN_VIEW = 7  # branches; the rest are folded away


def auction_tree(game: Auctions, calls: Calls, dealer: str) -> str:
    here = address.current(params.ALL.values())

    def node(path: Calls, count: int) -> str:
        seat = SEAT_NAMES[seat_after(dealer, len(path) - 1)]
        name = (
            f"<small>{seat}</small> <b>{markup.run_of(path[-1:])}</b>" if path else "<b>Start</b>"
        )
        href = address.href("transitions", {**here, params.AFTER: path})
        return f"<li>{markup.link(f'{name} <span>{compact(count)}</span>', href)}</li>"

    trunk = [node((), game.count)]
    trunk += [node(calls[: i + 1], game.next_calls(calls[:i])[c]) for i, c in enumerate(calls)]
    twigs = [node((*calls, call), count) for call, count in game.next_calls(calls).items()]
    if not twigs:
        crown = (
            f"<p>The auction is over: <b>{markup.result(calls, dealer)}</b>. "
            f"It is number {markup.digits(game.number(calls))}.</p>"
        )
    elif len(twigs) <= _IN_VIEW + 2:
        crown = f'<ul class="twigs">{"".join(twigs)}</ul>'
    else:
        crown = (
            f'<ul class="twigs">{"".join(twigs[:_IN_VIEW])}</ul>'
            f"<details><summary>{len(twigs) - _IN_VIEW} higher bids</summary>"
            f'<ul class="twigs">{"".join(twigs[_IN_VIEW:])}</ul></details>'
        )
    return f'<div class="tree"><ol class="trunk">{"".join(trunk)}</ol><div>{crown}</div></div>'
