"""Questions from the floor: each with its answer, and the page of the app that shows it."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from bridgeviz import numerals, scale
from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import compact, roughly
from bridgeviz.play.examples import FLAT
from bridgeviz.scale import AUCTIONS, BRIDGE
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.parts import play_count


class Question(NamedTuple):
    asked: str
    figure: str  # which the page shows too
    rest: str  # of the answer
    link: str


@cache
def questions() -> tuple[Question, ...]:
    game = memo.shared(Auctions())
    lengths, contracts = memo.breakdown(game, "length"), memo.breakdown(game, "contract")
    longest, seven_clubs = max(lengths), game.next_calls()["7C"]

    def up_to(most: int) -> str:
        return compact(sum(count for calls, count in lengths.items() if calls <= most))

    def under(rules: Rules) -> str:
        return compact(closed_form(rules))

    return (
        Question(
            "What is the longest auction?",
            f"{longest} calls",
            f"Only {lengths[longest]} auction is that long.",
            f"samples?min-calls={longest}",
        ),
        Question(
            "What if the opponents keep quiet?",
            f"{BRIDGE['uncontested'].value:,}",
            "auctions are left.",
            "./?uncontested=1",
        ),
        Question(
            "And without doubles?",
            under(Rules(doubling="none")),
            f"is fewer than the deals. With no redoubles: {under(Rules(doubling='double'))}.",
            "./?doubling=none",
        ),
        Question(
            "Without grand slams?",
            under(Rules(top="6NT")),
            "still beats the play of any deal.",
            "magnitudes?top=6NT&compare=ladder",
        ),
        Question(
            "How many are of a sensible length?",
            up_to(12),
            f"have at most 12 calls, and {up_to(20)} at most 20.",
            "samples?max-calls=12",
        ),
        Question(
            "How many end in 3NT undoubled?",
            f"{contracts['3NT']:,}",
            f"In 1♣ undoubled, just {contracts['1C']}.",
            "auction?calls=3NT-P-P-P",
        ),
        Question(
            "Do the cards matter?",
            BRIDGE["flat"].figure,
            f"plays for a flat deal, and {BRIDGE['ceiling'].figure} for four whole suits. "
            "The auctions never change.",
            href("plays", play_count.values(FLAT)),
        ),
        Question(
            "How many auctions to a deal?",
            f"{roughly(Fraction(AUCTIONS, DEALS))} times",
            "as many auctions as deals, though every auction is legal on every deal.",
            "magnitudes?with=deals",
        ),
        Question(
            "Could I list those in which the dealer opens 7♣?",
            f"{seven_clubs:,}",
            f"take {numerals.duration(scale.hand_seconds(seven_clubs))} without sleep, at "
            f"{scale.PER_MINUTE} a minute. From any seat there are "
            f"{memo.breakdown(game, 'opening')['7C']:,}.",
            "auction?calls=7C",
        ),
    )
