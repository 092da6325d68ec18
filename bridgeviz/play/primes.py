"""The exact count works modulo five primes at once, and puts the answer together at the end."""

from collections.abc import Iterable
from math import prod

# Their product exceeds 13!⁴, so the five residues fix any count. Each is below 10⁸, so that a
# sum of 900 products of residues fits a signed 64-bit word and one of 1,800 an unsigned one.
# The longest such sums have 315 products in shrink.py and 1,008 in sweep.py.
PRIMES = (99_999_989, 99_999_971, 99_999_959, 99_999_941, 99_999_931)


def from_residues(residues: Iterable[int]) -> int:
    """The Chinese remainder theorem."""
    whole = prod(PRIMES)
    parts = (
        residue * (whole // prime) * pow(whole // prime, -1, prime)
        for residue, prime in zip(residues, PRIMES, strict=True)
    )
    return sum(parts) % whole
