"""The deal in typed text, and whose each hand is, from the seats' names or from the compass."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bridgeviz.board.board import Board
from bridgeviz.cards.deals import Deal, pbn_hands
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.formats.records import Hands, deal_of, shortfall
from bridgeviz.formats.typed.hands import Hand, Span, bad_rank, blanked, find_hands
from bridgeviz.formats.typed.labels import read_labels
from bridgeviz.formats.typed.notation import blank, notation, plain
from bridgeviz.seats import SEAT_NAMES, SEATS, seat_after

ONE_BOARD = "Typed text holds one board. For several deals, use a PBN or LIN file."
UNSEATED = "The hands' seats are not clear: put North, East, South or West by each."

_HAND = r"(?:[\w-]{0,20}+(?:\.[\w-]{0,20}+){2,4}+|-(?!\S))"
_PBN_DEAL = re.compile(
    rf"(?i)\b(?:[NESW]|north|east|south|west) ?: ?(?=[- ]{{0,6}}[\w-]{{0,20}}\.)"
    rf"{_HAND}(?:\s{{1,9}}{_HAND}){{1,3}}(?: (?:[AKQJT0-9]*+\.){{3}}[AKQJT0-9]*+(?<![. ]\.\.\.))?"
)
_DEAL_LINE = re.compile(r"(?mi)^(?=.{0,200}$)(.*?(?=[0-9AKQJT.-]{16})(?:[\w-]*+\.){3}.*)")
_COMPASS = ("N", "W", "E", "S")  # in reading order
_BID = re.compile(r"(?<!\w)[1-7] ?(?:[♠♥♦♣]|!?[A-Za-z]{1,2}\b)")
_WORD = re.compile(r"(?<!['’])\b\w+")
_LONGEST_LABEL = 4  # words, as in "South (you, 14 points)"


class Diagram(NamedTuple):
    rest: str  # the text with the hands and their seats blanked
    lines: range = range(0)  # the numbers of the lines that hold only the diagram
    deal: Deal | None = None
    fault: str | None = None  # why the hands make no deal
    warning: str | None = None  # a guess at their seats; or the fault, if a deal was meant


class _Label(NamedTuple):
    seat: str
    span: Span


def read_diagram(text: str, language: str) -> Diagram:
    """The deal in a text, in any layout."""
    deals = _PBN_DEAL.findall(text)
    hands: Hands
    if len(deals) > 1:
        raise BridgeError(ONE_BOARD)
    if deals:
        # A full stop after the deal is no fifth suit.
        hands = pbn_hands(re.sub(r"(\.\S*\.\S*\.\S*)\.$", r"\1", deals[0]))
        diagram = _dealt(Diagram(_PBN_DEAL.sub(blank, text)), hands)
    else:
        diagram, hands = _laid_out(text, language)
        diagram = diagram if diagram.fault else _dealt(diagram, hands)
    if (len(hands) < 4 or not diagram.deal) and (spoilt := bad_rank(text, language)):
        holding, mended = spoilt
        fault = f"{quoted(holding)} has a letter that is no rank: use A K Q J T (or 10) and 9 to 2."
        diagram = diagram if deals else _laid_out(mended, language)[0]
        return diagram._replace(deal=None, fault=fault, warning=fault)
    return diagram


def _dealt(diagram: Diagram, hands: Hands) -> Diagram:
    """The diagram with its deal or its fault. A bidding problem's hand or two need no warning."""
    try:
        if deal := deal_of(hands):
            return diagram._replace(deal=deal)
    except BridgeError as fault:
        return diagram._replace(fault=str(fault), warning=str(fault))
    why = shortfall(hands)
    is_meant = sum(hand != "-" for hand in hands.values()) > 2
    return diagram._replace(fault=why, warning=why if is_meant else None)


def _laid_out(text: str, language: str) -> tuple[Diagram, Hands]:
    """The hands of a compass, a list or columns, by seat."""
    hands, rest = find_hands(text, language)
    bands = [list(band) for _, band in groupby(hands, lambda h: _line(text, h.spans[0][0]))]
    labels = [label for band in bands for label in _labels(band, rest, language)]
    # Two partners' names may head their hands and their calls at once.
    if list(map(len, bands)) != [2] or len(_seats_in(rest, (0, len(rest)), language)) > 2:
        rest = blanked(rest, [label.span for label in labels if label])
    if len(hands) > 4:
        return Diagram(rest, fault=ONE_BOARD, warning=ONE_BOARD), {}
    lines = _own_lines(rest, hands) if len(hands) > 2 else range(0)
    seats, warning = _seats([label.seat if label else None for label in labels], bands)
    if len(seats) < len(hands):
        return Diagram(rest, lines, fault=UNSEATED, warning=UNSEATED), {}
    written = (".".join(hand.holdings) for hand in hands)
    return Diagram(rest, lines, warning=warning), dict(zip(seats, written, strict=False))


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


def _own_lines(text: str, hands: list[Hand]) -> range:
    """The numbers of the lines from the first hand to the last, unless bids stand there too."""
    last = max(hand.spans[-1][1] for hand in hands)
    start, end = _line(text, hands[0].spans[0][0])[0], _line(text, last)[1]
    if _BID.search(text, start, end):
        return range(0)
    return range(text.count("\n", 0, start) + 1, text.count("\n", 0, end) + 2)


def deal_lines(text: str, language: str) -> Iterator[Board]:
    """The boards of a dealing program's output, which has several deals, one to a line."""
    pieces = _DEAL_LINE.split(text := plain(text))
    headings, lines = pieces[::2], pieces[1::2]
    whole = sum(line.count(".") >= 12 for line in lines)
    if whole < 2 or _BID.search(re.sub(rf"(?i)(?:\b[NESW]:? ?)?{_HAND}", " ", text)):
        return
    for heading, line in zip(headings, lines, strict=False):
        board = read_labels(f"{heading}\n{line}", language)[0]
        _, _, deal, fault, warning = read_diagram(line, language)
        error = None if deal else fault or "Its line does not hold four hands."
        yield replace(board, deal=deal, warning=warning if deal else None, error=error)


def _line(text: str, place: int) -> Span:
    """The line that a place is in."""
    return text.rfind("\n", 0, place) + 1, f"{text}\n".index("\n", place)
