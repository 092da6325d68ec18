"""Checks on what a program passes to the library.

A bad value raises `BridgeError` and a wrong type `TypeError`. `name` is the argument's own.
"""

import math
import operator
from collections.abc import Hashable, Iterable
from contextlib import suppress
from decimal import Decimal
from numbers import Integral, Real
from typing import TypeVar

from bridgeviz.errors import BridgeError

T = TypeVar("T")


def whole_number(value: object, name: str) -> int:
    """The value as an int. It may be any integer, or a float that can only mean one.

    >>> whole_number(1e3, "number")
    1000
    """
    if hasattr(value, "__index__"):
        with suppress(TypeError):  # NumPy's arrays have the method, whatever they hold
            return operator.index(value)
    if not isinstance(value, Real | Decimal):
        raise wrong_type(value, name, "a whole number")
    if not math.isfinite(value) or value != math.floor(value):
        raise BridgeError(f"{name} must be a whole number, not {value}.")
    if value + 1 == value or value - 1 == value:
        raise BridgeError(f"{name} must be an int: a float as large as {value} has lost digits.")
    return operator.index(math.floor(value))


def switch(value: object, name: str) -> bool:
    """The value as a bool. It may be 1, 0 or None, but never text: "no" would count as true."""
    if isinstance(value, Hashable) and value in (True, False, None):  # an array is not hashable
        return bool(value)
    if isinstance(value, Integral):
        raise BridgeError(f"{name} must be True or False, not {value}.")
    raise wrong_type(value, name, "True or False")


def text(value: object, name: str) -> str:
    """The value, which must be a string."""
    if not isinstance(value, str):
        raise wrong_type(value, name, "a string")
    return value


def sequence(
    value: Iterable[T], name: str, wanted: str = "a string or a sequence"
) -> tuple[T, ...]:
    """The value's items, unchecked."""
    try:
        items = iter(value)
    except TypeError:
        raise wrong_type(value, name, wanted) from None
    return tuple(items)


def wrong_type(value: object, name: str, wanted: str) -> TypeError:
    """The error for an argument of the wrong type, saying what was wanted."""
    found = "None" if value is None else type(value).__name__
    return TypeError(f"{name} must be {wanted}, not {found}.")
