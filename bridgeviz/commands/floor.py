"""`floor`: a number of play orders that no deal is below."""

import json
from argparse import Namespace

from bridgeviz.commands.flags import NUMBER, Commands, add_memory
from bridgeviz.commands.output import progress_bar, stopping_at_once
from bridgeviz.numerals import counted
from bridgeviz.play import floor


def declare(commands: Commands) -> None:
    command = commands.add("floor", _floor, "give a proved floor under every deal's play orders")
    add = command.add_argument
    add("--cards", type=NUMBER, default=13, metavar="N", help="in a hand and a suit (default 13)")
    add("--recompute", action="store_true", help="search afresh: two minutes or so for 13")
    add_memory(command)


def _floor(args: Namespace) -> None:
    if args.recompute:
        floor.check_budget(args.memory)
        with stopping_at_once(), progress_bar(100, "parts searched", logged=True) as bar:
            floors = floor.recompute(args.cards, lambda done: bar(int(100 * done), done))
    else:
        floors = floor.stored(args.cards)
    if args.json:
        print(json.dumps(floors.as_json()))
    else:
        print(f"No deal of {counted(args.cards, 'card')} each has fewer play orders than")
        print(f"  {floors.notrump:,} in notrump")
        print(f"  {floors.trumps:,} with trumps")
