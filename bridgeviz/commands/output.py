"""How the commands print: lists, remarks and a progress bar."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from threading import current_thread, main_thread
from typing import Any

Report = Callable[[int, float], None]  # takes the things done and the fraction of the work done

INTERRUPTED = 130  # the status that shells give for Ctrl-C
_LOG_SECONDS = 10
_WIPE = f"\r{'':60}\r"


def print_json_list(rows: Iterable[object]) -> None:
    """Prints a JSON list row by row, so that a long one takes no memory."""
    print("[", end="")
    for i, row in enumerate(rows):
        print(",\n " if i else "", json.dumps(row), sep="", end="")
    print("]")


def print_count(count: int, groups: Mapping[Any, int] | None, as_json: bool, **more: bool) -> None:
    """Prints a count, after its breakdown if it has one. `more` is for the JSON alone."""
    total = f"{count:,}"
    if as_json:
        by = {} if groups is None else {"by": {str(key): str(n) for key, n in groups.items()}}
        print(json.dumps({"count": str(count), **more, **by}))
    elif groups is None:
        print(total)
    else:
        for key, n in groups.items():
            print(f"{key:<6}{n:>{len(total)},}")
        print(f"Total {total}")


def remark(text: str | None) -> None:
    """Prints a remark on standard error, where a script that reads the result never sees it."""
    if text:
        print(text, file=sys.stderr)


@contextmanager
def progress_bar(total: int, things: str, *, logged: bool = False) -> Iterator[Report]:
    """Shows the progress of long work, which Ctrl-C stops at once.

    A terminal shows a bar, which is wiped at the end. Anything else gets nothing or, if `logged`,
    a line now and then.
    """
    is_terminal, last_line = sys.stderr.isatty(), time.monotonic()

    def report(done: int, fraction: float) -> None:
        nonlocal last_line
        if is_terminal:
            bar = "#" * round(30 * fraction)
            print(f"\r[{bar:<30}] {done} of {total} {things}", end="", file=sys.stderr, flush=True)
        elif logged and time.monotonic() - last_line >= _LOG_SECONDS:
            last_line = time.monotonic()
            remark(f"{done} of {total} {things}")

    with stopping_at_once():
        try:
            report(0, 0)
            yield report
        finally:
            sys.stderr.write(_WIPE if is_terminal else "")


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """Lets Ctrl-C end the process on the spot.

    KeyboardInterrupt would wait for a count's threads: seconds, while numba compiles.
    """

    def stop(*_: object) -> None:
        if os.isatty(2):
            os.write(2, _WIPE.encode())  # sys.stderr may be in the middle of drawing the bar
        os._exit(INTERRUPTED)

    usual = signal.getsignal(signal.SIGINT)
    if usual is not signal.default_int_handler or current_thread() is not main_thread():
        yield
        return
    signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
