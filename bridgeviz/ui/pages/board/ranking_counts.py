"""The ways to play each board of a visitor's file, counted a few at a time by the queue."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from bridgeviz.board import ranking
from bridgeviz.board.board import Board
from bridgeviz.board.ranking import Row
from bridgeviz.play.exact import Progress
from bridgeviz.play.laws import Start
from bridgeviz.ui.host import counter
from bridgeviz.ui.host.counter import Priority, Status
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import play_count

MOST_BOARDS = 400

_AT_ONCE = 4  # enough to keep the queue busy until the page next asks


class Guess(play_count.PlayQuestion):
    """The question of about how many ways to play a deal has, where it cannot be counted."""

    counts = 0

    def answer(self, progress: Progress) -> int:
        return play_count.estimate(self.start).count


class FileCounts(NamedTuple):
    """A file's rows, with the counts that have come so far."""

    rows: list[Row]
    refusals: list[str]  # why some are only estimates
    under_way: Status | None  # the next to come


def counts(visit: Visit, boards: Iterable[Board], trump: str, leader: str) -> FileCounts:
    """Takes the counts that the queue has, and asks it for the next few.

    The trumps and leader are for boards that state none.
    """
    rows = ranking.rows_of(islice(boards, MOST_BOARDS), trump, leader)
    plays: dict[Start | None, int | None] = {}
    refusals: dict[Start | None, str] = {}
    waiting: list[Status] = []
    for start in ranking.starts_of(rows):
        if len(waiting) == _AT_ONCE:
            plays[start] = counter.QUEUE.recall(play_count.Count(start))
            continue
        status = play_count.count(visit, start, Priority.BACKGROUND)
        if status.refusal:
            refusals[start] = status.refusal
            status = play_count.ask(visit, Guess(start), Priority.BACKGROUND)
        plays[start] = status.answer
        if not status.settled:
            waiting.append(status)
    return FileCounts(
        [row._replace(plays=plays.get(row.start), exact=row.start not in refusals) for row in rows],
        list(refusals.values()),
        min(waiting, key=lambda status: status.ahead, default=None),
    )
