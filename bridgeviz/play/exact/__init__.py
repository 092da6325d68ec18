"""The exact number of ways to play a deal. docs/play-orders.md explains the method."""

import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from math import prod
from traceback import clear_frames
from typing import TYPE_CHECKING

from bridgeviz.cards.deals import Deal
from bridgeviz.play.bounds import play_bounds, sure_tricks
from bridgeviz.play.exact.budget import Budget as Budget
from bridgeviz.play.exact.budget import OverBudget as OverBudget
from bridgeviz.play.exact.budget import Progress as Progress
from bridgeviz.play.exact.primes import coefficients, primes_for
from bridgeviz.play.laws import Cards, Position, is_over, start
from bridgeviz.seats import SUITS

if TYPE_CHECKING:
    from bridgeviz.play.exact.plan import Plan

BySuit = dict[str, int]  # counts of plays, by the suit of the next card


def count_plays(
    deal: Deal | str,
    trump: str,
    leader: str,
    *,
    memory_mb: int = 2000,
    threads: int | None = None,
    progress: Progress | None = None,
) -> int:
    """The number of orders in which the cards can legally be played.

    `progress` is called often, on the caller's thread, with the tricks done and the fraction of
    the work done. An exception from it stops the count. `threads` defaults to one for each core.
    """
    return count_from(start(deal, trump, leader), Budget.checked(memory_mb, threads, progress))


def count_from(position: Position, budget: Budget) -> int:
    """The ways to finish the play from a position."""
    return 1 if is_over(position) else sum(count_by_suit(position, budget).values())


def count_by_suit(position: Position, budget: Budget) -> BySuit:
    """The ways to finish a play that is not yet over, by the suit of the next card."""
    return count_runs(position, [()], play_bounds(position.tricks_left)[1], budget)[0]


def count_runs(
    position: Position, runs: Sequence[Cards], at_most: int, budget: Budget
) -> list[BySuit]:
    """The ways to finish the play after each run of cards, from one sweep.

    The runs continue the trick in hand and do not end the play. They are equally long, and their
    cards are of one suit. No count may exceed `at_most`, which decides the primes.
    """
    with _workers(budget) as pool:
        counts = _plan(position, runs, at_most, budget, pool).carry_out(pool, budget.report)
    return [dict(zip(SUITS, run, strict=True)) for run in counts]


def count_by_tricks(position: Position, budget: Budget) -> dict[int, int]:
    """The ways to finish the play, by the tricks that North-South end with.

    They are the coefficients of a polynomial, and each sweep gives one of its values.
    """
    if is_over(position):
        return {position.north_south: 1}
    tricks = position.tricks_left
    ours, theirs = sure_tricks(position, "NS"), sure_tricks(position, "EW")
    sweeps = tricks - ours - theirs + 1  # one for each result that might come about
    with _workers(budget) as pool:
        plan = _plan(position, [()], play_bounds(tricks)[1], budget, pool)
        values = []
        for x in range(1, sweeps + 1):
            part = budget.part((x - 1) / sweeps, x / sweeps, tricks)
            (by_suit,) = plan.weighted(x).carry_out(pool, part.report)
            values.append(sum(by_suit) * pow(x, -ours, prod(plan.primes)))
    groups = enumerate(coefficients(values, plan.primes), position.north_south + ours)
    return {won: count for won, count in groups if count}


@contextmanager
def _workers(budget: Budget) -> Iterator[Executor]:
    """Threads for a count. However it ends, its memory goes back to the system."""
    pool = ThreadPoolExecutor(budget.threads or _cores(), "count-plays")
    try:
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)  # so that a count can stop at once
    except BaseException as stop:
        clear_frames(stop.__traceback__)  # or whoever keeps the exception keeps the arrays too
        raise
    finally:
        give_back_memory()


def _plan(
    position: Position, runs: Sequence[Cards], at_most: int, budget: Budget, pool: Executor
) -> "Plan":
    """The plan of a count, or OverBudget."""
    from bridgeviz.play.exact.plan import prepare  # late, as numba is slow to import

    plan = prepare(position, runs, primes_for(at_most), pool, lambda: budget.report(0, 0.0))
    give_back_memory()
    if (needed_mb := plan.memory_mb(budget.threads or _cores())) > budget.memory_mb:
        raise OverBudget(needed_mb, budget.memory_mb)
    return plan


def give_back_memory() -> None:
    """Asks glibc to let go of what has been freed: tens of megabytes, after the planning."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
