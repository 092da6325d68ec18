"""Exact play counts for all visitors: one at a time, off the pages' threads."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bridgeviz.cards.deals import Deal
from bridgeviz.play.exact import OverBudget, Progress


class Play(NamedTuple):
    deal: Deal
    trump: str
    leader: str


class Status(NamedTuple):
    exact: int | None = None
    refusal: str | None = None  # why there will be no count
    place: int | None = None  # in the queue, 0 being under way; None if the queue is full
    tricks: int = 0
    fraction: float = 0.0

    @property
    def settled(self) -> bool:
        return self.exact is not None or self.refusal is not None


@dataclass
class _Job:
    wanted_by: set[str] = field(default_factory=set)
    tricks: int = 0
    fraction: float = 0.0


class _Dropped(Exception):
    """Nobody wants this count any more."""


class Counter:
    def __init__(
        self, count: Callable[[Play, Progress], int], room: int = 16, memory: int = 1024
    ) -> None:
        self._count, self._room, self._memory = count, room, memory
        self._queue: dict[Play, _Job] = {}
        self._settled: OrderedDict[Play, Status] = OrderedDict()
        self._lock = threading.Lock()
        self._working = False

    def ask(self, visitor: str, plays: Sequence[Play]) -> list[Status]:
        """Never waits. These take the place of whatever the visitor asked for before."""
        with self._lock:
            for play, job in list(self._queue.items()):
                if play not in plays:
                    job.wanted_by.discard(visitor)
                    if not job.wanted_by:
                        del self._queue[play]
            statuses = [self._status(visitor, play) for play in plays]
            if self._queue and not self._working:
                self._working = True
                threading.Thread(target=self._work, name="play counts", daemon=True).start()
            return statuses

    def _status(self, visitor: str, play: Play) -> Status:
        if play in self._settled:
            self._settled.move_to_end(play)
            return self._settled[play]
        if play not in self._queue and len(self._queue) >= self._room:
            return Status()
        job = self._queue.setdefault(play, _Job())
        job.wanted_by.add(visitor)
        return Status(place=list(self._queue).index(play), tricks=job.tricks, fraction=job.fraction)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._working = False
                    return
                play, job = next(iter(self._queue.items()))
            if status := self._attempt(play, job):
                with self._lock:
                    self._queue.pop(play, None)
                    self._settled[play] = status
                    if len(self._settled) > self._memory:
                        self._settled.popitem(last=False)

    def _attempt(self, play: Play, job: _Job) -> Status | None:
        def progress(tricks: int, fraction: float) -> None:
            if not job.wanted_by:
                raise _Dropped
            job.tricks, job.fraction = tricks, fraction

        try:
            return Status(exact=self._count(play, progress))
        except _Dropped:
            return None
        except OverBudget as error:
            return Status(refusal=str(error))
        except Exception as error:  # one failure must not stop everyone's counts
            # Stopping the server closes the count's thread pool under it, which is no fault.
            if "cannot schedule new futures" not in str(error):
                logging.getLogger(__name__).exception("A play count failed")
            return Status(refusal="The exact count failed on this server; its log says why.")
