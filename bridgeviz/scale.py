"""The quantities that the app compares, and what gives a huge number a size."""

from fractions import Fraction
from math import factorial, log
from typing import NamedTuple

from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import (
    YEAR,
    compact,
    counted,
    duration,
    part,
    roughly,
    scientific,
    spoken,
)
from bridgeviz.play import all_deals, floor
from bridgeviz.play.bounds import FEWEST_PLAYS, MOST_PLAYS, PROVED_FLOOR
from bridgeviz.play.examples import FLAT, ORDINARY, stored_count

AUCTIONS = closed_form(FULL_GAME)
TOTALS = all_deals.stored()


class Quantity(NamedTuple):
    """A named count, and how well it is known."""

    name: str
    value: int
    topic: str  # bid, deal, play or other: its colour
    kind: str = "exact"  # or bound, rounded (to a whole number), estimate or cited
    noun: str = ""  # its name within a sentence
    source: str = ""  # where it comes from, for a caption

    @property
    def _every_digit_known(self) -> bool:
        return self.kind not in ("estimate", "cited")

    @property
    def figure(self) -> str:
        """The value in short, with no more digits than are known."""
        if self._every_digit_known or self.value < 100:
            return compact(self.value)
        return scientific(self.value, 2)

    @property
    def in_full(self) -> str:
        """The value with every digit, if they are known."""
        return f"{self.value:,}" if self._every_digit_known else self.figure


# The assumptions of Ted Muller's article.
SAND, STARS, PLANETS, BILLIONS, POCKETS, PER_MINUTE = 10**24, 10**22, 12, 7 * 10**9, 37, 3
ALL_SAND = SAND * STARS * PLANETS
MULLER = "Ted Muller, “How Many Auctions Are There?”"


def _play(name: str, value: int, kind: str = "exact") -> Quantity:
    return Quantity(name, value, "play", kind, name[0].lower() + name[1:])


BRIDGE = {
    "auctions": Quantity("All auctions", AUCTIONS, "bid", noun="the number of auctions"),
    "uncontested": Quantity(
        "Uncontested auctions",
        closed_form(Rules(uncontested=True)),
        "bid",
        noun="the number of uncontested auctions",
    ),
    "deals": Quantity("Deals", DEALS, "deal", noun="the number of deals"),
    "games": Quantity(
        "Whole games",
        TOTALS.games,
        "other",
        noun="the number of whole games",
        source="each is a deal, an auction and a play",
    ),
    "ceiling": Quantity(
        "The most that any deal allows",
        MOST_PLAYS,
        "play",
        "bound",
        "the most ways to play that any deal allows",
    ),
    "mean": _play("The mean play of all deals in notrump", round(TOTALS.mean("NT")), "rounded"),
    "ordinary": _play("An ordinary deal's play", stored_count(ORDINARY) or 0),
    "flat": _play("A flat deal's play", stored_count(FLAT) or 0),
    "best-floor": _play("The proved floor of any deal's play", floor.stored().least, "bound"),
    "proved-floor": _play("A simpler floor (5184⁴)", PROVED_FLOOR, "bound"),
    "floor": _play("The blog post's floor (13!)", FEWEST_PLAYS, "bound"),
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


def so_many(n: int, thing: str) -> str:
    """A count and its noun, as a player would say them.

    >>> so_many(1, "auction"), so_many(2**36, "auction"), so_many(22**35, "year")
    ('1 auction', '68.7 billion auctions', 'a 47-digit number of years')
    """
    if n < 10**6:
        return counted(n, thing)
    return f"{spoken(n)} {'of ' if spoken(n).endswith('number') else ''}{thing}s"


def computer_seconds(count: int) -> Fraction:
    """How long Muller's computers would take to list so many auctions."""
    return Fraction(count, BILLIONS**3)


def hand_seconds(count: int) -> Fraction:
    """How long it would take to write so many auctions out."""
    return Fraction(60 * count, PER_MINUTE)


def roulette_wins(count: int) -> int:
    """The run of winning spins whose odds are nearest to one in so many."""
    return round(log(count, POCKETS))


class Analogy(NamedTuple):
    """A way to feel a count's size: a few words, and one whole sentence that explains them."""

    name: str
    headline: str
    explanation: str


def analogies(count: int) -> dict[str, Analogy]:
    """Muller's four analogies, worked out for so many auctions."""
    computing = (
        "Seven billion people, with seven billion computers each, "
        "all listing seven billion auctions a second,"
    )
    writing = f"Writing out {PER_MINUTE} auctions a minute, day and night,"
    return {
        "sand": Analogy("Sand", *_sand(count)),
        "roulette": Analogy("Roulette", *_roulette(count)),
        "computers": Analogy("Computers", *_listing(computing, computer_seconds(count))),
        "by-hand": Analogy("By hand", *_listing(writing, hand_seconds(count))),
    }


def _sand(count: int) -> tuple[str, str]:
    earths = Fraction(count, SAND)
    if count > ALL_SAND:
        return (
            f"The sand of {PLANETS} Earths for every star",
            f"If every star had {PLANETS} Earths, there would still be "
            f"{count / ALL_SAND - 1:.0%} more auctions than grains of sand on them all.",
        )
    each = "One grain for each auction would take"
    if earths > 1:
        figure = f"{roughly(earths)} Earths"
        headline = so_many(round(earths), "Earth") if earths >= 10**6 else figure
        return f"The sand of {headline}", f"{each} all the sand of {figure}."
    return so_many(count, "grain").capitalize(), f"{each} {part(earths)} of the Earth's sand."


def _roulette(count: int) -> tuple[str, str]:
    guess, wheel = "Guessing a random auction is", f"on a {POCKETS}-pocket wheel"
    if count < POCKETS:
        return "Easier than one spin", f"{guess} easier than guessing one spin {wheel}."
    wins = roulette_wins(count)
    headline = f"{wins} wins running" if wins > 1 else "One winning spin"
    return headline, f"{guess} about as hard as guessing {counted(wins, 'spin')} {wheel}."


def _listing(effort: str, seconds: Fraction) -> tuple[str, str]:
    years = round(seconds / YEAR)
    headline = so_many(years, "year") if years >= 10**6 else duration(seconds)
    return headline.capitalize(), f"{effort} would take {duration(seconds)}."
