"""Random draws that a seed repeats, on every machine and in every release."""

import hashlib
import secrets
from datetime import date
from numbers import Number

from bridgeviz.arguments import wrong_type


def draw(kind: str, seed: int, index: int, size: int) -> int:
    """A number from 1 to `size`, all equally likely. Saved links rely on this exact recipe.

    A hash rather than `random`, whose draws may change between Python versions; it also reaches
    any index at once. With 512 bits against at most 157, the remainder favours no number by more
    than one part in 2³⁵⁵.
    """
    digest = hashlib.sha512(f"{kind} {seed} {index}".encode()).digest()
    return int.from_bytes(digest, "big") % size + 1


def check_seed(seed: object) -> None:
    """Refuses a seed that does not print as its value, such as a generator or an array.

    A seed is hashed as it prints. So 7.0 is not 7, and None is a seed like any other.
    """
    if not isinstance(seed, Number | str | bytes | tuple | list | date | None):
        raise wrong_type(seed, "seed", "a number or a string")


def new_seed() -> int:
    """A random seed that is short enough to read aloud."""
    return secrets.randbelow(1_000_000)
