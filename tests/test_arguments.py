"""What the library takes as a number, a switch and a text."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from bridgeviz import BridgeError
from bridgeviz.arguments import switch, text, whole_number


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        (10**60, 10**60),
        (np.uint64(2**64 - 1), 2**64 - 1),
        (np.int8(-5), -5),
        (1e3, 1000),
        (2.0**53 - 1, 2**53 - 1),
        (np.float32(1000), 1000),
        (Fraction(10**40 + 1), 10**40 + 1),
        (Decimal(7), 7),
    ],
)
def test_a_whole_number_becomes_a_plain_int(given, meant):
    found = whole_number(given, "n")
    assert (found, type(found)) == (meant, int)


@pytest.mark.parametrize(
    "given", [2.5, 1e20, -1e20, 2.0**53, np.float32(2**24), np.inf, np.nan, Fraction(1, 2)]
)
def test_a_number_that_may_not_be_what_was_meant_is_refused(given):
    with pytest.raises(BridgeError, match=r"^n must be"):
        whole_number(given, "n")


def test_switches():
    assert all(switch(given, "s") is True for given in (True, 1, np.True_))
    assert all(switch(given, "s") is False for given in (False, 0, np.False_, None))
    with pytest.raises(BridgeError, match="s must be True or False, not 2"):
        switch(2, "s")


@pytest.mark.parametrize(
    ("check", "given", "says"),
    [
        (whole_number, "7", "x must be a whole number, not str."),
        (whole_number, None, "x must be a whole number, not None."),
        (whole_number, 1j, "x must be a whole number, not complex."),
        (switch, "no", "x must be True or False, not str."),
        (text, b"3NT", "x must be a string, not bytes."),
    ],
)
def test_a_wrong_type_is_named(check, given, says):
    with pytest.raises(TypeError, match=says):
        check(given, "x")
