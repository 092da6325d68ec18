"""Calls, auctions and deals, set out as players expect them."""

from functools import cache
from itertools import count, pairwise

from htpy import Element, Node, b, br, div, i, p, span, td, th, tr
from markupsafe import Markup

from bridgeviz.bidding.calls import DOUBLE, PASS, REDOUBLE, RUNG, Calls, contract, declarer, show
from bridgeviz.cards.compass import spaced
from bridgeviz.numerals import in_words
from bridgeviz.play.laws import Start
from bridgeviz.seats import COLUMNS, GLYPHS, SEAT_NAMES, SEATS, SUITS, seat_after
from bridgeviz.ui.kit.html import rendered
from bridgeviz.ui.parts.play_count import terms

_STYLES = {PASS: "pass", DOUBLE: "double", REDOUBLE: "redouble"}
_HEADINGS = rendered(tr[(th(scope="col")[SEAT_NAMES[seat]] for seat in COLUMNS)])
_BLANK, _WAITING = rendered(td), rendered(td(".waiting")["?"])


@cache  # a page of samples has hundreds of calls, and there are only 38
def _call(tag: Element, call: str) -> Markup:
    return rendered(tag(class_=_STYLES.get(call))[show(call)])


def run_of(calls: Calls) -> Markup:
    """Calls one after another, as in a sentence."""
    return Markup(" ").join(_call(span, call) for call in calls)


def bidding_table(calls: Calls, dealer: str, waiting: bool = False) -> Markup:
    """An auction with West on the left and the first call under the dealer."""
    cells = [_BLANK] * COLUMNS.index(dealer) + [_call(td, call) for call in calls]
    if waiting:
        cells.append(_WAITING)
    # Joined as plain text, which is several times quicker. Every cell is already HTML.
    rows = "".join(f"<tr>{''.join(cells[at : at + 4])}</tr>" for at in range(0, len(cells), 4))
    return Markup(f'<div class="bidding"><table>{_HEADINGS}{rows}</table></div>')


def climb(calls: Calls, dealer: str, beside: Node = None) -> Element:
    """A long auction as a small table for each level. With room, they rise like stairs.

    `beside` goes in the space above the first stair.
    """
    opens: dict[str, int] = {}  # the place of each level's first bid
    for place, call in enumerate(calls):
        if call in RUNG:
            opens.setdefault(call[0], place if opens else 0)
    spans = pairwise([*opens.values(), len(calls)])
    stairs = [
        div(".stair", style=f"--stair: {stair}")[
            p[f"The {in_words(int(level))} level"],
            bidding_table(calls[first:last], seat_after(dealer, first)),
        ]
        for stair, level, (first, last) in zip(count(1), opens, spans)
    ]
    return div(".climb", style=f"--stairs: {len(stairs)}")[div[beside, stairs]]


def result(calls: Calls, dealer: str) -> str:
    """The contract and declarer of a finished auction, in words."""
    seat = declarer(calls, dealer)
    return f"{show(contract(calls))} by {SEAT_NAMES[seat]}" if seat else "Passed out"


def compass(start: Start) -> Node:
    """The four hands round a table, with North on top, and the trumps and leader in the middle."""

    def holding(seat: str, suit: str) -> Node:
        return span[i[GLYPHS[suit]], " ", spaced(start.deal.holding(seat, suit)) or "—"]

    def hand(seat: str) -> Element:
        return p(class_=["hand", seat])[b[SEAT_NAMES[seat]], (holding(seat, s) for s in SUITS)]

    trumps, leader = terms(start).split(", ")
    return div(".compass")[map(hand, SEATS), p(".middle")[span[trumps, br, leader]]]
