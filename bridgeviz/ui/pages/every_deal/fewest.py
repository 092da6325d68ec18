"""What is known about the deal with the fewest ways to play."""

from fractions import Fraction
from math import ceil

from htpy import Node, b, div, p

from bridgeviz.numerals import percent
from bridgeviz.play import census, examples
from bridgeviz.play.bounds import ROUGH_FLAT_PLAYS
from bridgeviz.play.examples import stored_count
from bridgeviz.play.laws import Start
from bridgeviz.scale import FLOOR
from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.parts import diagrams, entry, play_count
from bridgeviz.ui.parts.play_count import in_strain
from bridgeviz.ui.parts.written_out import number_bar, written_out


def _link(text: str, start: Start) -> Node:
    return html.link(text, href("board", play_count.values(start)))


@html.cached
def draw(trump: str) -> Node:
    """The record in this strain, the floor under it, and the challenge to beat it."""
    record = examples.fewest_found(trump)
    other = examples.fewest_found(census.TRUMP if trump == "NT" else "NT")
    flat = stored_count(examples.FEWEST_IN_NOTRUMP)
    not_flat = stored_count(examples.FEWEST_NOT_ALL_FLAT)
    to_change = href("board", {**play_count.values(record), entry.EDIT: True})
    bars = written_out(
        number_bar(b[f"The fewest found {in_strain(trump)}"], stored_count(record), "play"),
        number_bar([b["The proved floor"], ": no deal has fewer"], FLOOR, "play", "bound"),
        number_bar("The blog post's guess, too low", ROUGH_FLAT_PLAYS, "other", "estimate"),
    )
    words = (
        p[
            b["Nobody knows."],
            " The true fewest lies between our record and our floor, which are less than "
            f"{ceil(stored_count(record) / FLOOR)} times apart.",
        ],
        bars,
        p[
            "The blog post that set the puzzle backed four flat hands, each 4-3-3-3, and our "
            "record is such a deal. But it is not proved that a flat deal has the fewest: in "
            "notrump, ",
            _link("a deal that is not all flat", examples.FEWEST_NOT_ALL_FLAT),
            f" has only {percent(Fraction(not_flat - flat, flat))} more. ",
            _link(f"The fewest found {in_strain(other.trump)}", other),
            [" is ", html.digits(stored_count(other)), "."],
        ],
    )
    return div(".halves", data_see="fewest")[
        div(".stack")[words],
        div(".extreme")[
            diagrams.compass(record), html.link("Can you beat it?", to_change, "button")
        ],
    ]
