"""The slow work of this page, as questions for the shared queue."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bridgeviz.play.choices import Choices
from bridgeviz.play.exact import Progress, count_by_tricks
from bridgeviz.play.laws import Cards, Position, advance, is_over, legal_cards
from bridgeviz.ui.host import counter
from bridgeviz.ui.parts.play_count import budget, effort

Table = dict[str, int]  # each legal card in order, and the plays that it leaves

_COUNTS_IN_A_WALK = 10
_MOST_LEARNT = 10_000  # positions: a few megabytes

# Counts that came with earlier tables: one sweep serves all who follow suit to a trick, and a
# position is quicker to split once its total is known. Only the queue's thread uses this.
_LEARNT: dict[Position, int] = {}


@dataclass(frozen=True)
class NextCards:
    """The question of a position's table."""

    position: Position

    @property
    def effort(self) -> float:
        """The same throughout a trick, whose cards are best counted in the order played."""
        return effort(self.position)

    def answer(self, progress: Progress) -> Table:
        position, legal = self.position, legal_cards(self.position)
        if all(advance(position, card) in _LEARNT for card in legal):
            return {card: _LEARNT[advance(position, card)] for card in legal}
        known = {position: _LEARNT[position]} if position in _LEARNT else {}
        table = Choices(known).table(position, budget(progress))
        if len(_LEARNT) > _MOST_LEARNT:
            _LEARNT.clear()
        _LEARNT.update(known)
        return table


@dataclass(frozen=True)
class Walk:
    """The question of which cards make the play with this number, among those from a position.

    The queue is told each table on the way, so a page can follow, and nothing is counted twice.
    """

    position: Position
    number: int

    @property
    def effort(self) -> float:
        return _COUNTS_IN_A_WALK * effort(self.position)

    def answer(self, progress: Progress) -> Cards:
        def table_at(position: Position) -> Table:
            question = NextCards(position)
            table: Table = counter.QUEUE.recall(question) or question.answer(progress)
            counter.QUEUE.tell(question, table)
            return table

        return tuple(self._cards(table_at))

    def so_far(self) -> Cards:
        return tuple(self._cards(known_table))

    def _cards(self, table_at: Callable[[Position], Table | None]) -> Iterator[str]:
        position, number = self.position, self.number
        while not is_over(position) and (table := table_at(position)):
            for card, plays in table.items():
                if number <= plays:
                    yield card
                    position = advance(position, card)
                    break
                number -= plays


@dataclass(frozen=True)
class ByTricks:
    """The question of how many plays give North-South each number of tricks."""

    position: Position

    @property
    def effort(self) -> float:
        return (self.position.tricks_left + 1) * effort(self.position)

    def answer(self, progress: Progress) -> dict[int, int]:
        return count_by_tricks(self.position, budget(progress))


def known_table(position: Position) -> Table | None:
    table: Table | None = {} if is_over(position) else counter.QUEUE.recall(NextCards(position))
    return table
