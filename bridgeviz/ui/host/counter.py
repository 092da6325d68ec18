"""Exact play counts for all visitors: one at a time, quickest first, off the pages' threads.

A question that goes on for long pauses now and then, so that a short one can cut in.
"""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Collection, Hashable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from bridgeviz.errors import BridgeError
from bridgeviz.play.exact import OverBudget, Progress
from bridgeviz.ui.host import settings

LONG = 1000  # the effort from which a question never cuts in
TURN = 1.0  # the seconds for which a question may keep others waiting
CUT_IN_MB = 200  # enough for an ordinary deal; the paused question keeps its own memory

_FAILED = "The exact count failed on this server; its log says why."
_cutting_in = ContextVar("cutting in", default=False)


class Question(Hashable, Protocol):
    """Something slow to work out. Equal questions share one answer."""

    @property
    def effort(self) -> float:
        """Quick questions come before slow ones. One count of a full deal is about 200."""

    def answer(self, progress: Progress) -> Any: ...


class Status(NamedTuple):
    answer: Any = None
    refusal: str | None = None  # why there will be no answer
    ahead: int = 0  # how many questions come first; none while this one is under way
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
    patience: dict[Hashable, bool] = field(default_factory=dict)  # of each visitor who wants it
    failed_for: WeakSet[Any] = field(default_factory=WeakSet)  # anyone else tries afresh

    @cached_property
    def effort(self) -> float:
        return self.question.effort

    @property
    def patient(self) -> bool:
        return all(self.patience.values())

    @property
    def turn(self) -> tuple[bool, bool, float]:
        return not self.started, self.patient, self.effort

    @property
    def may_cut_in(self) -> bool:
        return not (self.started or self.patient or self.too_big) and self.effort < LONG


class _Dropped(Exception):
    """Nobody wants this answer any more."""


class Queue:
    def __init__(self, remembered: int = 4096) -> None:
        self._job = lru_cache(remembered)(_Job)
        self._waiting: dict[Question, _Job] = {}
        self._lock = threading.Condition()
        self._working = False

    def recall(self, question: Question) -> Any:
        """Its answer, if that is remembered."""
        return self._job(question).status.answer

    def known(self, visitor: Hashable, question: Question) -> Status:
        """How far it has got, without asking for it."""
        job = self._waiting.get(question) or self._job(question)
        return Status(refusal=_FAILED) if visitor in job.failed_for else job.status

    def ask(self, visitor: Hashable, question: Question, patient: bool = False) -> Status:
        """Never waits. A `patient` question, such as one board of many, lets all others by."""
        with self._lock:
            if (status := self.known(visitor, question)).settled:
                return status
            job = self._waiting.setdefault(question, self._job(question))
            job.patience[visitor] = patient
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="play counts", daemon=True).start()
            ahead = sum(other.turn < job.turn for other in self._waiting.values())
            return status if job.started else status._replace(ahead=ahead)

    def wait(self, question: Question, seconds: float) -> None:
        """Until a question that has been asked is settled, or the time is up."""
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
                    job.patience.pop(visitor, None)
                    if not job.patience:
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

    def _give_way(self) -> None:
        """Answers the quickest question that may cut in, if there is one."""
        with self._lock:
            short = (job for job in self._waiting.values() if job.may_cut_in)
            if not (job := min(short, key=lambda job: job.turn, default=None)):
                return
            job.started = True
        _cutting_in.set(True)
        self._run(job)
        _cutting_in.set(False)

    def _run(self, job: _Job) -> None:
        status = self._attempt(job)
        with self._lock:
            job.status, job.started = Status(), False
            if status is None:
                job.failed_for.update(job.patience)
            if status is None or status.settled:
                self._settle(job, status or Status())

    def _settle(self, job: _Job, status: Status) -> None:
        job.status = status
        job.patience.clear()
        self._waiting.pop(job.question, None)
        self._lock.notify_all()

    def _attempt(self, job: _Job) -> Status | None:
        """None if it failed."""
        turn_ends = monotonic() + TURN

        def progress(tricks: int, fraction: float) -> None:
            nonlocal turn_ends
            if not job.patience:
                raise _Dropped
            job.status = Status(tricks=tricks, fraction=fraction)
            if ((paused := monotonic()) >= turn_ends or job.patient) and not _cutting_in.get():
                self._give_way()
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
    QUEUE.keep(visitor, ())


def memory_mb() -> int:
    """The budget of the question that is being answered."""
    budget = settings.memory_mb()
    return min(budget // 2, CUT_IN_MB) if _cutting_in.get() else budget


def threads() -> int:
    """Leaves a core for the pages. A shared host shows many more cores than it gives."""
    return min(max((os.cpu_count() or 1) - 1, 1), 4)


@cache
def compile_once() -> None:
    """numba compiles under the GIL, which would slow every visitor for as long as that took. So
    another process does it and leaves the result in numba's cache."""
    tiny = ["plays", "N:AK... .AK.. ..AK. ...AK", "--trump=S", "--leader=N"]
    home = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-m", "bridgeviz", *tiny], cwd=home, capture_output=True)
    COMPILED.set()
