"""The queue of exact play counts for all visitors, worked one at a time off the pages' threads.

The most urgent question comes first, and among equals the quickest. One that goes on for long
pauses now and then, so that a short one can cut in.
"""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Collection, Hashable
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from bridgeviz.errors import BridgeError
from bridgeviz.play.exact import OverBudget, Progress
from bridgeviz.ui.host import settings

LONG = 1000  # the effort from which a question never cuts in
TURN = 1.0  # the seconds for which a question may keep its equals waiting
CUT_IN_MB = 200  # enough for an ordinary deal; the paused question keeps its own memory

_FAILED = "The exact count failed on this server; its log says why."
_cutting_in = ContextVar("cutting in", default=False)


class Priority(IntEnum):
    """Which questions come first. Each kind waits until none of an earlier kind is left."""

    READING = -1  # of a big file, which needs the memory that a count would hold
    HEADLINE = 0  # the count of a deal that is on show
    DETAIL = 1  # figures that the visitor is looking at, such as each card's
    BACKGROUND = 2  # those that fill in by and by, such as a whole file's


class Question(Hashable, Protocol):
    """Something slow to work out. Equal questions share one answer."""

    @property
    def effort(self) -> float:
        """About how long it takes. One count of a full deal is about 200."""

    def answer(self, progress: Progress) -> Any: ...


class Status(NamedTuple):
    """How far a question has got."""

    answer: Any = None
    refusal: str | None = None  # why there will be no answer
    ahead: int = 0  # other visitors' questions that come first; none once this one is under way
    tricks: int = 0
    fraction: float = 0.0

    @property
    def settled(self) -> bool:
        return self.answer is not None or self.refusal is not None


@dataclass
class _Job:
    question: Question
    status: Status = field(default_factory=Status)
    started: bool = False
    too_big: bool = False  # to cut in
    wanted_by: dict[Hashable, Priority] = field(default_factory=dict)
    failed_for: WeakSet[Any] = field(default_factory=WeakSet)  # anyone else tries afresh

    @cached_property
    def effort(self) -> float:
        return self.question.effort

    @property
    def priority(self) -> Priority:
        return min(self.wanted_by.values(), default=Priority.BACKGROUND)

    @property
    def turn(self) -> tuple[Priority, bool, float]:
        return self.priority, not self.started, self.effort

    @property
    def may_cut_in(self) -> bool:
        return self.priority < Priority.BACKGROUND and not self.too_big and self.effort < LONG


class _Dropped(Exception):
    """Stops a question that nobody wants any more, or that must begin again later."""


class Queue:
    """The questions that are waiting, and the latest answers."""

    def __init__(self, remembered: int = 8192) -> None:
        self._job = lru_cache(remembered)(_Job)
        self._waiting: dict[Question, _Job] = {}
        self._lock = threading.Condition()
        self._working = False

    def recall(self, question: Question) -> Any:
        """A question's answer, if that is remembered."""
        return self._job(question).status.answer

    def known(self, visitor: Hashable, question: Question) -> Status:
        """How far a question has got, without asking for it."""
        job = self._waiting.get(question) or self._job(question)
        return Status(refusal=_FAILED) if visitor in job.failed_for else job.status

    def ask(
        self, visitor: Hashable, question: Question, priority: Priority = Priority.HEADLINE
    ) -> Status:
        """Puts a question in the queue, unless it is settled, and says at once how it stands."""
        with self._lock:
            if (status := self.known(visitor, question)).settled:
                return status
            job = self._waiting.setdefault(question, self._job(question))
            job.wanted_by[visitor] = priority
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="play counts", daemon=True).start()
            others = (other for other in self._waiting.values() if visitor not in other.wanted_by)
            ahead = sum(other.turn < job.turn for other in others)
            return status if job.started else status._replace(ahead=ahead)

    def wait(self, question: Question, seconds: float) -> None:
        """Waits until a question that has been asked is settled, or the time is up."""
        with self._lock:
            self._lock.wait_for(lambda: question not in self._waiting, seconds)

    def tell(self, question: Question, answer: Any) -> None:
        """Remembers an answer that was found on the way to another."""
        with self._lock:
            job = self._waiting.get(question) or self._job(question)
            if not job.started:
                self._settle(job, Status(answer))

    def keep(self, visitor: Hashable, wanted: Collection[Hashable]) -> None:
        """Drops whatever else this visitor asked for, unless another wants it."""
        with self._lock:
            for question, job in list(self._waiting.items()):
                if question not in wanted:
                    job.wanted_by.pop(visitor, None)
                    if not job.wanted_by:
                        del self._waiting[question]

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._working = False
                    return
                job = min(self._waiting.values(), key=lambda job: job.turn)
                job.started = True
            self._run(job)

    def _give_way_to_the_urgent(self, job: _Job) -> None:
        """Lets every more urgent question by. If one cannot cut in, this job starts again later."""
        while True:
            with self._lock:
                urgent = (each for each in self._unstarted() if each.priority < job.priority)
                if not (first := min(urgent, key=lambda each: each.turn, default=None)):
                    return
                if _cutting_in.get() or not first.may_cut_in:
                    raise _Dropped
                first.started = True
            self._cut_in(first)

    def _give_way_to_an_equal(self, job: _Job) -> None:
        """Answers the quickest question that is as urgent and may cut in, if there is one."""
        with self._lock:
            equals = (each for each in self._unstarted() if each.priority == job.priority)
            short = (each for each in equals if each.may_cut_in)
            if not (first := min(short, key=lambda each: each.turn, default=None)):
                return
            first.started = True
        self._cut_in(first)

    def _unstarted(self) -> list[_Job]:
        return [job for job in self._waiting.values() if not job.started]

    def _cut_in(self, job: _Job) -> None:
        _cutting_in.set(True)
        self._run(job)
        _cutting_in.set(False)

    def _run(self, job: _Job) -> None:
        status = self._attempt(job)
        with self._lock:
            job.status, job.started = Status(), False
            if status is None:
                job.failed_for.update(job.wanted_by)
            if status is None or status.settled:
                self._settle(job, status or Status())

    def _settle(self, job: _Job, status: Status) -> None:
        job.status = status
        job.wanted_by.clear()
        self._waiting.pop(job.question, None)
        self._lock.notify_all()

    def _attempt(self, job: _Job) -> Status | None:
        """Works on a question. The status is unsettled if it was dropped, None if it failed."""
        turn_ends = monotonic() + TURN

        def progress(tricks: int, fraction: float) -> None:
            nonlocal turn_ends
            if not job.wanted_by:
                raise _Dropped
            job.status = Status(tricks=tricks, fraction=fraction)
            self._give_way_to_the_urgent(job)
            if (paused := monotonic()) >= turn_ends and not _cutting_in.get():
                self._give_way_to_an_equal(job)
                # It gets back the time that it lost, up to a turn, so a crowd cannot starve it.
                turn_ends = monotonic() + min(monotonic() - paused, TURN)

        try:
            return Status(job.question.answer(progress))
        except _Dropped:
            return Status()
        except OverBudget as error:
            job.too_big = True
            return Status() if _cutting_in.get() else Status(refusal=str(error))
        except BridgeError as error:
            return Status(refusal=str(error))
        except Exception:  # one failure must not stop everyone's counts
            if threading.main_thread().is_alive():  # or else the server is stopping
                logging.getLogger(__name__).exception("A play count failed")
            return None


QUEUE = Queue()
COMPILED = threading.Event()


def forget(visitor: Hashable) -> None:
    """Drops the questions of a visitor who has gone."""
    QUEUE.keep(visitor, ())


def memory_mb() -> int:
    """The memory budget of the question that is being answered."""
    budget = settings.memory_mb()
    return min(budget // 2, CUT_IN_MB) if _cutting_in.get() else budget


def threads() -> int:
    """How many threads a count may use: all but a core for the pages, and at most four.

    A shared host shows many more cores than it gives.
    """
    return min(max((os.cpu_count() or 1) - 1, 1), 4)


@cache
def compile_once() -> None:
    """Fills numba's cache from another process.

    numba compiles under the GIL, so doing it here would slow every visitor for as long as it took.
    """
    tiny = ["plays", "N:AK... .AK.. ..AK. ...AK", "--trump=S", "--leader=N"]
    home = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-m", "bridgeviz", *tiny], cwd=home, capture_output=True)
    COMPILED.set()
