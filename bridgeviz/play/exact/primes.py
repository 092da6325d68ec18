"""The primes that the exact count works modulo, and how their residues give the answer."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import factorial, prod

# Their product exceeds 13!⁴, so the five residues fix any count. Each is below 10⁸, so that a
# sum of 900 products of residues fits a signed 64-bit word and one of 1,800 an unsigned one.
# The longest such sums have 315 products in shrink.py and 1,008 in sweep.py.
PRIMES = (99_999_989, 99_999_971, 99_999_959, 99_999_941, 99_999_931)


def primes_for(at_most: int) -> tuple[int, ...]:
    """As few of the primes as will fix a count up to this."""
    return next(PRIMES[:n] for n in range(1, len(PRIMES) + 1) if prod(PRIMES[:n]) > at_most)


def from_residues(residues: Iterable[int], primes: Sequence[int] = PRIMES) -> int:
    """The number with these residues, by the Chinese remainder theorem."""
    whole = prod(primes)
    parts = (
        residue * (whole // prime) * pow(whole // prime, -1, prime)
        for residue, prime in zip(residues, primes, strict=True)
    )
    return sum(parts) % whole


def coefficients(values: Sequence[int], primes: Sequence[int]) -> list[int]:
    """The coefficients, modulo the primes' product, that give these values at 1, 2, 3, ….

    This is Newton's form, c₁ + (x - 1)(c₂ + (x - 2)(c₃ + …)), multiplied out from the inside.
    """
    whole, newton = prod(primes), []
    for order in range(len(values)):
        newton.append(values[0] * pow(factorial(order), -1, whole))
        values = [later - earlier for earlier, later in pairwise(values)]
    found: list[int] = []
    for x, constant in reversed(list(enumerate(newton, 1))):
        found = [(low - x * high) % whole for low, high in pairwise([constant, *found, 0])]
    return found
