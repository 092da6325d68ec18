"""Seats, suits and strains. Each is a plain string, spelt as in PBN."""

from bridgeviz import arguments
from bridgeviz.errors import BridgeError, quoted

SEATS = ("N", "E", "S", "W")
SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
COLUMNS = ("W", "N", "E", "S")  # as an auction is set out
SUITS = ("S", "H", "D", "C")  # as a hand is laid out
STRAINS = ("C", "D", "H", "S", "NT")  # as bids rank
GLYPHS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "NT": "NT"}
RANKS = "AKQJT98765432"


def seat_after(seat: str, turns: int = 1) -> str:
    """The seat so many places clockwise."""
    return SEATS[(SEATS.index(seat) + turns) % 4]


def parse_seat(text: str) -> str:
    """A seat's letter, from that letter or its name, in any case."""
    word = arguments.text(text, "A seat").strip().upper()
    for seat, name in SEAT_NAMES.items():
        if word in (seat, name.upper()):
            return seat
    raise BridgeError(f"{quoted(text)} is not a seat: use N, E, S or W.")


def parse_strain(text: str) -> str:
    """A suit's letter or "NT", from that, a suit's symbol or "N", in any case."""
    word = arguments.text(text, "A suit or trump").strip().upper()
    for strain in STRAINS:
        if word in (strain, strain[0], GLYPHS[strain]):
            return strain
    raise BridgeError(f"{quoted(text)} is not a suit or notrump: use S, H, D, C or NT.")
