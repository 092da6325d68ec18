"""The queue of slow work for all visitors, done one job at a time off the pages' threads.

The most urgent job comes first, and among equals the quickest. A more urgent job stops the one in
hand, which starts again later.
"""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from bridgeviz.errors import BridgeError
from bridgeviz.play.exact import Progress

MOST_READINGS = 4  # one file being read, and the rest waiting, each with about 30 MB

_BUSY = "The server is reading other big files. Try yours again in a minute."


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
    fraction: float = 0.0
    is_compiling: bool = False  # no count can start until the server has compiled its code

    @property
    def settled(self) -> bool:
        return self.answer is not None or self.refusal is not None


_FAILED = Status(refusal="This work failed on the server; its log says why.")


@dataclass
class _Job:
    """A question in the queue, and who is waiting for it."""

    question: Question
    effort: float
    wanted_by: dict[Hashable, Priority] = field(default_factory=dict)
    status: Status = field(default_factory=Status)
    is_in_hand: bool = False

    @property
    def priority(self) -> Priority:
        return min(self.wanted_by.values())

    @property
    def turn(self) -> tuple[Priority, bool, float]:
        return self.priority, not self.is_in_hand, self.effort


class _Stopped(Exception):
    """Ends a job that nobody wants any more, or that must make way for a more urgent one."""


class Queue:
    """The jobs that are waiting, and the latest answers."""

    def __init__(self, remembered: int = 8192) -> None:
        self._settled: LRUCache[Question, Status] = LRUCache(remembered)
        self._waiting: dict[Question, _Job] = {}
        # A failure may be passing, so it is remembered only for the visitors who met it.
        self._failures: WeakKeyDictionary[Any, set[Question]] = WeakKeyDictionary()
        self._lock = threading.Condition()
        self._is_working = False

    def known(self, question: Question) -> Status:
        """A question's answer or refusal, if that is remembered. This does not ask for it."""
        with self._lock:
            return self._settled.get(question, Status())

    def recall(self, question: Question) -> Any:
        """A question's answer, if that is remembered."""
        return self.known(question).answer

    def ask(
        self, visitor: Hashable, question: Question, priority: Priority = Priority.HEADLINE
    ) -> Status:
        """Puts a question in the queue, unless it is settled, and says at once how it stands."""
        with self._lock:
            if (status := self.known(question)).settled:
                return status
            if visitor in self._failures and question in self._failures[visitor]:
                return _FAILED
            job = self._join(visitor, question, priority)
            others = (other for other in self._waiting.values() if visitor not in other.wanted_by)
            ahead = 0 if job.is_in_hand else sum(other.turn < job.turn for other in others)
            return job.status._replace(ahead=ahead, is_compiling=not _COMPILED.is_set())

    def read(self, reading: Question) -> Any:
        """Waits for the reading of a big file, which comes first and is not remembered."""
        with self._lock:
            in_line = sum(job.priority is Priority.READING for job in self._waiting.values())
            if in_line >= MOST_READINGS:
                raise BridgeError(_BUSY)
            job = self._join(threading.current_thread(), reading, Priority.READING)
            self._lock.wait_for(lambda: job.status.settled)
        if job.status.refusal:
            raise BridgeError(job.status.refusal)
        return job.status.answer

    def wait(self, question: Question, seconds: float) -> None:
        """Waits until a question that has been asked is settled, or the time is up."""
        with self._lock:
            self._lock.wait_for(lambda: question not in self._waiting, seconds)

    def tell(self, question: Question, answer: Any) -> None:
        """Remembers an answer that was found on the way to another."""
        self._settle(question, Status(answer))

    def keep(self, visitor: Hashable, wanted: Collection[Hashable] = ()) -> None:
        """Drops whatever else this visitor asked for, unless another wants it."""
        with self._lock:
            for question, job in list(self._waiting.items()):
                if question not in wanted:
                    job.wanted_by.pop(visitor, None)
                    if not job.wanted_by:
                        del self._waiting[question]

    def crowd(self) -> int:
        """How many visitors are waiting for something."""
        with self._lock:
            return len({visitor for job in self._waiting.values() for visitor in job.wanted_by})

    def _join(self, visitor: Hashable, question: Question, priority: Priority) -> _Job:
        if question not in self._waiting:
            self._waiting[question] = _Job(question, question.effort)
        job = self._waiting[question]
        job.wanted_by[visitor] = priority
        if not self._is_working:
            self._is_working = True
            threading.Thread(target=self._work, name="queue", daemon=True).start()
        return job

    def _next(self) -> _Job | None:
        return min(self._waiting.values(), key=lambda job: job.turn, default=None)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not (job := self._next()):
                    self._is_working = False
                    return
                job.is_in_hand = True
            self._run(job)

    def _run(self, job: _Job) -> None:
        def progress(_tricks: int, fraction: float) -> None:
            with self._lock:
                if self._next() is not job:
                    raise _Stopped
                job.status = Status(fraction=fraction)

        try:
            self._settle(job.question, Status(job.question.answer(progress)))
        except _Stopped:
            job.status, job.is_in_hand = Status(), False
        except BridgeError as error:
            self._settle(job.question, Status(refusal=str(error)))
        except Exception:  # one failure must not stop everyone's counts
            if threading.main_thread().is_alive():  # or else the server is stopping
                logging.getLogger(__name__).exception("A job failed")
            self._settle(job.question, _FAILED)

    def _settle(self, question: Question, status: Status) -> None:
        with self._lock:
            job = self._waiting.pop(question, None) or _Job(question, 0)
            job.status = status
            if status is _FAILED:
                for visitor in job.wanted_by:
                    self._failures.setdefault(visitor, set()).add(question)
            elif Priority.READING not in job.wanted_by.values():
                self._settled[question] = status
            self._lock.notify_all()


QUEUE = Queue()
_COMPILED = threading.Event()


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
    _COMPILED.set()
