"""The address bar is the app's state: read it, change it, link to another."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar
from urllib.parse import urlencode

import streamlit as st

from bridgeviz.bidding.laws import Rules
from bridgeviz.table import BridgeError, quoted
from bridgeviz.ui.kit import params
from bridgeviz.ui.kit.params import Param

T = TypeVar("T")
Values = Mapping[Param[Any], Any]

MAX_VALUE = 2000  # characters: the longest auction takes half of that
_TRACKERS = ("utm_", "fbclid", "gclid", "mc_", "igsh")  # added by mail and social sites


def _parse(param: Param[T], text: str) -> T:
    if len(text) > MAX_VALUE:
        raise BridgeError(f"It is too long: the limit is {MAX_VALUE:,} characters.")
    return param.parse(text)


def read(param: Param[T]) -> T:
    """A bad value reads as the default; `problems` says why."""
    try:
        text = st.query_params.get(param.name)
        return param.default if text is None else _parse(param, text)
    except BridgeError:
        return param.default


def problems() -> Iterator[str]:
    for name, text in st.query_params.items():
        if name in params.ALL:
            try:
                _parse(params.ALL[name], text)
            except BridgeError as error:
                yield ignored(params.ALL[name], error)
        elif not name.startswith(_TRACKERS):
            yield f"The address has {quoted(name)}, which is not a setting of this app."


def ignored(param: Param[Any], why: object) -> str:
    return f"The setting “{param.name}” is ignored. {why}"


def current(wanted: Iterable[Param[Any]]) -> dict[Param[Any], Any]:
    present = st.query_params.to_dict()
    return {param: read(param) for param in wanted if param.name in present}


def _spelt(values: Values) -> dict[str, str]:
    """Defaults are left out, except a seed: whoever copies a link looks for it there."""
    return {
        param.name: param.spell(value)
        for param, value in values.items()
        if value != param.default or param is params.SEED
    }


def change(changes: Values) -> None:
    """One change is one step of the browser's history."""
    st.query_params.from_dict(_spelt({**current(params.ALL.values()), **changes}))


def cleared(*unwanted: Param[Any]) -> dict[Param[Any], Any]:
    return {param: param.default for param in unwanted}


def query(values: Values) -> str:
    text = urlencode(_spelt(values), safe=",:")
    return f"?{text}" if text else ""


def delta(changes: Values) -> str:
    """The same as `change`, for app.js to make: a name with no value is to be dropped."""
    spelt = _spelt(changes)
    dropped = (param.name for param in changes if param.name not in spelt)
    return "&".join(filter(None, (urlencode(spelt, safe=",:"), *dropped)))


def href(page: str, values: Values) -> str:
    """Relative, so that it works under any sub-path."""
    return (page or "./") + query(values)


def carried() -> dict[Param[Any], Any]:
    """What goes along from page to page. Trumps and leader mean nothing without their deal."""
    return current(params.RULES + params.PLAY * bool(read(params.DEAL)))


def rules() -> Rules:
    ladder, top = read(params.LADDER), read(params.TOP)
    return Rules(ladder, read(params.DOUBLING), read(params.UNCONTESTED), top=top)


def of_rules(rules: Rules) -> dict[Param[Any], Any]:
    """An unbroken ladder is spelt by its top alone."""
    unbroken = bool(rules.bids) and rules.bids == Rules(top=rules.bids[-1]).bids
    return {
        params.TOP: rules.bids[-1] if unbroken else params.TOP.default,
        params.LADDER: params.LADDER.default if unbroken else rules.bids,
        params.DOUBLING: rules.doubling,
        params.UNCONTESTED: rules.uncontested,
    }
