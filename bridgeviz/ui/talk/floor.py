"""The steps that show single auctions: one at random, and one from the floor."""

import json
from functools import cache
from itertools import islice

from htpy import b, button, div, p

from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.bidding.calls import BIDS, DOUBLE, PASS, REDOUBLE, RUNG, show, show_calls
from bridgeviz.bidding.graph import graph
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.numerals import spoken
from bridgeviz.seats import COLUMNS
from bridgeviz.ui.charts.auctions import mean
from bridgeviz.ui.host import memo
from bridgeviz.ui.parts import diagrams
from bridgeviz.ui.talk.moving import FACTOR
from bridgeviz.ui.talk.step import Reveals, big, line, reveal

_EXAMPLE = ("1NT", PASS, "3NT")


def at_random(seed: int) -> Reveals:
    """Two auctions drawn at random, and what nearly all auctions are like."""
    game, usual = ALL_AUCTIONS, (*_EXAMPLE, PASS, PASS, PASS)
    yield reveal(
        "Put every legal auction in a hat. Ask how long the one that comes out will be.",
        div(".large")[diagrams.bidding_table(usual, "W")],
        line(f"This auction has {len(usual)} calls. Now draw one from them all."),
        line(big("How long will it be?")),
    )
    first, second = islice(game.samples(seed), 2)
    finding = f"One at random: {len(first)} calls, to {diagrams.result(first, 'W')}"
    note = "One drawn from all the legal auctions. Let them laugh."
    yield reveal(note, diagrams.climb(first, "W"), title=finding)

    another = diagrams.climb(second, "W")
    finding = f"Another: {len(second)} calls, to {diagrams.result(second, 'W')}"
    yield reveal("Another: that was no fluke.", another, title=finding)
    finding = f"The average auction has about {round(mean(memo.breakdown(game, 'length')))} calls"
    yield reveal("These two are ordinary. Sensible auctions are rare.", another, title=finding)

    contracts = memo.breakdown(game, "contract")
    top = [  # of a handful of auctions, in the proportions of them all
        contract
        for contract in ("7NTXX", "7NTX", "7NT")
        for _ in range(round(FACTOR * contracts[contract] / game.count))
    ]
    yield reveal(
        "Where they end. The cards play no part.",
        div(".endings")[(b[contract] for contract in (*top, "Lower"))],
        line(f"How every {FACTOR} auctions end, on average"),
        title=f"{len(top)} in {FACTOR} end in 7NT, most of them redoubled",
    )
    bids = sum(call in RUNG for call in second)
    finding = f"Nearly every bid gets made: here {bids} of the {len(BIDS)}"
    yield reveal("It is bid after bid. So how many auctions are there?", another, title=finding)


@cache  # every press sends it
def positions() -> str:
    """Every position of the auction as JSON, so that floor.js need not know which calls are legal.

    A position has the call that leads to it, the auctions that remain, the contract if it is over,
    and the positions that can come next.
    """
    game = graph(FULL_GAME)
    last_call = {there: call for moves in game.moves for call, there in moves.items()}
    remaining = game.ahead(game.contracts)
    rows = [
        [
            last_call.get(here, ""),
            spoken(remaining[here]).capitalize(),
            game.contracts.get(here, ""),
            list(moves.values()),
        ]
        for here, moves in enumerate(game.moves)
    ]
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":"))


def from_the_floor(dealer: str) -> Reveals:
    """A bidding box, and room for floor.js to draw the auction that is tapped in.

    For a speaker with only a clicker, one reveal supplies an opening and the next closes it.
    """
    box = [
        button(class_=None if call in RUNG else call, data_call=call)[show(call)]
        for call in (*BIDS, PASS, DOUBLE, REDOUBLE)
    ]
    edits = [button(".edit", data_call=edit)[edit] for edit in ("Undo", "Clear")]
    column = str(COLUMNS.index(dealer))
    floor = div(".floor", data_example="-".join(_EXAMPLE), data_column=column)[
        p(".line.remaining"),
        div(".beside")[
            div(".bids", role="group", aria_label="Bidding box")[box, edits],
            diagrams.bidding_table((), dealer),
        ],
    ]
    yield reveal("Tap in calls from the floor.", floor)
    yield reveal(f"With only a clicker: {show_calls(_EXAMPLE)}, unless you have begun one.", floor)
    yield reveal("Passes close it: one auction out of them all.", floor)
