"""Numbers written out as their own bars."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridgeviz.ui.parts.written_out import number_bar


def parts(bar):
    dom = LexborHTMLParser(str(bar))
    return dom.css_first(".size").text(), dom.css_first(".number").text()


@pytest.mark.parametrize(
    ("value", "kind", "size", "digits"),
    [
        (1, "exact", "1 digit", "1"),
        (1_876_543, "exact", "7 digits", "1,876,543"),
        (1_876_543, "bound", "7 digits, a bound", "1,876,543"),
        (1_876_543, "estimate", "7 digits, estimated", "1,900,000"),
        (999_999, "estimate", "7 digits, estimated", "1,000,000"),
        (7, "estimate", "1 digit, estimated", "7"),
    ],
)
def test_a_bar_says_how_well_it_is_known_and_shows_no_more(value, kind, size, digits):
    assert parts(number_bar("Ways", value, kind=kind)) == (size, digits)


def test_the_track_adds_no_words():
    bar = LexborHTMLParser(str(number_bar("Ways", 29, out_of=14_197)))
    assert bar.text(separator=" ").split() == ["Ways", "2", "digits", "29"]
