"""`examples`: the example deals and their play orders."""

from argparse import Namespace

from bridgeviz.commands.flags import Commands, add_memory
from bridgeviz.commands.output import print_json_list, progress_bar, stopping_at_once
from bridgeviz.play.choices import Table
from bridgeviz.play.examples import STORED, stored_plays, stored_table
from bridgeviz.play.laws import Start
from bridgeviz.play.plays import Plays
from bridgeviz.seats import GLYPHS, SEAT_NAMES


def declare(commands: Commands) -> None:
    command = commands.add("examples", _examples, "show the example deals and their play orders")
    command.add_argument("--recompute", action="store_true", help="count them afresh")
    add_memory(command)


def _examples(args: Namespace) -> None:
    tables = _recount(args.memory) if args.recompute else map(_stored, STORED.values())
    rows = zip(STORED.items(), tables, strict=True)
    if args.json:
        print_json_list(_as_json(name, start, tables) for (name, start), tables in rows)
    else:
        for (name, (deal, trump, leader)), (leads, *_) in rows:
            terms = f"{GLYPHS[trump]}, {SEAT_NAMES[leader]} leads"
            print(f"{name} ({terms})\n  {deal}\n  {sum(leads.values()):,}")


def _as_json(name: str, start: Start, tables: list[Table]) -> dict[str, object]:
    return {
        "name": name,
        "deal": str(start.deal),
        "trump": start.trump,
        "leader": start.leader,
        "count": str(sum(tables[0].values())),
        "next_cards": [{card: str(count) for card, count in table.items()} for table in tables],
    }


def _stored(start: Start) -> list[Table]:
    return [stored_table(start, cards) or {} for cards in stored_plays(start)]


def _recount(memory_mb: int) -> list[list[Table]]:
    tables = []
    with stopping_at_once(), progress_bar(len(STORED), "deals") as bar:
        for done, start in enumerate(STORED.values()):
            bar(done, done / len(STORED))
            plays = Plays(*start, memory_mb=memory_mb)
            tables.append([plays.next_cards(cards) for cards in stored_plays(start)])
    return tables
