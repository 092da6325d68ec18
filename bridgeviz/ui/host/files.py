"""Visitors' files: read in turn, and kept packed within one budget and for a limited time."""

import gc
import pickle
import secrets
import threading
import time
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from cachetools import TTLCache

from bridgeviz.board.board import Board
from bridgeviz.board.ranking import Row
from bridgeviz.formats.reader import each_board
from bridgeviz.play.exact import Progress, give_back_memory
from bridgeviz.ui.host import counter

BUDGET = 24 * 2**20  # bytes, for all visitors together
EXPIRY = 30 * 60  # seconds since a file was last used

_SWEEPS = 30  # in that time
_BIG = 500_000  # characters, from which a reading may take as much memory as the largest count
_ANSWERING = 5  # the seconds after a reading by which its page has gone out
_BUNDLE = 100  # boards that are packed together, and unpacked to reach any one of them
_OVERHEAD = 1000  # bytes that even the smallest file takes
_LONGEST_LIST = 200  # boards; beyond that they are picked by their place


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
        self.labels = [row.label for row in self._rows()] if self.size <= _LONGEST_LIST else []
        faults = (f"{row.name}: {row.error}" for row in self._rows() if row.board.error)
        self.first_fault = next(faults) if self.faults else None
        self.weight = _OVERHEAD + sum(map(len, self._bundles)) + 150 * len(self.labels)  # in bytes

    def __iter__(self) -> Iterator[Board]:
        for bundle in self._bundles:
            yield from _unpacked(bundle)

    def at(self, place: int) -> Board:
        """The board at this place in the file, from 1."""
        bundle, within = divmod(place - 1, _BUNDLE)
        return _unpacked(self._bundles[bundle])[within]

    def _rows(self) -> Iterator[Row]:
        return (Row(place, board, None) for place, board in enumerate(self, 1))


def _unpacked(bundle: bytes) -> list[Board]:
    boards: list[Board] = pickle.loads(zlib.decompress(bundle))  # only ever of our own packing
    return boards


@dataclass(eq=False)
class _BigFile:
    """The reading of a big file, as a job for the queue."""

    source: bytes | str
    language: str
    effort: float

    def answer(self, progress: Progress) -> File:
        return File(each_board(self.source, language=self.language))


def read(source: bytes | str, language: str) -> File:
    """The boards of an upload or a paste. A big one waits its turn, and stops any count."""
    if len(source) < _BIG:
        return File(each_board(source, language=language))
    try:
        file: File = counter.QUEUE.read(_BigFile(source, language, effort=len(source)))
    finally:
        later = threading.Timer(_ANSWERING, _tidy)
        later.daemon = True
        later.start()
    return file


def _tidy() -> None:
    """Gives freed memory back. Streamlit's copies of an upload go only at a full collection."""
    gc.collect()
    give_back_memory()


class Uploads:
    """Files, each under a secret key. Those least lately used are let go to make room."""

    def __init__(self, budget: int = BUDGET, expiry: float = EXPIRY) -> None:
        self._kept = TTLCache[str | None, File](budget, expiry, getsizeof=lambda file: file.weight)
        self._lock = threading.Lock()
        self._sweeper = threading.Thread(target=self._sweep, name="kept files", daemon=True)

    def keep(self, file: File, in_place_of: str | None = None) -> str:
        """Keeps a file, and gives its key."""
        key = secrets.token_urlsafe()
        with self._lock:
            self._kept.pop(in_place_of, None)
            self._kept[key] = file
            if not self._sweeper.is_alive():
                self._sweeper.start()
        return key

    def use(self, key: str | None) -> File | None:
        """This key's file, if it is still kept. Its time starts again."""
        with self._lock:
            if file := self._kept.get(key):
                self._kept[key] = file
            return file

    def _sweep(self) -> None:
        """Lets each file go soon after its time is up, even if nobody visits."""
        while True:
            time.sleep(self._kept.ttl / _SWEEPS)
            with self._lock:
                has_freed = bool(self._kept.expire())
            if has_freed:
                _tidy()


UPLOADS = Uploads()
