"""A deal tapped in hand by hand. hand_entry.js answers the taps, and sends each card's holder."""

import re
from collections.abc import Mapping

import htpy as h

from bridgeviz.cards.deals import Deal
from bridgeviz.errors import BridgeError
from bridgeviz.play.laws import CARDS, show_card
from bridgeviz.seats import SEAT_NAMES, SEATS, SUITS
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.html import rendered

_SEATS = [
    h.button(type="button", data_seat=seat)[name, h.small] for seat, name in SEAT_NAMES.items()
]
_CARDS = [h.button(type="button", data_card=card)[show_card(card)] for card in CARDS]
_SUITS = [h.div(".suit")[_CARDS[ace : ace + 13]] for ace in range(0, 52, 13)]
FIELDS = rendered(
    h.div(".hands", data_own="hands")[
        controls.group("Whose hand", _SEATS, "joined"),
        h.p(".muted", role="status"),
        controls.group("The pack", _SUITS, "the-pack"),
        h.input(type="hidden", name="holders"),
        controls.row(
            h.button(".primary")["Use this deal"],
            h.button(type="button", data_restart=True)["Start again"],
        ),
    ]
)


def deal_in(fields: Mapping[str, str]) -> Deal:
    """`holders` has a seat for each card from the ♠A to the ♣2, or a dash if nobody holds it."""
    holders = fields.get("holders", "")
    if not re.fullmatch("[NESW-]{52}", holders) or not holders.strip("-"):
        raise BridgeError("Tap the cards of three hands first. The fourth fills itself.")
    holder = dict(zip(CARDS, holders, strict=True))

    def holding(seat: str, suit: str) -> str:
        return "".join(card[1] for card in CARDS if card[0] == suit and holder[card] == seat)

    return Deal(tuple(tuple(holding(seat, suit) for suit in SUITS) for seat in SEATS))
