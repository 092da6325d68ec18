"""One claim, and how it is judged and shown."""

from fractions import Fraction
from typing import Literal, NamedTuple

from htpy import Element, Node, b, div, p, span

from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import example

BLOG, FORUM, ARTICLE = "the blog post", "the forum thread", "Muller's article"
Verdict = Literal["holds", "unproved", "rough", "slip", "unchecked"]
_VERDICTS = {
    "holds": "✓ holds",
    "unproved": "? not proved",
    "rough": "≈ rough",
    "slip": "✗ slip",
    "unchecked": "not checked",
}


class Claim(NamedTuple):
    """Something that a source printed, beside what we find."""

    source: str
    printed: str  # in our words, with the source's figures
    found: Node
    verdict: Verdict
    href: str | None = None  # a link that opens with the figure in view
    how: str = "Computed"

    def card(self, name: str, is_sought: bool) -> Element:
        """The claim on a card, which a link can name. The one that is sought is outlined."""
        badge = span(class_=["badge", self.verdict])[_VERDICTS[self.verdict]]
        link = self.href and html.link("See it →", example(self.href))
        return div(class_=["card claim", {"sought": is_sought}], data_see=name)[
            p(".label")[f"From {self.source}"],
            p(".printed")[self.printed],
            p[badge, " ", b[self.how, "."], " ", self.found, " ", link],
        ]


def holds(true: bool) -> Verdict:
    """The verdict on a claim that is either right or wrong."""
    return "holds" if true else "slip"


def guessed(printed: int | Fraction, right: int | Fraction) -> Verdict:
    """The verdict on a round figure: it holds within 2%, and is rough within fifty times."""
    off = max(Fraction(printed) / right, Fraction(right) / printed)
    return "holds" if off < Fraction(102, 100) else "rough" if off < 50 else "slip"
