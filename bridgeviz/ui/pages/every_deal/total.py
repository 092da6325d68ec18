"""A shuffled pack turned up as a play: why the total is the number of shuffles with no revoke."""

from htpy import Node, b, div, h2, p, table, td, th, tr

from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import parse_number, roughly
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, IllegalCard, show_card
from bridgeviz.scale import TOTALS
from bridgeviz.seats import RANKS, SEAT_NAMES, SEATS, SUITS, seat_after
from bridgeviz.seeds import draw, new_seed
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param
from bridgeviz.ui.kit.visit import Visit

SHUFFLE = Param("shuffle", 1, parse_number)


def section(visit: Visit) -> Node:
    return div[
        h2[f"One shuffle in {roughly(TOTALS.shuffles_per_play('NT'))} is a legal play"],
        p[
            "Shuffle a pack and turn the cards up as a play in notrump, West leading. The order "
            "says who wins each trick, and so who held each card. It is legal if nobody revokes, "
            "so the play of all deals is the number of shuffles with no revoke."
        ],
        p[controls.button("Shuffle again", {SHUFFLE: new_seed()})],
        _turned_up(visit[SHUFFLE]),
    ]


def shuffled(seed: int) -> Cards:
    return tuple(sorted(laws.CARDS, key=lambda card: draw(f"shuffle {card}", seed, 0, 2**64)))


@html.cached
def _turned_up(seed: int) -> Node:
    cards = shuffled(seed)
    tricks = laws.tricks_of(cards, "NT", "W")
    holder = {
        card: seat_after(trick.leader, turn)
        for trick in tricks
        for turn, card in enumerate(trick.cards)
    }
    marked: tuple[str, ...] = ()
    try:
        laws.replay(laws.start(_deal(holder), "NT", "W"), cards)
        verdict: Node = b["Nobody revokes!"]
    except IllegalCard as revoke:
        played = revoke.place - 1
        card, led = cards[played], cards[played - played % 4][0]
        proof = next(c for c in cards[played:] if c[0] == led and holder[c] == holder[card])
        marked = card, proof
        verdict = (
            b[f"{SEAT_NAMES[holder[card]]} revokes at trick {played // 4 + 1}"],
            f", by playing the {show_card(card)}: the {show_card(proof)} turns up later.",
        )
    rows = [
        tr[
            th(scope="row")[f"{n}. {SEAT_NAMES[trick.leader]} leads"],
            [td(class_=card in marked and "marked")[show_card(card)] for card in trick.cards],
        ]
        for n, trick in enumerate(tricks, 1)
    ]
    return p(aria_live="polite")[verdict], table(".shuffle")[rows]


def _deal(holder: dict[str, str]) -> Deal:
    def holding(seat: str, suit: str) -> str:
        return "".join(rank for rank in RANKS if holder[suit + rank] == seat)

    return Deal(tuple(tuple(holding(seat, suit) for suit in SUITS) for seat in SEATS))
