"""How the exact count's inner loops become machine code. Without numba, raises NoCompiler.

numba rebuilds a cached function only when its own file changes. After changing what one uses from
another file, such as the primes, delete this directory's `__pycache__`.
"""

# mypy: allow-untyped-calls

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar, cast

from bridgeviz.errors import NoCompiler

try:
    from numba import njit
    from numba.core.caching import FunctionCache
    from numba.extending import register_jitable
except Exception as fault:  # missing, built for another NumPy, or refused its LLVM library
    raise NoCompiler from fault

P = ParamSpec("P")
R = TypeVar("R")


class _ForgivingCache(FunctionCache):
    """numba's own cache, for which a fault on disk costs a compilation and not the count.

    numba has no setting for this, and retrying the call would leave the damage for the next run.
    """

    def load_overload(self, *args: Any) -> Any:
        try:
            return super().load_overload(*args)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *args: Any) -> None:
        with suppress(Exception):  # a full disk, or a damaged index that could not be replaced
            super().save_overload(*args)


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first use, run without the GIL, and keep the code on disk where possible."""
    kernel: Any = njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # numba found no directory that it may write to
        kernel._cache = _ForgivingCache(function)
    return cast(Callable[P, R], kernel)


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """A helper whose code is copied into the compiled functions that call it."""
    register_jitable(forceinline=True, error_model="numpy")(function)
    return function
