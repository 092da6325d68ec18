"""The filters of the samples page."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

import streamlit as st

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.laws import Rules
from bridgeviz.numerals import roughly
from bridgeviz.table import BridgeError
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import address, controls
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import attempt, complaint

_FRESH = address.cleared(*p.FILTERS, p.PAGE, p.NUMBER)
_FIELDS: dict[p.Param[Any], tuple[str, str]] = {
    p.AFTER: ("Opening calls, every seat written", "1NT P 3NT"),
    p.CONTRACT: ("Final contract", "3NT, 4SX, 7NTXX or Pass"),
    p.MIN_CALLS: ("At least so many calls", ""),
    p.MAX_CALLS: ("At most so many calls", ""),
}


def _narrowed(auctions: Auctions, param: p.Param[Any], value: Any) -> Auctions:
    if value == param.default:
        return auctions
    narrower = memo.shared(replace(auctions, **{param.name.replace("-", "_"): value}))
    if why := narrower.why_empty():
        raise BridgeError(why)
    return narrower


def chosen(game: Auctions) -> tuple[Auctions, list[str]]:
    """The set that the address asks for, less each filter that would empty it, and why."""
    auctions, problems = game, []
    for param in p.FILTERS:
        try:
            auctions = _narrowed(auctions, param, address.read(param))
        except BridgeError as error:
            problems.append(address.ignored(param, error))
    return auctions, problems


def one_tap(rules: Rules) -> str:
    options: dict[str, address.Values] = {"No filter": {}, "12 calls at most": {p.MAX_CALLS: 12}}
    if "3NT" in rules.bids:
        options["3NT undoubled"] = {p.CONTRACT: "3NT"}
        options["3NT in 12 calls"] = {p.CONTRACT: "3NT", p.MAX_CALLS: 12}
    if "1NT" in rules.bids:
        options["Dealer opens 1NT"] = {p.AFTER: ("1NT",)}
    unfiltered = address.cleared(*p.FILTERS)
    return controls.shortcuts(
        "Filter",
        {name: {**unfiltered, **values} for name, values in options.items()},
        now={param: address.read(param) for param in p.FILTERS},
        also=address.cleared(p.PAGE, p.NUMBER),
    )


def form(game: Auctions) -> None:
    # New keys for new filters, so that the boxes follow the address but keep a refused entry.
    now = address.current(p.FILTERS)
    keys = {param: f"{param.name}{address.query(now)}" for param in _FIELDS}

    def apply() -> None:
        auctions, changes = game, dict(_FRESH)
        for param in p.FILTERS:
            if text := st.session_state[keys[param]].strip():
                changes[param] = param.parse(text)
                auctions = _narrowed(auctions, param, changes[param])
        address.change(changes)

    with st.form("filter-form", border=False):
        for param, (label, hint) in _FIELDS.items():
            value = address.read(param)
            text = "" if value == param.default else param.spell(value).replace("-", " ")
            st.text_input(label, text, key=keys[param], placeholder=hint, autocomplete="off")
        st.form_submit_button("Apply", on_click=attempt, args=("filters", apply))
        complaint("filters")


def share(lengths: Mapping[int, int], most: int) -> str:
    short, total = sum(n for calls, n in lengths.items() if calls <= most), sum(lengths.values())
    if short in (0, total):
        return "all of them" if short else "none of them"
    if 10 * short > total:
        return f"{short:,} of them" if total < 10**6 else f"about {100 * short // total}% of them"
    return f"about 1 in {roughly(Fraction(total, short))}"
