"""Visitors' files, kept packed in memory, within one budget and for a limited time."""

import pickle
import threading
import time
import zlib
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from bridgeviz.board.board import Board
from bridgeviz.ui.host.reading import tidy

BUDGET = 24 * 2**20  # bytes, for all visitors together
EXPIRY = 30 * 60  # seconds since a file was last used

_BUNDLE = 100  # boards that are packed together, and unpacked to reach any one of them
_OVERHEAD = 1000  # bytes that even the smallest file takes


class File:
    """The boards of one file. Packed, they take about a thirtieth of the memory."""

    def __init__(self, boards: Iterable[Board]) -> None:
        self._bundles: list[bytes] = []
        self.size = self.faults = 0  # how many boards it has, and how many of them have an error
        unread = iter(boards)
        while bundle := list(islice(unread, _BUNDLE)):
            self._bundles.append(zlib.compress(pickle.dumps(bundle)))
            self.size += len(bundle)
            self.faults += sum(bool(board.error) for board in bundle)
        self.weight = _OVERHEAD + sum(map(len, self._bundles))  # in bytes

    def __iter__(self) -> Iterator[Board]:
        for bundle in self._bundles:
            yield from _unpacked(bundle)

    def at(self, place: int) -> Board:
        """The board at this place in the file, from 1."""
        bundle, within = divmod(place - 1, _BUNDLE)
        return _unpacked(self._bundles[bundle])[within]


def _unpacked(bundle: bytes) -> list[Board]:
    boards: list[Board] = pickle.loads(zlib.decompress(bundle))  # only ever of our own packing
    return boards


class _Kept(NamedTuple):
    file: File
    until: float


class Shelf:
    """Files, each under a ticket. Those least lately used are let go to make room for another."""

    def __init__(self, budget: int = BUDGET, expiry: float = EXPIRY) -> None:
        self.budget, self.expiry = budget, expiry
        self._kept: dict[Hashable, _Kept] = {}  # the least lately used first
        self._lock = threading.Lock()
        self._is_swept = False

    def keep(self, ticket: Hashable, file: File) -> None:
        """Keeps a file under a new ticket."""
        with self._lock:
            room = self.budget - file.weight - sum(k.file.weight for k in self._kept.values())
            while room < 0 and self._kept:
                room += self._kept.pop(next(iter(self._kept))).file.weight
            self._kept[ticket] = _Kept(file, time.monotonic() + self.expiry)
            if not self._is_swept:
                self._is_swept = True
                threading.Thread(target=self._sweep, name="kept files", daemon=True).start()

    def use(self, ticket: Hashable) -> File | None:
        """This ticket's file, if it is still kept. Its time starts again."""
        with self._lock:
            if not (kept := self._kept.pop(ticket, None)):
                return None
            self._kept[ticket] = _Kept(kept.file, time.monotonic() + self.expiry)
            return kept.file

    def drop(self, ticket: Hashable) -> None:
        """Lets this ticket's file go at once."""
        with self._lock:
            self._kept.pop(ticket, None)

    def _sweep(self) -> None:
        """Lets each file go when its time is up, even if nobody visits."""
        wait: float | None = self.expiry
        while wait is not None:
            time.sleep(wait)
            with self._lock:
                now, before = time.monotonic(), len(self._kept)
                self._kept = {key: kept for key, kept in self._kept.items() if kept.until > now}
                wait = min((kept.until - now for kept in self._kept.values()), default=None)
                self._is_swept, has_freed = wait is not None, len(self._kept) < before
            if has_freed:
                tidy()


SHELF = Shelf()
