"""How the exact count's inner loops become machine code."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

from numba import njit

P = ParamSpec("P")
R = TypeVar("R")


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first use, run without the GIL, and keep the code on disk where possible."""
    try:
        kernel = njit(function, nogil=True, error_model="numpy", cache=True)
    except RuntimeError:  # numba found no directory that it may write to
        kernel = njit(function, nogil=True, error_model="numpy")
    return cast(Callable[P, R], kernel)


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """A part of a compiled function. It becomes part of its caller's code, on disk too."""
    return cast(
        Callable[P, R],
        njit(
            function,
            error_model="numpy",
            forceinline=True,
            no_cpython_wrapper=True,
            no_cfunc_wrapper=True,
        ),
    )
