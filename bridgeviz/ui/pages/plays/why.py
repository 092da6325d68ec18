"""Why so many, and why so few: a small ending as a tree, the ceiling, and the deal's own floor."""

from collections.abc import Iterator
from itertools import count

from htpy import Element, Node, b, div, h2, li, p, small, span, ul

from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import compact
from bridgeviz.play import laws
from bridgeviz.play.bounds import MOST_PLAYS, own_floor, play_bounds
from bridgeviz.play.laws import Position, Start, show_card, show_cards
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.parts import diagrams, play_count

ENDING = Start(Deal.parse("N:AQ... 2.A.. .K.2. K.3.."), "NT", "W")


def show(start: Start) -> Node:
    so_many = p[
        "With no need to follow suit, you could play your 13 cards in 13 × 12 × … × 1 orders, "
        "which is written 13!. So could each of the other three, which makes ",
        b[f"13!⁴ = {compact(MOST_PLAYS)}"],
        " the ceiling for any deal.",
    ]
    so_few = p[
        "Following suit cuts off most branches. But a player may always choose within a suit, so "
        "a holding of four cards still has 4! = 24 orders. The holdings dealt at the top of this "
        "page multiply to a floor of ",
        b[compact(own_floor(start.deal))],
        ".",
    ]
    return _ending(), div(".halves")[div[h2["Why so many"], so_many], div[h2["Why so few"], so_few]]


@html.cached
def _ending() -> Node:
    position = laws.start(*ENDING)
    plays, (_, ceiling) = len(list(laws.finishes(position))), play_bounds(ENDING.deal.tricks)
    seats = (SEAT_NAMES[seat_after(ENDING.leader, turn)] for turn in range(4))
    tree = div(".ending-tree")[
        p[(span[seat] for seat in seats), small["Last trick"]], _branches(position, count(1))
    ]
    note = p[
        f"With no need to follow suit, there would be 2⁴ = {ceiling}. ",
        html.link("Tap through this ending", href("plays", play_count.values(ENDING))),
    ]
    return (
        h2[f"A small ending, with {plays} plays to count by eye"],
        div(".halves")[
            diagrams.compass(ENDING.deal, play_count.conditions(ENDING)), div[tree, note]
        ],
    )


def _branches(position: Position, numbers: Iterator[int]) -> Element:
    """The last trick offers no choice, so it is written out at each leaf."""
    if position.tricks_left == 1:
        [last] = laws.finishes(position)
        return small(".leaf")[b[next(numbers)], " ", show_cards(last)]
    return ul[
        [
            li[span[show_card(card)], _branches(laws.advance(position, card), numbers)]
            for card in laws.legal_cards(position)
        ]
    ]
