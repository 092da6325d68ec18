"""A deal's ways to play, for the pages: the estimate at once, the exact count when it comes."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import exp2
from typing import ClassVar

from cachetools.func import lru_cache
from htpy import Node, label, progress

from bridgeviz.numerals import counted, in_words
from bridgeviz.play import census
from bridgeviz.play.estimate import Estimate, estimate_plays
from bridgeviz.play.exact import Budget, Progress, count_from
from bridgeviz.play.examples import stored_count
from bridgeviz.play.laws import Cards, Start
from bridgeviz.scale import Quantity
from bridgeviz.seats import GLYPHS, SEAT_NAMES, SEATS
from bridgeviz.ui.host import counter, settings
from bridgeviz.ui.host.counter import Priority, Question, Status
from bridgeviz.ui.kit.address import Values
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params

# The seconds between redraws: for each job ahead, for each visitor who is waiting, and at most.
_PAUSE_FOR_A_JOB, _PAUSE_FOR_A_VISITOR, _LONGEST_PAUSE = 0.5, 0.03, 10
_SPOKEN_SHARES = [Fraction(n, d) for n, d in ((2, 3), (3, 4), (4, 5), (9, 10), (19, 20))]


@dataclass(frozen=True)
class PlayQuestion:
    """Something to work out about the play of a deal, after these cards."""

    start: Start
    cards: Cards = ()
    counts: ClassVar[int] = 1  # it takes about as long as so many counts from there

    @property
    def effort(self) -> float:
        """About how long it takes. Long suits make a count slow, and so do short ones."""
        trick = self.start.after(self.cards[: len(self.cards) // 4 * 4])
        lengths = Counter((seat, card[0]) for seat in SEATS for card in trick.hand(seat)).values()
        voids, singletons = 16 - len(lengths), list(lengths).count(1)
        shortness = voids + singletons / 4 - (13 - trick.tricks_left)  # any ending has some
        return self.counts * sum(length**2 for length in lengths) * exp2(max(shortness, 0))


class Count(PlayQuestion):
    """The question of how many ways there are to play a deal."""

    def answer(self, progress: Progress) -> int:
        return count_from(self.start.after(self.cards), budget(progress))


def budget(progress: Progress) -> Budget:
    """What a question on the queue may count with, once the compiler is ready."""
    counter.compile_once()
    return Budget(settings.memory_mb(), counter.threads(), progress)


def ask(visit: Visit, question: Question, priority: Priority = Priority.DETAIL) -> Status:
    """Puts a question to the queue, and has the page redrawn until it is settled.

    Once no page asks for it, it is dropped.
    """
    if not visit.session.live:
        return counter.QUEUE.known(question)
    status = counter.QUEUE.ask(visit.session, question, priority)
    if not status.settled:
        # A busy server redraws less often, or a crowd's pages would starve the counts.
        busy = max(_PAUSE_FOR_A_JOB * status.ahead, _PAUSE_FOR_A_VISITOR * counter.QUEUE.crowd())
        pause = min(max(Visit.pause, busy), _LONGEST_PAUSE)
        visit.pause = min(visit.pause, pause) if visit.awaited else pause
        visit.awaited.add(question)
    return status


def count(visit: Visit, start: Start, priority: Priority = Priority.HEADLINE) -> Status:
    """A deal's count of plays, from the examples or the census if it is there."""
    stored = stored_count(start) or _census_counts().get(start)
    return Status(stored) if stored else ask(visit, Count(start), priority)


@lru_cache
def _census_counts() -> dict[Start, int]:
    return {
        Start(row.deal, trump, census.LEADER): row.count(trump)
        for row in census.rows()
        for trump in ("NT", census.TRUMP)
    }


@lru_cache  # unlike the standard library's, it has a crowd on one deal wait for the first of them
def estimate(start: Start) -> Estimate:
    return estimate_plays(*start)


@lru_cache
def first_guess(start: Start) -> Estimate:
    """A rougher estimate, which is quick enough for a click."""
    return estimate_plays(*start, playouts=5000)


def values(start: Start) -> Values:
    """The settings that spell this deal, trumps and leader."""
    return dict(zip(params.START, start, strict=True))


def best_known(name: str, start: Start, status: Status) -> Quantity:
    """The exact count if it has come, and otherwise an estimate."""
    if status.answer is not None:
        return Quantity(name, status.answer, "play", "exact")
    # The better estimate is worth its time only if no exact count is coming.
    guess = estimate(start) if status.refusal else first_guess(start)
    return Quantity(name, guess.count, "play", "estimate")


def standing(count: int, trump: str) -> str:
    """Whether a full deal has few ways to play or many, by the census."""
    deals = len(census.SEEDS)
    fewer = sum(other < count for other in census.counts(trump))
    more = sum(other > count for other in census.counts(trump))
    if fewer < deals / 25:
        return f"That is very low: {_only(fewer, deals)} fewer."
    if more < deals / 25:
        return f"That is very high: {_only(more, deals)} more."
    most = Fraction(max(fewer, more), deals)
    if most < Fraction(3, 5):
        return "That is middling: about half of all deals have more."
    share = min(_SPOKEN_SHARES, key=lambda spoken: abs(spoken - most))
    about = f"about {in_words(share.numerator)} deals in {in_words(share.denominator)} have"
    return f"That is low: {about} more." if more > fewer else f"That is high: {about} fewer."


def _only(some: int, deals: int) -> str:
    subject = f"only {some}" if some else "none"
    return f"{subject} of {deals:,} random deals {'have' if some > 1 else 'has'}"


def progress_bar(status: Status, doing: str = "Counting exactly.") -> Node:
    """How far a question has got; nothing, once it is settled."""
    if status.settled:
        return None
    if status.ahead:
        doing = f"The exact count is waiting behind {counted(status.ahead, 'other')}."
    elif status.is_compiling and not status.fraction:
        doing = "Getting ready to count exactly. The first count after installing takes longest."
    return label(".progress")[doing, progress(value=f"{status.fraction:.2f}")]


def terms(start: Start) -> str:
    """The trumps and the leader, such as "♠ trumps, West leads"."""
    trumps = "Notrump" if start.trump == "NT" else f"{GLYPHS[start.trump]}\xa0trumps"
    return f"{trumps}, {SEAT_NAMES[start.leader]} leads"


def in_strain(trump: str) -> str:
    """The words "in notrump" or "with trumps": over all deals, one suit is as good as another."""
    return "in notrump" if trump == "NT" else "with trumps"
