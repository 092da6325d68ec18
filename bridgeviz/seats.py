"""Seats, suits and strains. Each is a plain string, spelt as in PBN."""

from bridgeviz.errors import BridgeError, quoted

SEATS = ("N", "E", "S", "W")
SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
SUITS = ("S", "H", "D", "C")  # as a hand is laid out
STRAINS = ("C", "D", "H", "S", "NT")  # as bids rank
GLYPHS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "NT": "NT"}
RANKS = "AKQJT98765432"


def seat_after(seat: str, turns: int = 1) -> str:
    """The seat so many places clockwise."""
    return SEATS[(SEATS.index(seat) + turns) % 4]


def parse_seat(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"A seat is a string such as 'N', not {type(text).__name__}.")
    for seat, name in SEAT_NAMES.items():
        if text.strip().upper() in (seat, name.upper()):
            return seat
    raise BridgeError(f"{quoted(text)} is not a seat: use N, E, S or W.")


def parse_strain(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"A trump is a string such as 'S' or 'NT', not {type(text).__name__}.")
    word = text.strip().upper()
    for strain in STRAINS:
        if word in (strain, strain[0], GLYPHS[strain]):
            return strain
    raise BridgeError(f"{quoted(text)} is not a suit or notrump: use S, H, D, C or NT.")
