"""How big? Bridge's numbers and the world's on one ruler, and four analogies."""

import re
from typing import NamedTuple

from htpy import Node, b, div, h2, p

from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import counted, spoken
from bridgeviz.play.laws import Start
from bridgeviz.scale import BRIDGE, WORLD, Quantity, analogies
from bridgeviz.ui.charts.ruler import ratio, ruler
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import SEE, Param, Values, on_or_off, one_of
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params, play_count
from bridgeviz.ui.parts.ladder_picker import ladder_fold, showing, supposing

_ON_REQUEST = ("games", "mean", "flat", "proved-floor", "floor")  # the ruler has all the others
_KEYS = ("ladder", *BRIDGE, "yours", *WORLD)


def _landmarks(text: str) -> tuple[str, ...]:
    """Keys between commas, spaces or dashes. One key has a dash of its own."""
    keys = re.findall(r"(?i)(?:best-|proved-)?[^\s,–—-]+", text)
    return tuple(dict.fromkeys(map(one_of(BRIDGE | WORLD), keys)))


LANDMARKS: Param[tuple[str, ...]] = Param("landmarks", (), _landmarks, ",".join)
LINEAR = on_or_off("linear")
COMPARE = Param("compare", "ladder", one_of(_KEYS))
WITH = Param("with", "ceiling", one_of(_KEYS))


class Sizes(NamedTuple):
    """What the page shows."""

    rules: Rules
    quantities: dict[str, Quantity]  # all that can be compared, by their keys
    landmarks: tuple[str, ...]
    compared: tuple[Quantity, Quantity]
    is_linear: bool
    yours: Status | None  # the count of the visitor's deal


def read(visit: Visit) -> Sizes:
    """The quantities and choices in the address. A visitor's deal is sent to be counted."""
    rules, yours = params.rules(visit), None
    ladder = Quantity("Auctions on this ladder", closed_form(rules), "bid")
    same = (known for known in BRIDGE.values() if known.value == ladder.value)
    quantities = {"ladder": next(same, ladder), **BRIDGE}
    if deal := visit[params.DEAL]:
        start = Start(deal, visit[params.TRUMP], visit[params.LEADER])
        yours = play_count.count(visit, start)
        quantities["yours"] = play_count.best_known("Ways to play your deal", start, yours)
    quantities |= WORLD
    for param in (COMPARE, WITH):
        if visit[param] not in quantities:
            visit.overrule(param, "The address has no deal of yours: bring one to Your board.")
    compared = quantities[visit[COMPARE]], quantities[visit[WITH]]
    return Sizes(rules, quantities, visit[LANDMARKS], compared, visit[LINEAR], yours)


def _chart(sizes: Sizes) -> Chart:
    quantities = sizes.quantities
    less, more = sorted(sizes.compared, key=lambda quantity: quantity.value)
    asked_for = [less, more, *(quantities[key] for key in sizes.landmarks)]
    shown = {q for key, q in quantities.items() if key not in _ON_REQUEST} | set(asked_for)
    scale = "Each notch up is ten times as many. The wildest deal is four whole suits."
    if sizes.is_linear:
        top = max(quantity.value for quantity in asked_for)
        shown = {quantity for quantity in shown if quantity.value <= top}
        scale = (
            "On a linear scale the smaller numbers all lie at the foot. Larger ones are left off."
        )
    credits = sorted({q.source for q in shown if q.topic == "other" and q.kind != "exact"})
    title = _finding(more, less, quantities["ladder"])
    chart = ruler(title, frozenset(shown), more.value, less.value, sizes.is_linear)
    caption = f"{scale} Sources: {', '.join(credits)}." if credits else scale
    return chart._replace(caption=caption, showing=showing(sizes.rules))


def _finding(more: Quantity, less: Quantity, ladder: Quantity) -> str:
    if more.value == less.value:
        return "These two numbers are the same"
    odds = f"{ratio(more.value, less.value)} to one"
    if (more, less) == (ladder, BRIDGE["ceiling"]):
        return f"Even on the wildest deal, bidding wins {odds}"
    if (more, less) == (BRIDGE["ceiling"], ladder):
        return (
            f"With {spoken(ladder.value, 'auction')}, bidding loses to the wildest deal by {odds}"
        )
    return f"{more.name} outnumber {less.name[0].lower()}{less.name[1:]} by {odds}"


def draw(sizes: Sizes) -> Node:
    """The size of the ladder's count, the ruler with its controls, and the analogies."""
    count = sizes.quantities["ladder"].value
    there_are = "bridge has"
    if sizes.rules != FULL_GAME:
        there_are = f"there would be i{supposing(sizes.rules)[1:]}"
    chart = _chart(sizes)
    return (
        html.answer(
            f"How big is {spoken(count).removeprefix('about ')}?",
            [f"That is how many auctions {there_are}: a number with "],
            [b[counted(len(str(count)), "digit")], "."],
            " On a log scale, each notch adds a digit.",
        ),
        div(".sizes")[
            div(".ruler", data_see="comparison")[
                div(data_see="ruler"),  # its top alone, so that a wide page keeps still
                figures.draw(chart),
                sizes.yours and play_count.progress_bar(sizes.yours),
            ],
            div(".choices")[_choices(sizes, chart.title)],
            _analogies(count),
        ],
    )


@html.cached
def _analogies(count: int) -> Node:
    cards = [
        div(".card", data_see=key)[p(".label")[name], p(".headline")[headline], p[explanation]]
        for key, (name, headline, explanation) in analogies(count).items()
    ]
    return div(".analogies")[
        h2["Four ways to feel it"],
        div(".cards")[cards],
        p(".muted")["These are estimates, on Ted Muller's assumptions."],
    ]


def _choices(sizes: Sizes, finding: str) -> Node:
    """The ruler's controls. On a phone they are far from its title, so they repeat the finding."""
    # Where the ladder's count has another name too, a menu offers it once, as the ladder's.
    keys: dict[Quantity, str] = {}
    for key, quantity in sizes.quantities.items():
        keys.setdefault(quantity, key)
    names = {key: quantity.name for quantity, key in keys.items()}
    first, second = sizes.compared
    rescale: Values = {LINEAR: not sizes.is_linear, SEE: "ruler"}
    has_extras = any(key in _ON_REQUEST for key in sizes.landmarks)
    return (
        controls.menu("Compare", COMPARE, names, keys[first]),
        controls.menu("With", WITH, names, keys[second]),
        p(".finding", role="status")[finding],
        controls.button("Linear scale", rescale, sizes.is_linear, "switch"),
        has_extras and controls.button("Take off the extra numbers", {LANDMARKS: None}),
        ladder_fold(sizes.rules),
    )


PAGE = Page(
    "magnitudes",
    "How big?",
    (*params.RULES, *params.START, LANDMARKS, LINEAR, COMPARE, WITH),
    read,
    draw,
    charts=lambda sizes: [_chart(sizes)],
)
