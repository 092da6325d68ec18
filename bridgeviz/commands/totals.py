"""`totals` and `floor`: the play orders of all deals added up, and a floor under each."""

import json
from argparse import Namespace

from bridgeviz.commands.flags import NUMBER, Commands, add_memory, memory_mb
from bridgeviz.commands.output import progress_bar
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import compact, counted, roughly
from bridgeviz.play import all_deals, floor


def declare(commands: Commands) -> None:
    for command in (
        commands.add("totals", _totals, "add up the play orders of all deals"),
        commands.add("floor", _floor, "give a proved floor under every deal's play orders"),
    ):
        add = command.add_argument
        add("--cards", type=NUMBER, default=13, metavar="N", help="in a hand and suit (default 13)")
        add("--recompute", action="store_true", help="work it out afresh: a minute or two for 13")
        add_memory(command)


def _totals(args: Namespace) -> None:
    if args.recompute:
        _check_budget("Working out these totals", all_deals.needed_mb(args.cards), memory_mb(args))
        with progress_bar(2 * args.cards, "tricks", logged=True) as bar:
            totals = all_deals.recompute(args.cards, bar)
    else:
        totals = all_deals.stored(args.cards)
    print(json.dumps(totals.as_json()) if args.json else _describe(totals))


def _describe(totals: all_deals.Totals) -> str:
    lines = [f"Deals of {counted(totals.cards, 'card')} each", f"  {totals.deals:,}"]
    for trump, strain in (("NT", "in notrump"), ("S", "with a given suit as trumps")):
        mean = totals.mean(trump)
        lines += [
            f"Play orders of them all, for one leader, {strain}",
            f"  {totals.total(trump):,}",
            f"  Mean for a deal, rounded: {roughly(mean) if mean < 1000 else compact(round(mean))}",
            f"  Shuffles with no revoke, rounded: 1 in {roughly(totals.shuffles_per_play(trump))}",
        ]
    if totals.cards == 13:
        lines += ["Whole games, for one dealer: deal, auction and play", f"  {totals.games:,}"]
    return "\n".join(lines)


def _floor(args: Namespace) -> None:
    if args.recompute:
        _check_budget("Searching for the floor", floor.NEEDED_MB, memory_mb(args))
        with progress_bar(100, "parts searched", logged=True) as bar:
            floors = floor.recompute(args.cards, lambda done: bar(int(100 * done), done))
    else:
        floors = floor.stored(args.cards)
    if args.json:
        print(json.dumps(floors.as_json()))
    else:
        print(f"No deal of {counted(args.cards, 'card')} each has fewer play orders than")
        print(f"  {floors.notrump:,} in notrump")
        print(f"  {floors.trumps:,} with trumps")


def _check_budget(work: str, needed: int, budget: int) -> None:
    if needed > budget:
        raise BridgeError(f"{work} needs {needed:,} MB of memory, and the budget is {budget:,} MB.")
