"""How the exact count's inner loops become machine code.

numba rebuilds a cached function only when its own file changes. After changing what one uses from
another file, such as the primes, delete this directory's `__pycache__`.
"""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

P = ParamSpec("P")
R = TypeVar("R")


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first use, run without the GIL, and keep the code on disk where possible."""
    try:
        kernel = njit(nogil=True, error_model="numpy", cache=True)(function)
    except RuntimeError:  # numba found no directory that it may write to
        kernel = njit(nogil=True, error_model="numpy")(function)
    return cast(Callable[P, R], kernel)


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """A helper whose code is copied into the compiled functions that call it."""
    register_jitable(forceinline=True, error_model="numpy")(function)
    return function
