"""The line of play that the address asks for, with as many of its counts as are known."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from bridgeviz.play import laws
from bridgeviz.play.examples import stored_count
from bridgeviz.play.laws import Cards, IllegalCard, Position, Start
from bridgeviz.seeds import draw
from bridgeviz.ui.host import counter
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit.address import Values, cleared
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.plays.questions import NextCards, Table, Walk, known_table
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.params import CARDS, NUMBER, SEED

# The seconds for which a tap waits for its figures. Late in the play, that is usually enough.
_GLANCE, _PAUSE, _LATE = 0.02, 0.2, 9


@dataclass(frozen=True)
class Line:
    """`tables` has the table before each card and after the last, or None where it is unknown."""

    start: Start
    cards: Cards
    tables: list[Table | None]
    total: Status  # of the deal's count
    status: Status  # of what the table waits for: the figures of its cards, or a whole play
    gap: Status | None  # of an earlier table that is missing
    name: str  # of a play that the visitor did not choose card by card

    @property
    def position(self) -> Position:
        return _positions(self.start, self.cards)[-1]

    @property
    def is_over(self) -> bool:
        return laws.is_over(self.position)

    @cached_property
    def counts(self) -> list[int | None]:
        """The plays left at the start and after each card, or None where they are unknown."""
        counts = [self.total.answer]
        for card, before, after in zip(self.cards, self.tables, self.tables[1:], strict=False):
            if before:
                counts.append(before[card])
            else:
                counts.append(None if after is None else sum(after.values()) or 1)
        return counts

    @property
    def number(self) -> int | None:
        """One more than the plays under all the cards that were passed over."""
        if not self.is_over or None in self.tables:
            return None
        number = 1
        for card, table in zip(self.cards, filter(None, self.tables), strict=True):
            number += sum(list(table.values())[: list(table).index(card)])
        return number


def showing(cards: Cards) -> Values:
    """The changes that show just these cards."""
    return cleared(NUMBER, SEED) | {CARDS: cards}


def no_such_play(number: int, total: int | None) -> str | None:
    """Why there is no play with this number, if that is plain by now."""
    if 1 <= number <= (total or number):
        return None
    last = f" to {total:,}" if total else ""
    return f"There is no play {number:,}: numbers run from 1{last}."


def in_address(visit: Visit, start: Start) -> Line:
    cards, name, status = _chosen(visit, start)
    positions = _positions(start, cards)
    earlier = [_earlier_table(visit, position) for position in positions[:-1]]
    tables = [*(each.answer for each in earlier), known_table(positions[-1])]
    gaps = [each for each in earlier if each.answer is None]
    gap = min(gaps, key=lambda each: (each.settled, each.ahead), default=None)
    return Line(start, cards, tables, _total(visit, start), status, gap, name)


def _chosen(visit: Visit, start: Start) -> tuple[Cards, str, Status]:
    """The cards so far, the play's name if it has one, and what the table is waiting for."""
    if (number := visit[NUMBER]) is not None:
        leads = _promptly(visit, NextCards(opening := laws.start(*start)))
        if why_not := no_such_play(number, _total(visit, start).answer):
            visit.overrule(NUMBER, why_not)
        else:
            visit.settle(cleared(CARDS, SEED))
            found, status = _walk(visit, Walk(opening, number)) if leads.answer else ((), leads)
            return found, "The play with that number", status

    cards = _legal_cards(visit, start)
    position = _positions(start, cards)[-1]
    if laws.is_over(position):
        return cards, "", Status({})
    status = _promptly(visit, NextCards(position))
    if SEED not in visit.address:
        return cards, "", status
    name = f"Random after card {len(cards)}" if cards else "A random play"
    if status.answer:  # the draw of `Plays.samples`, which would count the plays again
        number = draw("play", visit[SEED], 0, sum(status.answer.values()))
        found, status = _walk(visit, Walk(position, number))
        cards += found
    return cards, f"{name}, seed {visit[SEED]}", status


def _walk(visit: Visit, walk: Walk) -> tuple[Cards, Status]:
    if len(cards := walk.so_far()) == sum(map(len, walk.position.hands)):
        return cards, Status(cards)
    status = _promptly(visit, walk)
    return status.answer or cards, status


def _promptly(visit: Visit, question: NextCards | Walk) -> Status:
    """Gives a quick answer the time to come, which spares the page a flicker."""
    if visit.pressed and not counter.QUEUE.ask(visit.session, question).settled:
        counter.QUEUE.wait(question, _PAUSE if question.position.tricks_left <= _LATE else _GLANCE)
    return play_count.ask(visit, question)


def _legal_cards(visit: Visit, start: Start) -> Cards:
    try:
        laws.replay(laws.start(*start), visit[CARDS])
    except IllegalCard as error:
        visit.settle({CARDS: visit[CARDS][: error.place - 1]})
        if not visit.pressed:
            visit.problems.append(f"{error} The play is shown up to that card.")
    return visit[CARDS]


def _earlier_table(visit: Visit, position: Position) -> Status:
    """These only fill in the chart and the play's number, so they let other questions by."""
    return play_count.ask(visit, NextCards(position), priority=counter.Priority.BACKGROUND)


def _total(visit: Visit, start: Start) -> Status:
    """The table of opening leads gives the deal's count. A plain count needs less memory."""
    count = play_count.Count(start)
    if known := stored_count(start) or counter.QUEUE.recall(count):
        return Status(known)
    leads = play_count.ask(visit, NextCards(laws.start(*start)))
    if leads.refusal:
        return play_count.ask(visit, count)
    if leads.answer:
        counter.QUEUE.tell(count, total := sum(leads.answer.values()))
        return Status(total)
    return leads


@lru_cache(maxsize=64)
def _positions(start: Start, cards: Cards) -> list[Position]:
    """At the start, and after each card."""
    return list(accumulate(cards, laws.advance, initial=laws.start(*start)))
