"""The card table: four hands, the trick and the score. The hand to play offers its legal cards."""

from collections.abc import Iterable

from htpy import Element, Node, b, br, div, i, p, small, span

from bridgeviz.numerals import scientific
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, Position, show_card
from bridgeviz.seats import GLYPHS, SEAT_NAMES, SEATS, SUITS, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.pages.plays.line import Line, showing
from bridgeviz.ui.parts import play_count


def felt(line: Line) -> Element:
    """When the play is over, the hands are put back as they were dealt."""
    position = line.position
    turn = None if line.is_over else position.turn
    held = laws.start(*line.start) if line.is_over else position
    hands = (
        _hand_to_play(position, line.cards, _figures(line))
        if seat == turn
        else _hand(seat, held.hand(seat))
        for seat in SEATS
    )
    return div(class_=["felt", turn and f"turn-{turn}"], data_key="felt")[
        p(".terms")[play_count.conditions(line.start)],
        p(".score")["N-S won ", b[position.north_south], br, "E-W won ", b[position.east_west]],
        hands,
        _trick(line),
    ]


def short(count: int) -> str:
    """Narrow enough for a card.

    >>> short(128), short(314159265)
    ('128', '3.1×10⁸')
    """
    return f"{count:,}" if count < 10**5 else scientific(count, 2).replace(" ", "")


@html.cached
def _hand(seat: str, cards: Cards) -> Node:
    lines = [_holding(suit, cards) for suit in SUITS]
    return div(class_=["held", seat])[p(".seat")[SEAT_NAMES[seat]], lines]


def _holding(suit: str, cards: Iterable[str]) -> Element:
    ranks = " ".join(show_card(card)[1:] for card in cards if card[0] == suit)
    return p[i[GLYPHS[suit]], span[ranks or "—"]]


@html.cached
def _hand_to_play(position: Position, played: Cards, figures: tuple[str, ...]) -> Node:
    """`figures` go on the legal cards, in order."""
    figure_of = dict(zip(laws.legal_cards(position), figures, strict=True))
    seat, hand = position.turn, position.hand(position.turn)

    def offer(card: str) -> Element:
        # The figure lies over the button. A tap finds its button by its words, so those stay put.
        return div[
            controls.button(show_card(card), showing((*played, card))), small[figure_of[card]]
        ]

    def holding(suit: str) -> Element:
        offers = [offer(card) for card in figure_of if card[0] == suit]
        return div(".offers")[offers] if offers else _holding(suit, hand)

    return div(class_=["held", seat, "to-play"])[
        p(".seat")[f"{SEAT_NAMES[seat]} to {'play' if position.trick else 'lead'}"],
        map(holding, dict.fromkeys(card[0] for card in hand)),  # there is no room for voids
    ]


def _figures(line: Line) -> tuple[str, ...]:
    if table := line.tables[-1]:
        return tuple(map(short, table.values()))
    return tuple("?" if line.status.refusal else "…" for _ in laws.legal_cards(line.position))


def _trick(line: Line) -> Element:
    """A finished trick stays until the next lead."""
    if not line.cards:
        return div(".trick")[p(".middle")["Tap a card"]]
    last = laws.tricks_of(line.cards, line.start.trump, line.start.leader)[-1]
    seats = (seat_after(last.leader, turn) for turn in range(4))
    played = (
        p(class_=[seat, seat == last.winner and "won"], title=SEAT_NAMES[seat])[show_card(card)]
        for seat, card in zip(seats, last.cards, strict=False)
    )
    return div(class_=["trick", last.winner and "gathered"], role="group", aria_label="The trick")[
        played, last.winner and p(".winner")[f"{SEAT_NAMES[last.winner]} won"]
    ]
