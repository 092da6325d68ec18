"""Questions from the floor: each with its answer, and the page of the app that shows it."""

from functools import cache
from typing import NamedTuple

from htpy import Node, b

from bridgeviz import scale
from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import duration, spoken
from bridgeviz.play.examples import FLAT
from bridgeviz.scale import AUCTIONS, BRIDGE
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.parts import play_count


class Question(NamedTuple):
    """A likely question, and its answer in whole sentences, with the figure asked for in bold."""

    asked: str
    answer: Node
    page: str  # the title of the page that shows that figure
    link: str


@cache  # it takes several counts of the whole game
def questions() -> tuple[Question, ...]:
    """The questions, in the order in which the panel lists them."""
    game = memo.shared(Auctions())
    lengths, contracts = memo.breakdown(game, "length"), memo.breakdown(game, "contract")
    longest, seven_clubs = max(lengths), game.next_calls()["7C"]

    def up_to(most: int) -> str:
        return spoken(sum(count for calls, count in lengths.items() if calls <= most))

    def under(rules: Rules) -> str:
        return spoken(closed_form(rules))

    return (
        Question(
            "What is the longest auction?",
            ("It has ", b[f"{longest} calls"], f". Only {lengths[longest]} auction is that long."),
            "Random auctions",
            f"samples?min-calls={longest}",
        ),
        Question(
            "What if the opponents keep quiet?",
            ("That leaves ", b[under(Rules(uncontested=True))], " auctions."),
            "Bid ladder",
            "./?uncontested=1",
        ),
        Question(
            "And without doubles?",
            (
                ("That leaves ", b[under(Rules(doubling="none"))], ", fewer than the deals. "),
                f"With doubles but no redoubles, it is {under(Rules(doubling='double'))}.",
            ),
            "Bid ladder",
            "./?doubling=none",
        ),
        Question(
            "Without grand slams?",
            ("That leaves ", b[under(Rules(top="6NT"))], ", still more than any deal's play."),
            "How big?",
            "magnitudes?top=6NT&compare=ladder",
        ),
        Question(
            "How many are of a sensible length?",
            ("With at most 12 calls, ", b[up_to(12)], f". With at most 20, {up_to(20)}."),
            "Random auctions",
            "samples?max-calls=12",
        ),
        Question(
            "How many end in 3NT undoubled?",
            (
                ("They make ", b[spoken(contracts["3NT"])], ". "),
                f"Just {contracts['1C']} end in 1♣ undoubled.",
            ),
            "Your board",
            "board?calls=3NT-P-P-P",
        ),
        Question(
            "Do the cards matter?",
            (
                ("Only to the play. A flat deal gives ", b[spoken(BRIDGE["flat"].value)]),
                f", and four whole suits give {spoken(BRIDGE['ceiling'].value)}.",
            ),
            "Your board",
            href("board", play_count.values(FLAT)),
        ),
        Question(
            "How many auctions to a deal?",
            (
                "Every auction is legal on every deal. Shared out, the auctions for each deal ",
                ("would make ", b[spoken(AUCTIONS // DEALS)], "."),
            ),
            "How big?",
            "magnitudes?with=deals",
        ),
        Question(
            "Could I list those in which the dealer opens 7♣?",
            (
                ("There are ", b[f"{seven_clubs:,}"], f". At {scale.PER_MINUTE} a minute they "),
                f"take {duration(scale.hand_seconds(seven_clubs))} without sleep. From any seat "
                f"there are {memo.breakdown(game, 'opening')['7C']:,}.",
            ),
            "Your board",
            "board?calls=7C",
        ),
    )
