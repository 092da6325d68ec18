"""The tree of whole auctions, opened as far as some calls."""

from htpy import Node, b, details, div, li, ol, p, small, span, summary, ul

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls
from bridgeviz.bidding.laws import Rules
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import diagrams, params

_IN_VIEW = 7  # branches; the rest are folded away


def auction_tree(visit: Visit, rules: Rules) -> Node:
    calls = params.legal_opening(visit, rules)
    moved = params.AFTER.name in visit.changed or (calls and not visit.pressed)
    return _tree(rules, calls, visit[params.DEALER], bool(moved))


@html.cached
def _tree(rules: Rules, calls: Calls, dealer: str, in_view: bool) -> Node:
    game = memo.shared(Auctions(rules))

    def node(path: Calls, count: int) -> Node:
        seat = SEAT_NAMES[seat_after(dealer, len(path) - 1)]
        name: Node = [small[seat], " ", b[diagrams.run_of(path[-1:])]] if path else b["Start"]
        return li(data_show=in_view and path == calls and "-".join(calls))[
            controls.button([name, " ", span[html.digits(count)]], {params.AFTER: path})
        ]

    trunk = [node((), game.count)]
    trunk += [node(calls[: i + 1], game.next_calls(calls[:i])[c]) for i, c in enumerate(calls)]
    twigs = [node((*calls, call), count) for call, count in game.next_calls(calls).items()]
    if not twigs:
        crown: Node = p[
            ["The auction is over: ", b[diagrams.result(calls, dealer)]],
            [". It is number ", html.digits(game.number(calls)), "."],
        ]
    elif len(twigs) <= _IN_VIEW + 2:
        crown = ul(".twigs")[twigs]
    else:
        higher = summary[f"{len(twigs) - _IN_VIEW} higher bids"], ul(".twigs")[twigs[_IN_VIEW:]]
        crown = ul(".twigs")[twigs[:_IN_VIEW]], details[higher]
    return div(".tree")[ol(".trunk")[trunk], div[crown]]
