"""The answer for a ladder: in a sentence, and as three numbers whose length is their size."""

from fractions import Fraction

from htpy import Node, b, br, div, i, p, span

from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import counted, in_words, roughly
from bridgeviz.scale import AUCTIONS, BRIDGE
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.parts.ladder_picker import supposing

_SHORT = 11  # digits: a phone has room to write out a number no longer than this


def verdict(rules: Rules, count: int) -> Node:
    """Whether the bidding or the play wins, with "if" for any ladder but the full game."""
    margin = b[f"{roughly(Fraction(count, BRIDGE['ceiling'].value))} times"]
    if rules == FULL_GAME:
        however = " However the cards lie, there are at least "
        return b["To bid it."], however, margin, " as many auctions as ways to play them."
    if count > BRIDGE["ceiling"].value:
        outcome: Node = b["the bidding would still win"], ", at least ", margin, " over."
    elif count > BRIDGE["ordinary"].value:
        outcome = b["the bidding would win"], " on an ordinary deal, but not on all."
    elif count >= BRIDGE["best-floor"].value:
        outcome = b["the play would win"], " on an ordinary deal."
    else:
        outcome = b["the play would win"], " on every deal."
    return supposing(rules), ", ", outcome


@html.cached
def written_out(count: int) -> Node:
    """The auctions above the play, digit for digit. On a phone each digit is a block."""
    most, ordinary = BRIDGE["ceiling"].value, BRIDGE["ordinary"].value
    return div(".written-out", style=f"--most:{len(str(AUCTIONS))}")[
        _row("bid", "Ways to bid", "the legal auctions", count),
        _row("play bound", "Ways to play", "the most that any deal allows", most),
        _row("play", "Ways to play", "an ordinary deal", ordinary),
        p(".key")[
            span["Each extra digit means ten times as many."],
            html.link("Why the bidding wins: read the Story →", "story"),
        ],
    ]


def in_full(count: int) -> Node:
    """The count of auctions in words, and in digits where the picture has only blocks."""
    words = in_words(count).capitalize() + (": all four pass." if count == 1 else ".")
    copy = html.copy_button(count, "Copy the digits")
    return (
        count >= 10**_SHORT and p(".in-full")["The auctions, exactly:", br, html.digits(count)],
        controls.fold("words", "The count in words, or to copy", p[words], copy, style="quiet"),
    )


def _row(style: str, name: str, which: str, value: int) -> Node:
    digits = len(str(value))
    return div(class_=[style, digits <= _SHORT and "short"])[
        p[b[name], ": ", which],
        p(".length")[
            i(style=f"--digits:{digits}"),
            span(".number")[f"{value:,}"],
            span(".size")[counted(digits, "digit")],
        ],
    ]
