"""A board as a newspaper column, to take home as text.

Nothing here counts the play: the caller gives that count, if it has one.
"""

from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.board.board import Board
from bridgeviz.numerals import counted
from bridgeviz.play.laws import show_card
from bridgeviz.seats import SEAT_NAMES

STRAIN_NAMES = {"NT": "notrump", "S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def column_text(board: Board, plays: int | None = None, exact: bool = True) -> str:
    """The column as plain text. `plays` is the count of `board.start`, exact or an estimate."""
    first = _ways_to_play(board, plays, exact) if plays else _auction_number(board)
    second = f"The number of ways to bid any deal has {_digits(ALL_AUCTIONS.count)}."
    facts = {
        "Contract": board.contract_in_words,
        "Lead": show_card(board.cards[0]) if board.cards else None,
        "Result": board.result_in_words,
    }
    outcome = "\n".join(f"{label}: {fact}" for label, fact in facts.items() if fact)
    return "\n\n".join(filter(None, (board.diagram, outcome, f"{first} {second}".strip()))) + "\n"


def _ways_to_play(board: Board, plays: int, exact: bool) -> str:
    trump, leader, _ = board.terms
    strain = "In notrump, with" if trump == "NT" else f"With {STRAIN_NAMES[trump]} as trumps and"
    terms = f"{strain} {SEAT_NAMES[leader]} on lead"
    if not exact:
        return f"{terms}, the number of ways to play these cards has an estimated {_digits(plays)}."
    size = f", a number of {_digits(plays)}" if plays >= 10**6 else ""
    return f"{terms}, these cards can be played in {counted(plays, 'way')}{size}."


def _auction_number(board: Board) -> str:
    if not board.contract:
        return ""
    return f"In a list of all auctions, this one is number {ALL_AUCTIONS.number(board.calls):,}."


def _digits(count: int) -> str:
    return counted(len(str(count)), "digit")
