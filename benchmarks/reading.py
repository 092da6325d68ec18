"""Is reading linear, whatever the input? Run: python -m benchmarks.reading [KB]

Each ordinary or contrived input is read at one size and at ten times that size, by default the
largest allowed. A ratio above LINEAR is a miss, and after any miss the exit status is 1.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from urllib.parse import quote

from bridgeviz.board.board import Board
from bridgeviz.cards.deals import Deal
from bridgeviz.errors import BridgeError
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.formats.reader import MAX_FILE_BYTES, MAX_TYPED_CHARS, read_boards
from bridgeviz.play import laws
from bridgeviz.seats import STRAINS, SUITS

LINEAR = 20
NOISE = 0.005  # seconds; a shorter time says nothing
CALLS = ("1H", "1S", "X", "2S", "3H", "P", "4H", "X", "P", "P", "P")
AUCTION = '[Auction "N"]\n'
LINK = "https://www.bridgebase.com/tools/handviewer.html?"
DEALS = 200  # different ones, which a long file repeats


@cache
def board(number: int) -> Board:
    """A board with a deal, 11 calls and all 52 cards."""
    deal = Deal.random(number)
    position, cards = laws.start(deal, "H", "E"), []
    while legal := laws.legal_cards(position):
        cards.append(legal[0])
        position = laws.advance(position, legal[0])
    return Board(str(number + 1), "N", deal, CALLS, cards=tuple(cards))


def md(number: int) -> str:
    deal = Deal.random(number)
    hands = ("".join(suit + deal.holding(seat, suit) for suit in SUITS) for seat in "SWN")
    return f"md|3{','.join(hands)},|"


@cache
def lin_line(number: int) -> str:
    calls = "".join(f"mb|{call}|" for call in CALLS)
    cards = "".join(f"pc|{card}|" for card in board(number).cards)
    return f"qx|o{number + 1}|{md(number)}{calls}{cards}"


def pbn(boards: int) -> str:
    return write_pbn(board(n % DEALS) for n in range(boards))


def lin(boards: int) -> str:
    return "\n".join(lin_line(n % DEALS) for n in range(boards))


def links(boards: int) -> str:
    return "\n".join(f"{LINK}lin={quote(line)}" for line in lin(boards).split("\n"))


LONGEST_AUCTION = "ppp" + "".join(f"{n}{s[0]}ppdpprpp" for n in range(1, 8) for s in STRAINS) + "p"
PLAY = "".join(board(0).cards)
PBN_PLAY = write_pbn([board(0)]).partition("[Play")[2]

# What comes first, and the piece that is repeated to fill the input.
FILES = {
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
    "empty LIN boards": ("", "md|1|"),
    "small LIN boards": ("", "md|1|mb|1cp1dp1hp1sp2cp2dp2hp2sp3cp3dppp|"),
    "empty LIN rooms": ("md|1|", "qx||"),
    "empty PBN games": (AUCTION, '[A""]\n\n'),
    "second tables": (f'[Deal "{Deal.at(1)}"]\n', f"{AUCTION}1C X XX 1D X XX 2C X AP\n\n"),
    "small endings": ("", '[Deal "N:AK... .AK.. ..AK. ...AK"]      \n'),
    "longest auctions": ("", f"md|1|mb|{LONGEST_AUCTION}|"),
    "packed LIN plays": (f"qx|o1|{md(0)}", f"qx|o1|mb|1hppp|pc|{PLAY}|"),
    "packed PBN plays": (f'[Deal "##{board(0).deal}"]', f'[Contract "H"][Play{PBN_PLAY}\n'),
    "endless play": (md(0), "pc|SA|"),
    "endless undoing": (md(0), "mb|p|ub|1|"),
    "endless revealing": (md(0), "md|0SA,SK,SQ|md|0|"),
    "endless passes": ("md|1|mb|", "p"),
    "endless unknown calls": (AUCTION, "z "),
    "tiny links": ("", "?a=pp\n"),
    "links with no hand": ("", "?lin=\n"),
    "a link of short lines": (LINK + "a=", "p\n"),
    "a link of bars": (LINK + "lin=", "\n" * 79 + "|"),
    "a link of escapes": (LINK + "lin=", "%25"),
    "a link of parameters": (LINK, "&a="),
    "quoted lines": (AUCTION, ">\n"),
    "surrogates": (AUCTION, "\ud83c\udf40"),
    "games on one line": (AUCTION, '[Deal ""] '),
    "repeated tags": (AUCTION, '[Auction "N"] *\n'),
    "half notes": (AUCTION, "1111111111"),
    "a deal to a line": ("", f"{Deal.at(10**20)}\n"),
    "lines of dots": ("", "2." * 99 + "\n"),
    "lines of ranks": ("", "2" * 199 + "\n"),
}
TYPED = {
    "calls run together": ("", "1c"),
    "calls that end badly": ("", "1 c" * 300 + "z "),
    "unclosed brackets": ("1C ", "([{"),
    "one call to a line": ("W N E S\n", "P\n"),
    "a huge row": ("W,N,E,S\n", "P,"),
    "seats": ("", "N 1C "),
    "remarks": ("1C\n", "some words\n"),
    "notes": ("1C (P) ", "(1 z)"),
    "notes like calls": ("1C (P) ", "(1D z)"),
    "hands": ("", "A... "),
    "half hands": ("", "S A K Q J H A K Q J D A K Q J z "),
    "columns of ranks": ("", "2 3  4 5\n"),
    "columns of marks": ("", "S H D C\n"),
    "dealers": ("", "dealer z "),
    "spaces": ("1C", " "),
    "passes run together": ("", "pppp "),
    "dashes": ("1C", " -"),
    "replies": ("1C AP\n", "ok\n"),
    "slips": ("", "1z\n"),
    "remarks among calls": ("1C\n", "some words\nP\n"),
    "bad ranks": ("", "♠AZ "),
    "footnotes": ("1C* P\n", "* z z\n"),
    "glyphs": ("", "♠ "),
}


def filling(start: str, piece: str, size: int) -> bytes:
    first, repeated = (text.encode(errors="surrogatepass") for text in (start, piece))
    return first + repeated * ((size - len(first)) // len(repeated))


def read(data: bytes) -> list[Board]:
    with suppress(BridgeError):
        return read_boards(data)
    return []


def seconds(data: bytes) -> float:
    """The processor time to read this. A small input is read thrice, and the best is taken."""
    times = []
    for _ in range(3 if len(data) < 100_000 else 1):
        start = time.process_time()
        read(data)
        times.append(time.process_time() - start)
    return min(times)


def peak_mb(data: bytes) -> float:
    tracemalloc.start()
    read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def report(name: str, figures: str, *, met: bool) -> bool:
    print(f"  {name:28}{figures}{'' if met else '  MISS'}", flush=True)
    return met


def is_linear(name: str, make: Callable[[int], str]) -> bool:
    small, large = make(100).encode(), make(1000).encode()
    whole = [len(board.cards) for board in read(large)] == [52] * 1000
    taken, peak = seconds(large), peak_mb(large)
    ratios = taken / seconds(small), peak / peak_mb(small)
    figures = f"{taken:6.2f} s  ×{ratios[0]:<5.1f}{peak:6.1f} MB  ×{ratios[1]:.1f}"
    return report(name, figures, met=whole and max(ratios) <= LINEAR)


def are_linear(inputs: dict[str, tuple[str, str]], size: int) -> bool:
    print(f"Contrived inputs of {size:,} bytes, and the ratio to a tenth of that")
    met = []
    for name, parts in inputs.items():
        taken = seconds(filling(*parts, size))
        ratio = taken / max(NOISE, seconds(filling(*parts, size // 10)))
        met.append(report(name, f"{taken:6.2f} s  ×{ratio:.1f}", met=ratio <= LINEAR))
    return all(met)


def main() -> int:
    size = int(sys.argv[1]) * 1000 if sys.argv[1:] else MAX_FILE_BYTES
    print("1,000 boards, and the ratio to 100")
    met = [is_linear(name, make) for name, make in {"PBN": pbn, "LIN": lin, "links": links}.items()]
    met += [are_linear(FILES, size), are_linear(TYPED, MAX_TYPED_CHARS)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
