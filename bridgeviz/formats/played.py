"""The cards that a file says were played, held against the deal and the laws."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bridgeviz.bidding.calls import contract
from bridgeviz.board.board import Board, strain_of
from bridgeviz.formats.records import noting
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, IllegalCard, Objection
from bridgeviz.seats import SEAT_NAMES

PACK = frozenset(laws.CARDS)


def plain_card(word: str) -> str:
    return word.upper().replace("10", "T")


def trump_of(board: Board) -> str | None:
    """Files that go on to the play sometimes leave out the closing passes."""
    return board.trump or strain_of(contract(board.calls))


def with_play(board: Board, words: Sequence[str], leader: str | None = None) -> Board:
    """The board with the cards in `words`, which are in playing order, as far as they are sound.

    `leader` is for a board whose hands are unknown.
    """
    if not words:
        return board
    cards = tuple(takewhile(PACK.__contains__, map(plain_card, words[: len(PACK) + 1])))
    trump, warnings, revoke_at = trump_of(board), [], None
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
