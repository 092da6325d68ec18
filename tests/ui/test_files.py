"""Visitors' files on the server: packed, within a budget, and let go in time."""

import gc
import threading
import tracemalloc
import weakref

import pytest

from bridgeviz import BridgeError, Deal
from bridgeviz.board.board import Board
from bridgeviz.ui.host import counter, reading
from bridgeviz.ui.host.files import File, Shelf
from bridgeviz.ui.host.reading import turn_to_read

BOARDS = [Board(str(n), "N", Deal.random(n), ("1S", "P", "P", "P")) for n in range(1, 251)]


def test_a_file_gives_back_the_boards_that_it_was_given():
    boards = [*BOARDS, Board(error="The ♠A is held twice.")]
    file = File(boards)
    assert (list(file), file.size, file.faults) == (boards, 251, 1)
    for place in (1, 100, 101, 251):
        assert file.at(place) == boards[place - 1]


def test_a_file_is_packed_as_it_is_read_and_weighs_what_it_says():
    tracemalloc.start()
    file = File(Board(str(n), calls=("P",) * (n % 4)) for n in range(10_000))
    gc.collect()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000  # all the boards at once take twice that
    assert file.weight < held < 3 * file.weight


def test_the_files_least_lately_used_make_room():
    file = File(BOARDS)
    shelf = Shelf(budget=3 * file.weight)
    for ticket in "abc":
        shelf.keep(ticket, file)
    shelf.use("a")
    shelf.keep("d", file)
    assert [ticket for ticket in "abcd" if shelf.use(ticket)] == ["a", "c", "d"]


def test_a_file_is_freed_when_its_time_is_up_though_nobody_visits():
    shelf = Shelf(expiry=0.02)
    for ticket in ("first", "after the shelf has stood empty"):
        file, freed = File(BOARDS[:2]), threading.Event()
        weakref.finalize(file, freed.set)
        shelf.keep(ticket, file)
        del file
        assert freed.wait(30)
        assert shelf.use(ticket) is None


def test_a_big_file_is_turned_away_while_the_line_is_full_and_a_small_one_never(
    counting, monkeypatch
):
    monkeypatch.setattr(reading, "_line", threading.Semaphore(1))
    for _ in range(2):  # the place in the line is given back
        with (
            turn_to_read(5_000_000),
            turn_to_read(50_000),
            pytest.raises(BridgeError, match="again in a minute"),
            turn_to_read(5_000_000),
        ):
            pass


def test_a_count_stops_while_a_big_file_is_read_and_then_begins_again(counting):
    counts, may_end = threading.Event(), threading.Event()

    class Count:
        effort = 200

        def answer(self, progress):
            counts.set()
            try:
                while not may_end.wait(0.001):
                    progress(0, 0)
            finally:
                counts.clear()
            return 42

    counter.QUEUE.ask("visitor", count := Count())
    assert counts.wait(30)
    with turn_to_read(5_000_000):
        assert not counts.is_set()
        may_end.set()
    counter.QUEUE.wait(count, 30)
    assert counter.QUEUE.recall(count) == 42
