"""`examples`: the example deals and their play orders."""

from argparse import Namespace

from bridgeviz.commands.flags import Commands, add_memory
from bridgeviz.commands.output import print_json_list, progress_bar, stopping_at_once
from bridgeviz.play.exact import count_plays
from bridgeviz.play.examples import STORED, stored_count
from bridgeviz.seats import GLYPHS, SEAT_NAMES


def declare(commands: Commands) -> None:
    command = commands.add("examples", _examples, "show the example deals and their play orders")
    command.add_argument("--recompute", action="store_true", help="count them afresh")
    add_memory(command)


def _examples(args: Namespace) -> None:
    counts = _recount(args.memory) if args.recompute else map(stored_count, STORED.values())
    rows = zip(STORED.items(), counts, strict=True)
    if args.json:
        print_json_list(
            {"name": name, "deal": str(deal), "trump": trump, "leader": leader, "count": str(count)}
            for (name, (deal, trump, leader)), count in rows
        )
    else:
        for (name, (deal, trump, leader)), count in rows:
            print(f"{name} ({GLYPHS[trump]}, {SEAT_NAMES[leader]} leads)\n  {deal}\n  {count:,}")


def _recount(memory_mb: int) -> list[int]:
    counts = []
    with stopping_at_once(), progress_bar(len(STORED), "deals") as bar:
        for done, start in enumerate(STORED.values()):
            bar(done, done / len(STORED))
            counts.append(count_plays(*start, memory_mb=memory_mb))
    return counts
