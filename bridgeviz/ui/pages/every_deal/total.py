"""The play of all deals added up, and a shuffled pack that shows what the total counts."""

from htpy import Node, b, div, p, table, td, th, tr

from bridgeviz import seeds
from bridgeviz.cards.deals import DEALS, Deal, hands_of
from bridgeviz.numerals import parse_number, roughly, spoken
from bridgeviz.play import census, laws
from bridgeviz.play.laws import Cards, show_card
from bridgeviz.scale import AUCTIONS, BRIDGE, TOTALS
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import FRESH, SEE, Param
from bridgeviz.ui.parts.play_count import in_strain
from bridgeviz.ui.parts.written_out import number_bar, written_out

SHUFFLE: Param[int | None] = Param("shuffle", None, parse_number)


@html.cached
def adding_up(trump: str) -> Node:
    """The total and the mean, and why they leave the verdict standing."""
    total, mean, counts = TOTALS.total(trump), round(TOTALS.mean(trump)), census.counts(trump)
    above = sum(count > mean for count in counts)
    return (
        p[
            b["Bidding still wins."],
            " Put together, all the deals have more ways to play than there are auctions. But "
            "every auction can be bid on every deal, so the bidding adds up too.",
        ],
        written_out(
            number_bar([b["Ways to bid"], " all deals"], DEALS * AUCTIONS),
            number_bar([b["Ways to play"], f" all deals, {in_strain(trump)}"], total, "play"),
        ),
        p[
            f"Shared out, that is {spoken(mean, 'way')} to play each deal, or about "
            f"{roughly(mean // census.typical(trump))} times a typical deal's. A few freaks "
            f"carry that average: only {above} of our {len(counts):,} reach it."
        ],
        p[
            "A whole game is a deal, an auction and, unless it is passed out, a play. For one "
            f"dealer, the games come to {spoken(BRIDGE['games'].value)}. ",
            html.link("How big is that? →", "magnitudes?landmarks=games"),
        ],
    )


def shuffling(seed: int | None) -> Node:
    """The chance that a shuffled pack is a legal play, and the shuffle with this seed."""
    verb = "Shuffle a pack" if seed is None else "Shuffle again"
    return (
        p[
            b[f"One shuffle in {roughly(TOTALS.shuffles_per_play('NT'))} is."],
            " Turn up the cards as a play in notrump, with West leading. The order says who wins "
            "each trick, and so who held each card. It is legal if nobody revokes. Counting those "
            "shuffles is how we added up every deal.",
        ],
        div(data_see="shuffle", data_landing=seed is not None)[
            p[controls.button(verb, {SHUFFLE: FRESH, SEE: "shuffle"}, key="shuffle")],
            None if seed is None else _turned_up(seed),
        ],
    )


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
    verdict: Node = b["Nobody revokes!"]
    if revoke := next(laws.Start(deal, "NT", "W").faults(cards), None):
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
