"""The controls that choose the ladder, the rules and the dealer."""

from htpy import Node, b, div, span

from bridgeviz.bidding.calls import BIDS, RUNG, show
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import counted, parse_number
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import Values, cleared
from bridgeviz.ui.kit.html import cached
from bridgeviz.ui.kit.page import Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params

PRESETS = {
    "Only 1♣": Rules(top="1C"),
    "One level": Rules(top="1NT"),
    "No grand slams": Rules(top="6NT"),
    "Silent opponents": Rules(uncontested=True),
    "The full game": FULL_GAME,
}
_DOUBLES = {"none": "None", "double": "X only", "redouble": "X and XX"}
_TOPS = ("none", *map(show, BIDS))
_FRESH = cleared(params.PAGE, params.NUMBER)  # a place in one ladder means nothing in another


def describe(rules: Rules) -> str:
    if rules == FULL_GAME:
        return "the full game"
    if len(rules.bids) < 2:
        ladder = f"only {show(rules.bids[0])}" if rules.bids else "no bids"
    else:
        ladder = f"{counted(len(rules.bids), 'bid')} up to {show(rules.bids[-1])}"
    doubles = {"none": ", no doubles", "double": ", no redoubles", "redouble": ""}
    return ladder + (", uncontested" if rules.uncontested else doubles[rules.doubling])


def _move_top(visit: Visit, fields: Fields) -> Values:
    """The ladder cut down to the slider's rung, or built up to it."""
    bids, rung = params.rules(visit).bids, parse_number(fields["top"])
    kept = (bid for bid in bids if RUNG[bid] <= rung)
    return params.of_ladder((*kept, *BIDS[_top(bids) : rung])) | _FRESH


FORMS = {"top": _move_top}  # for each page that draws these controls


def _top(bids: tuple[str, ...]) -> int:
    return RUNG[bids[-1]] if bids else 0


def quick_controls(rules: Rules) -> Node:
    """The presets, and a slider for the top bid."""
    return _presets(rules), controls.slider("top", "Top bid", _TOPS, _top(rules.bids))


def ladder_fold(rules: Rules, dealer: str, showing: str = "") -> Node:
    """What the page is showing, and all the controls folded under it."""

    def inside() -> Node:
        chosen = div(".stack")[quick_controls(rules), rule_controls(rules, dealer)]
        return div(".halves")[chosen, rungs(rules.bids)]

    label = b["Change the ladder"], " ", span(".muted")[f"Showing {showing or describe(rules)}"]
    return controls.fold("ladder", label, controls.lazily("ladder", inside))


@cached
def _presets(rules: Rules) -> Node:
    buttons = (
        controls.button(name, params.of_rules(preset) | _FRESH, preset == rules)
        for name, preset in PRESETS.items()
    )
    return controls.group("Presets", buttons)


@cached
def rule_controls(rules: Rules, dealer: str) -> Node:
    silent = rules.uncontested
    doubles = (
        controls.button(
            text, {} if silent else {params.DOUBLING: new, **_FRESH}, new == rules.doubling
        )
        for new, text in _DOUBLES.items()
    )
    dealers = (controls.button(n, {params.DEALER: s}, s == dealer) for s, n in SEAT_NAMES.items())
    only_us = "Uncontested: only the dealer's side bids"
    return (
        controls.titled("Doubles", doubles, "joined"),
        controls.button(only_us, {params.UNCONTESTED: not silent, **_FRESH}, silent, "switch"),
        controls.titled("Dealer", dealers, "joined"),
    )


@cached
def rungs(bids: tuple[str, ...]) -> Node:
    def toggled(bid: str) -> Values:
        return params.of_ladder(tuple(sorted({bid} ^ set(bids), key=RUNG.__getitem__))) | _FRESH

    buttons = (controls.button(show(bid), toggled(bid), bid in bids) for bid in BIDS)
    return controls.titled("Tap a bid to add it or take it out", buttons, "bids")
