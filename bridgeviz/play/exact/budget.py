"""The memory and threads that a count may use, and how it reports its progress."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import isnan
from typing import Self

from bridgeviz import arguments
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import quoted_number

Progress = Callable[[int, float], None]  # takes the tricks done and the fraction of the work done


class OverBudget(BridgeError):
    """A count that needs more memory than it may use, and so did not start."""

    def __init__(self, needed_mb: int, budget_mb: int) -> None:
        super().__init__(needed_mb, budget_mb)
        self.needed_mb, self.budget_mb = needed_mb, budget_mb

    def __str__(self) -> str:
        return (
            f"Counting this deal exactly needs {self.needed_mb:,} MB of memory, "
            f"and the budget is {self.budget_mb:,} MB."
        )


@dataclass(frozen=True)
class Budget:
    """The memory and threads that a count may use, and the function that hears its progress."""

    memory_mb: int
    threads: int | None
    progress: Progress | None

    @classmethod
    def checked(cls, memory_mb: int, threads: int | None, progress: Progress | None) -> Self:
        """A budget from a caller's arguments, which are checked."""
        if not isinstance(memory_mb, float) or isnan(memory_mb):  # a fraction or infinity will do
            memory_mb = arguments.whole_number(memory_mb, "memory_mb")
        if threads is not None and (threads := arguments.whole_number(threads, "threads")) < 1:
            raise BridgeError(f"A count needs at least one thread, not {quoted_number(threads)}.")
        if progress is not None and not callable(progress):
            raise arguments.wrong_type(progress, "progress", "a function")
        return cls(memory_mb, threads, progress)

    def report(self, tricks: int, fraction: float) -> None:
        if self.progress:
            self.progress(tricks, fraction)

    def part(self, low: float, high: float, tricks: int) -> Self:
        """The budget for the work from fraction `low` to `high` of a job of so many tricks."""

        def progress(_: int, fraction: float) -> None:
            done = high if fraction == 1 else low + fraction * (high - low)
            self.report(int(done * tricks), done)

        return replace(self, progress=progress)
