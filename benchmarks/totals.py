"""Does recomputing the totals give what is stored, in time? Run: python -m benchmarks.totals

It runs the command as a user would, with nothing compiled. A miss makes the exit status 1.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bridgeviz.play import all_deals

MEMORY_MB = 2000


def report(figures: str, met: bool) -> bool:
    print(f"{figures}: {'met' if met else 'MISSED'}")
    return met


def recomputes(name: str, cards: int, file: Path, target_seconds: int, stated_mb: int) -> bool:
    """Whether a command gives its stored line again, within its time and memory."""
    command = [sys.executable, "-m", "bridgeviz", name, f"--cards={cards}", "--recompute", "--json"]
    with tempfile.TemporaryDirectory() as empty:
        start = time.perf_counter()
        printed = subprocess.check_output(
            command, env=os.environ | {"NUMBA_CACHE_DIR": empty}, encoding="utf-8"
        )
        seconds = time.perf_counter() - start
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    processor = used.ru_utime + used.ru_stime
    peak_mb = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    stored = file.read_text(encoding="utf-8").splitlines()[cards - 1]
    return all(
        [
            report("Every digit is as stored", printed.strip() == stored),
            # It uses one core, so on a quiet machine these two times are the same.
            report(
                f"{processor:.0f} s of processor time ({seconds:.0f} s by the clock), "
                f"target {target_seconds} s",
                processor <= target_seconds,
            ),
            report(
                f"{peak_mb:.0f} MB at most, stated {stated_mb} MB, target {MEMORY_MB} MB",
                peak_mb <= stated_mb <= MEMORY_MB,
            ),
        ]
    )


if __name__ == "__main__":
    sys.exit(not recomputes("totals", 13, all_deals.FILE, 180, all_deals.needed_mb(13)))
