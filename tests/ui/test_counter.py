import queue
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import pytest

from bridgeviz import BridgeError, Deal, OverBudget, estimate_plays
from bridgeviz.play import census, laws
from bridgeviz.ui.host import counter as queueing
from bridgeviz.ui.host.counter import Priority, Queue
from bridgeviz.ui.kit.visit import Session
from bridgeviz.ui.parts import play_count


@dataclass(eq=False)
class Bench:
    started: queue.Queue = field(default_factory=queue.Queue)
    finish: set = field(default_factory=set)


@dataclass(frozen=True)
class Slow:
    """Its answer is its effort, given when the test says so."""

    bench: Bench
    effort: int

    def answer(self, progress):
        self.bench.started.put(self.effort)
        while self.effort not in self.bench.finish:
            progress(3, 0.25)
            time.sleep(0.001)
        return self.effort


@dataclass(frozen=True)
class Failing:
    errors: object
    effort: int = 1

    def answer(self, _):
        if error := next(self.errors, None):
            raise error
        return 7


@pytest.fixture
def bench():
    yield (bench := Bench())
    bench.finish.update(range(100))


def settled(counter, visitor, question):
    for _ in range(5000):
        if (status := counter.ask(visitor, question)).settled:
            return status
        time.sleep(0.002)
    raise AssertionError("the count never ended")


def test_counts_run_one_at_a_time_and_are_shared(bench):
    counter, (a, b, c) = Queue(), (Session() for _ in range(3))
    counter.ask(a, Slow(bench, 1))
    assert bench.started.get(timeout=10) == 1
    assert [counter.ask(b, Slow(bench, 2)).ahead, counter.ask(c, Slow(bench, 1)).ahead] == [1, 0]
    bench.finish |= {1, 2}
    assert settled(counter, b, Slow(bench, 2)).answer == 2
    assert counter.ask(Session(), Slow(bench, 1)).answer == 1
    assert list(bench.started.queue) == [2]


def test_a_count_is_dropped_when_the_last_visitor_leaves_it(bench):
    counter, a, b = Queue(), Session(), Session()
    for visitor in (a, b):
        counter.ask(visitor, Slow(bench, 1))
    assert bench.started.get(timeout=10) == 1
    counter.keep(a, ())
    assert counter.ask(a, Slow(bench, 2)).ahead == 1
    counter.keep(b, ())
    assert bench.started.get(timeout=10) == 2


def test_an_ordinary_deal_waits_for_one_count_behind_freaks_and_a_whole_file(bench):
    counter, crowd = Queue(), [Session() for _ in range(30)]
    counter.ask(crowd[0], Slow(bench, 50))
    assert bench.started.get(timeout=10) == 50
    for effort, visitor in enumerate(crowd[1:21], 51):
        counter.ask(visitor, Slow(bench, effort))
    for effort in range(1, 6):
        counter.ask(crowd[21], Slow(bench, effort), Priority.BACKGROUND)
    assert counter.ask(crowd[22], Slow(bench, 10)).ahead == 1
    bench.finish.add(50)
    assert bench.started.get(timeout=10) == 10


def test_only_so_many_answers_are_remembered(bench):
    counter, visitor = Queue(remembered=2), Session()
    bench.finish |= {1, 2, 3}
    assert [settled(counter, visitor, Slow(bench, n)).answer for n in (1, 2, 3)] == [1, 2, 3]
    assert [counter.recall(Slow(bench, n)) for n in (3, 2, 1)] == [3, 2, None]


def test_looking_for_answers_forgets_none(bench):
    counter = Queue(remembered=2)
    counter.tell(Slow(bench, 1), 1)
    assert not any(counter.recall(Slow(bench, n)) for n in range(2, 60))
    assert counter.recall(Slow(bench, 1)) == 1


def test_a_refusal_gives_its_reason():
    question = Failing(iter([OverBudget(900, 400)]))
    assert "needs 900 MB" in settled(Queue(), Session(), question).refusal


def test_a_failure_stays_in_the_log_and_a_reload_tries_again(caplog):
    counter, question, visitor = Queue(), Failing(iter([OSError("disk")])), Session()
    assert "disk" not in settled(counter, visitor, question).refusal and "disk" in caplog.text
    assert counter.ask(visitor, question).refusal
    assert settled(counter, Session(), question).answer == 7


def test_a_more_urgent_job_stops_the_one_in_hand_which_starts_again(bench):
    counter, a, b = Queue(), Session(), Session()
    counter.ask(a, Slow(bench, 1), Priority.DETAIL)
    assert bench.started.get(timeout=10) == 1
    assert counter.ask(b, Slow(bench, 50)).ahead == 0
    assert bench.started.get(timeout=10) == 50
    assert counter.ask(a, Slow(bench, 1), Priority.DETAIL)[:4] == (None, None, 1, 0)
    bench.finish.add(50)
    assert bench.started.get(timeout=10) == 1


def test_a_quicker_job_that_is_no_more_urgent_waits_for_the_one_in_hand(bench):
    counter, a, b = Queue(), Session(), Session()
    counter.ask(a, Slow(bench, 50))
    assert bench.started.get(timeout=10) == 50
    assert counter.ask(a, Slow(bench, 2)).ahead == 0  # nobody waits behind themselves
    assert counter.ask(b, Slow(bench, 1)).ahead == 1
    counter.wait(Slow(bench, 1), 0.05)
    assert bench.started.empty() and counter.ask(a, Slow(bench, 50)).fraction == 0.25


def test_an_answer_found_on_the_way_spares_the_work(bench):
    counter, visitor = Queue(), Session()
    counter.ask(visitor, Slow(bench, 1))
    assert bench.started.get(timeout=10) == 1
    counter.ask(visitor, Slow(bench, 2))
    counter.tell(Slow(bench, 2), 7)
    bench.finish.add(1)
    assert [settled(counter, visitor, Slow(bench, n)).answer for n in (1, 2)] == [1, 7]
    assert bench.started.empty()


def test_a_big_file_is_read_before_any_count_and_is_not_remembered(bench):
    counter, visitor = Queue(), Session()
    counter.ask(visitor, Slow(bench, 1))
    assert bench.started.get(timeout=10) == 1
    bench.finish.add(9)
    assert counter.read(Slow(bench, 9)) == 9 and counter.recall(Slow(bench, 9)) is None
    assert [bench.started.get(timeout=10) for _ in range(2)] == [9, 1]


@pytest.mark.parametrize(("error", "says"), [(BridgeError("No."), "No."), (OSError(), "log")])
def test_a_reading_that_goes_wrong_says_why(error, says):
    with pytest.raises(BridgeError, match=says):
        Queue().read(Failing(iter([error])))


def test_a_big_file_is_turned_away_while_the_line_is_full(bench, monkeypatch):
    monkeypatch.setattr(queueing, "MOST_READINGS", 1)
    counter = Queue()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(counter.read, Slow(bench, 1))
        bench.started.get(timeout=10)
        try:
            with pytest.raises(BridgeError, match="again in a minute"):
                counter.read(Slow(bench, 2))
        finally:
            bench.finish |= {1, 2}
    assert (first.result(), counter.read(Slow(bench, 2))) == (1, 2)


def test_no_ordinary_deal_queues_behind_a_freak():
    freak = Deal.parse("N:AJ852.KT743.Q96. .AJ852.KT743.Q96 Q96..AJ852.KT743 KT743.Q96..AJ852")
    deals = [freak, *(Deal.random(seed) for seed in range(100))]
    freaks, *others = (play_count.Count(laws.Start(deal, "NT", "W")).effort for deal in deals)
    assert max(others) < freaks


def test_a_crowd_on_one_deal_works_out_its_estimate_once(monkeypatch):
    made = []
    monkeypatch.setattr(
        play_count, "estimate_plays", lambda *it: made.append(it) or time.sleep(0.1)
    )
    with ThreadPoolExecutor(50) as pool:
        list(pool.map(play_count.estimate, [("a deal of this test's own", "NT", "W")] * 50))
    assert len(made) == 1


def test_the_quick_estimate_is_never_given_for_the_better_one():
    start = laws.Start(Deal.random(77), "S", "W")
    assert play_count.first_guess(start) == estimate_plays(*start, playouts=5000)
    assert play_count.estimate(start) == estimate_plays(*start)


def test_a_progress_bar_is_drawn_from_its_status_alone():
    assert "Getting ready" in str(play_count.progress_bar(queueing.Status(is_compiling=True)))
    assert "Getting ready" not in str(play_count.progress_bar(queueing.Status()))


@pytest.mark.parametrize(
    ("rank", "words"),
    [
        (0, "That is very low: none of 1,000 random deals has fewer."),
        (1, "That is very low: only 1 of 1,000 random deals has fewer."),
        (110, "That is low: about nine deals in ten have more."),
        (200, "That is low: about four deals in five have more."),
        (227, "That is low: about three deals in four have more."),
        (480, "That is middling: about half of all deals have more."),
        (680, "That is high: about two deals in three have fewer."),
        (990, "That is very high: only 9 of 1,000 random deals have more."),
        (999, "That is very high: none of 1,000 random deals has more."),
    ],
)
def test_a_deals_standing_is_never_more_than_all_or_none(rank, words):
    assert play_count.standing(sorted(census.counts("NT"))[rank], "NT") == words
