"""One claim, and how it is judged and shown."""

from collections.abc import Set
from fractions import Fraction
from typing import NamedTuple

from htpy import Element, Node, b, div, p

from bridgeviz.ui.kit import html

BLOG, FORUM, ARTICLE = "the blog post", "the forum thread", "the article"
ALL_THREE = "all three"
FORUM_AND_ARTICLE = f"{FORUM} and {ARTICLE}"
HOLDS, ROUGH, SLIP = "holds", "rough", "slip"


class Claim(NamedTuple):
    source: str
    printed: str  # in our words, with the source's figures
    found: Node
    verdict: str
    href: str | None = None  # a link that opens with the figure in view
    how: str = "Computed"

    def card(self, spotlight: str | None) -> Element:
        return div(".card", data_show=spotlight)[
            p(".label")[html.badge(self.verdict), f" From {self.source}"],
            p[b["As printed."], " ", self.printed],
            p[b[self.how, "."], " ", self.found],
            self.href and p[html.link("See it →", self.href)],
        ]


def holds(true: bool) -> str:
    return HOLDS if true else SLIP


def guessed(printed: int | Fraction, right: int | Fraction) -> str:
    """For a figure offered as a guess: within 2% it holds, and within fifty times it is rough."""
    off = max(Fraction(printed) / right, Fraction(right) / printed)
    return HOLDS if off < Fraction(102, 100) else ROUGH if off < 50 else SLIP


def listed(printed: Set[object], right: Set[object]) -> str:
    """For a list offered as a sample: it is rough if all is right but some are missing."""
    return HOLDS if printed == right else ROUGH if printed < right else SLIP
