"""`plays`: the play orders of one deal."""

import json
from argparse import Namespace

from bridgeviz.cards.deals import Deal
from bridgeviz.commands.flags import SEAT, STRAIN, Commands, add_memory
from bridgeviz.commands.output import progress_bar, stopping_at_once
from bridgeviz.numerals import compact
from bridgeviz.play.exact import count_plays


def declare(commands: Commands) -> None:
    plays = commands.add("plays", _plays, "count the play orders of a deal")
    add = plays.add_argument
    add("deal", nargs="+", metavar="DEAL", help="a deal or an ending, in PBN")
    add("--trump", type=STRAIN, required=True, help="S, H, D, C or NT")
    add("--leader", type=SEAT, required=True, metavar="SEAT", help="N, E, S or W")
    add("--estimate", action="store_true", help="sample instead, with a 95%% interval")
    add_memory(plays)


def _plays(args: Namespace) -> None:
    deal = Deal.parse(" ".join(args.deal))
    result: dict[str, object]
    if args.estimate:
        from bridgeviz.play.estimate import estimate_plays  # brings in NumPy

        guess = estimate_plays(deal, args.trump, args.leader)
        n, low, high = guess.count, guess.low, guess.high
        result = {"count": str(n), "exact": False, "low": str(low), "high": str(high)}
        text = f"about {compact(n)} (estimate; 95%: {compact(low)} to {compact(high)})"
    else:
        with stopping_at_once(), progress_bar(deal.tricks, "tricks") as bar:
            n = count_plays(deal, args.trump, args.leader, memory_mb=args.memory, progress=bar)
        result, text = {"count": str(n), "exact": True}, f"{n:,}"
    print(json.dumps(result) if args.json else text)
