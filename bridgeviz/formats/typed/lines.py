"""Finding the auction in typed text, among titles, names and footnotes."""

import re
from collections.abc import Iterator

from bridgeviz.bidding.calls import RUNG
from bridgeviz.errors import BridgeError
from bridgeviz.formats.typed.labels import blank
from bridgeviz.formats.typed.words import Kind, Line, languages_with, looks_like_bid, words

_MOST_CALLS = 1500  # with their dashes and notes; the longest auction has 319
_FOOTNOTE = re.compile(r" *(?:[*†!]+|[(\[]?[0-9a-z][)\]]|[0-9][.:])")
_RULED = re.compile(r"\s*+(?:[-=_]{3,}+|\*{3,}+)?\s*+")  # or empty
_ROUND = re.compile(r"^ *[0-9]{1,2}[.):] ")


def auction_lines(text: str, language: str) -> tuple[list[Line], list[Line], list[Line]]:
    """The remarks before the auction, its own lines, and the remarks after it."""
    before: list[Line] = []
    auction: list[Line] = []
    after: list[Line] = []
    begun = False
    for line in _lines(text, language):
        if begun and _is_footnote(line):
            break
        if len(line.only(Kind.NOTE)) == len(line.words):
            auction.append(line)
        elif _is_remark(line):
            (after if begun else before).append(line)
        else:
            auction += [*after, line]  # a remark among the calls may be a mistyped call
            after = []
            begun = begun or bool(line.only(Kind.CALL))
    return before, auction, after


def _lines(text: str, language: str) -> Iterator[Line]:
    """Those that have words in them."""
    spare = _MOST_CALLS
    for number, row in enumerate(text.split("\n"), 1):
        found = []
        for word in () if _RULED.fullmatch(row) else words(_ROUND.sub(blank, row), language):
            found.append(word)
            if (
                word.kind in (Kind.CALL, Kind.DASH, Kind.TURN, Kind.NOTE)
                and (spare := spare - 1) < 0
            ):
                raise BridgeError("That is far more calls than one auction can have.")
        if found:
            yield Line(number, row, found)


def may_matter(remark: Line) -> bool:
    """Whether a remark could as well be the auction's first line, or its headings."""
    return holds_bid(remark) or len(remark.only(Kind.SEAT)) > 1


def holds_bid(line: Line) -> bool:
    return any(word.text in RUNG for word in line.only(Kind.CALL))


def _is_remark(line: Line) -> bool:
    unknown = [word.text for word in line.only(Kind.UNKNOWN)]
    if any(map(looks_like_bid, unknown)) or all(map(languages_with, unknown)):
        return False
    if holds_bid(line) and line.only(Kind.CALL, Kind.UNKNOWN)[0].kind is Kind.CALL:
        return False
    return len(unknown) > len(line.only(Kind.CALL))


def _is_footnote(line: Line) -> bool:
    if not _FOOTNOTE.match(line.text):
        return False
    # A star may be a double and a number may count the rounds, but not with prose after them.
    prose = line.only(Kind.UNKNOWN) or re.search(r"[0-9] [A-Za-z]{4}", line.text)
    return bool(prose) or line.text.lstrip()[0] in "([†"
