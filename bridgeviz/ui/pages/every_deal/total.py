"""The play of all deals added up, and a shuffled pack that shows what the total counts."""

from typing import NamedTuple

from htpy import Node, b, div, h2, p, table, td, th, tr

from bridgeviz import seeds
from bridgeviz.cards.deals import DEALS, Deal, hands_of
from bridgeviz.numerals import parse_number, roughly, scientific, spoken, times
from bridgeviz.play import census, laws
from bridgeviz.play.laws import Cards, IllegalCard, show_card
from bridgeviz.scale import AUCTIONS, BRIDGE, TOTALS, so_many
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts.play_count import in_strain

SHUFFLE: Param[int | None] = Param("shuffle", None, parse_number)


class Shuffle(NamedTuple):
    """The seeds of the shuffle on show, if one was asked for, and of the next."""

    seed: int | None
    next_seed: int
    is_news: bool


def read_shuffle(visit: Visit) -> Shuffle:
    """The shuffle in the address. It is news after a press that made it, or a link from outside."""
    is_news = SHUFFLE.name in visit.changed or not visit.pressed
    return Shuffle(visit[SHUFFLE], seeds.new_seed(), is_news)


def draw(trump: str, shuffle: Shuffle) -> Node:
    """The total and the mean, why they leave the verdict standing, and the shuffle."""
    return div(".halves")[div[_adding_up(trump)], _shuffling(shuffle)]


@html.cached
def _adding_up(trump: str) -> Node:
    total, mean, counts = TOTALS.total(trump), round(TOTALS.mean(trump)), census.counts(trump)
    games = BRIDGE["games"].value
    return (
        h2["Add up all the deals, and bidding still wins"],
        html.count_card(f"Ways to play all deals, {in_strain(trump)}", total, topic="play"),
        p[
            f"That total, {scientific(total)}, is more than the auctions, but it sets all deals "
            "against one. Every auction can be bid on every deal, so all the deals "
            "together can be bid in ",
            [b[so_many(DEALS * AUCTIONS, "way")], "."],
        ],
        p[
            f"The mean for one deal is {spoken(mean)}, {scientific(mean)}. That is "
            f"{times(mean, census.typical(trump))} a typical deal's, because a few freaks carry "
            f"it: only {sum(count > mean for count in counts)} of our {len(counts):,} reach it."
        ],
        p[
            "A whole game is a deal, an auction and, unless it is passed out, a play. For one "
            f"dealer, the games come to {spoken(games)}, {scientific(games)}. ",
            html.link("How big is that?", "magnitudes?landmarks=games"),
        ],
    )


def _shuffling(shuffle: Shuffle) -> Node:
    seed = shuffle.seed
    verb = "Shuffle a pack" if seed is None else "Shuffle again"
    return div[
        h2[f"One shuffle in {roughly(TOTALS.shuffles_per_play('NT'))} is a legal play"],
        p[
            "Turn up a shuffled pack as a play in notrump, West leading. The order says who wins "
            "each trick, and so who held each card. The notrump total is the number of shuffles "
            "in which nobody revokes."
        ],
        div(data_show=shuffle.is_news and seed is not None and f"shuffle {seed}")[
            p[controls.button(verb, {SHUFFLE: shuffle.next_seed}, key="shuffle")],
            None if seed is None else _turned_up(seed),
        ],
    ]


def shuffled(seed: int) -> Cards:
    """The pack in the order that this seed gives."""
    return tuple(sorted(laws.CARDS, key=lambda card: seeds.draw(f"shuffle {card}", seed, 0, 2**64)))


def _turned_up(seed: int) -> Node:
    """A shuffle as thirteen tricks, with its first revoke named and marked."""
    cards = shuffled(seed)
    tricks = laws.tricks_of(cards, "NT", "W")
    holder = {
        card: seat_after(trick.leader, turn)
        for trick in tricks
        for turn, card in enumerate(trick.cards)
    }
    deal = Deal(hands_of(map(holder.get, laws.CARDS)))
    marked: tuple[str, ...] = ()
    try:
        laws.replay(laws.start(deal, "NT", "W"), cards)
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
