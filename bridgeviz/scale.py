"""The quantities that the app compares, and what gives a huge number a size."""

from fractions import Fraction
from math import factorial, log
from typing import NamedTuple

from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import compact, roughly, scientific
from bridgeviz.play.bounds import FEWEST_PLAYS, MOST_PLAYS

AUCTIONS = closed_form(FULL_GAME)


class Quantity(NamedTuple):
    name: str
    value: int
    topic: str  # bid, deal, play or other: its colour
    kind: str = "exact"  # or bound, estimate or cited
    noun: str = ""  # its name within a sentence
    source: str = ""

    @property
    def figure(self) -> str:
        """No more digits than are known."""
        if self.kind in ("exact", "bound") or self.value < 100:
            return compact(self.value)
        return scientific(self.value, 2)


# The assumptions of Ted Muller's article.
SAND, STARS, PLANETS, BILLIONS, POCKETS, PER_MINUTE = 10**24, 10**22, 12, 7 * 10**9, 37, 3
YEAR = 36525 * 864  # seconds
MULLER = "Ted Muller, “How Many Auctions Are There?”"

BRIDGE = {
    "auctions": Quantity("All auctions", AUCTIONS, "bid", noun="the number of all auctions"),
    "uncontested": Quantity(
        "Uncontested auctions",
        closed_form(Rules(uncontested=True)),
        "bid",
        noun="the number of uncontested auctions",
    ),
    "deals": Quantity("Deals", DEALS, "deal", noun="the number of deals"),
    "ceiling": Quantity("Play ceiling, 13!⁴", MOST_PLAYS, "play", "bound", "the play ceiling"),
    "floor": Quantity("Play floor, 13!", FEWEST_PLAYS, "play", "bound", "the play floor"),
}
LANDMARKS = {
    key: Quantity(name, value, "other", kind, f"the number of {name[0].lower() + name[1:]}", source)
    for key, name, value, kind, source in (
        (
            "cube",
            "Positions of Rubik's cube",
            factorial(8) * 3**7 * factorial(12) * 2**11 // 2,
            "exact",
            "computed as 8! × 3⁷ × 12! × 2¹¹ ÷ 2, from its corners and edges",
        ),
        ("stars", "Stars", STARS, "cited", f"in the universe, as given by {MULLER}"),
        ("sand", "Grains of sand", SAND, "cited", f"on Earth at most, as given by {MULLER}"),
        ("chess", "Chess positions", 48 * 10**43, "cited", "an estimate by John Tromp"),
        ("shuffles", "Shuffles of a pack", factorial(52), "exact", "computed as 52!"),
    )
}
QUANTITIES = ("ladder", *BRIDGE, "flat", "ordinary", "yours", *LANDMARKS)


def times(a: int, b: int) -> str:
    """How a compares with b, to go before the name of b."""
    if a == b:
        return "exactly"
    if Fraction(max(a, b), min(a, b)) < Fraction(101, 100):
        return "within 1% of"
    if a > b:
        return f"about {roughly(Fraction(a, b))} times"
    return f"about one part in {roughly(Fraction(b, a))} of"


def duration(seconds: Fraction) -> str:
    for unit, size in (("year", YEAR), ("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return f"{roughly(seconds / size)} {unit}s"
    return f"{roughly(seconds)} seconds" if seconds > 1 else "less than a second"


def computer_seconds(count: int) -> Fraction:
    return Fraction(count, BILLIONS**3)


def hand_seconds(count: int) -> Fraction:
    return Fraction(60 * count, PER_MINUTE)


def roulette_wins(count: int) -> int:
    return round(log(count, POCKETS))


def analogies(count: int) -> dict[str, tuple[str, str]]:
    """Muller's four, worked out for so many auctions: a headline and its explanation."""
    all_sand, wins = SAND * STARS * PLANETS, roulette_wins(count)
    if count * 10**6 > all_sand:
        sand = f"{roughly(Fraction(count, all_sand))} × all the sand"
        where = f"Give every star {PLANETS} Earths, and each grain of their sand one auction."
    elif count >= SAND:
        sand = f"{roughly(Fraction(count, SAND))} Earths of sand"
        where = "Give each grain of sand one auction."
    else:
        sand = f"1 grain in {roughly(Fraction(SAND, count))}"
        where = "Give one auction to each of a few grains of the Earth's sand."
    return {
        "Sand": (sand, where),
        "Roulette": (
            f"{wins} {'win' if wins == 1 else 'wins'} running",
            f"Guessing a random auction is about as likely, on a {POCKETS}-pocket wheel.",
        ),
        "Computers": (
            duration(computer_seconds(count)),
            "Seven billion people with seven billion computers each, "
            "all listing seven billion auctions a second.",
        ),
        "By hand": (
            duration(hand_seconds(count)),
            f"Writing them out at {PER_MINUTE} a minute, day and night.",
        ),
    }
