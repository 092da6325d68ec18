"""Does a file cost more than its boards counted one by one? Run: python -m benchmarks.boards

`bridgeviz boards` is given 32 random deals, each at two tables, in a process that has already
counted. It may take no more processor time than 32 single counts, give or take NOISE.
"""

import io
import json
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

from bridgeviz import Deal, count_plays
from bridgeviz.board.board import Board
from bridgeviz.cli import main as bridgeviz
from bridgeviz.formats.pbn.writer import write_pbn

BOARDS = 32
NOISE = 0.05  # between two runs of the same counts


def ranked_counts(deals: list[Deal]) -> list[int]:
    """What the command prints for the open room of a match on these deals."""
    boards = [
        Board(str(number), deal=deal, table=room)
        for room in ("Open", "Closed")
        for number, deal in enumerate(deals, 1)
    ]
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as printed:
        file = Path(folder) / "match.pbn"
        file.write_bytes(write_pbn(boards).encode())
        bridgeviz(["boards", str(file), "--json"])
    return [int(row["count"]) for row in json.loads(printed.getvalue())[: len(deals)]]


def main() -> int:
    deals = [Deal.random(seed) for seed in range(BOARDS)]
    ranked_counts([Deal.random(BOARDS)])  # loads and compiles everything
    started = time.process_time()
    single = [count_plays(deal, "NT", "W") for deal in deals]
    halfway = time.process_time()
    together = ranked_counts(deals)
    alone, in_file = halfway - started, time.process_time() - halfway
    met = together == single and in_file <= (1 + NOISE) * alone
    print(f"{BOARDS} single counts: {alone:.1f} s")
    print(f"A file of them at two tables: {in_file:.1f} s, ×{in_file / alone:.2f}")
    if not met:
        print("MISS")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
