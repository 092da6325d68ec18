"""`plays`: the play orders of one deal, counted, numbered and drawn."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice

import bridgeviz
from bridgeviz.cards.deals import Deal
from bridgeviz.commands.flags import NUMBER, SEAT, STRAIN, Commands, add_memory, memory_mb
from bridgeviz.commands.output import print_count, print_json_list, progress_bar, remark
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import compact, counted
from bridgeviz.play.laws import Cards, Start
from bridgeviz.play.plays import BREAKDOWNS, Plays
from bridgeviz.seeds import new_seed


def declare(commands: Commands) -> None:
    plays = commands.add("plays", _plays, "count, number or draw the play orders of a deal")
    add = plays.add_argument
    add("deal", nargs="+", metavar="DEAL", help="a deal or an ending, in PBN")
    add("--trump", type=STRAIN, required=True, help="S, H, D, C or NT")
    add("--leader", type=SEAT, required=True, metavar="SEAT", help="N, E, S or W")
    add("--after", default="", metavar="CARDS", help='only the plays that begin so: "S3 SA"')
    ask = plays.add_mutually_exclusive_group().add_argument
    ask("--by", choices=BREAKDOWNS, help="break down by North-South's tricks or the next card")
    ask("--at", type=NUMBER, metavar="N", help="give the play with this number")
    ask("--number", metavar="CARDS", help="give this play's number")
    ask("--estimate", action="store_true", help="estimate the count, with a 95%% interval")
    ask("--sample", action="store_true", help="draw plays, all equally likely")
    add("-n", type=NUMBER, metavar="K", help="how many to draw (default 1)")
    add("--seed", type=NUMBER, metavar="S", help="repeats a draw")
    add_memory(plays)


def _plays(args: Namespace) -> None:
    start = Start(Deal.parse(" ".join(args.deal)), args.trump, args.leader)
    if not args.sample and (args.n is not None or args.seed is not None):
        raise BridgeError("-n and --seed go with --sample.")
    if args.estimate:
        _estimate(start, args)
    elif args.sample:
        _sample(start, args)
    elif args.at is not None:
        _print_plays(start, [args.at], args)
    elif args.number is not None:
        _number(start, args)
    else:
        _count(start, args)


@contextmanager
def _counting(start: Start, args: Namespace) -> Iterator[Plays]:
    """The plays asked for, with a progress bar that is wiped before anything is printed."""
    tricks = start.after(args.after).tricks_left
    with progress_bar(tricks, "tricks") as bar:
        yield Plays(*start, after=args.after, memory_mb=memory_mb(args), progress=bar)


def _count(start: Start, args: Namespace) -> None:
    with _counting(start, args) as plays:
        groups = plays.by(args.by) if args.by else None
        count = sum(groups.values()) if groups else plays.count
    print_count(count, groups, args.json, exact=True)


def _estimate(start: Start, args: Namespace) -> None:
    if args.after:
        raise BridgeError("--estimate is for a whole deal or ending, and cannot take --after.")
    guess = bridgeviz.estimate_plays(*start)
    n, low, high = guess.count, guess.low, guess.high
    if args.json:
        print(json.dumps({"count": str(n), "exact": False, "low": str(low), "high": str(high)}))
    else:
        print(f"about {compact(n)} (estimate; 95%: {compact(low)} to {compact(high)})")


def _number(start: Start, args: Namespace) -> None:
    with _counting(start, args) as plays:
        n = plays.number(args.number)
    print(json.dumps({"number": str(n)}) if args.json else f"{n:,}")


def _sample(start: Start, args: Namespace) -> None:
    seed = new_seed() if args.seed is None else args.seed
    with _counting(start, args) as plays:
        _ = plays.count  # now, while the bar is up
    if args.seed is None:
        remark(f"seed {seed}")
    draws = zip(range(1 if args.n is None else args.n), plays.sample_numbers(seed), strict=False)
    _print_plays(start, (number for _, number in draws), args)


def _print_plays(start: Start, numbers: Iterable[int], args: Namespace) -> None:
    def find(number: int) -> tuple[int, Cards, int]:
        with _counting(start, args) as plays:
            cards = plays.at(number)
        return number, cards, start.after(cards).north_south

    found = map(find, numbers)
    rows = chain(list(islice(found, 1)), found)  # a refusal comes before any output
    if args.json:
        print_json_list({"number": str(n), "cards": cards, "tricks": won} for n, cards, won in rows)
    else:
        for n, cards, won in rows:
            print(n, " ".join(cards), f"{counted(won, 'trick')} to N-S", sep="\t", flush=True)
