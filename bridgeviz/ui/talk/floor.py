"""The steps that show single auctions: one at random, and one from the floor."""

import json
from fractions import Fraction
from functools import cache

from htpy import Node, b, button, div, noscript, p

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import BIDS, DOUBLE, PASS, REDOUBLE, RUNG, Calls, show, show_calls
from bridgeviz.bidding.graph import graph
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.numerals import compact, spoken
from bridgeviz.ui.charts.auctions import mean
from bridgeviz.ui.host import memo
from bridgeviz.ui.parts import diagrams
from bridgeviz.ui.talk.pictures import ROUTES
from bridgeviz.ui.talk.step import Step, line, reveal

_EXAMPLE = ("1NT", PASS, "3NT")


def at_random(seed: int) -> Step:
    """Two auctions drawn at random, and what nearly all auctions are like."""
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
                line("About ", grand, " end in 7NT, and ", redoubled, " in 7NTXX"),
            ),
            reveal(
                f"Why: {len(ROUTES)} routes reach a bid, and one skips it. The cards play no part.",
                second,
                line("Nearly every bid gets made"),
            ),
        ),
    )


@cache  # every press sends it
def positions() -> str:
    """Every position of the auction as JSON, so that floor.js need not know which calls are legal.

    A position has the call that leads to it, the auctions that remain (in words and in figures),
    the contract if it is over, and the positions that can come next.
    """
    game = graph(FULL_GAME)
    last_call = {there: call for moves in game.moves for call, there in moves.items()}
    remaining = game.ahead(game.contracts)
    rows = [
        [
            last_call.get(here, ""),
            spoken(remaining[here]).capitalize(),
            compact(remaining[here]),
            game.contracts.get(here, ""),
            list(moves.values()),
        ]
        for here, moves in enumerate(game.moves)
    ]
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":"))


def from_the_floor(calls: Calls, dealer: str) -> Step:
    """A bidding box, and room for floor.js to draw the auction that is tapped in.

    For a speaker with only a clicker, one reveal supplies an opening and the next closes it.
    """
    box = [
        button(class_=None if call in RUNG else call, data_call=call)[show(call)]
        for call in (*BIDS, PASS, DOUBLE, REDOUBLE)
    ]
    edits = [button(".edit", data_call=edit)[edit] for edit in ("Undo", "Clear")]
    left = sum(memo.shared(Auctions()).next_calls(calls).values())  # for a page with no scripts
    so_far = show_calls(calls) or "No calls yet"
    floor = div(
        ".floor",
        data_own=dealer,  # so that a tap does not redraw the box from under the keyboard's focus
        data_example="-".join(_EXAMPLE),
        data_column=str(diagrams.COLUMNS.index(dealer)),
    )[
        p(".line.remaining"),
        noscript[line(so_far, left > 1 and f": {compact(left)} auctions remain")],
        div(".beside")[
            div(".bids", role="group", aria_label="Bidding box")[box, edits],
            diagrams.bidding_table((), dealer),
        ],
    ]
    notes = (
        "Tap in calls from the floor.",
        f"With only a clicker: {show_calls(_EXAMPLE)}, unless you have begun one.",
        "Passes close it: one auction out of them all.",
    )
    return Step("Your auction", tuple(reveal(note, floor) for note in notes))
