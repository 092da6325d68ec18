"""`census`: show the stored counts of 1,000 random deals, or count them into a file."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import median_low

from bridgeviz.commands.flags import NUMBER, Commands, add_memory, memory_mb
from bridgeviz.commands.output import print_json_list, progress_bar
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.numerals import compact, counted
from bridgeviz.play import census


def declare(commands: Commands) -> None:
    command = commands.add("census", _census, "show the play orders of 1,000 random deals")
    add = command.add_argument
    add("--first", type=NUMBER, default=census.SEEDS[0], metavar="SEED", help="default 1")
    add("--last", type=NUMBER, default=census.SEEDS[-1], metavar="SEED", help="default 1000")
    add("--write", metavar="FILE", help="count the deals that this file lacks, and add them to it")
    add("--threads", type=NUMBER, metavar="N", help="for each count (default: one a core)")
    add_memory(command)


def _census(args: Namespace) -> None:
    seeds = range(args.first, args.last + 1)
    if not seeds:
        raise BridgeError(f"The first seed, {args.first:,}, is after the last, {args.last:,}.")
    if args.write is None:
        if args.first not in census.SEEDS or args.last not in census.SEEDS:
            raise BridgeError("Only seeds 1 to 1,000 are stored: count others with --write FILE.")
        known = census.rows()
    else:
        known = _complete(Path(args.write), seeds, args)
    _print([row for row in known if row.seed in seeds], args)


def _complete(path: Path, seeds: range, args: Namespace) -> tuple[census.CountedDeal, ...]:
    """Counts the seeds that a census file lacks, and gives all its rows.

    Each row is added once it is counted, so a run can stop anywhere and runs can share a file.
    """
    total = args.last - args.first + 1
    with progress_bar(total, "deals", logged=True) as bar:
        for done, seed in enumerate(seeds):
            bar(done, done / total)
            if seed not in {row.seed for row in _read(path)}:
                row = census.count_row(seed, memory_mb(args), args.threads)
                with path.open("a", encoding="utf-8") as file:
                    file.write(row.line())
    return _read(path)


def _read(path: Path) -> tuple[census.CountedDeal, ...]:
    """The rows of a census file so far. A file that is new or empty gets its heading."""
    try:
        with path.open("a+", encoding="utf-8", errors="replace") as file:
            if not file.tell():
                file.write(census.HEADING)
            file.seek(0)
            return census.parse_rows(file)
    except OSError as error:
        raise BridgeError(f"Cannot open {quoted(str(path), 80)}: {error.strerror}.") from None


def _print(rows: Sequence[census.CountedDeal], args: Namespace) -> None:
    if args.json:
        print_json_list(
            {
                "seed": str(row.seed),
                "deal": str(row.deal),
                "notrump": str(row.notrump),
                "trumps": str(row.trumps),
            }
            for row in rows
        )
        return
    print(f"Play orders of {counted(len(rows), 'random deal')}, with West on lead")
    print(f"{'':9}{'Notrump':14}Spades")
    for name, pick in (("Fewest", min), ("Typical", median_low), ("Most", max)):
        notrump, trumps = (pick([row.count(trump) for row in rows]) for trump in ("NT", "S"))
        print(f"{name:9}{compact(notrump):14}{compact(trumps)}")
