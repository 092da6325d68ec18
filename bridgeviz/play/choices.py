"""How many plays each legal card leaves, at one position after another."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from bridgeviz.play.exact import Means, count_runs
from bridgeviz.play.laws import Cards, Position, advance, finishes, legal_cards

LISTED_TRICKS = 2  # so few tricks are quicker to list than to sweep


class Choices:
    """Counts for the cards on offer. One sweep serves all who follow suit in turn, so a walk
    through a play keeps one of these throughout."""

    def __init__(self) -> None:
        self._known: dict[Position, int] = {}

    def at(self, position: Position, means: Means) -> Iterator[tuple[str, int]]:
        """Each legal card in order, with the plays that it leaves.

        A suit is counted only when its first card is asked for.
        """
        suits = [tuple(cards) for _, cards in groupby(legal_cards(position), lambda card: card[0])]
        for i, cards in enumerate(suits):
            part = means.part(i / len(suits), (i + 1) / len(suits), position.tricks_left)
            if advance(position, cards[0]) not in self._known:
                self._count(position, cards, part)
            part.report(position.tricks_left, 1.0)
            for card in cards:
                yield card, self._known[advance(position, card)]

    def _count(self, position: Position, cards: Cards, means: Means) -> None:
        """Learn the counts after these cards, which are of one suit."""
        if position.tricks_left <= LISTED_TRICKS:
            for after in (advance(position, card) for card in cards):
                self._known[after] = sum(1 for _ in finishes(after))
        elif position in self._known and len(legal_cards(position)) == 1:
            self._known[advance(position, cards[0])] = self._known[position]
        else:
            runs = [(card, *rest) for card in cards for rest in _following(position, card)]
            found: Counter[Position] = Counter()
            for run, count in zip(runs, count_runs(position, runs, means), strict=True):
                after = position
                for card in run:
                    after = advance(after, card)
                    found[after] += count
            self._known.update(found)


def _following(position: Position, card: str) -> list[Cards]:
    """After a card that follows suit, the ways for the next players to follow too.

    A lead is left alone: to tell apart every trick of all four suits would cost more than
    sweeping again for the one that is led.
    """
    after = advance(position, card)
    if position.trick and after.trick and card[0] == position.trick[0][0]:
        cards = [legal for legal in legal_cards(after) if legal[0] == card[0]]
        return [(legal, *rest) for legal in cards for rest in _following(after, legal)] or [()]
    return [()]
