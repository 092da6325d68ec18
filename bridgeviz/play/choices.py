"""How many plays each legal card leaves, at one position after another."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby

from bridgeviz.play.bounds import play_bounds
from bridgeviz.play.exact import Budget, BySuit, count_runs
from bridgeviz.play.laws import CARDS, Cards, Position, Start, advance, finishes, legal_cards

Table = dict[str, int]  # each legal card in order, and the plays that it leaves

LISTED_TRICKS = 2  # so few tricks are quicker to list than to sweep


class Choices:
    """Counts the plays that each card on offer leaves, at a sweep for each suit.

    What one position teaches saves sweeps at the next, so a walk keeps one of these throughout.
    It adds what it learns to the two tables given.
    """

    def __init__(
        self, known: dict[Position, int], by_suit: dict[Position, BySuit] | None = None
    ) -> None:
        self._known = known  # the ways to finish the play from there
        self._by_suit = {} if by_suit is None else by_suit

    def table(self, position: Position, budget: Budget) -> Table:
        """Each legal card in order, with the plays that it leaves."""
        # Equals come last, when their share may be simply what is left.
        suits = sorted(_suits(position), key=lambda cards: _are_equals(position, cards))
        counts: Table = {}
        for i, cards in enumerate(suits):
            part = budget.part(i / len(suits), (i + 1) / len(suits), position.tricks_left)
            # To tell apart every trick of every lead costs more than a sweep after the one made.
            counts |= self._cards(position, cards, part, with_followers=bool(position.trick))
        if counts:
            self._known[position] = sum(counts.values())
        return {card: counts[card] for card in legal_cards(position)}

    def find(self, position: Position, number: int, budget: Budget) -> tuple[str, int] | None:
        """The next card of the play with this number, and its number among that card's plays.

        Only the suit of that card is counted card by card.
        """
        suits, (first, second) = _suits(position), _halves(budget, position)
        for cards in suits:
            if len(suits) > 1 and number > (under := self._suit_total(position, cards, first)):
                number -= under
                continue
            for card, under in self._cards(position, cards, second, with_followers=True).items():
                if number <= under:
                    return card, number
                number -= under
        return None

    def before(self, position: Position, played: str, budget: Budget) -> int:
        """How many plays go on with an earlier card than this one: `find` in reverse."""
        suits, (first, second) = _suits(position), _halves(budget, position)
        place = next(i for i, cards in enumerate(suits) if played in cards)
        earlier = sum(self._suit_total(position, cards, first) for cards in suits[:place])
        counts = self._cards(position, suits[place], second, with_followers=True)
        return earlier + sum(counts[card] for card in suits[place][: suits[place].index(played)])

    def _suit_total(self, position: Position, cards: Cards, budget: Budget) -> int:
        if position.tricks_left <= LISTED_TRICKS:
            return sum(_listed(advance(position, card)) for card in cards)
        if position not in self._by_suit:
            self._sweep(position, [()], None, budget)
        return self._by_suit[position][cards[0][0]]

    def _cards(
        self, position: Position, cards: Cards, budget: Budget, *, with_followers: bool
    ) -> Table:
        """The plays that each of these cards leaves. They are all that are on offer in one suit."""
        after = {card: advance(position, card) for card in cards}
        if not all(each in self._known for each in after.values()):
            self._learn(position, cards, budget, with_followers)
        budget.report(position.tricks_left, 1.0)
        return {card: self._known[after[card]] for card in cards}

    def _learn(
        self, position: Position, cards: Cards, budget: Budget, with_followers: bool
    ) -> None:
        after = [advance(position, card) for card in cards]
        total = self._known_total(position, cards)
        if position.tricks_left <= LISTED_TRICKS:
            self._known.update({each: _listed(each) for each in after})
        elif total and _are_equals(position, cards):
            self._known.update(dict.fromkeys(after, total // len(cards)))
        elif with_followers:
            self._sweep(position, _with_followers(position, cards), total, budget)
        else:
            self._sweep(position, [(card,) for card in cards], total, budget)

    def _known_total(self, position: Position, cards: Cards) -> int | None:
        """The plays that go on in these cards' suit, if that takes no sweep to find."""
        if position in self._by_suit:
            return self._by_suit[position][cards[0][0]]
        others = [advance(position, card) for card in legal_cards(position) if card not in cards]
        if all(each in self._known for each in (position, *others)):
            return self._known[position] - sum(self._known[each] for each in others)
        return None

    def _sweep(
        self, position: Position, runs: list[Cards], total: int | None, budget: Budget
    ) -> None:
        """Learn the counts along these runs of cards. `total` is their sum, if that is known."""
        at_most = total or self._known.get(position) or play_bounds(position.tricks_left)[1]
        found: Counter[Position] = Counter()
        for run, by_suit in zip(runs, count_runs(position, runs, at_most, budget), strict=True):
            after = position
            for card in run:
                after = advance(after, card)
                found[after] += sum(by_suit.values())
            self._by_suit[after] = by_suit
        self._known.update(found)


def count_tables(
    start: Start, cards: Cards, budget: Budget, total: int | None = None
) -> dict[Cards, Table]:
    """The table after these cards, and those later in the trick that the same sweeps give.

    `total` is the number of plays that these cards leave. If it is known, it saves work.
    """
    position = start.after(cards)
    known = {position: total} if total else {}
    table = Choices(known).table(position, budget)
    return {cards: table} | dict(_known_tables(position, cards, known))


def _known_tables(
    position: Position, cards: Cards, known: dict[Position, int]
) -> Iterator[tuple[Cards, Table]]:
    after = {card: advance(position, card) for card in legal_cards(position)}
    if all(each in known for each in after.values()):
        yield cards, {card: known[each] for card, each in after.items()}
        for card, each in after.items():
            yield from _known_tables(each, (*cards, card), known)


def _suits(position: Position) -> list[Cards]:
    return [tuple(cards) for _, cards in groupby(legal_cards(position), lambda card: card[0])]


def _halves(budget: Budget, position: Position) -> tuple[Budget, Budget]:
    return budget.part(0, 0.5, position.tricks_left), budget.part(0.5, 1, position.tricks_left)


def _listed(position: Position) -> int:
    return sum(1 for _ in finishes(position))


def _are_equals(position: Position, cards: Cards) -> bool:
    """Whether no other card in play ranks between these, so that each leaves as many plays."""
    in_play = sorted(chain(position.trick, *position.hands), key=CARDS.index)
    return in_play.index(cards[-1]) - in_play.index(cards[0]) == len(cards) - 1


def _with_followers(position: Position, cards: Cards) -> list[Cards]:
    """Each of these cards, with each way for the next players to follow to it while they can."""
    runs: list[Cards] = []
    for card in cards:
        after = advance(position, card)
        in_the_suit_led = after.trick and card[0] == after.trick[0][0]
        following = tuple(legal for legal in legal_cards(after) if legal[0] == card[0])
        if in_the_suit_led and following:
            runs += [(card, *rest) for rest in _with_followers(after, following)]
        else:
            runs.append((card,))
    return runs
