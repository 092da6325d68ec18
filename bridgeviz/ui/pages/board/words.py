"""The page's phrases: which board is on show, a share, and how near a record a count comes."""

from fractions import Fraction

from bridgeviz.board.board import Board
from bridgeviz.numerals import part, roughly
from bridgeviz.play import examples
from bridgeviz.ui.parts import play_count

_NEAR_THE_RECORD = 5  # times


def contract(board: Board) -> str | None:
    """The contract and declarer; or, for hands that have none, the trumps and leader."""
    if board.start and not (board.level and board.final_declarer):
        return play_count.terms(board.start)
    return board.contract_in_words


def about(board: Board) -> str:
    """Which board a saved chart shows, such as "Board 3, 4♠ by South"."""
    return ", ".join(filter(None, (board.name, contract(board))))


def share(some: int, total: int) -> str:
    """A share that is narrow enough for a card. It is never rounded to all or to none.

    >>> [share(some, 10_000) for some in (0, 1, 25, 5200, 9999, 10_000)]
    ['0%', '<0.1%', '0.2%', '52%', '>99%', '100%']
    """
    per_cent = Fraction(100 * some, total)
    if 0 < per_cent < 1:
        return "<0.1%" if per_cent < 0.1 else f"{float(per_cent):.1f}%"
    return ">99%" if 99 < per_cent < 100 else f"{round(per_cent)}%"


def against_the_record(count: int, trump: str) -> str | None:
    """How a full deal's exact count compares with the fewest found in its strain, if it is near."""
    record = examples.stored_count(examples.fewest_found(trump))
    fewest = f"the fewest that we have found {play_count.in_strain(trump)}"
    if count == record:
        return f"That equals {fewest}. Can you beat it?"
    if count < record:
        return f"A new record! That is below {fewest}, by {part(1 - Fraction(count, record))}."
    if count < 2 * record:
        return f"That is above {fewest}, by {part(Fraction(count, record) - 1)}."
    if count < _NEAR_THE_RECORD * record:
        return f"That is {roughly(Fraction(count, record))} times {fewest}."
    return None
