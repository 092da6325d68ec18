"""A diagram in typed text: whose each hand is, from the seats' names or from the compass."""

import re
from itertools import groupby
from typing import NamedTuple

from bridgeviz.formats.records import Hands
from bridgeviz.formats.typed.hands import Hand, Span, blanked, find_hands
from bridgeviz.formats.typed.notation import notation
from bridgeviz.seats import SEAT_NAMES, SEATS, seat_after

ONE_BOARD = "Typed text holds one board. For several deals, use a PBN or LIN file."
UNSEATED = "The hands' seats are not clear: put North, East, South or West by each."

_COMPASS = ("N", "W", "E", "S")  # in reading order
_BID = re.compile(r"(?<!\w)[1-7] ?(?:[♠♥♦♣]|!?[A-Za-z]{1,2}\b)")
_WORD = re.compile(r"(?<!['’])\b\w+")
_LONGEST_LABEL = 4  # words, as in "South (you, 14 points)"


class Diagram(NamedTuple):
    hands: Hands
    rest: str  # the text with the diagram blanked
    warning: str | None = None
    fault: str | None = None  # why the hands have no seats


class _Label(NamedTuple):
    seat: str
    span: Span


def read_diagram(text: str, language: str) -> Diagram:
    hands, rest = find_hands(text, language, most=16)
    bands = [list(band) for _, band in groupby(hands, lambda h: _line(text, h.spans[0][0]))]
    labels = [label for band in bands for label in _labels(band, rest, language)]
    # Two partners' names may head their hands and their calls at once.
    if list(map(len, bands)) != [2] or len(_seats_in(rest, (0, len(rest)), language)) > 2:
        rest = blanked(rest, [label.span for label in labels if label])
    if len(hands) > 4:
        return Diagram({}, rest, fault=ONE_BOARD)
    if len(hands) > 2:
        rest = _cleared(rest, hands)
    seats, warning = _seats([label.seat if label else None for label in labels], bands)
    if len(seats) < len(hands):
        return Diagram({}, rest, fault=UNSEATED)
    written = (".".join(hand.holdings) for hand in hands)
    return Diagram(dict(zip(seats, written, strict=False)), rest, warning)


def _labels(band: list[Hand], text: str, language: str) -> list[_Label | None]:
    """The seats of hands that begin on one line: named before each, after it, or above it."""
    starts = [hand.spans[0][0] for hand in band]
    first, last = _line(text, starts[0])
    gaps = zip([first, *starts], [*starts, last], strict=True)
    *before, after = (_seats_in(text, gap, language) for gap in gaps)
    if all(before):
        return [labels[-1] for labels in before]
    if len(band) == 4 and before[0] and not any(before[1:]):  # clockwise, as in PBN
        seat, span = before[0][-1]
        return [_Label(seat_after(seat, turn), span) for turn in range(4)]
    if len(band) == len(band[0].spans) == len(after) == 1:
        return [*after]
    line_above = _line(text, len(text[:first].rstrip(" \t\n-=_")))
    above = _seats_in(text, line_above, language) if first else []
    words = _WORD.findall(text[slice(*line_above)].lower())
    has_call = _BID.search(text, *line_above) or notation(language).calls.keys() & words
    is_heading = not has_call and len(words) <= _LONGEST_LABEL * len(band)
    return [*above] if is_heading and len(above) == len(band) else [None] * len(band)


def _seats_in(text: str, span: Span, language: str) -> list[_Label]:
    seats = notation(language).seats
    named = (word for word in _WORD.finditer(text, *span) if word[0].lower() in seats)
    return [_Label(seats[word[0].lower()], word.span()) for word in named]


def _seats(named: list[str | None], bands: list[list[Hand]]) -> tuple[tuple[str, ...], str | None]:
    """Each hand's seat, and a warning where that is a guess. No seats if it is not clear."""
    distinct = tuple(dict.fromkeys(filter(None, named)))
    if len(distinct) == len(named):
        return distinct, None
    if len(named) < 3:
        return SEATS, None  # too few for a deal, wherever they sit
    if list(map(len, bands)) == [1, 2, 1]:
        agrees = all(name in (None, seat) for name, seat in zip(named, _COMPASS, strict=True))
        return _COMPASS, None if agrees else "The diagram is read with North at the top."
    if distinct or len(named) < 4:
        return (), None
    # A compass copied from a web page arrives as one tall column.
    seats = _COMPASS if len(bands) == len(bands[0][0].spans) == 4 else SEATS
    order = ", ".join(SEAT_NAMES[seat] for seat in seats)
    return seats, f"The hands name no seats, and are read in the order {order}."


def _cleared(text: str, hands: list[Hand]) -> str:
    """Without the compass rose and the points inside a diagram, unless calls stand there too."""
    last = max(hand.spans[-1][1] for hand in hands)
    inside = _line(text, hands[0].spans[0][0])[0], _line(text, last)[1]
    return text if _BID.search(text, *inside) else blanked(text, [inside])


def _line(text: str, place: int) -> Span:
    """The line that a place is in."""
    return text.rfind("\n", 0, place) + 1, f"{text}\n".index("\n", place)
