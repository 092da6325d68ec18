"""What is known about the deal with the fewest ways to play."""

from fractions import Fraction
from math import ceil

from htpy import Node, b, div, h2, p

from bridgeviz.numerals import percent, scientific
from bridgeviz.play import census, examples
from bridgeviz.play.bounds import MOST_PLAYS, ROUGH_FLAT_PLAYS
from bridgeviz.play.laws import Start
from bridgeviz.scale import BRIDGE, Quantity
from bridgeviz.ui.kit import figures, html
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.pages.every_deal.charts import log_line
from bridgeviz.ui.parts import diagrams, entry, play_count
from bridgeviz.ui.parts.play_count import in_strain

_FLOOR = BRIDGE["best-floor"].value


def _count(start: Start) -> int:
    return examples.stored_count(start) or 0


def _link(start: Start) -> str:
    return href("board", play_count.values(start))


def chart(trump: str) -> Chart:
    """The line from the blog post's estimate up to the most that any deal allows."""
    strain = in_strain(trump)
    floor = Quantity("The proved floor", _FLOOR, "play", "bound")
    found = Quantity(f"Fewest found {strain}", _count(examples.fewest_found(trump)), "play")
    points = [
        Quantity("The most that any deal allows", MOST_PLAYS, "play", "bound"),
        Quantity(f"A typical deal {strain}", census.typical(trump), "play", "estimate"),
        found,
        floor,
        Quantity("The blog post's estimate", ROUGH_FLAT_PLAYS, "other", "proved too low"),
    ]
    gap = ceil(found.value / floor.value)
    title = f"The fewest {strain} is known to within a factor of {gap}"
    return Chart(
        "fewest-ways-to-play",
        log_line(title, points, (floor, found)),
        "No deal can be below the floor, and a real deal marks the top of the shaded stretch.",
        f"Ways to play one deal, {strain}",
    )


def draw(trump: str, known: Chart, is_sought: bool) -> Node:
    """The chart, the record in this strain, and the challenge to beat it."""
    record, other = (
        examples.fewest_found(trump),
        examples.fewest_found(census.TRUMP if trump == "NT" else "NT"),
    )
    flat, not_flat = _count(examples.FEWEST_IN_NOTRUMP), _count(examples.FEWEST_NOT_ALL_FLAT)
    to_change = href("board", {**play_count.values(record), entry.EDIT: True})
    words = (
        p[
            "The blog post that posed the puzzle guessed four flat hands, each 4-3-3-3, and the "
            "record is such a deal. But ",
            b["it is still not proved that a flat deal has the fewest"],
            ": in notrump, ",
            html.link("a deal that is not all flat", _link(examples.FEWEST_NOT_ALL_FLAT)),
            f" has only {percent(Fraction(not_flat - flat, flat))} more than the record.",
        ],
        html.count_card(f"Fewest found {in_strain(trump)}", _count(record), topic="play"),
        diagrams.compass(record),
        p[html.link("Can you beat it?", to_change, "button")],
        p[
            html.link(f"The fewest found {in_strain(other.trump)}", _link(other)),
            f" is {scientific(_count(other))}.",
        ],
    )
    return (
        h2["Which deal has the fewest?"],
        div(".halves")[div(data_show=is_sought and "fewest")[figures.draw(known)], div[words]],
    )
