"""A ladder and its rules in words, and the controls that choose them."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, b, div, label, option, select, span

from bridgeviz.bidding.calls import BIDS, DOUBLE, REDOUBLE, RUNG, Calls, show
from bridgeviz.bidding.laws import DOUBLING, FULL_GAME, Rules
from bridgeviz.numerals import counted
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values, between, cleared, delta
from bridgeviz.ui.kit.page import Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params

# What else a page changes in its address when it takes up these rules.
Also = Callable[[Rules], Values]

_PRESETS = {
    "Only 1♣": Rules(top="1C"),
    "One level": Rules(top="1NT"),
    "No grand slams": Rules(top="6NT"),
    "Silent opponents": Rules(uncontested=True),
    "The full game": FULL_GAME,
}
TOPS = ("none", *map(show, BIDS))
_FRESH = cleared(params.PAGE, params.NUMBER)  # a place in one ladder means nothing in another


def describe(rules: Rules) -> str:
    """A ladder and its rules in a few words, such as "5 bids up to 1NT, no doubles"."""
    if rules == FULL_GAME:
        return "the full game"
    if len(rules.bids) < 2:
        ladder = f"only {show(rules.bids[0])}" if rules.bids else "no bids"
    else:
        ladder = f"{counted(len(rules.bids), 'bid')} up to {show(rules.bids[-1])}"
    doubles = {"none": ", no doubles", "double": ", no redoubles", "redouble": ""}
    return ladder + (", silent opponents" if rules.uncontested else doubles[rules.doubling])


def showing(rules: Rules) -> str:
    """What a saved chart or table says of its ladder."""
    return f"Showing {describe(rules)}"


def supposing(rules: Rules) -> str:
    """How these rules differ from the full game, as a clause: "If 1♣ were the only bid"."""
    bids, changes = [show(bid) for bid in rules.bids], []
    if len(bids) < 2:
        changes.append(f"{bids[0]} were the only bid" if bids else "there were no bids")
    elif rules.bids != BIDS[: len(bids)]:
        changes.append(f"there were only {len(bids)} bids up to {bids[-1]}")
    elif rules.bids != BIDS:
        changes.append(f"the bids stopped at {bids[-1]}")
    if rules.uncontested:
        changes.append("the opponents kept silent")
    elif rules.doubling != "redouble":
        changes.append("nobody doubled" if rules.doubling == "none" else "nobody redoubled")
    return f"If {' and '.join(changes)}"


def _top_rung(bids: Calls) -> int:
    """The rung of the highest bid, from 1 for 1♣, or 0 if there is none."""
    return RUNG[bids[-1]] if bids else 0


def _with_top(bids: Calls, was: int, rung: int) -> Calls:
    """A ladder cut down to this rung, or built up to it from the rung where it `was` cut."""
    return (*(bid for bid in bids if RUNG[bid] <= rung), *BIDS[was:rung])


def slider_rung(visit: Visit) -> int:
    """Where the slider's handle stands: on the top bid, or in a gap above it."""
    top = visit[params.TOP]
    return _top_rung(params.rules(visit).bids) if top == BIDS[-1] else RUNG[top]


def move_top(visit: Visit, fields: Fields) -> Values:
    """The action of a slider named "top", whose stops are `TOPS`."""
    rung = between(0, len(BIDS))(fields["top"])
    bids = _with_top(params.rules(visit).bids, slider_rung(visit), rung)
    if rung == _top_rung(bids):
        return params.of_ladder(bids)
    return {params.LADDER: bids, params.TOP: BIDS[rung - 1]}


def _taking_up(rules: Rules, also: Also | None) -> Values:
    calls: Values = {params.DOUBLING: rules.doubling, params.UNCONTESTED: rules.uncontested}
    return params.of_ladder(rules.bids) | calls | _FRESH | (also(rules) if also else {})


def presets(rules: Rules, also: Also | None = None) -> Node:
    """Buttons for a few ladders worth seeing."""
    buttons = (
        controls.button(name, _taking_up(new, also), new == rules) for name, new in _PRESETS.items()
    )
    return controls.group("Presets", buttons)


@html.cached
def bidding_box(rules: Rules, also: Also | None = None) -> Node:
    """A bidding box in which a tap takes a call out of the game, or puts it back."""

    def double(call: str, with_it: str, without_it: str) -> Node:
        if rules.uncontested:
            return controls.button(call, {}, False)
        is_in = call in DOUBLING[rules.doubling]
        new = replace(rules, doubling=without_it if is_in else with_it)
        return controls.button(call, _taking_up(new, also), is_in, call)

    doubles = double(DOUBLE, "double", "none"), double(REDOUBLE, "redouble", "double")
    silence = _taking_up(replace(rules, uncontested=not rules.uncontested), also)
    return div(".ladder-picker")[
        _bids(rules.bids),
        controls.group("Doubles in the game", doubles, "doubles"),
        controls.button("Only the dealer's side bids", silence, rules.uncontested, "switch"),
    ]


def _bids(bids: Calls) -> Node:
    def toggled(bid: str) -> Values:
        return params.of_ladder(tuple(sorted({bid} ^ set(bids), key=RUNG.__getitem__))) | _FRESH

    buttons = (controls.button(show(bid), toggled(bid), bid in bids) for bid in BIDS)
    return controls.group("Bids in the game", buttons, "bids")


def _top_menu(bids: Calls) -> Node:
    """A list of top bids, for where the words above would move a slider from under the finger."""

    def top(rung: int, name: str) -> Node:
        changes = params.of_ladder(_with_top(bids, _top_rung(bids), rung)) | _FRESH
        return option(value=delta(changes), selected=rung == _top_rung(bids))[name]

    tops = select(aria_label="Top bid")[[top(*each) for each in enumerate(TOPS)]]
    return label(".control")[span["Top bid"], tops]


@html.cached
def ladder_fold(rules: Rules, dealer: str | None = None, also: Also | None = None) -> Node:
    """What the page is showing, and all the controls folded under it."""
    seats = dealer and controls.options(params.DEALER, SEAT_NAMES, dealer)
    beside = controls.row(
        _top_menu(rules.bids), seats and controls.titled("Dealer", seats, "joined")
    )
    box = div(".control")[
        span["Tap a call to take it out or put it back"], bidding_box(rules, also)
    ]
    name = b["Change the ladder"], " ", span(".muted")[showing(rules)]
    inside = div(".halves")[div(".stack")[presets(rules, also), beside], box]
    return controls.fold("ladder", name, inside)
