"""The filters that narrow the auctions to draw from. Each is named as a field of `Auctions`."""

from dataclasses import replace
from typing import Any

from htpy import Node, button

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import PASSED_OUT, parse_contract, show, show_calls
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import Param, Values, between, cleared
from bridgeviz.ui.kit.page import Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params
from bridgeviz.ui.parts.params import AFTER, NUMBER, PAGE

CONTRACT: Param[str | None] = Param("contract", None, parse_contract)
MIN_CALLS: Param[int | None] = Param("min-calls", None, between(0, 9999))
MAX_CALLS: Param[int | None] = Param("max-calls", None, between(0, 9999))
FILTERS: dict[Param[Any], tuple[str, str]] = {  # the label and the hint of each one's box
    AFTER: ("First calls, with every Pass", "1NT Pass 3NT"),
    CONTRACT: ("Final contract", "3NT, 4SX, 7NTXX or Pass"),
    MAX_CALLS: ("Most calls", ""),
    MIN_CALLS: ("Fewest calls", ""),
}
FIRST_PAGE = cleared(PAGE, NUMBER)


def _field(param: Param[Any]) -> str:
    return param.name.replace("-", "_")


def _narrowed(auctions: Auctions, param: Param[Any], value: Any) -> Auctions:
    """These auctions under one more filter, or BridgeError if none would be left."""
    if value == param.default:
        return auctions
    narrower = memo.shared(replace(auctions, **{_field(param): value}))
    if why := narrower.why_empty():
        raise BridgeError(why)
    return narrower


def chosen(visit: Visit, game: Auctions) -> Auctions:
    """The auctions that the address asks for, less each filter that would leave none.

    Where two filters clash, the one just pressed wins.
    """
    params.legal_opening(visit, game.rules)
    auctions = game
    for param in sorted(FILTERS, key=lambda param: param.name not in visit.changed):
        try:
            auctions = _narrowed(auctions, param, visit[param])
        except BridgeError as error:
            visit.overrule(param, error)
    return auctions


def apply(visit: Visit, fields: Fields) -> Values:
    """The changes that the form asks for. An empty box is no filter."""
    auctions, changes = Auctions(params.rules(visit)), cleared(*FILTERS) | FIRST_PAGE
    for param, (label, _) in FILTERS.items():
        if text := fields.get(param.name, "").strip():
            try:
                changes[param] = param.read(text)
                auctions = _narrowed(auctions, param, changes[param])
            except BridgeError as error:
                raise BridgeError(f"{label}: {error}") from error
    return changes


def describe(auctions: Auctions) -> str:
    """The filters in words, or nothing if there are none."""
    contract, least, most = auctions.contract, auctions.min_calls, auctions.max_calls
    filters = (
        auctions.after and f"starting {show_calls(auctions.after)}",
        contract and ("passed out" if contract == PASSED_OUT else f"contract {show(contract)}"),
        least and f"at least {counted(least, 'call')}",
        most and f"at most {counted(most, 'call')}",
    )
    return ", ".join(str(words) for words in filters if words)


def draw(auctions: Auctions) -> Node:
    """Presets that each turn one filter on or off, and the form for any others."""
    now = {param: getattr(auctions, _field(param)) for param in FILTERS}

    def preset(text: str, param: Param[Any], value: object) -> Node:
        on = now[param] == value
        return controls.button(text, now | FIRST_PAGE | {param: None if on else value}, on)

    presets = (
        controls.button("No filter", cleared(*FILTERS) | FIRST_PAGE, not describe(auctions)),
        preset("12 calls at most", MAX_CALLS, 12),
        "3NT" in auctions.rules.bids and preset("3NT undoubled", CONTRACT, "3NT"),
        "1NT" in auctions.rules.bids and preset("Dealer opens 1NT", AFTER, ("1NT",)),
    )
    typed = now | {AFTER: show_calls(auctions.after)}
    boxes = [
        controls.text_box(label, param.name, hint, str(typed[param] or ""))
        for param, (label, hint) in FILTERS.items()
    ]
    return (
        controls.titled("Something more familiar", presets),
        controls.fold("filters", "More filters", controls.form("filters", boxes, button["Apply"])),
    )
