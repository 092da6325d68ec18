"""How fast are auctions drawn, and does listing or paging grow? Run: python -m benchmarks.auctions

Every target is a ratio within this run. The exit status is 1 if one is missed.
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import islice

import pyspiel

from bridgeviz import Auctions

TURNS = 31
PAGE = 10  # auctions
TOLERANCE = 0.10

# Run in a process of its own, which then reports the most memory that it ever held. Its rusage
# would not do: Linux starts that at the size of the parent.
LISTING = """
import pathlib, re, sys
from bridgeviz.cli import main
assert main(sys.argv[1:]) == 0
status = pathlib.Path("/proc/self/status").read_text()
print(re.search(r"VmHWM:\\s*(\\d+)", status)[1], file=sys.stderr)
"""


def rate(work: Callable[[], int]) -> float:
    """Units of work in a second of processor time, which other programs disturb least."""
    start = time.process_time()
    return work() / (time.process_time() - start)


def side_by_side(first: Callable[[], float], second: Callable[[], float]) -> tuple[float, ...]:
    """Median rates and their median ratio. Taking turns spreads any slow spell over both."""
    pairs = [(first(), second()) for _ in range(TURNS)]
    rows = [(a, b, a / b) for a, b in pairs]
    return tuple(map(statistics.median, zip(*rows, strict=True)))


def report(figures: str, ratio: float, target: str, met: bool) -> bool:
    print(f"{figures}\n    ratio {ratio:.2f}, target {target}: {'met' if met else 'MISSED'}")
    return met


def level(figures: str, ratio: float) -> bool:
    return report(figures, ratio, f"within {TOLERANCE:.0%}", abs(ratio - 1) <= TOLERANCE)


def sampling() -> bool:
    dealt = pyspiel.load_game("bridge(use_double_dummy_result=false)").new_initial_state()
    for card in range(52):
        dealt.apply_action(card)
    choose, draws = random.Random(1).choice, Auctions().samples(seed=1)

    def bid_out(states: list[pyspiel.State]) -> int:
        calls = 0
        for state in states:
            while (legal := state.legal_actions()) and legal[0] >= 52:  # below 52 are cards
                state.apply_action(choose(legal))
                calls += 1
        return calls

    def open_spiel() -> float:
        """Only the bidding is timed, not dealing or copying the cards."""
        states = [dealt.clone() for _ in range(2000)]
        return rate(lambda: bid_out(states))

    def uniform() -> float:
        return rate(lambda: sum(map(len, islice(draws, 500))))

    ours, theirs, ratio = side_by_side(uniform, open_spiel)
    figures = f"Calls a second: {ours:,.0f} uniform, {theirs:,.0f} by OpenSpiel's random bidding"
    return report(figures, ratio, "at least 2", ratio >= 2)


def paging() -> bool:
    auctions = Auctions()

    def turn_to(page: int) -> int:
        """Under many seeds, since the auctions of one page may happen to be long or short."""
        seeds = range(50)
        for seed in seeds:
            list(islice(auctions.samples(seed, skip=(page - 1) * PAGE), PAGE))
        return len(seeds)

    first, far, ratio = side_by_side(
        lambda: rate(lambda: turn_to(1)), lambda: rate(lambda: turn_to(1_000_000))
    )
    return level(
        f"Sample page 1: {1000 / first:.2f} ms; page 1,000,000: {1000 / far:.2f} ms", ratio
    )


def listing() -> bool:
    def peak_mb(n: int) -> float:
        command = [sys.executable, "-c", LISTING, "list", "--json", "-n", str(n)]
        done = subprocess.run(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )
        return int(done.stderr) / 1024

    few, many = peak_mb(1000), peak_mb(1_000_000)
    return level(f"Peak memory listing 1,000: {few:.1f} MB; 1,000,000: {many:.1f} MB", many / few)


if __name__ == "__main__":
    sys.exit(not all([sampling(), paging(), listing()]))
