"""Questions from the floor: each with its answer, and the page of the app that shows it."""

from typing import NamedTuple

from htpy import Node, b

from bridgeviz import scale
from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import duration, scientific, spoken
from bridgeviz.play.examples import FLAT
from bridgeviz.scale import AUCTIONS, BRIDGE
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.parts import play_count


class Question(NamedTuple):
    """A likely question, its answer, and the page that shows the figure asked for."""

    asked: str
    figure: int
    sentences: str  # with {} for the figure
    page: str
    link: str

    @property
    def answer(self) -> Node:
        """The sentences with the figure in bold: in full if it is short, or else by its length."""
        before, after = self.sentences.split("{}")
        if self.figure < 10**12:
            return before, b[f"{self.figure:,}"], after
        return before, b[spoken(self.figure)], f" ({scientific(self.figure)})", after


def questions() -> tuple[Question, ...]:
    """The questions, in the order in which the panel lists them."""
    game = memo.shared(Auctions())
    lengths, contracts = memo.breakdown(game, "length"), memo.breakdown(game, "contract")
    longest, seven_clubs = max(lengths), game.next_calls()["7C"]

    def up_to(most: int) -> int:
        return sum(count for calls, count in lengths.items() if calls <= most)

    return (
        Question(
            "What is the longest auction?",
            longest,
            f"It has {{}} calls. Only {lengths[longest]} auction is that long.",
            "Random auctions",
            f"samples?min-calls={longest}",
        ),
        Question(
            "What if the opponents keep quiet?",
            BRIDGE["uncontested"].value,
            "That leaves {} auctions.",
            "Bid ladder",
            "./?uncontested=1",
        ),
        Question(
            "And without doubles?",
            closed_form(Rules(doubling="none")),
            "That leaves {}, fewer than the deals. With doubles but no redoubles, it is "
            f"{spoken(closed_form(Rules(doubling='double')))}.",
            "Bid ladder",
            "./?doubling=none",
        ),
        Question(
            "Without grand slams?",
            closed_form(Rules(top="6NT")),
            "That leaves {}, which still beats the play of any deal.",
            "How big?",
            "magnitudes?top=6NT&compare=ladder",
        ),
        Question(
            "How many are of a sensible length?",
            up_to(12),
            f"There are {{}} of at most 12 calls, and {spoken(up_to(20))} of at most 20.",
            "Random auctions",
            "samples?max-calls=12",
        ),
        Question(
            "How many end in 3NT undoubled?",
            contracts["3NT"],
            f"They make {{}}. Just {contracts['1C']} end in 1♣ undoubled.",
            "Your board",
            "board?calls=3NT-P-P-P",
        ),
        Question(
            "Do the cards matter?",
            BRIDGE["flat"].value,
            "Only to the play. A flat deal gives {}, and four whole suits give "
            f"{spoken(BRIDGE['ceiling'].value)}.",
            "Your board",
            href("board", play_count.values(FLAT)),
        ),
        Question(
            "How many auctions to a deal?",
            AUCTIONS // DEALS,
            "Every auction is legal on every deal. Shared out, they would give each deal {}.",
            "How big?",
            "magnitudes?with=deals",
        ),
        Question(
            "Could I list those in which the dealer opens 7♣?",
            seven_clubs,
            f"There are {{}}. At {scale.PER_MINUTE} a minute they take "
            f"{duration(scale.hand_seconds(seven_clubs))} without sleep. From any seat there are "
            f"{memo.breakdown(game, 'opening')['7C']:,}.",
            "Your board",
            "board?calls=7C",
        ),
    )
