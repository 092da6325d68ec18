"""Boards from PBN games."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from bridgeviz.board.board import Board
from bridgeviz.formats.labels import (
    contract_or_none,
    number_in,
    seat_or_none,
    strain_or_none,
    vulnerable_or_none,
)
from bridgeviz.formats.pbn.games import ANNOTATION, OPEN_COMMENT, UNKNOWN, Game, games
from bridgeviz.formats.pbn.play import with_section
from bridgeviz.formats.played import with_result
from bridgeviz.formats.records import filled, noting
from bridgeviz.seats import SEAT_NAMES, seat_after

MARK = re.compile(r'\[\s*+(?:Deal|Auction|Board|Dealer|Event)\s*+"', re.IGNORECASE)
TAG_OR_COMMENT = re.compile(r"\[[^\[\]]*+\]|\{[^{}]*+\}|[%;].*")

_NAMING = ("board", "dealer", "deal")
_SHARED = (*_NAMING, "vulnerable")  # by both tables of a match
_WORD = re.compile(r"\^[IiSs]|[*+]|[^\s*+^{]+")


def read_pbn(text: str) -> Iterator[Board]:
    before: dict[str, str] = {}
    for game in games(text):
        if not game.is_board:
            continue
        first, words = _auction(game)
        # An auction by itself is the second table of the game before, unless the dealer differs.
        alone = not any(name in game.tags for name in _NAMING)
        dealer = seat_or_none(before.get("dealer", ""))
        if alone and (first == dealer or not first or not dealer):
            game.tags = {name: before[name] for name in _SHARED if name in before} | game.tags
        before = game.tags | ({"dealer": first} if first else {})
        yield _board(game, first, words)


def _auction(game: Game) -> tuple[str | None, list[str]]:
    """The seat of the first call, and the calls as written."""
    words = _WORD.findall(ANNOTATION.sub(" ", game.sections.get("auction", "")))
    words = [word for word in words if word.upper() != "^I"]  # the laws find an insufficient bid
    words = list(takewhile(lambda word: word not in ("*", "+"), words))
    while words and not words[-1].strip("-"):
        words.pop()
    waiting = len(list(takewhile(lambda word: not word.strip("-"), words)))
    column = seat_or_none(game.tags.get("auction", ""))
    return seat_after(column, waiting) if column and words else None, words[waiting:]


def _board(game: Game, first: str | None, words: list[str]) -> Board:
    tags = {name: value for name, value in game.tags.items() if value not in UNKNOWN}
    dealer = seat_or_none(tags.get("dealer", ""))
    stated, on_lead = tags.get("contract", ""), seat_or_none(tags.get("play", ""))
    contract = contract_or_none(stated)
    board = Board(
        board=number_in(tags["board"]) if "board" in tags else None,
        dealer=first or dealer or seat_or_none(tags.get("auction", "")),
        table=_table(tags),
        vulnerable=vulnerable_or_none(tags.get("vulnerable", "")),
        stated_contract=contract,
        stated_declarer=seat_or_none(tags.get("declarer", "")),
        trump=None if contract else strain_or_none(stated),  # an ending may give its trumps alone
    )
    board = filled(board, tags.get("deal", {}), words)
    if swapped := re.fullmatch(r"\^ ?(\w+)", tags.get("declarer", "")):  # dummy played the hand
        board = replace(board, stated_declarer=seat_or_none(swapped[1]))
    if on_lead and (board.is_ending or not board.leader):
        board = replace(board, leader=on_lead)
    warnings = [
        f"A second {name.title()} tag in the same game is ignored." for name in sorted(game.ignored)
    ]
    if first and dealer and first != dealer:
        said, found = SEAT_NAMES[dealer], SEAT_NAMES[first]
        warnings.append(f"The file gives the dealer as {said}, but {found} calls first.")
    if OPEN_COMMENT in game.sections.get("auction", "") and not board.contract:
        warnings.append("A comment in the auction is never closed, and may hide calls.")
    if stated.strip("-") and not (contract or board.contract or board.trump):
        warnings.append("The Contract tag is not a contract such as 4SX, and is ignored.")
    play = ANNOTATION.sub(" ", game.sections.get("play", ""))
    board = with_section(noting(board, *warnings), play, on_lead)
    # In a play that is to be continued, the Result tag counts only the tricks so far.
    result = "" if "+" in play else tags.get("result", "")
    return with_result(board, result.lstrip("^"), agreed=result.startswith("^"))


def _table(tags: dict[str, str]) -> str | None:
    if (room := tags.get("room", "").title()) in ("Open", "Closed"):
        return room
    number = number_in(tags["table"]) if "table" in tags else None
    return f"Table {number}" if number else None
