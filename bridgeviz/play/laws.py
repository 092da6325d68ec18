"""The cards, as plain strings such as "SA" and "HT", and the laws of their play, stated once."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from bridgeviz import arguments
from bridgeviz.cards.deals import Deal, as_deal
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.seats import (
    GLYPHS,
    RANKS,
    SEAT_NAMES,
    SEATS,
    SUITS,
    parse_seat,
    parse_strain,
    seat_after,
)

Cards = tuple[str, ...]

CARDS = tuple(suit + rank for suit in SUITS for rank in RANKS)  # the order that numbers plays

_PLAIN_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def parse_card(text: str) -> str:
    card = arguments.text(text, "A card").translate(_PLAIN_SUITS).strip().upper().replace("10", "T")
    if card in CARDS:
        return card
    raise BridgeError(f"{quoted(text)} is not a card: write its suit and rank, as SA, H10 or C2.")


def parse_cards(text: str) -> Cards:
    """The cards in a text, between spaces, commas or dashes."""
    return tuple(map(parse_card, re.findall(r"[^\s,–—-]+", text)))


def as_cards(given: str | Iterable[str]) -> Cards:
    """Cards in their plain spelling, from one string or from separate cards, in any spelling."""
    if isinstance(given, str):
        return parse_cards(given)
    return tuple(map(parse_card, arguments.sequence(given, "The cards")))


def show_card(card: str) -> str:
    """A card as players write it.

    >>> show_card("SA"), show_card("HT")
    ('♠A', '♥10')
    """
    return GLYPHS[card[0]] + card[1].replace("T", "10")


def show_cards(cards: Iterable[str]) -> str:
    return " ".join(map(show_card, cards))


class Start(NamedTuple):
    """All that the play starts from: the cards, the trump suit or "NT", and who leads."""

    deal: Deal
    trump: str
    leader: str

    def after(self, cards: str | Cards = ()) -> "Position":
        """The position after these cards, or IllegalCard."""
        return replay(start(*self), cards)

    def faults(self, cards: Cards) -> Iterator["IllegalCard"]:
        """What is wrong with this play. It goes on after a revoke, and ends at any other fault."""
        position = self.after()
        for before, card in enumerate(cards):
            if why := objection(position, card, cards[:before]):
                yield IllegalCard(before + 1, card, why, position)
                if why is not Objection.REVOKE:
                    return
            position = advance(position, card)

    def legal_part(self, cards: Cards) -> Cards:
        """These cards, up to the first that is illegal."""
        fault = next(self.faults(cards), None)
        return cards[: fault.place - 1] if fault else cards


class Position(NamedTuple):
    """All that the laws need to know of the cards played so far."""

    hands: tuple[Cards, ...]  # what is left, North's first, each in the order of `CARDS`
    trump: str
    leader: str  # to the trick in hand
    trick: Cards = ()  # up to three cards, the lead first
    north_south: int = 0  # their tricks

    @property
    def turn(self) -> str:
        return seat_after(self.leader, len(self.trick))

    @property
    def tricks_left(self) -> int:
        """The tricks still to play, including the one in hand."""
        return max(map(len, self.hands))

    def hand(self, seat: str) -> Cards:
        return self.hands[SEATS.index(seat)]


class Trick(NamedTuple):
    leader: str
    cards: Cards  # the lead first
    winner: str | None  # nobody, until it has four cards


class Objection(Enum):
    """Why a card may not be played."""

    OVER = "the play is already over"
    NOT_HELD = "{player} is to play, and does not hold it"
    PLAYED = "it has already been played"
    REVOKE = "{player} must follow to {suit}"


class IllegalCard(BridgeError):
    """A card that may not be played, with its `place` in the play (from 1) and `why`.

    `position` is the one before it.
    """

    def __init__(self, place: int, card: str, why: Objection, position: Position) -> None:
        super().__init__(place, card, why, position)  # as given, so that it can be pickled
        self.place, self.card, self.why, self.position = place, card, why, position

    def __str__(self) -> str:
        led = GLYPHS[self.position.trick[0][0]] if self.position.trick else None
        reason = self.why.value.format(player=SEAT_NAMES[self.position.turn], suit=led)
        return f"Card {self.place}, {show_card(self.card)}, is illegal: {reason}."


def start(deal: Deal | str, trump: str, leader: str) -> Position:
    """The position before the opening lead."""
    hands = tuple(
        tuple(suit + rank for suit, holding in zip(SUITS, hand, strict=True) for rank in holding)
        for hand in as_deal(deal).hands
    )
    return Position(hands, parse_strain(trump), parse_seat(leader))


def is_over(position: Position) -> bool:
    return not any(position.hands)


def legal_cards(position: Position) -> Cards:
    """The cards that may be played: those of the suit led if any, and otherwise all (Law 44)."""
    hand = position.hand(position.turn)
    if not position.trick:
        return hand
    led = position.trick[0][0]
    return tuple(card for card in hand if card[0] == led) or hand


def winner(trick: Cards, trump: str, leader: str) -> str:
    """The seat that has played the highest trump, or else the highest card of the suit led."""
    rivals = [card for card in trick if card[0] == trump]
    rivals = rivals or [card for card in trick if card[0] == trick[0][0]]
    return seat_after(leader, trick.index(min(rivals, key=CARDS.index)))


def advance(position: Position, card: str) -> Position:
    """The position after a card of the player whose turn it is. The card is not checked."""
    hands, trump, leader, trick, north_south = position
    seat = SEATS.index(position.turn)
    hands = (*hands[:seat], tuple(held for held in hands[seat] if held != card), *hands[seat + 1 :])
    trick = (*trick, card)
    if len(trick) < 4:
        return Position(hands, trump, leader, trick, north_south)
    leader = winner(trick, trump, leader)
    return Position(hands, trump, leader, (), north_south + (leader in ("N", "S")))


def objection(position: Position, card: str, played: Cards = ()) -> Objection | None:
    """Why this card may not be played here; None if it may.

    `played` tells a card that is gone from one that this player never held.
    """
    if card in legal_cards(position):
        return None
    if is_over(position):
        return Objection.OVER
    if card in position.hand(position.turn):
        return Objection.REVOKE
    return Objection.PLAYED if card in played else Objection.NOT_HELD


def replay(position: Position, cards: str | Iterable[str]) -> Position:
    """The position after these cards, or IllegalCard."""
    cards = as_cards(cards)
    for before, card in enumerate(cards):
        if why := objection(position, card, cards[:before]):
            raise IllegalCard(before + 1, card, why, position)
        position = advance(position, card)
    return position


def finishes(position: Position) -> Iterator[Cards]:
    """Every legal way to play the cards that are left, in dictionary order."""
    if is_over(position):
        yield ()
    for card in legal_cards(position):
        for rest in finishes(advance(position, card)):
            yield (card, *rest)


def tricks_of(cards: str | Iterable[str], trump: str, leader: str) -> list[Trick]:
    """A play set out trick by trick. The cards are not checked, so a revoke can be shown."""
    cards, tricks = as_cards(cards), []
    for first in range(0, len(cards), 4):
        trick = cards[first : first + 4]
        won = winner(trick, trump, leader) if len(trick) == 4 else None
        tricks.append(Trick(leader, trick, won))
        leader = won or leader
    return tricks
