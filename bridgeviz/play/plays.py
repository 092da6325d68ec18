"""A set of plays: its size, its numbering and its sampler, which are all one thing."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from bridgeviz import arguments
from bridgeviz.cards.deals import Deal, as_deal
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.numerals import counted, quoted_number
from bridgeviz.play.choices import Choices
from bridgeviz.play.exact import Budget, BySuit, Progress, count_by_suit, count_by_tricks
from bridgeviz.play.laws import (
    Cards,
    Position,
    Start,
    advance,
    as_cards,
    finishes,
    is_over,
    show_cards,
)
from bridgeviz.seats import parse_seat, parse_strain
from bridgeviz.seeds import check_seed, draw

BREAKDOWNS = ("tricks", "card")
_DECAY = 0.85  # about how much of a walk's work is left after one more card


def sample_number(seed: int, index: int, count: int) -> int:
    """The number of a seed's draw from so many plays."""
    return draw("play", seed, index, count)


@dataclass(frozen=True, init=False, repr=False)
class Plays:
    """The legal plays of a deal that begin with the cards `after`.

    They are numbered from 1 in dictionary order, with ♠A first and ♣2 last. `memory_mb`, `threads`
    and `progress` are those of `count_plays`, and apply to each question asked.
    """

    deal: Deal
    trump: str
    leader: str
    after: Cards
    _budget: Budget = field(compare=False)
    # The count, once it is made. As a cached_property it would lock out other threads.
    _counted: dict[Position, BySuit] = field(compare=False)

    def __init__(
        self,
        deal: Deal | str,
        trump: str,
        leader: str,
        *,
        after: str | Iterable[str] = (),
        memory_mb: int = 2000,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        vars(self).update(
            _budget=Budget.checked(memory_mb, threads, progress),
            _counted={},
            deal=as_deal(deal),
            trump=parse_strain(trump),
            leader=parse_seat(leader),
            after=as_cards(after),
        )
        self._replay(self.after)

    def __repr__(self) -> str:
        """The call that makes this set. It counts nothing.

        >>> Plays("N:AQ... 2.A.. .K.2. K.3..", "nt", "west", after="♠K")
        Plays('N:AQ... 2.A.. .K.2. K.3..', trump='NT', leader='W', after='SK')
        """
        after = f", after={' '.join(self.after)!r}" if self.after else ""
        return f"Plays({str(self.deal)!r}, trump={self.trump!r}, leader={self.leader!r}{after})"

    def __getstate__(self) -> dict[str, object]:
        """What a pickle keeps. It leaves out `progress`, which belongs to this process."""
        return vars(self) | {"_budget": replace(self._budget, progress=None), "_counted": {}}

    def __contains__(self, play: str | Iterable[str]) -> bool:
        try:
            self._check_member(as_cards(play))
        except (BridgeError, TypeError):
            return False
        return True

    def __iter__(self) -> Iterator[Cards]:
        return (self.after + rest for rest in finishes(self.position))

    @cached_property
    def position(self) -> Position:
        """The position when `after` has been played."""
        return self._replay(self.after)

    @property
    def count(self) -> int:
        if is_over(self.position):
            return 1
        if self.position not in self._counted:
            self._counted[self.position] = count_by_suit(self.position, self._budget)
        return sum(self._counted[self.position].values())

    def at(self, number: int) -> Cards:
        """The play with this number: all its cards, `after` included."""
        wanted = left = arguments.whole_number(number, "number")
        # One that is too large shows up at the first card, which saves a count.
        if wanted < 1 or (is_over(self.position) and wanted > 1):
            raise self._no_such_play(wanted)
        cards, position, choices = self.after, self.position, self._choices()
        for budget in self._shares(sum(map(len, position.hands))):
            if not (found := choices.find(position, left, budget)):
                raise self._no_such_play(wanted)
            card, left = found
            cards, position = (*cards, card), advance(position, card)
        return cards

    def number(self, play: str | Iterable[str]) -> int:
        """The number of this play: `at` walked backwards."""
        cards = as_cards(play)
        self._check_member(cards)
        number, position, choices = 1, self.position, self._choices()
        rest = cards[len(self.after) :]
        for budget, played in zip(self._shares(len(rest)), rest, strict=True):
            number += choices.before(position, played, budget)
            position = advance(position, played)
        return number

    def samples(self, seed: int, skip: int = 0) -> Iterator[Cards]:
        """Independent uniform draws, without end. Skipping any number of them costs nothing."""
        return map(self.at, self.sample_numbers(seed, skip))

    def sample_numbers(self, seed: int, skip: int = 0) -> Iterator[int]:
        """The numbers of the plays that `samples` draws."""
        check_seed(seed)
        if (skip := arguments.whole_number(skip, "skip")) < 0:
            raise BridgeError(f"skip must be 0 or more, not {quoted_number(skip)}.")
        return (sample_number(seed, i, self.count) for i in itertools.count(skip))

    def next_cards(self, cards: str | Iterable[str] = ()) -> dict[str, int]:
        """How many plays each legal card would leave, after `after` and then these cards."""
        return self._choices().table(self._replay(self.after + as_cards(cards)), self._budget)

    def by(self, what: str) -> dict[int, int] | dict[str, int]:
        """Counts by North-South's "tricks" in the whole play, or by the next "card".

        Empty groups are left out.
        """
        if arguments.text(what, "A breakdown") not in BREAKDOWNS:
            raise BridgeError(f"{quoted(what)} is not a breakdown: use {' or '.join(BREAKDOWNS)}.")
        return self.next_cards() if what == "card" else count_by_tricks(self.position, self._budget)

    def _choices(self) -> Choices:
        return Choices({}, dict(self._counted))

    def _shares(self, steps: int) -> Iterator[Budget]:
        """The budget for each step of a walk, which report on the walk as a whole."""
        tricks, whole = self.position.tricks_left, 1 - _DECAY**steps
        for step in range(steps):
            low, high = (1 - _DECAY**step) / whole, (1 - _DECAY ** (step + 1)) / whole
            yield self._budget.part(low, high, tricks)
        self._budget.report(tricks, 1.0)

    def _replay(self, cards: Cards) -> Position:
        return Start(self.deal, self.trump, self.leader).after(cards)

    def _check_member(self, cards: Cards) -> None:
        if not is_over(self._replay(cards)):
            raise BridgeError(
                f"The play is not finished: it has {counted(len(cards), 'card')} "
                f"of {4 * self.deal.tricks}."
            )
        if cards[: len(self.after)] != self.after:
            raise BridgeError(f"The play does not begin {show_cards(self.after)}.")

    def _no_such_play(self, number: int) -> BridgeError:
        return BridgeError(
            f"There is no play {quoted_number(number)}: numbers run from 1 to {self.count:,}."
        )
