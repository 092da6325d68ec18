"""Finding the auction in typed text, among titles, names and footnotes."""

import re
from dataclasses import replace

from bridgeviz.bidding.calls import RUNG
from bridgeviz.formats.board import Board
from bridgeviz.formats.hands import deal_of, pbn_hands
from bridgeviz.formats.notation import notation
from bridgeviz.formats.typed_words import Kind, Line, languages_with, looks_like_bid, words
from bridgeviz.table import BridgeError

_HAND = r"(?:[\w-]{0,20}\.){3}[\w-]{0,20}"
_DEAL = re.compile(rf"(?i)\b[NESW]: ?(?:- ){{0,3}}{_HAND}(?: +(?:{_HAND}|-(?!\S))){{0,3}}")
_BOARD = re.compile(r"(?i)\b(?:board|bd|donne|spel|mano|rozdanie|bricka)\.? ?#?([0-9]{1,4})\b")
_DEALER = re.compile(
    r"(?i)\b(?:dealer|dlr|donneur|teiler|geber|gever|mazziere|dador|rozdawal|giv)\b"
    r"[:=. \t]{0,9}(?:is )?(\w+)|\b(\w++) (?:deals|dealt|dealer)\b(?![:=]| [NESW])"
)
_SIDES = r"(?:none|nil|love|neither|nobody|both|all|n[-/]?s|e[-/]?w)"
_LABELS = re.compile(
    rf"(?i)\b(?:vul(?:n|nerable|nerability)?\b[:=. ]{{0,9}}{_SIDES}|(?:love|game) all"
    rf"|{_SIDES} (?:vul(?:n|nerable)?|game)|(?:the )?(?:auction|bidding)(?: was| went)?)\b"
    r"|\b(?:final )?(?:contract|result|lead) ?:.*"
)
_FOOTNOTE = re.compile(r" *(?:[*†!]+|[(\[]?[0-9a-z][)\]]|[0-9][.:])")
_ROUND = re.compile(r"^ *[0-9]{1,2}[.):] ")


def particulars(text: str, language: str) -> tuple[Board, str]:
    """Any board number, dealer and PBN deal in the text; and the text with those blanked."""
    board = Board()
    if len(deals := _DEAL.findall(text)) > 1:
        raise BridgeError("Typed text holds one board. For several deals, use a PBN or LIN file.")
    if deals:
        board = replace(board, deal=deal_of(pbn_hands(deals[0])))
    if number := _BOARD.search(text):
        board = replace(board, board=number[1])
    for found in _DEALER.finditer(text):
        if seat := notation(language).seats.get((found[1] or found[2]).lower()):
            board = replace(board, dealer=seat)
            text = text[: found.start()] + _blank(found) + text[found.end() :]
            break
    for pattern in (_DEAL, _BOARD, _LABELS):
        text = pattern.sub(_blank, text)
    return board, text


def auction_lines(text: str, language: str) -> tuple[list[Line], list[Line], list[Line]]:
    """The remarks before the auction, its own lines, and the remarks after it."""
    lines = [
        Line(number, row, words(_ROUND.sub(_blank, row), language))
        for number, row in enumerate(text.split("\n"), 1)
    ]
    before: list[Line] = []
    auction: list[Line] = []
    after: list[Line] = []
    begun = False
    for line in (line for line in lines if line.words):
        if begun and _is_footnote(line):
            break
        if _is_remark(line):
            (after if begun else before).append(line)
        else:
            auction += [*after, line]  # a remark among the calls may be a mistyped call
            after = []
            begun = begun or bool(line.only(Kind.CALL))
    return before, auction, after


def may_matter(remark: Line) -> bool:
    """Whether a remark could as well be the auction's first line, or its headings."""
    return _holds_bid(remark) or len(remark.only(Kind.SEAT)) > 1


def _holds_bid(line: Line) -> bool:
    return any(word.text in RUNG for word in line.only(Kind.CALL))


def _is_remark(line: Line) -> bool:
    unknown = [word.text for word in line.only(Kind.UNKNOWN)]
    if any(map(looks_like_bid, unknown)) or all(map(languages_with, unknown)):
        return False
    if _holds_bid(line) and line.only(Kind.CALL, Kind.UNKNOWN)[0].kind is Kind.CALL:
        return False
    return len(unknown) > len(line.only(Kind.CALL))


def _is_footnote(line: Line) -> bool:
    if not _FOOTNOTE.match(line.text):
        return False
    # A star may be a double and a number may count the rounds, but not with prose after them.
    prose = line.only(Kind.UNKNOWN) or re.search(r"[0-9] [A-Za-z]{4}", line.text)
    return bool(prose) or line.text.lstrip()[0] in "([†"


def _blank(found: re.Match[str]) -> str:
    """Spaces of the same width, so that a table's columns stay where they were."""
    return " " * len(found[0])
