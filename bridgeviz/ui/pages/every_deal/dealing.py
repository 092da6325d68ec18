"""Two topics with nothing to set: how many deals there are, and how hands are shaped."""

from fractions import Fraction
from math import comb

from htpy import Node, b, dfn, div, i, p

from bridgeviz.cards.deals import DEALS
from bridgeviz.cards.odds import HANDS, hand_patterns
from bridgeviz.numerals import counted, percent, roughly, scientific
from bridgeviz.play.examples import ORDINARY
from bridgeviz.scale import so_many
from bridgeviz.seats import SEAT_NAMES
from bridgeviz.ui.charts.bars import chances
from bridgeviz.ui.kit import figures, html
from bridgeviz.ui.kit.address import SEE, href
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params

_HANDS_OF = {"-".join(map(str, lengths)): n for lengths, n in hand_patterns().items()}
_COMMONEST = 8  # patterns: a bar for any other would be a sliver


def _link_to_number(visit: Visit) -> str:
    """The link to the number of the visitor's deal, or else of an ordinary one."""
    return href("board", {params.DEAL: ORDINARY.deal, **params.carried(visit), SEE: "numbers"})


def _draw_count(to_number: str) -> Node:
    hands = [
        (
            p[b[name], f" takes 13 of {left}: ", b[counted(comb(left, 13), "way")]],
            div(".pack", style=f"--left: {left}")[i],
        )
        for name, left in zip(SEAT_NAMES.values(), range(52, 0, -13), strict=True)
    ]
    formula = p[
        f"That is {scientific(DEALS)}, or 52! ÷ 13!⁴: all the shuffles of the pack "
        "(52 × 51 × … × 1), without regard to the order within each of the four hands."
    ]
    return (
        html.answer(
            f"The pack can be dealt in {so_many(DEALS, 'way')}",
            "Give out the pack one hand at a time, and multiply the choices.",
        ),
        div(".halves")[
            div(".dealing")[hands],
            div[
                html.count_card("Deals", DEALS, formula, topic="deal"),
                p[html.link("Every deal has a number of its own →", to_number)],
            ],
        ],
    )


def _chart_patterns(_: Visit) -> Chart:
    rows = [
        {"Pattern": name, "Hands": n, "Chance": str(Fraction(n, HANDS))}
        for name, n in _HANDS_OF.items()
    ]
    bars = {name: Fraction(n, HANDS) for name, n in list(_HANDS_OF.items())[:_COMMONEST]}
    share = percent(sum(bars.values(), Fraction()))
    title = f"The {len(bars)} commonest patterns make up {share} of hands"
    return Chart("hand-patterns", chances(title, bars, rows))


def _draw_patterns(chart: Chart) -> Node:
    return (
        html.answer(
            f"{next(iter(_HANDS_OF))} is the commonest pattern",
            [f"There are {HANDS:,} hands. A ", dfn["pattern"]],
            " gives the lengths of the four suits, whichever suit has which.",
        ),
        div(".halves")[figures.draw(chart), _all_patterns()],
    )


@html.cached
def _all_patterns() -> Node:
    rows = [{"Pattern": name, "Hands": n, "Chance": _chance(n)} for name, n in _HANDS_OF.items()]
    title = p(".chart-title")[f"All {len(rows)} hand patterns"]
    return div[title, html.table(rows, "Patterns", "short")]


def _chance(hands: int) -> str:
    share = Fraction(hands, HANDS)
    return percent(share) if 100 * share >= 1 else f"1 in {roughly(1 / share)}"


COUNT = Page("count", "Deals", (), _link_to_number, _draw_count)
PATTERNS = Page(
    "patterns", "Patterns", (), _chart_patterns, _draw_patterns, charts=lambda chart: [chart]
)
