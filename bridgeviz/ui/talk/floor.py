"""The steps that show single auctions: one at random, and one from the floor."""

import json
from fractions import Fraction
from functools import lru_cache

from htpy import Node, b, button, div, p

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import BIDS, DOUBLE, PASS, REDOUBLE, RUNG, Calls, show, show_calls
from bridgeviz.bidding.graph import graph
from bridgeviz.bidding.laws import FULL_GAME, is_over, legal_calls, replay
from bridgeviz.numerals import compact
from bridgeviz.ui.charts.auctions import mean
from bridgeviz.ui.host import memo
from bridgeviz.ui.parts import diagrams
from bridgeviz.ui.talk.pictures import ROUTES
from bridgeviz.ui.talk.step import Step, big, line, reveal

_EXAMPLE = ("1NT", PASS, "3NT")


@lru_cache(maxsize=16)
def at_random(seed: int) -> Step:
    game = memo.shared(Auctions())
    contracts, draws = memo.breakdown(game, "contract"), game.samples(seed)

    def drawn() -> tuple[Node, str]:
        calls = next(draws)
        table = div(".long")[diagrams.bidding_table(calls, "W", blocks=3)]
        return table, f"{len(calls)} calls: {diagrams.result(calls, 'W')}"

    def share(*reached: str) -> Node:
        ending_so = sum(contracts[contract] for contract in reached)
        return b[str(Fraction(ending_so, game.count).limit_denominator(99))]

    (first, first_result), (second, second_result) = drawn(), drawn()
    average = round(mean(memo.breakdown(game, "length")))
    grand, redoubled = share("7NT", "7NTX", "7NTXX"), share("7NTXX")
    return Step(
        "An auction at random",
        (
            reveal(
                "Ask how long they think it will be.",
                diagrams.bidding_table((), "W", waiting=True),
                line("Every auction is equally likely."),
            ),
            reveal("Draw one, and let them laugh.", first, line(first_result)),
            reveal("Another: that was no fluke.", second, line(f"Again. {second_result}")),
            reveal(
                "The average length.", second, line("The average is about ", b[average], " calls")
            ),
            reveal(
                "Where they end.",
                second,
                line("Effectively ", grand, " end in 7NT, and ", redoubled, " in 7NTXX"),
            ),
            reveal(
                "Why: step 6 again. Nobody is looking at their cards.",
                second,
                line(f"Using a rung beats skipping it {len(ROUTES)} to 1"),
            ),
        ),
    )


def positions() -> str:
    """All that floor.js knows of the laws. For each position: the call that leads to it, the
    auctions that remain, the contract if it is over, and the positions that can come next."""
    game = graph(FULL_GAME)
    last_call = {there: call for moves in game.moves for call, there in moves.items()}
    remaining = game.ahead(game.contracts)
    rows = [
        [
            last_call.get(here, ""),
            compact(remaining[here]),
            show(game.contracts.get(here, "")),
            list(moves.values()),
        ]
        for here, moves in enumerate(game.moves)
    ]
    return json.dumps(rows, separators=(",", ":"))


def _floor(calls: Calls, dealer: str, does: str) -> Node:
    """floor.js redraws this for other calls, and what it `does` to those that were tapped."""
    legal = legal_calls(replay(calls))
    left = sum(memo.shared(Auctions()).next_calls(calls).values()) or 1
    remain = "auction remains" if left == 1 else "auctions remain"
    figure, words = compact(left), f" {remain}"
    if not legal:
        figure, words = diagrams.result(calls, dealer), f": 1 {remain}"
    box = (
        button(class_=None if call in RUNG else call, data_call=call)[show(call)]
        for call in (*BIDS, PASS, DOUBLE, REDOUBLE)
    )
    edits = (button(".edit", data_edit=edit)[edit] for edit in ("Undo", "Clear"))
    return div(
        ".floor",
        data_calls="-".join(calls),
        data_does=does,
        data_example="-".join(_EXAMPLE),
        data_column=str(diagrams.COLUMNS.index(dealer)),
    )[
        p(".line.remaining")[big(figure), words],
        div(".beside")[
            div(".bids", role="group", aria_label="Bidding box")[box, edits],
            diagrams.bidding_table(calls, dealer, blocks=1, waiting=bool(legal)),
        ],
    ]


@lru_cache(maxsize=16)
def from_the_floor(calls: Calls, dealer: str) -> Step:
    """A clicker alone can take this step: it supplies an opening, and then the closing passes."""
    opened = closed = calls or _EXAMPLE
    while not is_over(replay(closed)):
        closed += (PASS,)
    return Step(
        "Your auction",
        (
            reveal("Tap in calls from the floor.", _floor(calls, dealer, "keep")),
            reveal(
                f"With only a clicker: {show_calls(_EXAMPLE)}, unless you have begun one.",
                _floor(opened, dealer, "open"),
            ),
            reveal(
                "Passes close it: one auction out of them all.", _floor(closed, dealer, "close")
            ),
        ),
    )
