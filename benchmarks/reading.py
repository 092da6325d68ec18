"""Do time and memory grow linearly with the input? Run: python -m benchmarks.reading

Each input is read at one size and at ten times that size. Linear growth gives ratios near 10 and
quadratic growth near 100; a ratio above LIMIT is a miss, and the exit status is then 1.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from urllib.parse import quote

from bridgeviz.cards.deals import Deal
from bridgeviz.formats.board import Board
from bridgeviz.formats.pbn_writer import write_pbn
from bridgeviz.formats.reader import MAX_TYPED_CHARS, read_boards
from bridgeviz.table import SUITS, BridgeError

LIMIT = 20
AWKWARD_SIZE = 500_000  # enough to show a quadratic step, and quick under tracemalloc
CALLS = ("1H", "1S", "X", "2S", "3H", "P", "4H", "X", "P", "P", "P")
AUCTION = '[Auction "N"]\n'
LINK = "https://www.bridgebase.com/tools/handviewer.html?"

# What comes first, and the piece that is repeated to fill the input.
AWKWARD_FILES = {
    "one huge line": (AUCTION, "1C Pass "),
    "one huge tag": ('[Deal "', "N:A.K\\"),
    "unclosed braces": (AUCTION, "{"),
    "unclosed braces among tags": (AUCTION, '{\n[Note ""]\n'),
    "unclosed tags": (AUCTION, '[Deal "\n'),
    "unclosed quotes": (AUCTION, '"[ '),
    "empty lines": (AUCTION + "{{", "\r \n"),
    "inherited tags": (f'[Deal "##{Deal.at(1)}"]\n\n', '[Board "#"]\n[Dealer "N"]\n\n'),
    "endless LIN auction": ("md|1|", "mb|p|"),
    "unclosed LIN remarks": ("mb|", "({"),
    "bare pipes": ("md|", "|"),
    "one huge link": (LINK + "lin=", "mb%7Cp%7C\n"),
    "repeated parameters": (LINK, "a=1cp&"),
    "repeated queries": (LINK, "?x=\n"),
}
AWKWARD_TYPED = {
    "calls run together": ("", "1c"),
    "calls that end badly": ("", "1 c" * 300 + "z "),
    "unclosed brackets": ("1C ", "([{"),
    "one call to a line": ("W N E S\n", "P\n"),
    "a huge row": ("W,N,E,S\n", "P,"),
    "seats": ("", "N 1C "),
    "remarks": ("1C\n", "some words\n"),
}


@cache
def deal(number: int) -> Deal:
    return Deal.random(number)


def pbn(boards: int) -> str:
    return write_pbn(Board(str(n), "N", deal(n), CALLS) for n in range(1, boards + 1))


def lin_line(number: int) -> str:
    hands = ("".join(suit + deal(number).holding(seat, suit) for suit in SUITS) for seat in "SWN")
    return f"qx|o{number}|md|3{','.join(hands)},|" + "".join(f"mb|{call}|" for call in CALLS)


def lin(boards: int) -> str:
    return "\n".join(lin_line(n) for n in range(1, boards + 1))


def links(boards: int) -> str:
    return "\n".join(f"{LINK}lin={quote(line)}" for line in lin(boards).split("\n"))


def filling(start: str, piece: str) -> Callable[[int], str]:
    return lambda size: start + piece * ((size - len(start)) // len(piece))


def read(data: bytes) -> list[Board]:
    with suppress(BridgeError):
        return read_boards(data)
    return []


def cost(data: bytes, repeats: int) -> tuple[float, int]:
    """Processor seconds for one reading, and the peak of memory in bytes."""
    start = time.process_time()
    for _ in range(repeats):
        read(data)
    seconds = (time.process_time() - start) / repeats
    tracemalloc.start()
    read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def is_linear(name: str, make: Callable[[int], str], size: int) -> bool:
    small_time, small_peak = cost(make(size // 10).encode(), repeats=5)
    seconds, peak = cost(make(size).encode(), repeats=1)
    ratios = seconds / small_time, peak / small_peak
    met = max(ratios) <= LIMIT
    print(
        f"  {name:28}{small_time:7.3f} s{seconds:7.3f} s  ×{ratios[0]:<5.1f}"
        f"{small_peak / 2**20:7.1f} MB{peak / 2**20:7.1f} MB  ×{ratios[1]:<5.1f}"
        f"{'' if met else 'MISS'}",
        flush=True,
    )
    return met


def main() -> int:
    met = []
    print("1,000 and 10,000 boards")
    for name, make in {"PBN": pbn, "LIN": lin, "links": links}.items():
        met.append(is_linear(name, make, 10_000))
        if sum(board.contract == "4HX" for board in read(make(10_000).encode())) != 10_000:
            print(f"  {name}: MISS, not every board was read")
            met.append(False)
    for limit, kinds in ((AWKWARD_SIZE, AWKWARD_FILES), (MAX_TYPED_CHARS, AWKWARD_TYPED)):
        print(f"Awkward input of {limit // 10:,} and {limit:,} characters")
        met += [is_linear(name, filling(*parts), limit) for name, parts in kinds.items()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
