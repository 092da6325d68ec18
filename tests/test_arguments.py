"""What the library takes as a number, a switch and a text."""

import inspect
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import bridgeviz
from bridgeviz import Auctions, BridgeError, Deal, Plays, Rules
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


ENDING = Deal.parse("N:AQ.2.. KT.3.. 2.A.2. 3.K..2")
AUCTIONS, PLAYS = Auctions(Rules(top="1C")), Plays(ENDING, "NT", "W")
PUBLIC = [
    *(Rules, Auctions, Plays, Deal, Deal.parse, Deal.at, Deal.random, ENDING.holding),
    *(bridgeviz.contract, bridgeviz.declarer, bridgeviz.read_boards),
    *(bridgeviz.count_plays, bridgeviz.estimate_plays),
    *(AUCTIONS.at, AUCTIONS.number, AUCTIONS.listing, AUCTIONS.samples),
    *(AUCTIONS.by, AUCTIONS.next_calls),
    *(PLAYS.at, PLAYS.number, PLAYS.samples, PLAYS.sample_numbers, PLAYS.by, PLAYS.next_cards),
]
REQUIRED = {
    **{"deal": ENDING, "trump": "NT", "leader": "W", "seat": "N", "suit": "S"},
    **{"seed": 1, "calls": "P", "source": "1C P P P"},
}
SEQUENCES = {"bids", "after", "calls", "auction", "cards", "play", "hands"}


@pytest.mark.parametrize("function", PUBLIC, ids=lambda function: function.__qualname__)
def test_an_array_for_any_public_argument_gets_our_type_error(function):
    names = inspect.signature(function).parameters
    good = {name: REQUIRED[name] for name in names if name in REQUIRED}
    for name in names:
        arrays = [np.array("N"), np.array([1, 2, 3, 4]), np.ones((4, 4))]
        if name not in SEQUENCES:
            arrays += [np.array([]), np.array([True]), np.array(["N"]), np.array(["S", "H"])]
        for array in arrays:
            with pytest.raises(TypeError, match=r"must be .*, not (ndarray|int64|float64)\.$"):
                function(**good | {name: array})


def test_an_array_of_strings_is_a_sequence_like_any_other():
    assert AUCTIONS.number(np.array(["1C", "P", "P", "P"])) == AUCTIONS.number("1C P P P")
    assert Plays(ENDING, "NT", np.str_("W"), after=np.array(["S3"])).after == ("S3",)
    assert Deal(np.array(ENDING.hands)) == ENDING
