"""The cards played and the result that a file gives, held against the deal and the laws."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bridgeviz.bidding.calls import contract
from bridgeviz.board.board import BOOK, Board, strain_of
from bridgeviz.formats.records import noting
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, IllegalCard, Objection
from bridgeviz.seats import SEAT_NAMES, SUITS, seat_after

PACK = frozenset(laws.CARDS)


def plain_card(word: str) -> str:
    return word.upper().replace("10", "T")


def trump_of(board: Board) -> str | None:
    """The trumps, even where a file leaves out the closing passes before the play."""
    return board.trump or strain_of(contract(board.calls))


def with_play(board: Board, words: Sequence[str], leader: str | None = None) -> Board:
    """The board with the cards in `words`, which are in playing order, as far as they are sound.

    `leader` is for a board whose hands are unknown.
    """
    if not words:
        return board
    trump, warnings, revoke_at = trump_of(board), [], None
    cards = tuple(takewhile(PACK.__contains__, _with_ranks(board, words[: len(PACK) + 1])))
    if not trump and len(words) > 4:
        cards = cards[:4]
        warnings.append("No trumps are given, so only the first trick of the play is read.")
    elif len(cards) < min(len(words), len(PACK)):
        warnings.append(f"Card {len(cards) + 1} is not a suit and a rank, so the play ends there.")
    if board.deal and cards:
        leader = board.deal.holder(cards[0]) or board.leader or "N"
        cards, revoke_at, faults = _checked(laws.start(board.deal, trump or "NT", leader), cards)
        if cards and board.leader and leader != board.leader:
            due, found = SEAT_NAMES[board.leader], SEAT_NAMES[leader]
            warnings.append(f"{due} should lead, but {found} holds the first card, and so led it.")
        warnings += faults
    elif twice := [place for place, card in enumerate(cards) if card in cards[:place]]:
        cards = cards[: twice[0]]
        warnings.append(f"Card {len(cards) + 1} has already been played, so the play ends there.")
    if cards:
        leader = leader or board.leader
        board = replace(board, trump=trump, leader=leader, cards=cards, revoke_at=revoke_at)
    return noting(board, *warnings)


def _with_ranks(board: Board, words: Sequence[str]) -> list[str]:
    """The words as cards. In a lesson, a suit alone is the lowest card of it that is held."""
    cards = [plain_card(word) for word in words]
    if not board.deal or PACK.issuperset(cards):
        return cards
    leader = board.deal.holder(cards[0]) if cards[0] in PACK else board.leader
    position = laws.start(board.deal, trump_of(board) or "NT", leader or "N")
    for place, word in enumerate(cards):
        if word in SUITS and leader:
            held = [card for card in position.hand(position.turn) if card[0] == word]
            cards[place] = held[-1] if held else word
        if cards[place] not in PACK:
            break
        position = laws.advance(position, cards[place])
    return cards


def _checked(position: laws.Position, cards: Cards) -> tuple[Cards, int | None, list[str]]:
    """The cards that can have been played, the place of the first revoke, and the faults."""
    revoke_at = None
    faults: list[str] = []
    for before, card in enumerate(cards):
        if why := laws.objection(position, card, cards[:before]):
            fault = IllegalCard(before + 1, card, why, position)
            if why is not Objection.REVOKE:
                return cards[:before], revoke_at, [*faults, f"{fault} The play ends there."]
            if not revoke_at:
                revoke_at = before + 1
                faults.append(f"{fault} The play is counted only up to this revoke.")
        position = laws.advance(position, card)
    return cards, revoke_at, faults


def tricks_won(board: Board) -> int | None:
    """Declarer's tricks, if all 52 cards were played and none was a revoke."""
    seat = board.final_declarer
    if len(board.lawful_cards) < len(PACK) or not (seat and board.trump and board.leader):
        return None
    tricks = laws.tricks_of(board.cards, board.trump, board.leader)
    return sum(trick.winner in (seat, seat_after(seat, 2)) for trick in tricks)


def with_result(board: Board, written: str, agreed: bool = False) -> Board:
    """The board with declarer's tricks, as written or else from a whole play.

    `agreed` says that the file itself knows the two to differ.
    """
    stated, won = _tricks_in(written.strip().upper(), board), tricks_won(board)
    if not trump_of(board) or (stated is None and won is None):
        return board
    if stated is None:
        return replace(board, result=won)
    if won not in (None, stated) and not agreed:
        board = noting(board, f"The file gives declarer's tricks as {stated}; the play, {won}.")
    return replace(board, result=stated)


def _tricks_in(result: str, board: Board) -> int | None:
    """Declarer's tricks in "9", "NS 9", "EW 4 NS 9", "=", "+1" or "-2"."""
    tricks = None
    if re.fullmatch("[0-9]{1,2}", result):
        tricks = int(result)
    elif re.fullmatch("=|[+-][0-9]{1,2}", result) and board.level:
        tricks = BOOK + board.level + int(result.replace("=", "0"))
    elif (side := re.match(r"(NS|EW) *([0-9]{1,2})\b", result)) and board.final_declarer:
        tricks = int(side[2]) if board.final_declarer in side[1] else 13 - int(side[2])
    return tricks if tricks in range(14) else None
