"""Why there are so many deals, and the number of each."""

from math import comb

from htpy import Node, b, div, h2, i, p, table, td, th, tr

from bridgeviz.board.board import Board
from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import compact, counted, parse_number, scientific
from bridgeviz.play.examples import ORDINARY
from bridgeviz.seats import GLYPHS, RANKS, SEAT_NAMES, SEATS, SUITS
from bridgeviz.seeds import new_seed
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values, href
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import diagrams, params
from bridgeviz.ui.parts.deal_entry import deal_entry, pbn_button, picker

# The pack running out, one hand at a time.
_DEALING = html.rendered(
    div(".dealing")[
        (
            [
                p[b[name], f" takes 13 of {left}: ", b[counted(comb(left, 13), "way")]],
                div(".pack", style=f"--left: {left}")[i(class_=f"owner-{seat}")],
            ]
            for (seat, name), left in zip(SEAT_NAMES.items(), range(52, 0, -13), strict=True)
        )
    ]
)
_FORMULA = (
    "That is 52! ÷ 13!⁴: all the shuffles of the pack (52 × 51 × … × 1), "
    "less the order within each of the four hands."
)
_NUMBERING = (
    "Write down who holds each card, from the ♠A to the ♣2. That makes a word of 52 letters. Deals "
    "are numbered in the dictionary order of their words, with N before E before S before W."
)


def section(visit: Visit) -> Node:
    deal = _chosen(visit)
    number, hint = deal.number, f"1 to {compact(DEALS)}"
    to_play = href("plays", {**params.carried(visit), params.DEAL: deal})
    return (
        html.answer(
            f"There are {scientific(DEALS)} deals",
            "Give out the pack one hand at a time, and multiply the choices.",
        ),
        html.split(
            _DEALING,
            (
                h2["Every deal has a number"],
                controls.row(
                    controls.button("Deal at random", params.another_deal(Deal.random(new_seed()))),
                    html.link("Count the ways to play it", to_play),
                ),
                deal_entry(visit),
                div(".stack", data_show="deal" in visit.changed and str(number))[
                    picker(visit), _numbered_deal(deal, number)
                ],
            ),
            (
                html.count_card("Deals", DEALS, p[_FORMULA], topic="deal"),
                controls.entry(visit, "which-deal", "A deal's number", "Show", _numbered, hint),
                pbn_button(visit, "deal", [Board(deal=deal)]),
            ),
        ),
    )


@html.cached
def _numbered_deal(deal: Deal, number: int) -> Node:
    return (
        p["Deal number ", html.digits(number), " ", html.copy_button(number)],
        div(".halves")[diagrams.compass(deal), div[_owners(deal), p(".muted")[_NUMBERING]]],
    )


def _owners(deal: Deal) -> Node:
    def cell(suit: str, rank: str) -> Node:
        seat = next(seat for seat in SEATS if rank in deal.holding(seat, suit))
        return td(class_=f"owner-{seat}")[seat]

    return table(".owners")[
        tr[td, [th[rank.replace("T", "10")] for rank in RANKS]],
        [tr[th[GLYPHS[suit]], [cell(suit, rank) for rank in RANKS]] for suit in SUITS],
    ]


def _numbered(text: str) -> Values:
    return params.another_deal(Deal.at(parse_number(text)))


def _chosen(visit: Visit) -> Deal:
    if (number := visit[params.NUMBER]) is not None:
        try:
            # In the address it is a deal like any other, which the menu takes along.
            visit.settle(params.another_deal(Deal.at(number)))
        except BridgeError as error:
            visit.overrule(params.NUMBER, error)
    deal = visit[params.DEAL] or ORDINARY.deal
    if deal.tricks < 13:
        visit.problems.append("Only a full deal has a number, so an example is shown instead.")
        return ORDINARY.deal
    return deal
