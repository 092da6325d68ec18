"""Exact play counts for all visitors: one at a time, quickest first, off the pages' threads."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from bridgeviz.play.exact import Progress
from bridgeviz.table import BridgeError

_FAILED = "The exact count failed on this server; its log says why."


class Question(Hashable, Protocol):
    """Something slow to work out. Equal questions share one answer."""

    @property
    def effort(self) -> float:
        """Any measure by which quick questions come before slow ones."""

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
    patience: dict[Hashable, bool] = field(default_factory=dict)  # of each visitor who wants it
    failed_for: WeakSet[Any] = field(default_factory=WeakSet)  # anyone else tries afresh

    @property
    def turn(self) -> tuple[bool, bool, float]:
        return not self.started, all(self.patience.values()), self.question.effort


class _Dropped(Exception):
    """Nobody wants this answer any more."""


class Queue:
    def __init__(self, remembered: int = 4096) -> None:
        self._job = lru_cache(remembered)(_Job)
        self._waiting: dict[Question, _Job] = {}
        self._lock = threading.Lock()
        self._working = False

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
            return status._replace(ahead=ahead)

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
            status = self._attempt(job)
            with self._lock:
                job.status, job.started = status or Status(), False
                if status is None:
                    job.failed_for.update(job.patience)
                if status is None or status.settled:
                    job.patience.clear()
                    self._waiting.pop(job.question, None)

    def _attempt(self, job: _Job) -> Status | None:
        """None if it failed."""

        def progress(tricks: int, fraction: float) -> None:
            if not job.patience:
                raise _Dropped
            job.status = Status(tricks=tricks, fraction=fraction)

        try:
            return Status(job.question.answer(progress))
        except _Dropped:
            return Status()
        except BridgeError as error:
            return Status(refusal=str(error))
        except Exception:  # one failure must not stop everyone's counts
            if threading.main_thread().is_alive():  # or else the server is stopping
                logging.getLogger(__name__).exception("A play count failed")
            return None


QUEUE = Queue()


def forget(visitor: Hashable) -> None:
    QUEUE.keep(visitor, ())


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
