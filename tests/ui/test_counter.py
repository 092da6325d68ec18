import queue
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bridgeviz.ui.host.counter import Counter


class Slow:
    """Counts a number as itself, when told to."""

    def __init__(self):
        self.started, self.finish = queue.Queue(), set()

    def __call__(self, play, progress):
        self.started.put(play)
        while play not in self.finish:
            progress(3, 0.25)
            time.sleep(0.001)
        return play


@pytest.fixture
def slow():
    slow = Slow()
    yield slow
    slow.finish.update(range(10))


def settled(counter, visitor, play):
    for _ in range(5000):
        [status] = counter.ask(visitor, [play])
        if status.settled:
            return status
        time.sleep(0.002)
    raise AssertionError("the count never ended")


def test_counts_run_one_at_a_time_and_are_shared(slow):
    counter = Counter(slow)
    assert [counter.ask(who, [n])[0].place for who, n in zip("abc", (1, 2, 1), strict=True)] == [
        0,
        1,
        0,
    ]
    assert slow.started.get(timeout=10) == 1 and slow.started.empty()
    slow.finish |= {1, 2}
    assert settled(counter, "b", 2).exact == 2
    assert counter.ask("d", [1])[0].exact == 1
    assert list(slow.started.queue) == [2]


def test_changing_the_deal_drops_a_count_that_nobody_else_wants(slow):
    counter = Counter(slow)
    counter.ask("a", [1])
    counter.ask("b", [1])
    assert slow.started.get(timeout=10) == 1
    assert counter.ask("a", [2])[0].place == 1
    assert counter.ask("b", [2])[0].place == 0
    assert slow.started.get(timeout=10) == 2


def test_the_queue_and_the_cache_are_bounded(slow):
    counter = Counter(slow, room=2, memory=2)
    assert [status.place for status in counter.ask("a", [1, 2, 3])] == [0, 1, None]
    slow.finish |= {1, 2, 3}
    assert [settled(counter, "a", n).exact for n in (1, 2, 3)] == [1, 2, 3]
    assert [status.exact for status in counter.ask("a", [1, 2, 3])] == [None, 2, 3]


def test_a_failure_stays_in_the_log_and_stops_nobody_else(caplog):
    counter = Counter(lambda play, _: 6 // play)
    assert "division" not in settled(counter, "a", 0).refusal and "division" in caplog.text
    assert settled(counter, "a", 2).exact == 3


def test_stopping_the_server_during_a_count_logs_no_traceback(caplog):
    closed = ThreadPoolExecutor()
    closed.shutdown()
    assert settled(Counter(lambda *_: closed.submit(int)), "a", 0).refusal
    assert not caplog.text
