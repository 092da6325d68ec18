"""The counts along a line of play, as far as they have arrived, and the questions that bring them.

The queue remembers each table of cards that is counted, so nothing is counted twice.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bridgeviz.board.line import Line
from bridgeviz.play import countdown
from bridgeviz.play.choices import Table, count_tables
from bridgeviz.play.countdown import PlaysLeft, TableAfter
from bridgeviz.play.exact import Progress, count_by_tricks
from bridgeviz.play.examples import stored_tables
from bridgeviz.play.laws import Cards, Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.host import counter
from bridgeviz.ui.host.counter import Priority, Status
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.params import NUMBER, SEED
from bridgeviz.ui.parts.play_count import PlayQuestion

_COUNTS_IN_A_PLAY = 10  # counting at every card takes about as long as this many whole counts
# The seconds for which a tap waits for its figures. Late in the play, that is usually enough.
_GLANCE, _PAUSE, _LATE_TRICKS = 0.02, 0.2, 9


class NextCards(PlayQuestion):
    """The question of how many plays each legal card leaves."""

    def answer(self, progress: Progress) -> Table:
        start, cards = self.start, self.cards
        if not cards:
            total = counter.QUEUE.recall(play_count.Count(start))
        else:
            total = (_known_table(start, cards[:-1]) or {}).get(cards[-1])
        tables = count_tables(start, cards, play_count.budget(progress), total)
        for after, table in tables.items():
            counter.QUEUE.tell(NextCards(start, after), table)
        return tables[cards]


@dataclass(frozen=True)
class EveryStep(PlayQuestion):
    """The question of the counts at every step of this play."""

    play: Cards = ()
    counts = _COUNTS_IN_A_PLAY

    def answer(self, progress: Progress) -> list[PlaysLeft]:
        return list(countdown.steps(self.play, partial(_counted_table, self.start, progress)))


@dataclass(frozen=True)
class Finish(PlayQuestion):
    """The question of which play has this number, or else which this seed draws."""

    number: int | None = None
    seed: int = 0
    counts = _COUNTS_IN_A_PLAY

    def answer(self, progress: Progress) -> Cards:
        return self.play(partial(_counted_table, self.start, progress))

    def play(self, table_after: TableAfter) -> Cards:
        if self.number:
            return countdown.numbered_play(self.number, table_after, self.cards)
        return countdown.random_play(self.seed, table_after, self.cards)


class ByTricks(PlayQuestion):
    """The question of how many plays give North-South each number of tricks."""

    counts = 14  # one for each result, from no tricks to all

    def answer(self, progress: Progress) -> dict[int, int]:
        return count_by_tricks(self.start.after(self.cards), play_count.budget(progress))


def _known_table(start: Start, cards: Cards) -> Table | None:
    if len(cards) == 4 * start.deal.tricks:
        return {}
    counted: Table | None = counter.QUEUE.recall(NextCards(start, cards))
    return counted or stored_tables().get((start, cards))


def _counted_table(start: Start, progress: Progress, cards: Cards) -> Table:
    table = _known_table(start, cards)
    return NextCards(start, cards).answer(progress) if table is None else table


class LineCounts(NamedTuple):
    """What is known of the play of the line on show."""

    start: Start
    total: Status  # of the whole deal's count
    best: Quantity  # that count, or an estimate of it meanwhile
    steps: list[PlaysLeft]  # before the opening lead, and after each of the line's cards
    here: Status  # of what the table waits for: its cards' figures, or the rest of a play
    rest: Status  # of the other steps
    finish: Finish | None  # what chose the cards, unless the visitor did

    def left(self, played: int) -> int | None:
        """The ways that remain after so many of the line's cards."""
        total: int | None = self.total.answer
        return self.steps[played].left if played else total


def counted_line(visit: Visit, line: Line, start: Start) -> tuple[Line, LineCounts]:
    """The line, played on if the address has a seed or a play's number, and its counts."""
    total = play_count.count(visit, start)
    known = partial(_known_table, start)
    here = rest = Status(answer=())
    if finish := _finish(visit, line, start, total.answer):
        cards = finish.play(known)
        if len(cards) < 4 * start.deal.tricks:
            here = _promptly(visit, finish)
            cards = here.answer or finish.play(known)
        line = replace(Line.along(line.record, line.trial, line.calls + cards), view="play")
    elif line.is_playing and known(line.played) is None:
        here = _promptly(visit, NextCards(start, line.played))

    steps = list(countdown.steps(line.cards, known))
    if any(step.table is None for step in steps[:-1]):
        rest = play_count.ask(visit, EveryStep(start, play=line.cards), Priority.BACKGROUND)
        steps = rest.answer or steps
    best = play_count.best_known("This deal's play", start, total)
    return line, LineCounts(start, total, best, steps, here, rest, finish)


def _finish(visit: Visit, line: Line, start: Start, total: int | None) -> Finish | None:
    if (number := visit[NUMBER]) is not None:
        if not (why_not := no_such_play(number, total)):
            return Finish(start, number=number)
        visit.overrule(NUMBER, why_not)
    if SEED in visit.address and not line.is_played_out:
        return Finish(start, line.played, seed=visit[SEED])
    return None


def no_such_play(number: int, total: int | None) -> str | None:
    """Why there is no play with this number, if that is plain by now."""
    if 1 <= number <= (total or number):
        return None
    last = f" to {total:,}" if total else ""
    return f"There is no play {number:,}: numbers run from 1{last}."


def _promptly(visit: Visit, question: NextCards | Finish) -> Status:
    """Asks, and gives a quick answer the time to come, which spares the page a flicker."""
    status = play_count.ask(visit, question)
    if status.settled or not visit.session.live:
        return status
    is_late = question.start.deal.tricks - len(question.cards) // 4 <= _LATE_TRICKS
    counter.QUEUE.wait(question, _PAUSE if is_late else _GLANCE)
    visit.awaited.remove(question)
    return play_count.ask(visit, question)
