"""The filters of the samples page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from htpy import Node, button

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import PASSED_OUT, parse_contract, show, show_calls
from bridgeviz.bidding.laws import Rules
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import SEE, Param, Values, between, cleared
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts.params import AFTER, NUMBER, PAGE, legal_opening

CONTRACT: Param[str | None] = Param("contract", None, parse_contract)
MIN_CALLS: Param[int | None] = Param("min-calls", None, between(0, 9999))
MAX_CALLS: Param[int | None] = Param("max-calls", None, between(0, 9999))
FILTERS: dict[Param[Any], tuple[str, str]] = {  # the label and the hint of each one's box
    AFTER: ("Opening calls, every seat written", "1NT P 3NT"),
    CONTRACT: ("Final contract", "3NT, 4SX, 7NTXX or Pass"),
    MAX_CALLS: ("At most so many calls", ""),
    MIN_CALLS: ("At least so many calls", ""),
}
_FIRST_PAGE = cleared(PAGE, NUMBER)


def _narrowed(auctions: Auctions, param: Param[Any], value: Any) -> Auctions:
    if value == param.default:
        return auctions
    narrower = memo.shared(replace(auctions, **{param.name.replace("-", "_"): value}))
    if why := narrower.why_empty():
        raise BridgeError(why)
    return narrower


def chosen(visit: Visit, game: Auctions) -> Auctions:
    """The set that the address asks for, less each filter that would empty it. Where two clash,
    the one just pressed wins."""
    legal_opening(visit, game.rules)
    auctions = game
    for param in sorted(FILTERS, key=lambda param: param.name not in visit.changed):
        try:
            auctions = _narrowed(auctions, param, visit[param])
        except BridgeError as error:
            visit.overrule(param, error)
    return auctions


def describe(auctions: Auctions) -> str:
    contract, least, most = auctions.contract, auctions.min_calls, auctions.max_calls
    filters = (
        auctions.after and f"opening {show_calls(auctions.after)}",
        contract and ("passed out" if contract == PASSED_OUT else f"contract {show(contract)}"),
        least and f"at least {counted(least, 'call')}",
        most and f"at most {counted(most, 'call')}",
    )
    return ", ".join(str(words) for words in filters if words)


def one_tap(visit: Visit, rules: Rules) -> Node:
    """Each turns one filter on or off, and leaves the others."""

    def toggle(text: str, param: Param[Any], value: object) -> Node:
        on = visit[param] == value
        return controls.button(text, {param: None if on else value, **_FIRST_PAGE}, on)

    unfiltered = all(visit[param] == param.default for param in FILTERS)
    buttons = (
        controls.button("No filter", cleared(*FILTERS) | _FIRST_PAGE, unfiltered),
        toggle("12 calls at most", MAX_CALLS, 12),
        "3NT" in rules.bids and toggle("3NT undoubled", CONTRACT, "3NT"),
        "1NT" in rules.bids and toggle("Dealer opens 1NT", AFTER, ("1NT",)),
    )
    return controls.group("Filter", buttons)


def form(visit: Visit, game: Auctions) -> Node:
    def apply(fields: Mapping[str, str]) -> Values:
        auctions, changes = game, cleared(*FILTERS) | _FIRST_PAGE | {SEE: "filtered"}
        for param in FILTERS:
            if text := fields[param.name].strip():
                changes[param] = param.read(text)
                auctions = _narrowed(auctions, param, changes[param])
        return changes

    boxes = [
        controls.text_box(label, param.name, hint, text.replace("-", " "))
        for param, (label, hint) in FILTERS.items()
        for text in [visit.address.texts.get(param.name, "")]
    ]
    return controls.form(visit, "filters", apply, boxes, button["Apply"])
