"""Questions from the floor: each with its answer, and the page of the app that shows it."""

from functools import cache

from htpy import Node, b

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import RUNG
from bridgeviz.bidding.laws import Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import duration, spoken
from bridgeviz.play.bounds import MOST_PLAYS
from bridgeviz.play.examples import FLAT, FREAK
from bridgeviz.scale import AUCTIONS, BRIDGE, PER_MINUTE, hand_seconds
from bridgeviz.ui.kit.address import SEE, href
from bridgeviz.ui.parts import board_address, params, play_count
from bridgeviz.ui.talk.moving import up_to
from bridgeviz.ui.talk.step import Talk

Reply = tuple[Node, str]  # an answer, and a link to its example


def questions(talk: Talk) -> dict[str, Reply]:
    """The questions and their replies, in the order in which the panel lists them."""
    levels = [int(call[0]) for call in talk.our_calls if call in RUNG]
    ours = {**play_count.values(talk.start), params.LEVEL: max(levels, default=None)}
    return {
        "How did you count that?": (
            "As with the two-card ending, by adding up the branches of the tree. A computer does "
            "it a trick at a time, and saves work where branches are alike.",
            href("board", {**ours, SEE: "why"}),
        ),
        "Could it have made?": (
            "A count cannot say, since it treats a foolish card like a wise one. It can say what "
            "share of all the legal plays make the contract.",
            href("board", {**ours, board_address.MAKES: True, SEE: "makes"}),
        ),
        **_for_any_deal(),
    }


def _figure(count: int) -> Node:
    return b[f"{count:,}" if count < 10**12 else spoken(count)]


@cache
def _for_any_deal() -> dict[str, Reply]:
    longest, sevens = max(up_to()), Auctions(after="7C").count
    undoubled, slamless = Auctions(Rules(doubling="none")).count, Auctions(Rules(top="6NT")).count
    flat, wildest = _figure(BRIDGE["flat"].value), spoken(MOST_PLAYS)
    writing = f"At {PER_MINUTE} a minute they take {duration(hand_seconds(sevens))} without sleep."
    return {
        "Aren't the 9 and the 8 the same card?": (
            "In one hand they take the same tricks and leave as many ways, but partner can tell "
            "them apart, so each counts. If they were one card, bidding would win by more.",
            href("board", play_count.values(FREAK)),
        ),
        "Do the cards matter?": (
            ("Only to the play. A flat deal has ", flat, f" ways, and the wildest has {wildest}."),
            href("board", play_count.values(FLAT)),
        ),
        "What is the longest auction?": (
            ("It has ", _figure(longest), " calls: every bid is made, doubled and redoubled."),
            f"samples?min-calls={longest}",
        ),
        "What if the opponents keep quiet?": (
            ("That leaves ", _figure(BRIDGE["uncontested"].value), " auctions."),
            "./?uncontested=1",
        ),
        "And without doubles?": (
            ("That leaves ", _figure(undoubled), " auctions, fewer than the deals."),
            "./?doubling=none",
        ),
        "Without grand slams?": (
            ("That leaves ", _figure(slamless), ", which still beats the play of any deal."),
            "magnitudes?top=6NT&compare=ladder",
        ),
        "How many end in 3NT undoubled?": (
            ("There are ", _figure(Auctions(contract="3NT").count), " of them."),
            "samples?contract=3NT",
        ),
        "How many auctions to a deal?": (
            ("All are legal on any deal. Shared out, each gets ", _figure(AUCTIONS // DEALS), "."),
            "magnitudes?with=deals",
        ),
        "Could I list those in which the dealer opens 7♣?": (
            ("There are ", _figure(sevens), f". {writing}"),
            "samples?after=7C&order=number",
        ),
    }
