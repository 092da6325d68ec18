"""One claim, and how it is judged and shown."""

from collections.abc import Set
from fractions import Fraction
from typing import NamedTuple

from htpy import Element, Node, b, div, p, span

from bridgeviz.ui.kit import html

BLOG, FORUM, ARTICLE = "the blog post", "the forum thread", "Muller's article"
ALL_THREE = "all three"
FORUM_AND_ARTICLE = f"{FORUM} and {ARTICLE}"
HOLDS, UNPROVED, ROUGH, SLIP = "holds", "unproved", "rough", "slip"
VERDICTS = {  # from best to worst, each with its sign and its words
    HOLDS: ("✓", "holds"),
    UNPROVED: ("?", "supported, not proved"),
    ROUGH: ("≈", "rough"),
    SLIP: ("✗", "slip"),
}


class Claim(NamedTuple):
    """Something that a source printed, beside what we find."""

    source: str
    printed: str  # in our words, with the source's figures
    found: Node
    verdict: str
    href: str | None = None  # a link that opens with the figure in view
    how: str = "Computed"

    def card(self, spotlight: str | None) -> Element:
        """The claim on a card. One with a spotlight is outlined, and brought into view."""
        return div(".card", data_show=spotlight)[
            p(".label")[badge(self.verdict), f" From {self.source}"],
            p[b["As printed."], " ", self.printed],
            p[b[self.how, "."], " ", self.found],
            self.href and p[html.link("See it →", self.href)],
        ]


def badge(verdict: str, after: str = "") -> Element:
    """A verdict as a sign and in words."""
    return span(class_=["badge", verdict])[" ".join(VERDICTS[verdict]), after]


def holds(true: bool) -> str:
    """The verdict on a claim that is either right or wrong."""
    return HOLDS if true else SLIP


def guessed(printed: int | Fraction, right: int | Fraction) -> str:
    """The verdict on a round figure: it holds within 2%, and is rough within fifty times."""
    off = max(Fraction(printed) / right, Fraction(right) / printed)
    return HOLDS if off < Fraction(102, 100) else ROUGH if off < 50 else SLIP


def listed(printed: Set[object], right: Set[object]) -> str:
    """The verdict on a list of examples: it is rough if all are right but some are missing."""
    return HOLDS if printed == right else ROUGH if printed < right else SLIP
