"""How many plays each legal card leaves, at one position after another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from bridgeviz.play.bounds import play_bounds
from bridgeviz.play.exact import Means, count_runs
from bridgeviz.play.laws import CARDS, Cards, Position, advance, finishes, legal_cards

LISTED_TRICKS = 2  # so few tricks are quicker to list than to sweep


class Choices:
    """Counts for the cards on offer, at a sweep for each suit.

    What one position teaches saves sweeps at the next, so a walk keeps one of these throughout.
    """

    def __init__(self, known: dict[Position, int]) -> None:
        self._known = known  # the ways to finish the play from there

    def table(self, position: Position, means: Means) -> dict[str, int]:
        """Each legal card in order, with the plays that it leaves."""
        suits = sorted(_suits(position), key=lambda cards: _are_equals(position, cards))
        counts = dict(self._counts(position, suits, means))
        if counts:
            self._known[position] = sum(counts.values())
        return {card: counts[card] for card in legal_cards(position)}

    def find(self, position: Position, number: int, means: Means) -> tuple[str, int] | None:
        """The next card of the play with this number, and its number among that card's plays.

        The search starts from the nearer end of the hand, and stops at the suit that it needs.
        """
        total = self._known.get(position)
        if total and total < 2 * number <= 2 * total:
            for card, under in self._counts(position, _backwards(_suits(position)), means):
                total -= under
                if number > total:
                    return card, number - total
        for card, under in self._counts(position, _suits(position), means):
            if number <= under:
                return card, number
            number -= under
        return None

    def before(self, position: Position, played: str, means: Means) -> int:
        """How many plays go on with an earlier card than this one: `find` in reverse."""
        suits, total = _suits(position), self._known.get(position)
        place = next(i for i, cards in enumerate(suits) if played in cards)
        if total and 2 * place >= len(suits):
            later = self._counts(position, suits[place:], means)
            return total - sum(n for card, n in later if CARDS.index(card) >= CARDS.index(played))
        earlier = self._counts(position, suits[: place + 1], means)
        return sum(n for card, n in earlier if CARDS.index(card) < CARDS.index(played))

    def _counts(
        self, position: Position, suits: Sequence[Cards], means: Means
    ) -> Iterator[tuple[str, int]]:
        """A suit is counted only when its first card is asked for."""
        for i, cards in enumerate(suits):
            part = means.part(i / len(suits), (i + 1) / len(suits), position.tricks_left)
            if advance(position, cards[0]) not in self._known:
                self._known |= self._count_suit(position, cards, part)
            part.report(position.tricks_left, 1.0)
            for card in cards:
                yield card, self._known[advance(position, card)]

    def _count_suit(self, position: Position, cards: Cards, means: Means) -> dict[Position, int]:
        """The counts after each of these cards, and any others that come with them."""
        ours = [advance(position, card) for card in cards]
        if position.tricks_left <= LISTED_TRICKS:
            return {after: sum(1 for _ in finishes(after)) for after in ours}

        total = self._known.get(position)
        others = [advance(position, card) for card in legal_cards(position) if card not in cards]
        if total and _are_equals(position, cards) and all(each in self._known for each in others):
            rest = total - sum(self._known[each] for each in others)
            return dict.fromkeys(ours, rest // len(cards))

        runs = [(card, *rest) for card in cards for rest in _following(position, card)]
        at_most = total or play_bounds(position.tricks_left)[1]
        found: Counter[Position] = Counter()
        for run, count in zip(runs, count_runs(position, runs, at_most, means), strict=True):
            after = position
            for card in run:
                after = advance(after, card)
                found[after] += count
        return found


def _suits(position: Position) -> list[Cards]:
    return [tuple(cards) for _, cards in groupby(legal_cards(position), lambda card: card[0])]


def _backwards(suits: list[Cards]) -> list[Cards]:
    return [cards[::-1] for cards in reversed(suits)]


def _are_equals(position: Position, cards: Cards) -> bool:
    """Whether no other card in play ranks between these, so that each leaves as many plays."""
    in_play = sorted(chain(position.trick, *position.hands), key=CARDS.index)
    return abs(in_play.index(cards[0]) - in_play.index(cards[-1])) == len(cards) - 1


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
