"""The tree of whole auctions, opened as far as some calls."""

from fractions import Fraction
from typing import NamedTuple

from htpy import Node, b, div, h2, p, span

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import RUNG, Calls, show
from bridgeviz.bidding.laws import Rules
from bridgeviz.numerals import percent, roughly
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.charts.tree import limbs
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import diagrams, params

_DRAWN = 5  # calls with a limb of their own: the higher bids, all hairlines, share one


class Opened(NamedTuple):
    """The branch that is open."""

    calls: Calls
    counts: dict[str, int]  # of the auctions that each next call leads to
    number: int | None  # of the auction, once it is over


def read(visit: Visit, rules: Rules) -> Opened:
    game, calls = memo.shared(Auctions(rules)), params.legal_opening(visit, rules)
    counts = game.next_calls(calls)
    return Opened(calls, counts, None if counts else game.number(calls))


def draw(opened: Opened, dealer: str) -> Node:
    calls, counts, number = opened
    if number:
        over = f"The auction is over: {diagrams.result(calls, dealer)}"
        crown: Node = p(".chart-title")[over], p["It is auction number ", html.digits(number), "."]
    else:
        seat = SEAT_NAMES[seat_after(dealer, len(calls))]
        crown = p(".chart-title")[f"{seat} to call"], _crown(calls, counts)
    back = controls.row(
        controls.button("Undo", {params.AFTER: calls[:-1]} if calls else {}),
        controls.button("Start again", {params.AFTER: ()} if calls else {}),
    )
    label = "Auctions that begin this way" if calls else "All the auctions"
    so_far = diagrams.bidding_table(calls, dealer, waiting=not number)
    return (
        h2["The tree of whole auctions"],
        p["A branch is as wide as its share of the auctions. Tap a call to climb it."],
        div(".halves.whole-tree", data_show="-".join(calls) or None)[
            div(".stack")[crown, back],
            div[html.count_card(label, sum(counts.values()) or 1), so_far],
        ],
    )


def _crown(calls: Calls, counts: dict[str, int]) -> Node:
    """The calls that may come next, each at the end of its limb."""

    def button(call: str) -> Node:
        return controls.button(show(call), {params.AFTER: (*calls, call)}, style=call, key=call)

    higher, total = list(counts)[_DRAWN:] if len(counts) > _DRAWN + 1 else [], sum(counts.values())
    shares = {call: Fraction(count, total) for call, count in counts.items() if call not in higher}
    twigs = [(button(call), _in_words(share)) for call, share in shares.items()]
    more = None
    if higher:
        shares["higher"] = Fraction(sum(counts[call] for call in higher), total)
        twigs.append((b["Higher"], _in_words(shares["higher"])))
        blanks = [span] * ((RUNG[higher[0]] - 1) % 5)  # so that each suit has its column
        box = controls.lazily("bids", lambda: div(".bids")[blanks, map(button, higher)])
        more = controls.fold(f"after-{len(calls)}", f"{len(higher)} higher bids", box)
    return div(".limbs")[limbs(shares), controls.group("Next call", twigs, "bids twigs")], more


def _in_words(share: Fraction) -> Node:
    return span[percent(share) if share >= Fraction(1, 100) else f"1 in {roughly(1 / share)}"]
