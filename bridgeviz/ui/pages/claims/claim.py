"""One claim, and how it is judged and shown."""

from fractions import Fraction
from typing import NamedTuple

from bridgeviz.ui.kit import markup

BLOG, FORUM, ARTICLE = "the blog post", "the forum thread", "the article"
ALL_THREE = "all three"
FORUM_AND_ARTICLE = f"{FORUM} and {ARTICLE}"
HOLDS, ROUGH, SLIP = "holds", "rough", "slip"


class Claim(NamedTuple):
    source: str
    printed: str  # in our words, with the source's figures
    computed: str
    verdict: str
    href: str  # the page that shows it

    def html(self) -> str:
        how = "Checked" if "<cite>" in self.computed else "Computed"
        return (
            f'<p class="label">{markup.badge(self.verdict)} From {self.source}</p>'
            f"<p><b>As printed.</b> {self.printed}</p>"
            f"<p><b>{how}.</b> {self.computed}</p>"
            f"<p>{markup.link('See it →', self.href)}</p>"
        )


def holds(true: bool) -> str:
    return HOLDS if true else SLIP


def guessed(printed: int | Fraction, right: int | Fraction) -> str:
    """For a figure offered as a guess: within 2% it holds, and within fifty times it is rough."""
    off = max(Fraction(printed) / right, Fraction(right) / printed)
    return HOLDS if off < Fraction(102, 100) else ROUGH if off < 50 else SLIP
