"""Auctions, deals and play orders side by side, with landmarks and analogies."""

from htpy import Node, b, div, h2, p

from bridgeviz.bidding.calls import words
from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.numerals import compact, counted, times
from bridgeviz.play.examples import ORDINARY
from bridgeviz.scale import BRIDGE, LANDMARKS, MULLER, QUANTITIES, Quantity, analogies
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, on_or_off, one_of
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params, play_count
from bridgeviz.ui.parts.ladder_picker import describe, ladder_fold


def _landmarks(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(one_of(LANDMARKS), words(text))))


SHOWN: Param[tuple[str, ...]] = Param("landmarks", (), _landmarks, ",".join)
LINEAR = on_or_off("linear")
COMPARE = Param("compare", "auctions", one_of(QUANTITIES))
WITH = Param("with", "ceiling", one_of(QUANTITIES))
PARAMS = (*params.RULES, *params.START, SHOWN, LINEAR, COMPARE, WITH)

_NOTES = {
    False: "On this log scale, a bar twice as long has twice as many digits. A solid bar is exact, "
    "a hollow one a bound, a dashed one an estimate and a pale one a cited figure.",
    True: "On a linear scale the largest leaves no room for the rest. "
    "That is why we use a log scale.",
}


def show(visit: Visit) -> Node:
    rules = params.rules(visit)
    count, progress = closed_form(rules), None
    ours = {"ladder": Quantity("This ladder's auctions", count, "bid", noun="this ladder's count")}
    ours |= BRIDGE
    if visit[params.DEAL]:
        start = play_count.in_address(visit, ORDINARY)
        status = play_count.count(visit, start)
        ours["yours"] = play_count.best_known("Your deal's play", start, status)
        progress = play_count.progress_bar(status)
    landmarks = [LANDMARKS[key] for key in visit[SHOWN]]
    left_off = {
        "ladder": count in (BRIDGE["auctions"].value, BRIDGE["uncontested"].value),  # a duplicate
        "floor": "floor" not in (visit[COMPARE], visit[WITH]),
        "games": visit[LINEAR],  # or it would be the only bar to be seen
    }
    bars = [quantity for key, quantity in ours.items() if not left_off.get(key)] + landmarks
    bars.sort(key=lambda quantity: -quantity.value)
    figure = magnitudes("Auctions, deals and ways to play", bars, visit[LINEAR])
    return (
        html.answer(
            f"How big is {compact(count)}?",
            f"With {describe(rules)}, the count of auctions has ",
            b[counted(len(str(count)), "digit")],
            f". That is {times(count, BRIDGE['deals'].value)} the number of deals.",
        ),
        ladder_fold(visit, rules),
        html.split(
            _landmark_controls(visit),
            chart(visit, figure, "magnitudes", _NOTES[visit[LINEAR]], f"With {describe(rules)}"),
            (
                controls.switch(visit, "Linear scale", LINEAR),
                [p(".muted")[f"{q.name}: {q.source}"] for q in landmarks],
                _comparison(visit, ours | LANDMARKS),
                progress,
            ),
        ),
        h2["Four ways to feel the size of ", "it" if rules == FULL_GAME else "this ladder"],
        div(".cards")[
            (
                div(".card", data_show=visit.spotlight(key))[
                    p(".label")[name], p(".headline")[headline], p[explanation]
                ]
                for key, (name, headline, explanation) in analogies(count).items()
            )
        ],
        p(".muted")[
            f"Estimates, on the assumptions of {MULLER}: 10²⁴ grains of sand on Earth "
            "and 10²² stars."
        ],
    )


def _landmark_controls(visit: Visit) -> Node:
    shown = visit[SHOWN]

    def toggled(key: str) -> tuple[str, ...]:
        return tuple(other for other in LANDMARKS if (other in shown) != (other == key))

    buttons = (
        controls.button(q.name, {SHOWN: toggled(key)}, key in shown) for key, q in LANDMARKS.items()
    )
    return controls.titled("Add landmarks", buttons)


def _comparison(visit: Visit, quantities: dict[str, Quantity]) -> Node:
    for param in (COMPARE, WITH):
        if visit[param] not in quantities:
            visit.overrule(
                param, "There is no deal of yours in the address: choose one under Plays."
            )
    first, second = quantities[visit[COMPARE]], quantities[visit[WITH]]
    names = {key: quantity.name for key, quantity in quantities.items()}
    return (
        h2["Compare any two"],
        controls.menu("Compare", COMPARE, names, visit[COMPARE]),
        controls.menu("With", WITH, names, visit[WITH]),
        p(".card", data_show=visit.spotlight("comparison"))[
            f"{first.noun[0].upper()}{first.noun[1:]} ({first.figure}, {first.kind}) is ",
            b[times(first.value, second.value)],
            f" {second.noun} ({second.figure}, {second.kind}).",
        ],
    )
