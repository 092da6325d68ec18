"""The size of a deal's count: against the auctions, and as it grows trick by trick."""

from htpy import Node

from bridgeviz.numerals import counted
from bridgeviz.play.bounds import own_floor, play_bounds
from bridgeviz.play.laws import Start
from bridgeviz.scale import BRIDGE, Quantity
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.charts.series import stems
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import play_count


def rivals(visit: Visit, start: Start, known: Quantity) -> Node:
    tricks = start.deal.tricks
    _, most = play_bounds(tricks)
    bars = [
        Quantity("Its own floor", own_floor(start.deal), "play", "bound"),
        known,
        Quantity(f"Play ceiling, {tricks}!⁴", most, "play", "bound"),
        BRIDGE["deals"],
        BRIDGE["auctions"],
    ]
    bars.sort(key=lambda quantity: quantity.value)
    note = (
        "The floor counts only the orders of the cards within each holding. "
        "The ceiling lets everyone play any card."
    )
    figure = magnitudes("The play, the deals and the auctions", bars)
    return chart(visit, figure, "play-orders", note)


def growth(visit: Visit, start: Start) -> Node:
    steps = [(str(n), ways) for n, ways in enumerate(play_count.estimate(start).by_trick, 1)]
    title = f"Ways to play the first 1, 2, … {counted(start.deal.tricks, 'trick')} (estimate)"
    note = "Each trick multiplies the ways by the choices it offers, which shrink with the hands."
    figure = stems(title, steps, "Tricks played", "Estimated ways", topic="play")
    return chart(visit, figure, "tricks", note)
