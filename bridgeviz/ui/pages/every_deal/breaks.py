"""Hand patterns and suit breaks."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

from htpy import Node, b, dfn, div, h2, li, ol, span, table, td, th, tr

from bridgeviz.cards.odds import (
    HANDS,
    Break,
    either_way,
    hand_patterns,
    ratio,
    suit_breaks,
    whole_odds,
)
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted, percent
from bridgeviz.ui.charts.bars import chances
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, Values, between
from bridgeviz.ui.kit.figures import Figure, chart
from bridgeviz.ui.kit.visit import Visit

MISSING = Param("missing", 5, between(1, 13))
WEST = Param("west", 13, between(0, 13))
EAST = Param("east", 13, between(0, 13))
_SLIDERS = {MISSING: "Missing cards", WEST: "West's vacant places", EAST: "East's vacant places"}


@cache
def _patterns() -> Figure:
    counts = {"-".join(map(str, lengths)): n for lengths, n in hand_patterns().items()}
    bars = {f"{name}, {n:,} hands": Fraction(n, HANDS) for name, n in counts.items()}
    rows = [
        {"Pattern": name, "Hands": n, "Chance": str(Fraction(n, HANDS))}
        for name, n in counts.items()
    ]
    return chances(f"All {len(counts)} hand patterns, with exact counts", bars, rows)


def patterns(visit: Visit) -> Node:
    return (
        html.answer(
            f"{_patterns().table[0]['Pattern']} is the commonest pattern",
            [f"There are {HANDS:,} hands. A ", dfn["pattern"]],
            " gives the lengths of the four suits, whichever suit has which.",
        ),
        chart(visit, _patterns(), "hand-patterns"),
    )


def breaks(visit: Visit) -> Node:
    missing, west, east = (visit[param] for param in _SLIDERS)
    try:
        splits = suit_breaks(missing, west, east)
    except BridgeError as error:
        visit.problems.append(f"{error} The chart assumes 13 for each defender.")
        splits, west, east = suit_breaks(missing), 13, 13
    if west == east:
        splits = either_way(splits)
    likeliest = max(splits, key=lambda split: split.chance)
    title = "Breaks, either way round" if west == east else "Breaks, with West's cards first"
    figure = chances(title, {_name(split): split.chance for split in splits}, _rows(splits))
    showing = f"{counted(missing, 'card')} missing; vacant places {west} and {east}"
    return (
        html.answer(
            [
                f"With {counted(missing, 'card')} missing, expect ",
                span(".whole")[f"{_name(likeliest)}: {percent(likeliest.chance)}"],
            ],
            ["A defender's ", dfn["vacant places"], " are the cards in that hand that you know "],
            "nothing about. Each missing card is equally likely to fill any of them.",
        ),
        html.split(
            _sliders(visit),
            (chart(visit, figure, "suit-breaks", None, showing), _table(splits)),
            div(".card", data_show=visit.spotlight("three-two"))[_walk_through()],
        ),
    )


def _sliders(visit: Visit) -> Node:
    def stops(param: Param[int]) -> range:
        return range(1 if param is MISSING else 0, 14)

    def move(fields: Mapping[str, str]) -> Values:
        return {param: stops(param)[int(fields[param.name])] for param in _SLIDERS}

    sliders = [
        controls.slider(label, p.name, [*map(str, stops(p))], stops(p).index(visit[p]))
        for p, label in _SLIDERS.items()
    ]
    return controls.form(visit, "breaks", move, sliders)


def _name(split: Break) -> str:
    return f"{split.west}-{split.east}"


def _quoted(chance: Fraction) -> str:
    """The odds, as a player would quote them."""
    if chance == 1:
        return "certain"
    side = "on" if chance > Fraction(1, 2) else "against"
    odds = max(chance / (1 - chance), (1 - chance) / chance)
    near = odds.limit_denominator(5 if odds < 2 else 2 if odds < 5 else 1)
    quote = "evens" if near == 1 else f"{near.numerator:,} to {near.denominator} {side}"
    return quote if near == odds else f"about {quote}"


def _rows(splits: Sequence[Break]) -> html.Rows:
    parts = whole_odds([split.chance for split in splits])
    return [
        {
            "Break": _name(split),
            "Layouts": split.layouts,
            "Exact chance": str(split.chance),
            f"Out of {sum(parts):,}": part,
            "Odds": _quoted(split.chance),
        }
        for split, part in zip(splits, parts, strict=True)
    ]


def _table(splits: Sequence[Break]) -> Node:
    """On the path of a click, so not by way of pandas."""
    rows = _rows(splits)
    cells = [tr[[td[str(value)] for value in row.values()]] for row in rows]
    return div(".numbers")[table[tr[[th[name] for name in rows[0]]], cells]]


@html.cached
def _walk_through() -> Node:
    even, uneven, void = splits = either_way(suit_breaks(5))
    parts = whole_odds([split.chance for split in splits])
    per_layout = ratio(even.chance / even.layouts, uneven.chance / uneven.layouts)
    steps: tuple[Node, ...] = (
        f"Five cards can lie 3-2 in {even.layouts} ways, and 4-1 in {uneven.layouts}. "
        f"That is {ratio(even.layouts, uneven.layouts)}.",
        "But the layouts are not equally likely. Place three cards with West and one with East. "
        f"The last has {13 - 1} vacant places with East and {13 - 3} with West, so each 3-2 layout "
        f"beats each 4-1 layout by {per_layout}.",
        [
            ["Multiply the two: 3-2 against 4-1 is ", b[ratio(even.chance, uneven.chance)]],
            f", or {even.chance / (1 - void.chance)} if 5-0 is ruled out.",
        ],
        [
            f"With 5-0 back in, the three breaks stand at {':'.join(map(str, parts))}. So 3-2 is ",
            [b[str(even.chance)], f", or {percent(even.chance)}."],
        ],
    )
    return h2["At the table: 3-2 against 4-1"], ol[[li[step] for step in steps]]
