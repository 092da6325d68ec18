"""Four hands laid out as a compass, in text that lines up in a typewriter font."""

from collections.abc import Sequence
from textwrap import indent

from bridgeviz.seats import GLYPHS, SEAT_NAMES, SUITS

_NORTH_SOUTH, _EAST = 11, 22  # the columns at which these hands start


def compass(hands: Sequence[Sequence[str]]) -> str:
    """The hands of a deal, with North on top and a line to each suit."""
    north, east, south, west = map(_lines, SEAT_NAMES.values(), hands)
    east_column = max(_EAST, *(len(line) + 2 for line in west))
    middle = (left.ljust(east_column) + right for left, right in zip(west, east, strict=True))
    top, bottom = (indent("\n".join(hand), " " * _NORTH_SOUTH) for hand in (north, south))
    return "\n".join([top, *middle, bottom])


def spaced(holding: str) -> str:
    """A holding as players write it, such as "A 10 2"."""
    return " ".join(holding).replace("T", "10")


def _lines(name: str, hand: Sequence[str]) -> list[str]:
    suits = zip(SUITS, hand, strict=True)
    return [name, *(f"{GLYPHS[suit]} {spaced(holding) or '-'}" for suit, holding in suits)]
