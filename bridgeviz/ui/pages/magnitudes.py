"""How big? The auctions beside the play, the deals and any landmarks, with four analogies."""

from typing import NamedTuple

from htpy import Node, b, div, h2, p

from bridgeviz.bidding.calls import words
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.numerals import spoken, times
from bridgeviz.play.examples import ORDINARY
from bridgeviz.scale import BRIDGE, LANDMARKS, MULLER, Quantity, analogies, so_many
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import SEE, Param, cleared, on_or_off, one_of
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params, play_count
from bridgeviz.ui.parts.ladder_picker import describe, ladder_fold, supposing

_ALWAYS = ("auctions", "ceiling", "deals", "ordinary")
# The bars that can be added, and the words on their buttons.
_LANDMARKS = {key: key.capitalize() for key in LANDMARKS} | {"cube": "Rubik's cube"}
_MORE = {
    "uncontested": "Uncontested auctions",
    "flat": "A flat deal",
    "mean": "The mean play",
    "best-floor": "The proved floor",
    "games": "Whole games",
}
_KEYS = ("ladder", *BRIDGE, "yours", *LANDMARKS)


def _added(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(one_of(_LANDMARKS | _MORE), words(text))))


ADDED: Param[tuple[str, ...]] = Param("landmarks", (), _added, ",".join)
LINEAR = on_or_off("linear")
COMPARE = Param("compare", "auctions", one_of(_KEYS))
WITH = Param("with", "ceiling", one_of(_KEYS))


class Sizes(NamedTuple):
    """What the page shows. Quantities are named by their keys."""

    rules: Rules
    quantities: dict[str, Quantity]  # all that can be compared
    added: tuple[str, ...]
    compared: dict[Param[str], str]
    linear: bool
    yours: Status | None  # the count of the visitor's deal
    see: str  # the part to bring into view


def read(visit: Visit) -> Sizes:
    """The quantities and choices in the address. A visitor's deal is sent to be counted."""
    rules, yours = params.rules(visit), None
    noun = "the number of auctions on this ladder"
    quantities = {
        **BRIDGE,
        "ladder": Quantity("This ladder's auctions", closed_form(rules), "bid", noun=noun),
    }
    if visit[params.DEAL]:
        start = play_count.in_address(visit, ORDINARY)
        yours = play_count.count(visit, start)
        quantities["yours"] = play_count.best_known("Your deal's play", start, yours)
    quantities |= LANDMARKS
    for param in (COMPARE, WITH):
        if visit[param] not in quantities:
            visit.overrule(param, "The address has no deal of yours: bring one to Your board.")
    compared = {param: visit[param] for param in (COMPARE, WITH)}
    see = "comparison" if visit.changed & {COMPARE.name, WITH.name} else visit[SEE]
    return Sizes(rules, quantities, visit[ADDED], compared, visit[LINEAR], yours, see)


def _chart(sizes: Sizes) -> Chart:
    pair = (sizes.quantities[key] for key in sizes.compared.values())
    less, more = sorted(pair, key=lambda quantity: quantity.value)
    wanted = {*_ALWAYS, "ladder", "yours", *sizes.added, *sizes.compared.values()}
    bars = [quantity for key, quantity in sizes.quantities.items() if key in wanted]
    ladder = sizes.quantities["ladder"]
    if [bar.value for bar in bars].count(ladder.value) > 1:
        bars.remove(ladder)  # it is there by another name
    bars.sort(key=lambda bar: bar.value)

    finding = f"{more.noun} is {times(more.value, less.value)} {less.noun}"
    title = finding[0].upper() + finding[1:]
    figure = magnitudes(title, bars, sizes.linear, gap=(more.value, less.value))
    caption = (
        "On a linear scale the largest leaves no room for the rest."
        if sizes.linear
        else "A bar twice as long has about twice as many digits.",
        *(f"{bar.name}: {bar.source}." for bar in bars if bar.source),
    )
    return Chart("magnitudes", figure, " ".join(caption), f"Showing {describe(sizes.rules)}")


def draw(sizes: Sizes) -> Node:
    """The size of the ladder's count, the chart with its controls, and the analogies."""
    count = sizes.quantities["ladder"].value
    chart = _chart(sizes)
    names = {key: quantity.name for key, quantity in sizes.quantities.items()}
    return (
        html.answer(f"How big is {spoken(count)}?", _lead(sizes.rules, count)),
        ladder_fold(sizes.rules),
        html.split(
            _adders("Add a landmark", _LANDMARKS, sizes),
            div(data_show=sizes.see == "comparison" and chart.figure.title)[
                figures.draw(chart), sizes.yours and play_count.progress_bar(sizes.yours)
            ],
            (
                controls.switch("Linear scale", LINEAR, sizes.linear),
                _adders("Add more from bridge", _MORE, sizes),
                controls.menu("Compare", COMPARE, names, sizes.compared[COMPARE]),
                controls.menu("With", WITH, names, sizes.compared[WITH]),
            ),
        ),
        h2["Four ways to feel its size"],
        div(".cards")[
            (
                div(".card", data_show=sizes.see == key and key)[
                    p(".label")[name], p(".headline")[headline], p[explanation]
                ]
                for key, (name, headline, explanation) in analogies(count).items()
            )
        ],
        p(".muted")[
            f"These are estimates, on the assumptions of {MULLER}: "
            "10²⁴ grains of sand on Earth, and 10²² stars."
        ],
    )


def _lead(rules: Rules, count: int) -> Node:
    there_are = "Bridge has" if rules == FULL_GAME else f"{supposing(rules)}, there would be"
    return (
        f"{there_are} ",
        b[so_many(count, "auction")],
        f". No deal has more than {spoken(BRIDGE['ceiling'].value)} of ways to play, "
        "and each extra digit means ten times as many.",
    )


def _adders(label: str, names: dict[str, str], sizes: Sizes) -> Node:
    """Buttons that add a bar or take it off. One that is taken off is no longer compared."""

    def adder(key: str) -> Node:
        holding = [param for param, compared in sizes.compared.items() if compared == key]
        is_shown = key in sizes.added or bool(holding)
        others = tuple(other for other in sizes.added if other != key)
        changes = cleared(*holding) | {ADDED: others if is_shown else (*others, key)}
        return controls.button(names[key], changes, is_shown)

    return controls.titled(label, map(adder, names))


PAGE = Page(
    "magnitudes",
    "How big?",
    (*params.RULES, *params.START, ADDED, LINEAR, COMPARE, WITH),
    read,
    draw,
    charts=lambda sizes: [_chart(sizes)],
)
