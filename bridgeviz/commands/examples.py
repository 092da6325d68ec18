"""`examples`: the example deals and their play orders."""

from argparse import Namespace
from typing import Any

from bridgeviz.commands.flags import Commands, add_memory, memory_mb
from bridgeviz.commands.output import print_json_list, progress_bar
from bridgeviz.play.examples import SAMPLE, STORED, stored_plays, stored_rows
from bridgeviz.play.laws import Start
from bridgeviz.play.plays import Plays
from bridgeviz.seats import GLYPHS, SEAT_NAMES


def declare(commands: Commands) -> None:
    command = commands.add("examples", _examples, "show the example deals and their play orders")
    command.add_argument("--recompute", action="store_true", help="count them afresh")
    add_memory(command)


def _examples(args: Namespace) -> None:
    rows = _recount(memory_mb(args)) if args.recompute else list(stored_rows().values())
    if args.json:
        print_json_list(rows)
        return
    for row in rows:
        terms = f"{GLYPHS[row['trump']]}, {SEAT_NAMES[row['leader']]} leads"
        print(f"{row['name']} ({terms})\n  {row['deal']}\n  {int(row['count']):,}")


def _recount(memory_mb: int) -> list[dict[str, Any]]:
    rows = []
    with progress_bar(len(STORED), "deals") as bar:
        for done, (name, start) in enumerate(STORED.items()):
            bar(done, done / len(STORED))
            rows.append(_row(name, start, Plays(*start, memory_mb=memory_mb)))
    return rows


def _row(name: str, start: Start, plays: Plays) -> dict[str, Any]:
    tables = [plays.next_cards(cards) for cards in stored_plays(start)]
    row: dict[str, Any] = {
        "name": name,
        "deal": str(start.deal),
        "trump": start.trump,
        "leader": start.leader,
        "count": str(sum(tables[0].values())),
        "next_cards": [{card: str(count) for card, count in table.items()} for table in tables],
    }
    if start == SAMPLE:
        row["by_tricks"] = {str(won): str(count) for won, count in plays.by("tricks").items()}
    return row
