"""The steps that count the auctions."""

from htpy import Node, b, br, details, div, p, summary

from bridgeviz.bidding.calls import BIDS, PASS, RUNG, show, show_calls
from bridgeviz.bidding.formulas import closed_form, factor, growth, overtaking_bid
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.bidding.routes import by_doubles
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import scientific, spoken, superscript
from bridgeviz.scale import AUCTIONS
from bridgeviz.ui.kit.html import digits
from bridgeviz.ui.parts.diagrams import bidding_table, run_of
from bridgeviz.ui.talk import pictures
from bridgeviz.ui.talk.pictures import ENDINGS, ROUTES, STARTS
from bridgeviz.ui.talk.step import Step, big, held, line, passage, reveal, tile

FACTOR, FRAMES = factor(FULL_GAME), len(STARTS) * len(ENDINGS)
_ONWARD = by_doubles(("1C", *route, "1D") for route in ROUTES)
_SIZES = {name: len(group) for name, group in _ONWARD.items()}
_WHY_SO_MANY = (
    "Between two bids there can be no pass, one pass or two: {} ways. Either opponent may double "
    "first: {} more. The bidder or partner may then redouble: {} more."
).format(*_SIZES.values())
_EACH = dict.fromkeys(BIDS, f"× {FACTOR}")
_DIGITS = len(str(AUCTIONS))


def _count(rungs: int) -> int:
    return closed_form(Rules(BIDS[:rungs]))


def one_club() -> Step:
    """The auctions of a game whose only bid is 1♣."""
    total = line(f"1 + {len(STARTS)} starts × {len(ENDINGS)} endings = ", big(_count(1)))
    hidden, whole = held(False, total), pictures.frames(len(STARTS))
    words = (
        "Even then there are ",
        b[f"{_count(1)} auctions"],
        f". Any of the {len(STARTS)} players can open it, passes and doubles can then end it in "
        f"{len(ENDINGS)} ways, and there is one more auction in which all four pass.",
    )
    key = f"Read a row, then a column: number 2 is {show_calls(('1C', *ENDINGS[0]))}."
    return Step(
        "Suppose the only bid is 1♣",
        (
            reveal(
                "Starts down the side, endings along the top.", pictures.frames(0, False), hidden
            ),
            reveal("The pass-out counts as one.", pictures.frames(0), hidden),
            reveal("The dealer opens: read an ending or two.", pictures.frames(1), hidden),
            reveal("The other three seats.", whole, hidden),
            reveal(f"The sum, {_count(1)}.", whole, held(True, total)),
        ),
        (passage("Suppose the only bid is 1♣", words, whole, p(".key")[key]),),
    )


def more_rungs() -> Step:
    """The auctions of the first three rungs, with a guess at the third."""

    def stairs(known: int, asking: bool = False) -> Node:
        def stair(rungs: int) -> Node:
            figure = f"{_count(rungs):,}" if rungs <= known else "?"
            what = "auctions" if rungs else "pass-out"
            shown = rungs <= known or asking
            return held(shown, pictures.rungs(BIDS[:rungs]), tile(figure, what))

        return div(".stairs")[map(stair, range(4))], held(asking, line("Any guesses?"))

    return Step(
        "Add bids, rung by rung",
        (
            reveal("The bids form a ladder, and each is a rung.", stairs(1)),
            reveal("Add 1♦.", stairs(2)),
            reveal("Take guesses for 1♥.", stairs(2, asking=True)),
            reveal(f"{_count(3):,}: each rung multiplies by about the same.", stairs(3)),
        ),
    )


def between_bids() -> Step:
    """The routes from one bid to the next."""
    notes = (
        "No double: none, one or two passes.",
        "East or West doubles. Read a route aloud, seat by seat.",
        "South or North redoubles.",
    )
    groups = (
        reveal(note, line(big(name), " routes"), pictures.runs(routes, "N"))
        for note, (name, routes) in zip(notes, _ONWARD.items(), strict=True)
    )
    added = " + ".join(map(str, _SIZES.values()))
    return Step(
        "From one bid to the next",
        (
            reveal(
                "Ask the room: who can do what?",
                bidding_table(("1C",), "N", waiting=True),
                line("North bids 1♣. What can happen before someone bids 1♦?"),
            ),
            *groups,
            reveal(
                f"{len(ROUTES)} in all, whichever the two bids are.",
                pictures.dots(_SIZES),
                line(f"{added} = ", big(len(ROUTES)), " routes from any bid to the next"),
            ),
        ),
    )


def both_ends() -> Step:
    """The calls that can come before the first bid, and after the last."""
    starts = line(big(len(STARTS)), " starts"), pictures.runs([(*s, "1C") for s in STARTS])
    endings = line(big(len(ENDINGS)), " endings"), pictures.runs([("1C", *e) for e in ENDINGS])
    product = line(f"{len(STARTS)} starts × {len(ENDINGS)} endings = ", big(FRAMES), " frames")

    def ends(shown: int) -> Node:
        both = div(".beside")[held(shown > 1, starts), held(True, endings)]
        return both, held(shown > 2, product)

    return Step(
        "Both ends of an auction",
        (
            reveal(
                "Routes join the bids. That leaves the two ends.",
                pictures.rungs(("1C",)),
                line("One lone bid. What can come after it? And before?"),
            ),
            reveal("The endings: passed out, doubled or redoubled.", ends(1)),
            reveal(f"The starts: 0 to {len(STARTS[-1])} passes before the bid.", ends(2)),
            reveal(f"{FRAMES} frames: the grid of step 2 again.", ends(3)),
        ),
    )


def one_rung(goes_on: bool) -> Step:
    """The choices at one rung. In a cut with no formula, it `goes_on` to the whole ladder."""
    rung, skip = pictures.rungs(("2H",)), pictures.dots({"1 skips it": 1}, "skip")
    reach = line(f"{len(ROUTES)} routes reach it from the bid before"), pictures.dots(_SIZES)
    choices = line(f"{len(ROUTES)} + 1 = ", big(FACTOR), " choices for each rung")

    def ways(shown: int) -> Node:
        return rung, held(True, reach), held(shown > 1, skip), held(shown > 2, choices)

    reveals = (
        reveal(
            "The heart of it, so go slowly. The bids are rungs of a ladder.",
            rung,
            line("Take any one rung. What can an auction do with it?"),
        ),
        reveal(f"Reach it. {_WHY_SO_MANY}", ways(1)),
        reveal("Or skip it.", ways(2)),
        reveal(f"{FACTOR} choices, whatever happened lower down.", ways(3)),
    )
    box, total = pictures.ladder(_EACH), line(b(".digits")[digits(AUCTIONS)], " auctions")
    whole = reveal(f"Multiply for all {len(BIDS)} rungs, and allow for the two ends.", box, total)
    why = (
        "Think of the bids as rungs of a ladder, and take any one, say 2♥. Passes, doubles and "
        f"redoubles make {len(ROUTES)} ways to reach it from the bid before, and there is one way "
        "to skip it: ",
        b[f"{FACTOR} choices"],
        ".",
    )
    listed = details(".all-routes")[
        summary[f"Show me all {len(ROUTES)}, from 1♣ to 1♦"],
        ((p[name], pictures.runs(routes, "N")) for name, routes in _ONWARD.items()),
    ]
    multiplied = (
        f"From 1♣ to 7NT there are {len(BIDS)} bids, and each multiplies the auctions by about "
        f"{FACTOR}. The {_count(1)} become {_count(2):,}, then {_count(3):,}, and end as ",
        b[f"a number with {_DIGITS} digits"],
        ".",
    )
    return Step(
        "What one rung is worth",
        (*reveals, whole) if goes_on else reveals,
        (
            passage(
                f"Each further bid brings {FACTOR} choices",
                why,
                pictures.dots(_SIZES),
                skip,
                choices,
                p(".key")[_WHY_SO_MANY],
                listed,
            ),
            passage("Now climb the whole ladder", multiplied, box, total),
        ),
    )


def formula() -> Step:
    """The closed form, built up on a bidding box."""
    power = f"{FACTOR}{superscript(len(BIDS))}"
    closed, each = f"(4 × {power} − 1) ÷ 3", pictures.ladder(_EACH)
    first, *later = example = ("1NT", "2C", "2H", "4H")
    skipped = [bid for bid in BIDS if bid not in example]
    marks = {first: str(FRAMES), **dict.fromkeys(later, f"× {len(ROUTES)}")}

    def stage(picture: Node, words: Node, sum_so_far: str, under: Node = None) -> Node:
        said = div(".working")[line(words), line(big(sum_so_far))]
        return div(".beside")[picture, said], line(under or "\xa0")

    return Step(
        "The whole ladder",
        (
            reveal(
                "The bidding box is the ladder.",
                stage(pictures.ladder({}), "From 1♣ to 7NT", f"{len(BIDS)} rungs"),
            ),
            reveal(
                "Multiply for every rung.",
                stage(each, f"{FACTOR} choices at every rung, multiplied together", power),
            ),
            reveal(
                "Skipping them all is not an auction with a bid.",
                stage(
                    pictures.ladder(dict.fromkeys(BIDS, "skip"), BIDS),
                    "Take away the one that skips every rung",
                    f"{power} − 1",
                ),
            ),
            reveal(
                "An example. No route leads to the first bid, so it takes the frames instead.",
                stage(
                    pictures.ladder(marks, skipped),
                    f"The first bid has {FRAMES} frames in place of {len(ROUTES)} routes",
                    f"({power} − 1) × {FRAMES}/{len(ROUTES)}",
                ),
            ),
            reveal(
                "Put the pass-out back. Nobody need follow the tidying.",
                stage(each, ["Add one for", br, run_of((PASS,) * 4), br, "and tidy up"], closed),
            ),
            reveal(
                f"All {_DIGITS} digits. Let them look.",
                stage(each, f"{closed} is", spoken(AUCTIONS), b(".digits")[digits(AUCTIONS)]),
            ),
        ),
    )


def overtaking() -> Step:
    """The rung at which the auctions overtake the deals."""
    counts = growth(FULL_GAME)
    rung = RUNG[overtaking_bid(FULL_GAME, DEALS) or ""]
    below, above = BIDS[rung - 2 : rung]

    def size(what: str, count: int) -> str:
        return f"{what}: {spoken(count)}, {scientific(count)}"

    return Step(
        "Auctions against deals",
        (
            reveal(
                "Equal steps up are equal multiplications. Ask where the line is reached.",
                pictures.climb(0),
                line(b["Which bid overtakes the deals?"], br, size("The deals", DEALS)),
            ),
            reveal(
                f"{show(below)} falls short.",
                pictures.climb(rung - 1),
                line(b[f"{show(below)} is still short"], br, size("Auctions", counts[below])),
            ),
            reveal(
                f"{show(above)} crosses the line, with {len(BIDS) - rung} rungs to spare.",
                pictures.climb(rung),
                line(b[f"{show(above)} overtakes the deals"], br, size("Auctions", counts[above])),
            ),
        ),
    )
