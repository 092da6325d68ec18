"""The exact number of ways to play a deal. docs/play-orders.md explains the method."""

import os
import sys
from collections.abc import Callable
from traceback import clear_frames

from bridgeviz.cards.deals import Deal
from bridgeviz.table import BridgeError, parse_seat, parse_strain

Progress = Callable[[int, float], None]


class OverBudget(BridgeError):
    """The count needs more memory than it may use, so it did not start."""

    def __init__(self, needed_mb: int, budget_mb: int) -> None:
        super().__init__(needed_mb, budget_mb)
        self.needed_mb, self.budget_mb = needed_mb, budget_mb

    def __str__(self) -> str:
        return (
            f"Counting this deal exactly needs {self.needed_mb:,} MB of memory, "
            f"and the budget is {self.budget_mb:,} MB."
        )


def count_plays(
    deal: Deal,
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
    trump, leader = parse_strain(trump), parse_seat(leader)
    if threads is None:
        threads = _cores()
    if threads < 1:
        raise BridgeError(f"A count needs at least one thread, not {threads}.")
    try:
        return _count(deal, trump, leader, memory_mb, threads, progress or (lambda *_: None))
    except BaseException as stop:
        clear_frames(stop.__traceback__)  # or whoever keeps the exception keeps the arrays too
        raise
    finally:
        _give_back_memory()


def _count(
    deal: Deal, trump: str, leader: str, memory_mb: int, threads: int, progress: Progress
) -> int:
    from bridgeviz.play import plan  # not before now, as NumPy and numba are slow to import

    with plan.workers(threads) as pool:
        ready = plan.prepare(deal, trump, leader, pool, lambda: progress(0, 0.0))
        _give_back_memory()
        if (needed_mb := plan.memory_mb(ready, threads)) > memory_mb:
            raise OverBudget(needed_mb, memory_mb)
        return plan.carry_out(ready, pool, progress)


def _give_back_memory() -> None:
    """glibc keeps what the planning frees, tens of megabytes of it, unless asked to let go."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
