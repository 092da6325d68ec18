"""What typed text says besides its calls: board, dealer, vulnerability, contract and cards."""

import re
from dataclasses import replace
from typing import NamedTuple

from bridgeviz.bidding.calls import RUNG
from bridgeviz.board.board import Board
from bridgeviz.cards.deals import pbn_hands
from bridgeviz.errors import BridgeError
from bridgeviz.formats.labels import BOARD_WORD, vulnerable_or_none
from bridgeviz.formats.records import deal_of, shortfall
from bridgeviz.formats.typed.diagram import ONE_BOARD, read_diagram
from bridgeviz.formats.typed.notation import notation

_HAND = r"(?:[\w-]{0,20}+(?:\.[\w-]{0,20}+){2,4}+|-(?!\S))"
_DEAL = re.compile(
    rf"(?i)\b(?:[NESW]|north|east|south|west) ?: ?(?=[- ]{{0,6}}[\w-]{{0,20}}\.)"
    rf"{_HAND}(?:\s{{1,9}}{_HAND}){{1,3}}(?: (?:[AKQJT0-9]*+\.){{3}}[AKQJT0-9]*+(?<![. ]\.\.\.))?"
)
_BOARD = re.compile(rf"(?i){BOARD_WORD}([0-9]{{1,4}})\b")
_DEALER = re.compile(
    r"(?i)\b(?:dealer|dlr|donneur|teiler|geber|gever|mazziere|dador|rozdawal|giv)\b"
    r"[:=. \t]{0,9}(?:is )?(\w+)|\b(\w++) (?:deals|dealt|dealer)\b(?![:=]| [NESW])"
)
_SIDES = r"(none|nil|love|neither|nobody|both|all|n[-/]?s|e[-/]?w|north[-/]south|east[-/]west)"
_VULNERABLE = re.compile(
    rf"(?i)\b(?:vul(?:n|nerable|nerability)?\b[:=. ]{{0,9}}{_SIDES}|(love|game) all"
    rf"|{_SIDES} (?:vul(?:n|nerable)?|game))\b"
)
_LABELS = re.compile(
    r"(?i)\b(?:the )?(?:auction|bidding)(?: was| went)?\b"
    r"|\b(?:final |opening )?(?:contract|declarer|result|lead) ?:.*"
)
_DECLARER = re.compile(r"(?i)\bdeclarer ?: {0,9}(\w+)")
_BOLD = re.compile(r"(?<![\w*♠♥♦♣])\*\*(?=\w)([^*\n]{1,80}+)(?<! )\*\*")
_BULLET = re.compile(r"(?m)^ *+[-*+•](?= ++[A-Za-z][A-Za-z ]{2,20}:)")


class Particulars(NamedTuple):
    board: Board
    rest: str  # the text with the particulars blanked
    no_deal: str | None  # why the hands that are shown make no deal
    is_fault: bool = False  # they were meant to, unlike the one hand of a bidding problem


def particulars(text: str, language: str) -> Particulars:
    text = _BULLET.sub(blank, _BOLD.sub(r"  \1  ", text))  # Markdown
    number, sides = _BOARD.search(text), _VULNERABLE.search(text)
    board = Board(
        board=number[1] if number else None,
        vulnerable=vulnerable_or_none("".join(sides.groups(""))) if sides else None,
    )
    for found in _DEALER.finditer(text):
        if seat := notation(language).seats.get((found[1] or found[2]).lower()):
            board, text = replace(board, dealer=seat), _without(found)
            break
    board, text = _with_contract(board, text, language)
    for pattern in (_BOARD, _VULNERABLE):
        text = pattern.sub(blank, text)
    board, text, no_deal, is_fault = _with_deal(board, text, language)
    return Particulars(board, _LABELS.sub(blank, text), no_deal, is_fault)


def _with_contract(board: Board, text: str, language: str) -> tuple[Board, str]:
    """From "Contract: 4S" and "Declarer: South", or a line such as "4SX by South"."""
    spelling = notation(language)
    bid = rf"(?P<bid>(?=[1-7]){spelling.pattern.pattern}) ?(?P<doubles>X{{0,2}})(?!\w)"
    by = r"(?: {1,3}(?:by )?(?P<seat>\w+))?"
    found = re.search(rf"(?i)\bcontract ?[: ] {{0,9}}{bid}{by}", text)
    alone = re.search(rf"(?im)^ *+{bid} by (?P<seat>\w+)[. ]*+$", text)
    if not (found := found or alone) or not (call := spelling.pattern.match(found["bid"])):
        return board, text
    declarer = _DECLARER.search(text)
    named = (found["seat"] or "", declarer[1] if declarer else "")
    seat = next(filter(None, (spelling.seats.get(word.lower()) for word in named)), None)
    if (level := spelling.call(call)) in RUNG:
        board = replace(
            board, stated_contract=level + found["doubles"].upper(), stated_declarer=seat
        )
    return board, _without(found)


def _with_deal(board: Board, text: str, language: str) -> Particulars:
    if len(deals := _DEAL.findall(text)) > 1:
        raise BridgeError(ONE_BOARD)
    if deals:
        # A full stop after the deal is no fifth suit.
        hands = pbn_hands(re.sub(r"(\.\S*\.\S*\.\S*)\.$", r"\1", deals[0]))
        deal = deal_of(hands)
        no_deal = None if deal else shortfall(hands)
        return Particulars(replace(board, deal=deal), _DEAL.sub(blank, text), no_deal)
    diagram = read_diagram(text, language)
    try:
        deal = deal_of(diagram.hands)
    except BridgeError as fault:
        return Particulars(board, diagram.rest, str(fault), is_fault=True)
    if deal:
        return Particulars(replace(board, deal=deal, warning=diagram.warning), diagram.rest, None)
    is_fault = bool(diagram.fault) or len(diagram.hands) > 2
    return Particulars(board, diagram.rest, diagram.fault or shortfall(diagram.hands), is_fault)


def blank(found: re.Match[str]) -> str:
    """Spaces of the same width, so that a table's columns stay where they were."""
    return re.sub(r"[^\n]", " ", found[0])


def _without(found: re.Match[str]) -> str:
    return found.string[: found.start()] + blank(found) + found.string[found.end() :]
