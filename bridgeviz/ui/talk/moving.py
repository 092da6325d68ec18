"""Figures that move under the finger with no server: moving.js takes each from stop to stop.

Each is drawn at one of its stops, and so reads with no script and on paper.
"""

import json
from collections.abc import Mapping, Sequence
from itertools import accumulate, islice

import htpy as h
from htpy import Element, Node, b, button, div, li, p, span, table, td, th, tr, ul

from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.bidding.calls import BIDS, PASS, Calls, show
from bridgeviz.bidding.formulas import factor, growth
from bridgeviz.bidding.laws import FULL_GAME, is_over, replay
from bridgeviz.bidding.routes import links
from bridgeviz.play.bounds import MOST_PLAYS
from bridgeviz.scale import AUCTIONS, FLOOR, Quantity
from bridgeviz.seats import COLUMNS, SEAT_NAMES
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit.html import cached
from bridgeviz.ui.parts.diagrams import bidding_table, climb, result, run_of
from bridgeviz.ui.parts.written_out import number_bar, written_out

STARTS, ROUTES, ENDINGS = links(FULL_GAME)
FACTOR, COUNTS = factor(FULL_GAME), growth(FULL_GAME)

# These are cited, not computed: docs/counting.md says how they were found.
RECORDED, RECORDED_MEDIAN, RECORDED_LONGEST = 51_000, 11, 43
SOURCE = (
    f"Of about {RECORDED:,} auctions in ContractBridge/pbn-files on GitHub, mostly from "
    f"championships, half had {RECORDED_MEDIAN} calls or fewer. Some lack their opening passes, "
    f"some are robots' and some are repeats, and {RECORDED_LONGEST} is no world record."
)

NO_LIMIT = 101  # the slider's last stop, just past every turning point
_DRAWS = 5


def _figure(name: str, stop: int, *parts: Node, counts: Sequence[int] = ()) -> Element:
    """A figure at this stop. Its number of auctions, if it has one, goes through `counts`."""
    written = bool(counts) and json.dumps([f"{count:,}" for count in counts])
    return div(class_=["moving", name], style=f"--stop:{stop}", data_counts=written)[parts]


def _in_turn(parts: Mapping[int, Node], stop: int) -> Element:
    """Parts that take turns in one place, each from its own stop until the next one's."""
    shown = max(first for first in parts if first <= stop)
    return div(".in-turn", aria_live="polite")[
        (div(class_={"away": n != shown}, data_from=str(n))[parts[n]] for n in sorted(parts))
    ]


def _choice(words: Node, stop: int, now: int) -> Element:
    return button(type="button", data_stop=str(stop), aria_pressed=json.dumps(stop == now))[words]


def rivals(plays: Quantity) -> tuple[Element, Element]:
    """The ways to play the club's deal and the wildest, written out."""
    return (
        number_bar("Ways to play this deal", plays.value, "play", plays.kind),
        number_bar("Ways to play the wildest deal", MOST_PLAYS, "play"),
    )


@cached
def one_club() -> Element:
    """The auctions of 1♣ alone, by start and ending, and the one that is tapped at the table."""
    auctions = [(PASS,) * 4, *((*start, "1C", *ending) for start in STARTS for ending in ENDINGS)]
    now = auctions.index(("1C", *ENDINGS[1]))

    def cell(calls: Calls) -> Element:
        return td[_choice(auctions.index(calls) + 1, auctions.index(calls), now)]

    def row(ending: Calls) -> Element:
        name = th(scope="row")[run_of(("1C", *ending[:-3])), ", all\xa0pass"]
        return tr[name, (cell((*start, "1C", *ending)) for start in STARTS)]

    grid = table(".frames-to-tap")[
        tr[th(scope="col")["Opened by"], (th(scope="col")[SEAT_NAMES[s]] for s in COLUMNS)],
        tr[th(scope="row")["Passed out"], cell(auctions[0])(colspan=len(STARTS))],
        map(row, ENDINGS),
    ]
    tables = {
        n: (p[b[f"Auction {n + 1}"], ": ", result(calls, "W")], bidding_table(calls, "W"))
        for n, calls in enumerate(auctions)
    }
    return _figure("one-club", now, _in_turn(tables, now), grid)


def bidding_box(plays: Quantity) -> Element:
    """A bidding box whose top bid sets the number of auctions, beside the ways to play."""
    counts = list(COUNTS.values())
    ahead = next(rung for rung, count in enumerate(counts) if count > plays.value)
    standing = {0: "Bidding is not ahead yet", ahead: f"Bidding is ahead from {show(BIDS[ahead])}"}
    bids = (_choice(show(bid), rung, 0) for rung, bid in enumerate(BIDS))
    bars = written_out(number_bar("Ways to bid", counts[0], out_of=AUCTIONS), rivals(plays)[0])
    box = div(".bids", role="group", aria_label="The highest bid allowed")[bids]
    return _figure("climb-the-box", 0, bars, _in_turn(standing, 0), box, counts=counts)


@cached
def at_random(seed: int) -> Element:
    """A few auctions drawn at random, one at a time."""

    def drawn(n: int, calls: Calls) -> Node:
        which = span(".hint")[f"Draw {n + 1} of {_DRAWS}: "]
        return p[which, b[f"{len(calls)} calls"], ", ", result(calls, "W")], climb(calls, "W")

    draws = islice(ALL_AUCTIONS.samples(seed), _DRAWS)
    tables = {n: drawn(n, calls) for n, calls in enumerate(draws)}
    another = button(".primary", type="button", data_out_of=_DRAWS)["Draw another"]
    return _figure("at-random", 0, another, _in_turn(tables, 0))


def up_to() -> dict[int, int]:
    """How many auctions have at most so many calls."""
    by_length = memo.breakdown(ALL_AUCTIONS, "length")
    return dict(zip(by_length, accumulate(by_length.values()), strict=True))


def calls_to_beat(rival: int) -> int:
    """The shortest limit on an auction's length that leaves more auctions than this."""
    return next(calls for calls, count in up_to().items() if count > rival)


def too_short() -> int:
    """The longest limit at which the play is proved to win on every deal."""
    return calls_to_beat(FLOOR) - 1


def length(plays: Quantity, our_calls: Calls, limit: int) -> Element:
    """The auctions of at most `limit` calls beside the play, with a slider over real lengths."""
    at_most = up_to()
    counts = [*(at_most.get(calls, 0) for calls in range(NO_LIMIT)), AUCTIONS]
    words = "no limit" if limit == NO_LIMIT else f"{limit} calls"
    slider = h.input(
        type="range",
        min=min(at_most),
        max=NO_LIMIT,
        value=limit,
        autocomplete="off",  # or Firefox brings back the handle's place, without its figures
        aria_valuetext=words,
    )
    bars = written_out(number_bar("Ways to bid", counts[limit], out_of=AUCTIONS), *rivals(plays))
    control = h.label["Longest auction allowed: ", h.output[words], slider]
    winner, marks = _in_turn(_verdicts(plays), limit), _landmarks(plays, our_calls)
    return _figure("by-length", limit, bars, winner, control, marks, counts=counts)


def _verdicts(plays: Quantity) -> dict[int, str]:
    """Who wins, from each limit at which that changes."""
    ours, floor = calls_to_beat(plays.value), too_short() + 1
    verdicts = {0: "The play wins on every deal", floor: "The play wins on this deal"}
    if ours < floor:  # which only an ending can be
        verdicts = {0: "Bidding does not beat this ending"}
    return verdicts | {
        ours: "Bidding wins here, but not on the wildest deal",
        calls_to_beat(MOST_PLAYS): "Bidding wins on every deal",
    }


def _landmarks(plays: Quantity, our_calls: Calls) -> Element:
    """Real lengths and the turning points, as bars on the slider's own scale."""
    by_estimate = ", by its estimate" if plays.kind == "estimate" else ""
    marks = [
        (RECORDED_MEDIAN, "cited", ": a typical recorded auction"),
        (RECORDED_LONGEST, "cited", f": the longest of {RECORDED:,}"),
        (calls_to_beat(plays.value), "needed", f" to beat this deal{by_estimate}"),
        (calls_to_beat(MOST_PLAYS), "needed", " to beat every deal"),
    ]
    if is_over(replay(our_calls)):
        marks.append((len(our_calls), "ours", ": this board's auction"))
    bars = (
        li(class_=kind, style=f"--calls:{calls}")[span[b[f"{calls} calls"], words]]
        for calls, kind, words in sorted(marks)
    )
    return ul(".landmarks")[bars]
