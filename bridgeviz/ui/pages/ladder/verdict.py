"""The answer for a ladder: in a sentence, and as three numbers whose length is their size."""

from fractions import Fraction

from htpy import Node, b, div, p, span

from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import roughly, spoken
from bridgeviz.scale import AUCTIONS, BRIDGE, FLOOR
from bridgeviz.ui.kit import html
from bridgeviz.ui.parts.ladder_picker import supposing
from bridgeviz.ui.parts.written_out import number_bar, written_out

_WILDEST, _ORDINARY = BRIDGE["ceiling"].value, BRIDGE["ordinary"].value


def _winner(count: int) -> tuple[str, str]:
    """Which has more ways, against so many auctions, and on which deals."""
    if count > _WILDEST:
        return "bid", "on every deal"
    if count > _ORDINARY:
        return "bid", "on an ordinary deal"
    return "play", "on an ordinary deal" if count >= FLOOR else "on every deal"


def verdict(rules: Rules, count: int) -> Node:
    """Whether the bidding or the play wins, with "if" for any ladder but the full game."""
    margin = f"{roughly(Fraction(count, _WILDEST))} to one"
    if rules == FULL_GAME:
        return b["To bid it."], f" Even on the wildest deal, bidding wins {margin}."
    winner, where = _winner(count)
    if count > _WILDEST:
        where = f"{margin} on the wildest deal"
    wins = b["bidding would win" if winner == "bid" else "the play would win"]
    return supposing(rules), ", ", wins, f" {where}."


def score(count: int) -> Node:
    """The verdict in short, to stay by the bidding box."""
    winner, where = _winner(count)
    return div(class_=["score", winner], role="status")[
        p[b["Bidding wins " if winner == "bid" else "The play wins ", where]],
        p[spoken(count, "auction").capitalize()],
    ]


@html.cached
def three_numbers(count: int) -> Node:
    """The auctions above the play, digit for digit."""
    play = b["Ways to play"]
    return written_out(
        number_bar(b["Ways to bid"], count, out_of=AUCTIONS),
        number_bar(
            [play, " the wildest deal", span(".gloss")[", four whole suits"]], _WILDEST, "play"
        ),
        number_bar([play, " an ordinary deal"], _ORDINARY, "play"),
    )
