"""A ladder and its rules in words, and the controls that choose them."""

from htpy import Node, b, div, label, option, select, span

from bridgeviz.bidding.calls import BIDS, RUNG, show
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import counted, parse_number
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values, cleared, delta
from bridgeviz.ui.kit.page import Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params

_PRESETS = {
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
    """A ladder and its rules in a few words, such as "5 bids up to 1NT, no doubles"."""
    if rules == FULL_GAME:
        return "the full game"
    if len(rules.bids) < 2:
        ladder = f"only {show(rules.bids[0])}" if rules.bids else "no bids"
    else:
        ladder = f"{counted(len(rules.bids), 'bid')} up to {show(rules.bids[-1])}"
    doubles = {"none": ", no doubles", "double": ", no redoubles", "redouble": ""}
    return ladder + (", silent opponents" if rules.uncontested else doubles[rules.doubling])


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


def _top_rung(rules: Rules) -> int:
    """The rung of the highest bid, from 1 for 1♣, or 0 if there is none."""
    return RUNG[rules.bids[-1]] if rules.bids else 0


def _with_top(rules: Rules, rung: int) -> Values:
    """The changes that cut a ladder down to this rung, or build it up to it."""
    kept = (bid for bid in rules.bids if RUNG[bid] <= rung)
    return params.of_ladder((*kept, *BIDS[_top_rung(rules) : rung])) | _FRESH


def _move_top(visit: Visit, fields: Fields) -> Values:
    return _with_top(params.rules(visit), parse_number(fields["top"]))


FORMS = {"top": _move_top}  # for the page that draws the slider


def top_slider(rules: Rules) -> Node:
    """A slider for the top bid. Whatever stands above it must keep its height as it moves."""
    return controls.slider("top", "Top bid", _TOPS, _top_rung(rules))


@html.cached
def presets(rules: Rules) -> Node:
    """Buttons for a few ladders worth seeing."""
    buttons = (
        controls.button(name, params.of_rules(preset) | _FRESH, preset == rules)
        for name, preset in _PRESETS.items()
    )
    return controls.group("Presets", buttons)


def rule_controls(rules: Rules) -> Node:
    """The choice of doubles, and of silent opponents."""
    silent = rules.uncontested
    doubles = (
        controls.button(
            text, {} if silent else {params.DOUBLING: new, **_FRESH}, new == rules.doubling
        )
        for new, text in _DOUBLES.items()
    )
    only_us = "Only the dealer's side bids"
    return controls.row(
        controls.titled("Doubles", doubles, "joined"),
        controls.button(only_us, {params.UNCONTESTED: not silent, **_FRESH}, silent, "switch"),
    )


def rungs(rules: Rules) -> Node:
    """A bidding box, in which a tap adds a bid to the ladder or takes it out."""

    def toggled(bid: str) -> Values:
        bids = sorted({bid} ^ set(rules.bids), key=RUNG.__getitem__)
        return params.of_ladder(tuple(bids)) | _FRESH

    buttons = (controls.button(show(bid), toggled(bid), bid in rules.bids) for bid in BIDS)
    return controls.titled("Tap a bid to add it or take it out", buttons, "bids")


def ladder_fold(rules: Rules, dealer: str | None = None, showing: str = "") -> Node:
    """What the page is showing, and all the controls folded under it."""

    def inside() -> Node:
        # A list, since the words above would move a slider's handle from under the finger.
        tops = (
            option(value=delta(_with_top(rules, rung)), selected=rung == _top_rung(rules))[name]
            for rung, name in enumerate(_TOPS)
        )
        top = label(".control")[span["Top bid"], select(aria_label="Top bid")[tops]]
        seats = dealer and controls.options(params.DEALER, SEAT_NAMES, dealer)
        beside = controls.row(top, seats and controls.titled("Dealer", seats, "joined"))
        chosen = div(".stack")[presets(rules), beside, rule_controls(rules)]
        return div(".halves")[chosen, rungs(rules)]

    name = b["Change the ladder"], " ", span(".muted")[f"Showing {showing or describe(rules)}"]
    return controls.fold("ladder", name, controls.lazily("ladder", inside))
