"""A deal tapped in hand by hand. entry.js answers the taps, and sends each card's holder."""

import re

import htpy as h
from htpy import Node

from bridgeviz.cards.deals import Deal, hands_of
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted
from bridgeviz.play.laws import CARDS, show_card
from bridgeviz.seats import SEAT_NAMES, SEATS
from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.html import rendered
from bridgeviz.ui.kit.page import Fields

_NOBODY = "-"
_SEATS = [
    h.button(type="button", data_seat=seat)[name, h.small] for seat, name in SEAT_NAMES.items()
]
_CARDS = [h.button(type="button", data_card=card)[show_card(card)] for card in CARDS]
_SUITS = [h.div(".suit")[_CARDS[ace : ace + 13]] for ace in range(0, 52, 13)]
_FIELDS = rendered(
    controls.group("Whose hand", _SEATS, "joined"),
    h.p(".muted", role="status"),
    controls.group("The pack", _SUITS, "the-pack"),
    h.input(type="hidden", name="holders"),
    controls.row(
        h.button(".primary")["Use this deal"],
        h.button(type="button", data_restart=True)["Start again"],
    ),
)


def draw(deal: Deal | None) -> Node:
    """The pack, with each card marked with its holder in the deal on show."""
    holders = "".join((deal and deal.holder(card)) or _NOBODY for card in CARDS)
    return controls.form("hands", h.div(".by-hand", data_own=holders)[_FIELDS])


def deal_in(fields: Fields) -> Deal:
    """The deal in `holders`: a seat for each card from the ♠A to the ♣2, or a dash for nobody."""
    holders = fields.get("holders", "")
    if not re.fullmatch("[NESW-]{52}", holders) or not holders.strip(_NOBODY):
        raise BridgeError("Tap the cards of three hands first. The fourth fills itself.")
    return Deal(hands_of(_filled(holders)))


def _filled(holders: str) -> str:
    """The holders, with the cards left over given to the hand that has fewest."""
    sizes = {seat: holders.count(seat) for seat in SEATS}
    is_ending = 0 < min(sizes.values()) <= max(sizes.values()) < 13
    if is_ending or _NOBODY not in holders:
        return holders
    last = min(reversed(SEATS), key=holders.count)
    odd = [seat for seat in SEATS if seat != last and sizes[seat] != 13]
    if odd:
        have = " and ".join(
            f"{SEAT_NAMES[seat]} has {counted(sizes[seat], 'card')}" for seat in odd
        )
        raise BridgeError(f"{have}. Give three hands 13 each, and the fourth fills itself.")
    return holders.replace(_NOBODY, last)
