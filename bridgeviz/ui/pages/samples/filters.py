"""The filters that narrow the auctions to draw from."""

from dataclasses import replace
from typing import Any, NamedTuple

from htpy import Node, button, div

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import PASSED_OUT, parse_bid, parse_contract, show, show_calls
from bridgeviz.bidding.laws import Rules
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import SEE, Param, Values, between, cleared
from bridgeviz.ui.kit.page import Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params
from bridgeviz.ui.parts.params import AFTER, NUMBER, PAGE, SEED

HIGHEST: Param[str | None] = Param("highest", None, parse_bid)
CONTRACT: Param[str | None] = Param("contract", None, parse_contract)
MIN_CALLS: Param[int | None] = Param("min-calls", None, between(0, 9999))
MAX_CALLS: Param[int | None] = Param("max-calls", None, between(0, 9999))
FILTERS: dict[Param[Any], tuple[str, str]] = {  # the label and the hint of each one's box
    AFTER: ("First calls, with every Pass", "1NT Pass 3NT"),
    CONTRACT: ("Final contract", "3NT, 4SX or Pass"),
    MAX_CALLS: ("Most calls", ""),
    MIN_CALLS: ("Fewest calls", ""),
    HIGHEST: ("Highest bid", ""),
}
FIRST_PAGE = cleared(PAGE, NUMBER)
TO_THE_TOP: Values = {SEE: "auctions"}
# With no seed, a set that fits one page is listed, and not drawn from over and over.
_NO_FILTER = cleared(*FILTERS, SEED) | FIRST_PAGE


class Choice(NamedTuple):
    """A ladder's auctions, and those of them that pass some filters."""

    game: Auctions
    auctions: Auctions
    filters: Values
    set_aside: list[str]  # why each of the other filters asked for would leave no auction


def choose(rules: Rules, asked: Values) -> Choice:
    """The auctions that pass these filters, less each filter that would leave none."""
    auctions = game = memo.shared(Auctions(rules))
    filters, set_aside = {}, []
    for param, (label, _) in FILTERS.items():
        if asked.get(param, param.default) != param.default:
            try:
                auctions = _narrowed(auctions, param, asked[param])
                filters[param] = asked[param]
            except BridgeError as error:
                set_aside.append(f"The filter “{label}” is not used. {error}")
    return Choice(game, auctions, filters, set_aside)


def _narrowed(auctions: Auctions, param: Param[Any], value: Any) -> Auctions:
    """These auctions under one more filter, or BridgeError if none would be left."""
    field = param.name.replace("-", "_")
    if param is HIGHEST:
        rules = auctions.rules
        field, value = "rules", Rules(rules.bids, rules.doubling, rules.uncontested, top=value)
    narrower = memo.shared(replace(auctions, **{field: value}))
    if why := narrower.why_empty():
        raise BridgeError(why)
    return narrower


def apply(visit: Visit, fields: Fields) -> Values:
    """The changes that the form asks for. An empty box is no filter."""
    auctions, changes = Auctions(params.rules(visit)), _NO_FILTER | TO_THE_TOP
    for param, (label, _) in FILTERS.items():
        if text := fields.get(param.name, "").strip():
            try:
                changes[param] = param.read(text)
                auctions = _narrowed(auctions, param, changes[param])
            except BridgeError as error:
                raise BridgeError(f"{label}: {error}") from error
    return changes


def describe(choice: Choice) -> str:
    """The filters in words, or nothing if there are none."""
    after, contract, most, least, highest = map(choice.filters.get, FILTERS)
    filters = (
        after and f"starting {show_calls(after)}",
        contract and ("passed out" if contract == PASSED_OUT else f"contract {show(contract)}"),
        least and f"at least {counted(least, 'call')}",
        most and f"at most {counted(most, 'call')}",
        highest and f"no bid above {show(highest)}",
    )
    return ", ".join(str(words) for words in filters if words)


def presets(choice: Choice) -> Node:
    """Buttons that turn a filter on or off. One that clashes with the others replaces them."""
    now, rules = choice.filters, choice.game.rules

    def preset(text: str, own: Values) -> Node:
        if own.items() <= now.items():
            return controls.button(text, _NO_FILTER | now | cleared(*own), True)
        clashes = now and choose(rules, {**now, **own}).set_aside
        return controls.button(text, {**_NO_FILTER, **({} if clashes else now), **own}, False)

    buttons = (
        controls.button("No filter", _NO_FILTER, not now),
        preset("Like real auctions", {MAX_CALLS: 12, HIGHEST: "4S"}),
        "3NT" in rules.bids and preset("3NT undoubled", {CONTRACT: "3NT"}),
        "1NT" in rules.bids and preset("Dealer opens 1NT", {AFTER: ("1NT",)}),
    )
    return controls.group("Filters", buttons)


def form(choice: Choice) -> Node:
    """A fold with a box for every filter."""
    typed = choice.filters | {AFTER: show_calls(choice.auctions.after)}
    boxes = [
        controls.text_box(label, param.name, hint, str(typed.get(param, "")))
        for param, (label, hint) in FILTERS.items()
    ]
    return controls.fold(
        "filters", "More filters", controls.form("filters", div(".boxes")[boxes], button["Apply"])
    )
