"""The quantities that the app compares, and what gives a huge number a size."""

from fractions import Fraction
from math import factorial, log
from typing import NamedTuple

from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import compact, duration, part, roughly, scientific, times
from bridgeviz.play import all_deals, floor
from bridgeviz.play.bounds import FEWEST_PLAYS, MOST_PLAYS, PROVED_FLOOR
from bridgeviz.play.examples import FLAT, ORDINARY, stored_count
from bridgeviz.play.laws import Start

AUCTIONS = closed_form(FULL_GAME)
TOTALS = all_deals.stored()


class Quantity(NamedTuple):
    name: str
    value: int
    topic: str  # bid, deal, play or other: its colour
    kind: str = "exact"  # or bound, rounded (to a whole number), estimate or cited
    noun: str = ""  # its name within a sentence
    source: str = ""

    @property
    def _every_digit_known(self) -> bool:
        return self.kind not in ("estimate", "cited")

    @property
    def figure(self) -> str:
        """No more digits than are known."""
        if self._every_digit_known or self.value < 100:
            return compact(self.value)
        return scientific(self.value, 2)

    @property
    def in_full(self) -> str:
        return f"{self.value:,}" if self._every_digit_known else self.figure


# The assumptions of Ted Muller's article.
SAND, STARS, PLANETS, BILLIONS, POCKETS, PER_MINUTE = 10**24, 10**22, 12, 7 * 10**9, 37, 3
ALL_SAND = SAND * STARS * PLANETS
MULLER = "Ted Muller, “How Many Auctions Are There?”"


def _example(name: str, start: Start) -> Quantity:
    return Quantity(name, stored_count(start) or 0, "play", noun=name.lower())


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
    "best-floor": Quantity(
        "Best proved play floor",
        floor.stored().least,
        "play",
        "bound",
        "the best proved play floor",
    ),
    "proved-floor": Quantity("Play floor, 5184⁴", PROVED_FLOOR, "play", "bound", "the play floor"),
    "floor": Quantity(
        "The blog post's floor, 13!", FEWEST_PLAYS, "play", "bound", "the blog post's play floor"
    ),
    "mean": Quantity(
        "Mean play of all deals",
        round(TOTALS.mean("NT")),
        "play",
        "rounded",
        "the mean play of all deals in notrump",
    ),
    "games": Quantity("Whole games", TOTALS.games, "other", noun="the number of whole games"),
    "flat": _example("A flat deal's play", FLAT),
    "ordinary": _example("An ordinary deal's play", ORDINARY),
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
QUANTITIES = ("ladder", *BRIDGE, "yours", *LANDMARKS)


def computer_seconds(count: int) -> Fraction:
    return Fraction(count, BILLIONS**3)


def hand_seconds(count: int) -> Fraction:
    return Fraction(60 * count, PER_MINUTE)


def roulette_wins(count: int) -> int:
    return round(log(count, POCKETS))


class Analogy(NamedTuple):
    name: str
    headline: str
    explanation: str


def analogies(count: int) -> dict[str, Analogy]:
    """Muller's four, worked out for so many auctions."""
    return {
        "sand": Analogy("Sand", *_sand(count)),
        "roulette": Analogy("Roulette", *_roulette(count)),
        "computers": Analogy(
            "Computers",
            duration(computer_seconds(count)),
            "Seven billion people with seven billion computers each, "
            "all listing seven billion auctions a second.",
        ),
        "by-hand": Analogy(
            "By hand",
            duration(hand_seconds(count)),
            f"Writing them out at {PER_MINUTE} a minute, day and night.",
        ),
    }


def _sand(count: int) -> tuple[str, str]:
    if count > ALL_SAND:
        return (
            f"{PLANETS} Earths for each star",
            f"There are {times(count, ALL_SAND)} as many auctions as grains in all their sand.",
        )
    if count > SAND:
        earths = roughly(Fraction(count, SAND))
        return f"The sand of {earths} Earths", "That is one grain for each auction."
    share = part(Fraction(count, SAND)).capitalize()
    return f"{share} of the Earth's sand", "That is one grain for each auction."


def _roulette(count: int) -> tuple[str, str]:
    wheel = f"on a {POCKETS}-pocket wheel"
    if count < POCKETS:
        return "Easier than one spin", f"Guessing a random auction is likelier than a win {wheel}."
    wins = roulette_wins(count)
    headline = f"{wins} wins running" if wins > 1 else "One winning spin"
    return headline, f"Guessing a random auction is about as likely, {wheel}."
