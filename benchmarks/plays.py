"""The exact play count beside a baseline. Run: python -m benchmarks.plays BASELINE TABLE

BASELINE is a Python file with a function count(pbn, trump, leader). TABLE is tab-separated, with
the columns kind, deal, trump, leader and play_orders. A missed target makes the exit status 1.
"""

import argparse
import csv
import importlib.util
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.card_by_card import search_plays
from bridgeviz import Deal, OverBudget, count_plays
from bridgeviz.table import STRAINS

SPEEDUP = 5
RANDOM_MB = 400  # the budget for a random row, and the limit for the whole process that counts it
FREAK_MB = 2000
ESTIMATE_ERROR = 0.10
Baseline = Callable[[str, str, str], int]


@dataclass(frozen=True)
class Row:
    kind: str
    deal: Deal
    trump: str
    leader: str
    expected: int

    def count(self, threads: int | None = None, memory_mb: int = FREAK_MB) -> int:
        return count_plays(self.deal, self.trump, self.leader, memory_mb=memory_mb, threads=threads)

    def needed_mb(self) -> int:
        try:
            self.count(memory_mb=0)
        except OverBudget as refusal:
            return refusal.needed_mb
        return 0


def read_table(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as file:
        return [
            Row(r["kind"], Deal.parse(r["deal"]), r["trump"], r["leader"], int(r["play_orders"]))
            for r in csv.DictReader(file, delimiter="\t")
        ]


def load_baseline(path: Path) -> Baseline:
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if spec is None or spec.loader is None:
        sys.exit(f"{path} is not a Python file.")
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    count: Baseline = module.count
    return count


def timed(count: Callable[[], int]) -> tuple[int, float]:
    start = time.perf_counter()
    return count(), time.perf_counter() - start


def seconds_and_peak_mb(row: Row) -> tuple[float, float]:
    _, seconds = timed(row.count)
    unit = 1 if sys.platform == "darwin" else 1024
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 10**6


def in_new_process(row: Row) -> tuple[float, float]:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(seconds_and_peak_mb, (row,))


def check_every_row(rows: list[Row]) -> list[str]:
    # A child's peak starts from its parent's size, so measure before this process loads numba.
    peaks = [in_new_process(row)[1] for row in rows]
    misses = []
    print(f"\n{'row':>3} {'kind':30} {'trump':5} {'seconds':>7} {'need MB':>8} {'process MB':>10}")
    for number, (row, peak) in enumerate(zip(rows, peaks, strict=True), 1):
        need = row.needed_mb()
        count, seconds = timed(row.count)
        print(f"{number:3} {row.kind:30} {row.trump:5} {seconds:7.2f} {need:8} {peak:10.0f}")
        if count != row.expected:
            misses.append(f"row {number} is {count}, not {row.expected}")
        if row.kind == "random" and max(need, peak) > RANDOM_MB:
            misses.append(f"row {number} takes more than {RANDOM_MB} MB")
    return misses


def race(rows: list[Row], baseline: Baseline) -> tuple[list[str], float]:
    """The misses, and the mean time of a count. Turns alternate, so both meet the same noise."""
    baseline(str(Deal.random(0, cards=4)), "S", "N")  # compile it
    misses, theirs, ours, alone = [], 0.0, 0.0, 0.0
    for row in rows:
        count, seconds = timed(partial(baseline, str(row.deal), row.trump, row.leader))
        if count != row.expected:
            misses.append(f"the baseline disagrees with the table on {row.deal}")
        theirs += seconds
        ours += timed(row.count)[1]
        alone += timed(partial(row.count, threads=1))[1]
    print(f"\nThe {len(rows)} random rows take the baseline {theirs:.1f} s.")
    print(f"All cores:  {ours:.1f} s, {theirs / ours:.1f} times faster (target {SPEEDUP}).")
    print(f"One thread: {alone:.1f} s, {theirs / alone:.1f} times faster.")
    if theirs < SPEEDUP * ours:
        misses.append(f"less than {SPEEDUP} times faster than the baseline")
    return misses, ours / len(rows)


def check_estimates(rows: list[Row]) -> list[str]:
    from bridgeviz import estimate_plays  # not earlier, as NumPy would add to the children's peaks

    errors, covered, start = [], 0, time.perf_counter()
    for row in rows:
        guess = estimate_plays(row.deal, row.trump, row.leader)
        errors.append(abs(guess.count / row.expected - 1))
        covered += guess.low <= row.expected <= guess.high
    print(
        f"\nThe estimate takes {(time.perf_counter() - start) / len(rows):.3f} s. Its error is "
        f"{median(errors):.1%} at the median and {max(errors):.1%} at worst, "
        f"and its interval covers {covered} of {len(rows)}."
    )
    return [f"an estimate is {max(errors):.0%} off"] if max(errors) >= ESTIMATE_ERROR else []


def report_search(allowed: float) -> None:
    print(f"\nCard by card, the median of five random endings, against {allowed:.2f} s:")
    for cards in range(1, 14):
        seconds = median(
            timed(partial(search_plays, Deal.random(seed, cards), trump, "W"))[1]
            for seed, trump in enumerate(STRAINS)
        )
        print(f"{cards:3} cards each: {seconds:.3f} s")
        if seconds > allowed:
            print(f"The largest ending that it finishes in that time has {cards - 1} cards each.")
            return


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path)
    parser.add_argument("table", type=Path)
    args = parser.parse_args()
    rows = read_table(args.table)
    random_rows = [row for row in rows if row.kind == "random"]
    with tempfile.TemporaryDirectory() as empty:
        os.environ["NUMBA_CACHE_DIR"] = empty
        for cache in ("empty", "filled"):
            seconds, peak = in_new_process(rows[0])
            print(f"First call of a process, numba's cache {cache}: {seconds:.1f} s, {peak:.0f} MB")
        misses = check_every_row(rows) + check_estimates(random_rows)
        lost, mean_seconds = race(random_rows, load_baseline(args.baseline))
    report_search(mean_seconds)
    for miss in misses + lost:
        print(f"MISSED: {miss}")
    return 1 if misses + lost else 0


if __name__ == "__main__":
    sys.exit(main())
