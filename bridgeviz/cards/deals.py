"""A deal or an ending: read, printed, numbered and drawn."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from math import comb, factorial
from typing import Self

from bridgeviz import arguments
from bridgeviz.cards.compass import compass
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.numerals import counted, quoted_number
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
from bridgeviz.seeds import check_seed, draw

DEALS = factorial(52) // factorial(13) ** 4
PACK = tuple((suit, rank) for suit in SUITS for rank in RANKS)
MAX_TEXT = 500

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC", "-–—\ufe0f")  # a dash is a void
_LONGEST_HAND = 60  # characters; far more than 13 cards need


@dataclass(frozen=True)
class Deal:
    """Four equal hands, North's first and then clockwise. An ending has fewer than 13 cards each.

    A hand is four holdings in the order ♠ ♥ ♦ ♣, each a string of ranks such as "AT62".
    """

    hands: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        if isinstance(self.hands, str):
            raise TypeError("Deal takes four hands: use Deal.parse to read a string.")
        given = arguments.sequence(self.hands, "hands", "a sequence")
        if len(given) != 4:
            raise BridgeError(f"A deal has four hands, not {len(given)}.")
        hands = tuple(map(_tidy_hand, SEATS, given))
        _check_cards(hands)
        object.__setattr__(self, "hands", hands)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The deal in a PBN string: the first seat and a colon, then four hands clockwise."""
        if len(arguments.text(text, "A deal in PBN")) > MAX_TEXT:
            raise BridgeError(f"That is too long for one deal: the limit is {MAX_TEXT} characters.")
        tag = re.search(r'\[\s*Deal\s*"([^"]*)"', text, re.IGNORECASE)
        hands = pbn_hands((tag[1] if tag else text).strip().strip('"'))
        for seat, hand in hands.items():
            if hand == "-":
                raise BridgeError(f"{SEAT_NAMES[seat]}'s hand is missing.")
        return cls(tuple(holdings(hands[seat]) for seat in SEATS))

    @classmethod
    def at(cls, number: int) -> Self:
        """The deal with this number; see `number`."""
        number = arguments.whole_number(number, "number")
        if not 1 <= number <= DEALS:
            raise BridgeError(
                f"There is no deal {quoted_number(number)}: numbers run from 1 to {DEALS:,}."
            )
        return cls(hands_of(_holders_at(number - 1, [13, 13, 13, 13])))

    @classmethod
    def random(cls, seed: int, cards: int = 13) -> Self:
        """A random deal, or an ending with so many cards in each hand. All are equally likely."""
        check_seed(seed)
        cards = hand_size(cards)
        room = [cards, cards, cards, cards, 52 - 4 * cards]  # the fifth pile is already played
        return cls(hands_of(_holders_at(draw("deal", seed, 0, _ways(room)) - 1, room)))

    @property
    def tricks(self) -> int:
        """How many cards each hand holds."""
        return sum(map(len, self.hands[0]))

    def holding(self, seat: str, suit: str) -> str:
        """The ranks that a seat holds in a suit, highest first."""
        seat, suit = arguments.text(seat, "A seat"), arguments.text(suit, "A suit")
        if seat not in SEATS or suit not in SUITS:
            seat, suit = parse_seat(seat), parse_strain(suit)
            if suit == "NT":
                raise BridgeError("Nobody holds cards in notrump: use S, H, D or C.")
        return self.hands[SEATS.index(seat)][SUITS.index(suit)]

    def holder(self, card: str) -> str | None:
        """The seat that holds a card such as "SA"; nobody, if an ending lacks it."""
        suit, rank = SUITS.index(card[0]), card[1]
        for seat, hand in zip(SEATS, self.hands, strict=True):
            if rank in hand[suit]:
                return seat
        return None

    @property
    def number(self) -> int:
        """This deal's number, from 1 to `DEALS`.

        Write each card's owner, from ♠A down to ♣2. Deals are numbered in dictionary order of
        those 52 letters, with N < E < S < W.
        """
        if self.tricks < 13:
            raise BridgeError(
                f"Only a full deal has a number; these hands have {counted(self.tricks, 'card')}."
            )
        room, number = [13, 13, 13, 13], 1
        for suit, rank in PACK:
            owner = next(i for i, seat in enumerate(SEATS) if rank in self.holding(seat, suit))
            number += _ways(room) * sum(room[:owner]) // sum(room)
            room[owner] -= 1
        return number

    def __str__(self) -> str:
        return "N:" + " ".join(".".join(hand) for hand in self.hands)

    def __repr__(self) -> str:
        return f"Deal.parse({str(self)!r})"

    def _repr_html_(self) -> str:
        """The compass, which a notebook shows."""
        return f"<pre>{compass(self.hands)}</pre>"


def hands_of(holders: Iterable[str | None]) -> tuple[tuple[str, ...], ...]:
    """The four hands, given who holds each card from the ♠A to the ♣2. Some may be nobody's."""
    hands = {seat: dict.fromkeys(SUITS, "") for seat in SEATS}
    for holder, (suit, rank) in zip(holders, PACK, strict=True):
        if holder in hands:
            hands[holder][suit] += rank
    return tuple(tuple(hand.values()) for hand in hands.values())


def pbn_hands(text: str) -> dict[str, str]:
    """Each seat's hand in a PBN deal, in the order written. One that is not given is "-"."""
    first, colon, rest = text.partition(":")
    # A longer word is not quoted back: in a file it may be someone's name.
    if not colon or (len(first.strip()) > 1 and first.strip().title() not in SEAT_NAMES.values()):
        raise BridgeError("A deal begins with the seat of its first hand and a colon, as “N:”.")
    hands = rest.split()
    if len(hands) > 4:  # a mail program may have broken the line inside a hand
        hands = rest.replace("\n", "").split()
    if len(hands) > 4:
        raise BridgeError(f"A deal has four hands, with no space inside one; not {len(hands)}.")
    seats = [seat_after(parse_seat(first), turn) for turn in range(4)]
    return dict(zip_longest(seats, hands, fillvalue="-"))


def holdings(text: str) -> tuple[str, ...]:
    """A hand's holdings, unchecked, from "AK2.QJ.." or "SAK2HQJ"."""
    hand = "".join(text.split()).upper().translate(_SUIT_LETTERS).replace("10", "T")
    if len(hand) > _LONGEST_HAND:
        raise BridgeError("A hand is far too long for 13 cards.")
    if not hand.startswith(SUITS):
        return tuple(hand.split("."))
    held = dict.fromkeys(SUITS, "")
    for suit, ranks in re.findall("([SHDC])([^SHDC]*)", hand.replace(".", "")):
        held[suit] += ranks
    return tuple(held.values())


def as_deal(deal: Deal | str) -> Deal:
    """The deal itself, or the one that a PBN string describes."""
    if isinstance(deal, str):
        return Deal.parse(deal)
    if not isinstance(deal, Deal):
        raise arguments.wrong_type(deal, "deal", "a Deal or a PBN string")
    return deal


def hand_size(cards: int) -> int:
    """The number of cards in a hand, checked to be from 1 to 13."""
    cards = arguments.whole_number(cards, "cards")
    if not 1 <= cards <= 13:
        raise BridgeError(f"A hand has 1 to 13 cards, not {quoted_number(cards)}.")
    return cards


def _tidy_hand(seat: str, hand: tuple[str, ...]) -> tuple[str, ...]:
    """A hand's holdings, checked, in capitals and with the highest rank first."""
    hand = arguments.sequence(hand, "A hand", "a sequence")
    if len(hand) != 4:
        raise BridgeError(
            f"{SEAT_NAMES[seat]}'s hand has {counted(len(hand), 'suit')}: "
            "write four, with dots between them."
        )
    for held in hand:
        arguments.text(held, "A holding")
    plain = ["" if held == "-" else held.upper().replace("10", "T") for held in hand]
    for suit, holding in zip(SUITS, plain, strict=True):
        if unknown := holding.lstrip(RANKS):
            raise BridgeError(
                f"{SEAT_NAMES[seat]}'s {GLYPHS[suit]} holding has {quoted(unknown[0])}, "
                "which is not a rank: use A K Q J T (or 10) and 9 to 2."
            )
    return tuple("".join(sorted(holding, key=RANKS.index)) for holding in plain)


def _check_cards(hands: tuple[tuple[str, ...], ...]) -> None:
    """Refuses hands that share a card, differ in size or are empty."""
    owners: dict[str, str] = {}
    for name, hand in zip(SEAT_NAMES.values(), hands, strict=True):
        for suit, holding in zip(SUITS, hand, strict=True):
            for card in (GLYPHS[suit] + rank for rank in holding):
                if card in owners:
                    holders = " and ".join(dict.fromkeys((owners[card], name)))
                    raise BridgeError(f"The {card} is held twice, by {holders}.")
                owners[card] = name
    sizes = {name: list(owners.values()).count(name) for name in SEAT_NAMES.values()}
    usual = 13 if 13 in sizes.values() else Counter(sizes.values()).most_common(1)[0][0]
    odd = [f"{name} has {counted(n, 'card')}" for name, n in sizes.items() if n != usual]
    if odd:
        raise BridgeError(f"The hands must be equal, but {' and '.join(odd)}, not {usual}.")
    if not usual:
        raise BridgeError("The hands hold no cards.")


def _ways(room: list[int]) -> int:
    """Ways to deal out cards to piles with this much room."""
    ways = 1
    for pile, size in enumerate(room):
        ways *= comb(sum(room[pile:]), size)
    return ways


def _holders_at(index: int, room: list[int]) -> Iterable[str | None]:
    """Each card's holder in the deal at this index, from 0, of those that `_ways` counts."""
    while cards := sum(room):
        ways = _ways(room)
        for pile, size in enumerate(room):
            if index < (share := ways * size // cards):
                room[pile] -= 1
                yield (*SEATS, None)[pile]
                break
            index -= share
