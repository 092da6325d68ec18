"""What each command does and prints."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import current_thread, main_thread

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import BIDS, Calls, contract, declarer
from bridgeviz.bidding.laws import Rules
from bridgeviz.cards.deals import Deal
from bridgeviz.formats.board import Board
from bridgeviz.formats.reader import MAX_FILE_BYTES, read_boards
from bridgeviz.numerals import compact
from bridgeviz.play.exact import Progress, count_plays
from bridgeviz.seeds import new_seed
from bridgeviz.table import BridgeError, quoted

MEMORY_MB = 2000
INTERRUPTED = 130  # the status that shells give for Ctrl-C
_WIPE = f"\r{'':50}\r"


def serve(args: Namespace) -> None:
    from bridgeviz.ui.host.launch import launch

    launch(args.command or "", args.address, args.port, not args.no_browser, args.memory, args.url)


def count(args: Namespace) -> None:
    auctions = _auctions(args)
    groups = auctions.by(args.by) if args.by else {}
    if args.json:
        by = {"by": {str(key): str(n) for key, n in groups.items()}} if args.by else {}
        print(json.dumps({"count": str(auctions.count), **by}))
    else:
        total = f"{auctions.count:,}"
        for key, n in groups.items():
            print(f"{key:<6}{n:>{len(total)},}")
        print(f"Total {total}" if args.by else total)
    _remark(auctions.why_empty())


def listing(args: Namespace) -> None:
    auctions = _auctions(args)
    numbers = range(args.start, args.start + args.n)
    _print_auctions(zip(numbers, auctions.listing(args.start), strict=False), args)
    _remark(auctions.why_empty())


def sample(args: Namespace) -> None:
    auctions = _auctions(args)
    seed = new_seed() if args.seed is None else args.seed
    draws = zip(range(args.n), auctions.samples(seed), strict=False)
    if args.seed is None:
        _remark(f"seed {seed}")
    _print_auctions(((auctions.number(calls), calls) for _, calls in draws), args)


def number(args: Namespace) -> None:
    n = _auctions(args).number(" ".join(args.calls))
    print(json.dumps({"number": str(n)}) if args.json else f"{n:,}")


def plays(args: Namespace) -> None:
    deal = Deal.parse(" ".join(args.deal))
    result: dict[str, object]
    if args.estimate:
        from bridgeviz.play.estimate import estimate_plays  # brings in NumPy

        guess = estimate_plays(deal, args.trump, args.leader)
        n, low, high = guess.count, guess.low, guess.high
        result = {"count": str(n), "exact": False, "low": str(low), "high": str(high)}
        text = f"about {compact(n)} (estimate; 95%: {compact(low)} to {compact(high)})"
    else:
        with _stopping_at_once(), _progress_bar(deal.tricks) as bar:
            n = count_plays(deal, args.trump, args.leader, memory_mb=args.memory, progress=bar)
        result, text = {"count": str(n), "exact": True}, f"{n:,}"
    print(json.dumps(result) if args.json else text)


def read(args: Namespace) -> None:
    try:
        with sys.stdin.buffer if args.file == "-" else Path(args.file).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)  # enough to see that it is too big
    except OSError as error:
        why = f"Cannot open {quoted(args.file, 80)}: {error.strerror}."
        hint = " Calls or a link go on standard input, with - for the file."
        raise BridgeError(why + hint * isinstance(error, FileNotFoundError)) from None
    boards = read_boards(data, language=args.language, dealer=args.dealer)
    if args.json:
        _print_json_list(board.as_json() for board in boards)
    else:
        print("\n\n".join(map(_describe, boards)))


def _auctions(args: Namespace) -> Auctions:
    bids = BIDS if args.bids is None else args.bids
    return Auctions(
        Rules(bids, args.doubling, args.uncontested, top=args.top),
        after=args.after,
        contract=args.contract,
        min_calls=args.min_calls,
        max_calls=args.max_calls,
    )


def _print_auctions(numbered: Iterable[tuple[int, Calls]], args: Namespace) -> None:
    rows = ((n, calls, contract(calls), declarer(calls, args.dealer)) for n, calls in numbered)
    if args.json:
        _print_json_list(
            {"number": str(n), "calls": calls, "contract": reached, "declarer": seat}
            for n, calls, reached, seat in rows
        )
    else:
        for n, calls, reached, seat in rows:
            print(n, " ".join(calls), f"{reached} by {seat}" if seat else "Passed out", sep="\t")


def _print_json_list(rows: Iterable[object]) -> None:
    """Row by row, so that a long list takes no memory."""
    print("[", end="")
    for i, row in enumerate(rows):
        print(",\n " if i else "", json.dumps(row), sep="", end="")
    print("]")


def _describe(board: Board) -> str:
    facts = {
        "Board": board.board,
        "Dealer": board.dealer,
        "Deal": board.deal,
        "Calls": " ".join(board.calls),
        "Contract": board.contract,
        "Declarer": board.declarer,
        "Reading": board.reading,
        "Or else": board.other and " ".join(board.other.calls),
        "Warning": board.warning,
        "Error": board.error,
    }
    return "\n".join(f"{name:<9}{fact}" for name, fact in facts.items() if fact)


def _remark(text: str | None) -> None:
    if text:
        print(text, file=sys.stderr)


@contextmanager
def _progress_bar(tricks: int) -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return

    def draw(done: int, fraction: float) -> None:
        bar = "#" * round(30 * fraction)
        sys.stderr.write(f"\r[{bar:<30}] {done} of {tricks} tricks")
        sys.stderr.flush()

    try:
        draw(0, 0)
        yield draw
    finally:
        sys.stderr.write(_WIPE)


@contextmanager
def _stopping_at_once() -> Iterator[None]:
    """KeyboardInterrupt would wait for the count's threads: seconds, while numba compiles."""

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
