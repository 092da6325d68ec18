"""Checks on what a program passes to the library.

A bad value raises `BridgeError` and a wrong type `TypeError`. `name` is the argument's own.
"""

import math
import operator
from decimal import Decimal
from numbers import Integral, Real

from bridgeviz.errors import BridgeError


def whole_number(value: object, name: str) -> int:
    """An integer of any kind, or a float that can only mean one integer, such as 1e3.

    >>> whole_number(1e3, "number")
    1000
    """
    if hasattr(value, "__index__"):
        return operator.index(value)
    if not isinstance(value, Real | Decimal):
        raise wrong_type(value, name, "a whole number")
    if not math.isfinite(value) or value != math.floor(value):
        raise BridgeError(f"{name} must be a whole number, not {value}.")
    if value + 1 == value or value - 1 == value:
        raise BridgeError(f"{name} must be an int: a float as large as {value} has lost digits.")
    return operator.index(math.floor(value))


def switch(value: object, name: str) -> bool:
    """True or False, which may be written 1, 0 or None. Never text: "no" would count as true."""
    if value in (True, False, None):
        return bool(value)
    if isinstance(value, Integral):
        raise BridgeError(f"{name} must be True or False, not {value}.")
    raise wrong_type(value, name, "True or False")


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(value, name, "a string")
    return value


def wrong_type(value: object, name: str, wanted: str) -> TypeError:
    found = "None" if value is None else type(value).__name__
    return TypeError(f"{name} must be {wanted}, not {found}.")
