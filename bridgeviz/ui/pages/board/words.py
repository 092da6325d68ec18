"""The page's phrases: a card's figure, and how near a record a count comes."""

from fractions import Fraction

from bridgeviz.numerals import part, roughly, scientific
from bridgeviz.play import examples
from bridgeviz.ui.parts.play_count import in_strain

_NEAR_THE_RECORD = 5  # times


def short(count: int) -> str:
    """A count that is narrow enough for a card.

    >>> short(128), short(314159265)
    ('128', '3.1×10⁸')
    """
    return f"{count:,}" if count < 10**5 else scientific(count, 2).replace(" ", "")


def against_the_record(count: int, trump: str) -> str | None:
    """How a full deal's exact count compares with the fewest found in its strain, if it is near."""
    holder = examples.fewest_found(trump)
    record = examples.stored_count(holder) or 1
    named = f"the fewest that we have found {in_strain(trump)}, {scientific(record)}"
    if count == record:
        return f"It equals {named}. Can you beat it?"
    if count < record:
        return f"A new record! It is below {named}, by {part(1 - Fraction(count, record))}."
    if count < 2 * record:
        return f"It is above {named}, by {part(Fraction(count, record) - 1)}."
    if count < _NEAR_THE_RECORD * record:
        return f"It is {roughly(Fraction(count, record))} times {named}."
    return None
