"""Hands in typed text: a compass, or hands in lines or columns under their seats' names."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from bridgeviz.formats.hands import Hands
from bridgeviz.formats.notation import HONOURS, notation
from bridgeviz.table import GLYPHS, SEATS, SUITS, BridgeError

ONE_BOARD = "Typed text holds one board. For several deals, use a PBN or LIN file."

_COMPASS = ("N", "W", "E", "S")  # in reading order
_MOST_HANDS = 8  # enough to see that there is more than one deal
_END = r"(?![\w♠♥♦♣])"
_BID = re.compile(r"(?<!\w)[1-7] ?(?:[♠♥♦♣]|!?[A-Za-z]{1,2}\b)")

Span = tuple[int, int]


class _Hand(NamedTuple):
    spans: list[Span]  # of its text, which may lie on four lines
    holdings: list[str]


class Diagram(NamedTuple):
    hands: Hands
    rest: str  # the text with the diagram blanked
    warning: str | None = None
    fault: str | None = None  # why the hands have no seats


class _Patterns(NamedTuple):
    rows: list[re.Pattern[str]]  # a hand on one line
    loose_rows: list[re.Pattern[str]]
    cells: list[re.Pattern[str]]  # a holding after each suit's mark
    bare_cell: re.Pattern[str]
    bare_line: re.Pattern[str]


@cache
def _patterns(language: str) -> _Patterns:
    rank = f"(?:10|[2-9AKQJTX{HONOURS[language]}])"
    void = r"-++|void|none"
    held = rf"({void}|(?:{rank}(?: ?{rank}){{0,12}})?)"
    run = rf"(-++|{rank}{{1,13}}+)"
    dotted = rf"(-|{rank}{{0,13}}+)"
    marks = [rf"(?:{GLYPHS[suit]}|!?{suit}):?[ \t]{{0,3}}" for suit in SUITS]
    start = r"(?<![\w♠♥♦♣!.])(?<!\b[1-7] )"  # not the suit of a bid
    gap = r"[ \t,;/|]{0,20}"
    rows = [
        start + gap.join(mark + held for mark in marks) + _END,
        r"(?<![\w.])" + r"\.".join([dotted] * 4) + _END,
    ]
    loose_rows = [
        start + "".join(f"(?:{mark}{held}{gap})?" for mark in marks) + rf"(?<=[\w-]){_END}",
        r"(?<![\w♠♥♦♣-])" + r"[ \t,/]{1,12}".join([run] * 4) + _END,
    ]
    return _Patterns(
        [re.compile(row, re.IGNORECASE) for row in rows],
        [re.compile(row, re.IGNORECASE) for row in loose_rows],
        [re.compile(rf"(?<![\w♠♥♦♣!]){mark}{held}{_END}", re.IGNORECASE) for mark in marks],
        re.compile(rf"(?=\S){held}", re.IGNORECASE),
        re.compile(rf"(?:{rank}|[ \t-])++", re.IGNORECASE),
    )


def read_diagram(text: str, language: str) -> Diagram:
    hands, rest = [], text
    for find in (_in_rows, _in_columns, _in_loose_rows):
        for hand in find(rest, language):
            hands.append(hand)
            rest = _blanked(rest, hand.spans)
            if len(hands) > _MOST_HANDS:
                return Diagram({}, text, fault=ONE_BOARD)
    if not hands:
        return Diagram({}, text)
    hands.sort()
    bands = [list(band) for _, band in groupby(hands, lambda h: _line_at(text, h.spans[0][0]))]
    labels = [label for band in bands for label in _labels(band, rest, language)]
    written = [".".join(hand.holdings) for hand in hands]
    named = [label[0] if label else None for label in labels]
    rest = _blanked(rest, [label[1] for label in labels if label])
    if len(hands) > 2:
        rest = _cleared(rest, hands)
    try:
        seats, warning = _seats(named, [len(band) for band in bands])
    except BridgeError as fault:
        return Diagram({}, rest, fault=str(fault))
    return Diagram(dict(zip(seats, written, strict=False)), rest, warning)


def _in_columns(text: str, language: str) -> Iterator[_Hand]:
    """Hands with a line to each suit, alone or side by side."""
    patterns = _patterns(language)
    lines = [line.span() for line in re.finditer(r"(?m)^[ \t]*+\S.*", text)]
    top = 0
    while len(four := lines[top : top + 4]) == 4:
        is_bare = all(patterns.bare_line.fullmatch(text, *line) for line in four)
        cells = [patterns.bare_cell] * 4 if is_bare else patterns.cells
        suits = []
        for cell, line in zip(cells, four, strict=True):
            if not (found := [held for held in cell.finditer(text, *line) if held[0]]):
                break
            suits.append(found)
        hands = [
            _Hand([held.span() for held in column], _ranks([held[1] for held in column], language))
            for column in zip(*suits, strict=False)
        ]
        even = len(suits) == 4 and all(len(found) == len(hands) for found in suits)
        if even and all(_size(hand) == 13 if is_bare else _size(hand) for hand in hands):
            yield from hands
            top += 3
        top += 1


def _in_rows(text: str, language: str) -> Iterator[_Hand]:
    """Hands on one line, with a mark for each suit or dots between them."""
    for row in _patterns(language).rows:
        yield from filter(_size, _matches(row, text, language))


def _in_loose_rows(text: str, language: str) -> Iterator[_Hand]:
    """Hands on one line that leave out a void or the marks. Only their length shows them."""
    for row in _patterns(language).loose_rows:
        yield from (hand for hand in _matches(row, text, language) if 11 <= _size(hand) <= 15)


def _matches(row: re.Pattern[str], text: str, language: str) -> Iterator[_Hand]:
    for found in row.finditer(text):
        if found[0].strip("."):
            yield _Hand([found.span()], _ranks(found.groups(""), language))


def _ranks(holdings: tuple[str, ...] | list[str], language: str) -> list[str]:
    english = str.maketrans(HONOURS[language], "AKQJ")
    return [
        re.sub(r"VOID|NONE|[ -]", "", held.upper()).replace("10", "T").translate(english)
        for held in holdings
    ]


def _size(hand: _Hand) -> int:
    return sum(map(len, hand.holdings))


def _labels(band: list[_Hand], text: str, language: str) -> list[tuple[str, Span] | None]:
    """The seats of hands that begin on one line: named before each, or on the line above."""
    starts = [hand.spans[0][0] for hand in band]
    line = _line_at(text, starts[0])
    gaps = zip([line, *starts], starts, strict=False)
    beside = [_seats_in(text, gap, language) for gap in gaps]
    if all(beside):
        return [seats[-1] for seats in beside]
    end = len(text[:line].rstrip(" \t\n-=_"))
    above = _seats_in(text, (_line_at(text, end), end), language)
    return [*above] if len(above) == len(band) else [None] * len(band)


def _seats_in(text: str, span: Span, language: str) -> list[tuple[str, Span]]:
    seats = notation(language).seats
    words = re.compile(r"(?<!['’])\b\w+").finditer(text, *span)
    return [(seats[word[0].lower()], word.span()) for word in words if word[0].lower() in seats]


def _seats(named: list[str | None], shape: list[int]) -> tuple[tuple[str, ...], str | None]:
    """Each hand's seat, and a warning where that is a guess."""
    if len(named) > 4:
        raise BridgeError(ONE_BOARD)
    if len(distinct := tuple(dict.fromkeys(filter(None, named)))) == len(named):
        return distinct, None
    if shape == [1, 2, 1]:
        agrees = all(name in (None, seat) for name, seat in zip(named, _COMPASS, strict=True))
        return _COMPASS, None if agrees else "The diagram is read with North at the top."
    if len(named) < 3:
        return SEATS, None  # too few for a deal, wherever they sit
    if len(named) == 4 and not distinct:
        return SEATS, "The hands name no seats, and are read as North, East, South and West."
    raise BridgeError("The hands' seats are not clear: put North, East, South or West by each.")


def _cleared(text: str, hands: list[_Hand]) -> str:
    """Without the compass rose and the points inside a diagram, unless calls stand there too."""
    last = max(hand.spans[-1][1] for hand in hands)
    inside = _line_at(text, hands[0].spans[0][0]), (text + "\n").index("\n", last)
    return text if _BID.search(text, *inside) else _blanked(text, [inside])


def _line_at(text: str, place: int) -> int:
    return text.rfind("\n", 0, place) + 1


def _blanked(text: str, spans: list[Span]) -> str:
    for start, end in spans:
        text = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return text
