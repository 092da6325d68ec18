"""The topic of suit breaks: the odds for any missing cards and vacant places."""

from typing import NamedTuple

from htpy import Node, b, dfn, div, h2, li, ol, span

from bridgeviz.cards.odds import Break, either_way, ratio, suit_breaks, whole_odds
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import counted, percent
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import Param, between
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Action, Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.every_deal.charts import chances

MISSING = Param("missing", 5, between(1, 13))
WEST = Param("west", 13, between(0, 13))
EAST = Param("east", 13, between(0, 13))
_SLIDERS = {
    MISSING: ("Missing cards", range(1, 14)),
    WEST: ("West's vacant places", range(14)),
    EAST: ("East's vacant places", range(14)),
}


class Breaks(NamedTuple):
    """What the topic shows."""

    settings: dict[Param[int], int]
    likeliest: Break
    chart: Chart
    problem: str  # why the vacant places cannot be as they are set


def read(visit: Visit) -> Breaks:
    settings = {param: visit[param] for param in _SLIDERS}
    missing, west, east = settings.values()
    try:
        splits, problem = suit_breaks(missing, west, east), ""
    except BridgeError as error:
        west = east = 13
        splits, problem = suit_breaks(missing), f"{error} The chart assumes 13 for each defender."
    if west == east:
        splits = either_way(splits)
    likeliest = max(splits, key=lambda split: split.chance)
    tied = " or ".join(_name(split) for split in splits if split.chance == likeliest.chance)
    order = "either way round" if west == east else "with West's cards first"
    rows = [(_name(split), split.layouts, split.chance) for split in splits]
    chart = chances(f"The likeliest break is {tied}, {order}", "Break", "Layouts", rows, len(rows))
    showing = f"{counted(missing, 'card')} missing; vacant places: West {west}, East {east}"
    return Breaks(settings, likeliest, chart._replace(name="suit-breaks", showing=showing), problem)


def draw(breaks: Breaks) -> Node:
    likeliest = breaks.likeliest
    sliders = [
        controls.slider(p.name, label, [*map(str, stops)], stops.index(breaks.settings[p]))
        for p, (label, stops) in _SLIDERS.items()
    ]
    return (
        html.answer(
            [
                f"With {counted(breaks.settings[MISSING], 'card')} missing, ",
                span[f"{_name(likeliest)} is a {percent(likeliest.chance)} chance"],
            ],
            ["A defender's ", dfn["vacant places"], " are the cards in that hand that you know "],
            "nothing about. Each missing card is equally likely to fill any of them.",
        ),
        div(".halves")[
            # The message is under the sliders, so that they stay put under the finger.
            div(".stack")[
                div[sliders],
                breaks.problem and html.notice(breaks.problem),
                figures.draw(breaks.chart),
            ],
            div(".card", data_see="three-two")[_walk_through()],
        ],
    )


def _slide(param: Param[int], stops: range) -> Action:
    return lambda _, fields: {param: stops[int(fields[param.name])]}


def _name(split: Break) -> str:
    return f"{split.west}-{split.east}"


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
    return h2["Why 3-2 beats 4-1"], ol[[li[step] for step in steps]]


TOPIC = Page(
    "breaks",
    "Breaks",
    tuple(_SLIDERS),
    read,
    draw,
    charts=lambda breaks: [breaks.chart],
    forms={param.name: _slide(param, stops) for param, (_, stops) in _SLIDERS.items()},
)
