"""A file's rows, filled in a few at a time by the queue of counts."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from bridgeviz.board import ranking
from bridgeviz.board.board import Board
from bridgeviz.board.ranking import Row
from bridgeviz.play import census
from bridgeviz.play.exact import Progress
from bridgeviz.play.laws import Start
from bridgeviz.seats import SEATS
from bridgeviz.ui.host.counter import Priority, Status
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.brought import File

MOST_BOARDS = 400
SAMPLE_BOARDS = 24
_AT_ONCE = 4  # enough to keep the queue busy until the page next asks


@dataclass(frozen=True)
class Guess:
    """The question of about how many play orders a deal has. It is too slow for a page's thread."""

    start: Start
    effort: float = 0

    def answer(self, progress: Progress) -> int:
        return play_count.estimate(self.start).count


class Result(NamedTuple):
    plays: int | None
    refusal: str | None = None  # why that is only an estimate


@dataclass(eq=False)
class Sheet:
    """One visitor's table. It is redrawn three times a second, so it keeps what is done."""

    file: File | None  # None for the sample evening
    rows: list[Row]
    results: dict[Start, Result] = field(default_factory=dict)
    under_way: Status | None = None
    links: dict[int, str] = field(default_factory=dict)  # by each row's place, as is the next
    drawn: dict[int, tuple[Row, Markup]] = field(default_factory=dict)

    @property
    def refusals(self) -> list[str]:
        return [result.refusal for result in self.results.values() if result.refusal]


@cache
def sample_rows() -> tuple[Row, ...]:
    """The first deals of the census, whose counts are stored."""
    deals = census.rows()[:SAMPLE_BOARDS]
    boards = (Board(str(n + 1), SEATS[n % 4], row.deal) for n, row in enumerate(deals))
    rows = ranking.rows_of(boards, "NT", census.LEADER)
    return tuple(row._replace(plays=deal.notrump) for row, deal in zip(rows, deals, strict=True))


def fill_in(visit: Visit, sheet: Sheet) -> None:
    """Takes the counts that have ended, and asks for the next few."""
    waiting: list[Status] = []
    for start in ranking.starts_of(row for row in sheet.rows if not row.plays):
        if start not in sheet.results and len(waiting) < _AT_ONCE:
            status = _ask(visit, sheet, start)
            if not status.settled:
                waiting.append(status)
    sheet.under_way = min(waiting, key=lambda status: status.ahead, default=None)
    for at, row in enumerate(sheet.rows):
        if row.start and not row.plays and (result := sheet.results.get(row.start)):
            sheet.rows[at] = row._replace(plays=result.plays, exact=not result.refusal)


def _ask(visit: Visit, sheet: Sheet, start: Start) -> Status:
    status = play_count.count(visit, start, Priority.BACKGROUND)
    if refusal := status.refusal:
        status = play_count.ask(visit, Guess(start), Priority.BACKGROUND)
    if status.settled:
        sheet.results[start] = Result(status.answer, refusal)
    return status
