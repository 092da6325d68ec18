"""A PBN play section, whose rows are tricks and whose columns are seats, put in playing order."""

import re
from itertools import pairwise, takewhile

from bridgeviz.board.board import Board
from bridgeviz.cards.deals import Deal
from bridgeviz.formats.played import PACK, plain_card, trump_of, with_play
from bridgeviz.formats.records import noting
from bridgeviz.play.laws import winner
from bridgeviz.seats import seat_after

_WORD = re.compile(r"\^L|[*+]|[^\s*+^,]+")
_OUT_OF_TURN = "^L"


def with_section(board: Board, section: str, first: str | None) -> Board:
    """The board with the play of a section whose first column is the seat `first`."""
    text = plain_card(section).replace("^R", " ")  # the laws find a revoke unaided
    words = _WORD.findall(text.partition("*")[0])
    out_of_turn = {card for mark, card in pairwise(words) if mark == _OUT_OF_TURN}
    words = [word for word in words if word != _OUT_OF_TURN]
    if not words:
        return board
    if board.deal and words[0] in PACK:
        first = board.deal.holder(words[0]) or first
    first = first or board.leader
    leader, cards = _in_order(words, out_of_turn, first or "N", board)
    board = with_play(board, cards, leader if first else None)
    # Words after a whole play are a remark; a dash or a plus is a card unplayed.
    left = {word for word in set(words).difference(cards) if word.strip("-+")}
    if len(board.cards) < len(cards) or not left or len(cards) == len(PACK):
        return board
    why = "a lead out of turn" if out_of_turn & left else "a missing or unreadable card"
    return noting(board, f"The play is read only up to {why}, at card {len(cards) + 1}.")


def _in_order(
    words: list[str], out_of_turn: set[str], first: str, board: Board
) -> tuple[str, list[str]]:
    """The opening leader, and the cards whose order is certain."""
    columns = [seat_after(first, column) for column in range(4)]
    trump = trump_of(board) or "NT"
    opener = leader = first
    cards: list[str] = []
    for start in range(0, min(len(words), len(PACK)), 4):
        played = _by_seat(words[start : start + 4], columns, board.deal)
        led_by = next((seat for seat, card in played.items() if card in out_of_turn), leader)
        if not cards:
            opener = leader = led_by
        elif led_by != leader:
            break
        in_turn = (played.get(seat_after(leader, turn), "-") for turn in range(4))
        trick = tuple(takewhile(PACK.__contains__, in_turn))
        cards += trick
        if len(trick) < 4:
            break
        leader = winner(trick, trump, leader)
    return opener, cards


def _by_seat(row: list[str], columns: list[str], deal: Deal | None) -> dict[str, str]:
    """Some programs rotate their rows, so a card goes to its holder where that leaves no doubt."""
    cards = [word for word in row if word in PACK]
    held = {seat: card for card in cards if deal and (seat := deal.holder(card))}
    return held if len(held) == len(cards) else dict(zip(columns, row, strict=False))
