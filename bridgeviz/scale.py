"""The quantities that the app compares, and what gives a huge number a size."""

from fractions import Fraction
from math import comb, factorial, log
from typing import NamedTuple

from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.cards.deals import DEALS
from bridgeviz.cards.odds import HANDS
from bridgeviz.numerals import counted, duration, scientific, spoken
from bridgeviz.play import all_deals, floor
from bridgeviz.play.bounds import FEWEST_PLAYS, MOST_PLAYS, PROVED_FLOOR
from bridgeviz.play.examples import FLAT, ORDINARY, stored_count

AUCTIONS = closed_form(FULL_GAME)
TOTALS = all_deals.stored()
FLOOR = min(floor.stored())  # proved for every deal, in any strain


class Quantity(NamedTuple):
    """A named count, and how well it is known."""

    name: str
    value: int
    topic: str  # bid, deal, play or other: its colour
    kind: str = "exact"  # or bound, rounded (to a whole number), estimate or cited
    source: str = ""  # whose figure it is, or how it is made

    @property
    def in_full(self) -> str:
        """The value with every digit, if they are known."""
        is_rough = self.kind in ("estimate", "cited") and self.value >= 100
        return scientific(self.value, 2) if is_rough else f"{self.value:,}"

    @property
    def tip(self) -> str:
        """All that is known of it, for a mark on a chart."""
        return f"{self.name}: {self.in_full} ({self.kind})"


# The assumptions of Ted Muller's article.
SAND, STARS, PLANETS, BILLIONS, POCKETS, PER_MINUTE = 10**24, 10**22, 12, 7 * 10**9, 37, 3
ALL_SAND = SAND * STARS * PLANETS

# Names are plural, so that one can outnumber another in a sentence.
BRIDGE = {
    "auctions": Quantity("Auctions", AUCTIONS, "bid"),
    "uncontested": Quantity(
        "Auctions with silent opponents", closed_form(Rules(uncontested=True)), "bid"
    ),
    "hands": Quantity("Hands", HANDS, "deal"),
    "deals": Quantity("Deals", DEALS, "deal"),
    "shuffles": Quantity("Shuffles of a pack", factorial(52), "deal", source="52!"),
    "games": Quantity("Whole games", TOTALS.games, "deal", source="A deal, an auction and a play"),
    "ceiling": Quantity(
        "Ways to play the wildest deal", MOST_PLAYS, "play", source="Four whole suits: 13!⁴"
    ),
    "mean": Quantity(
        "Ways to play, on average", round(TOTALS.mean("NT")), "play", "rounded", "In notrump"
    ),
    "ordinary": Quantity("Ways to play an ordinary deal", stored_count(ORDINARY), "play"),
    "flat": Quantity("Ways to play a flat deal", stored_count(FLAT), "play"),
    "best-floor": Quantity("Ways to play at the proved floor", FLOOR, "play", "bound"),
    "proved-floor": Quantity(
        "Ways to play at a simpler floor", PROVED_FLOOR, "play", "bound", "5184⁴"
    ),
    "floor": Quantity("Ways to play at the blog's floor", FEWEST_PLAYS, "play", "bound", "13!"),
}

_CUBE = factorial(8) * 3**7 * factorial(12) * 2**11 // 2
# 1,335 million cubic kilometres in grams, at 18 to a mole, by Avogadro's number; to two figures.
_OCEANS = round(1335 * 10**21 // 18 * 602 * 10**21, -45)
WORLD = {
    key: Quantity(name, value, "other", kind, source)
    for key, name, value, kind, source in (
        ("day", "Seconds in a day", 24 * 60 * 60, "exact", ""),
        ("lottery", "Lottery tickets, 6 from 49", comb(49, 6), "exact", ""),
        ("cube", "Positions of Rubik's cube", _CUBE, "exact", "8! × 3⁷ × 12! × 2¹¹ ÷ 2"),
        ("stars", "Stars in the universe", STARS, "cited", "Ted Muller"),
        ("sand", "Grains of sand on Earth", SAND, "cited", "Ted Muller"),
        ("body", "Atoms in your body", 7 * 10**27, "cited", "Jefferson Lab"),
        ("chess", "Chess positions", 48 * 10**43, "cited", "John Tromp"),
        ("oceans", "Water molecules in the oceans", _OCEANS, "estimate", "NOAA"),
        ("earth", "Atoms in the Earth", 133 * 10**48, "cited", "Jefferson Lab"),
        ("sun", "Atoms in the Sun", 12 * 10**56, "cited", "John Dreher"),
    )
}


def hand_seconds(count: int) -> Fraction:
    """How long it would take to write so many auctions out."""
    return Fraction(60 * count, PER_MINUTE)


def analogies(count: int) -> dict[str, tuple[str, str, str]]:
    """Muller's four analogies for so many auctions: each one's name, headline and explanation."""
    computing = (
        "That is how long seven billion people would need to list them all, with seven billion "
        "computers each, and every computer listing seven billion a second."
    )
    writing = f"That is how long you would need to write them out, {PER_MINUTE} a minute, non-stop."
    return {
        "sand": ("Sand", *_sand(count)),
        "roulette": ("Roulette", *_roulette(count)),
        "computers": ("Computers", duration(Fraction(count, BILLIONS**3)).capitalize(), computing),
        "by-hand": ("By hand", duration(hand_seconds(count)).capitalize(), writing),
    }


def _sand(count: int) -> tuple[str, str]:
    if count > ALL_SAND:
        return (
            f"The sand of {PLANETS} Earths for every star",
            f"If every star had {PLANETS} Earths, there would still be "
            f"{count / ALL_SAND - 1:.0%} more auctions than grains of sand on them all.",
        )
    each = "Take one grain for each auction, and"
    if count < SAND:
        return spoken(count, "grain").capitalize(), f"{each} the Earth has sand to spare."
    earths = spoken(round(Fraction(count, SAND)), "Earth")
    return f"The sand of {earths}", f"{each} you will empty every beach and desert."


def _roulette(count: int) -> tuple[str, str]:
    guess, wheel = "Guessing a random auction is", f"on a wheel with {POCKETS} pockets"
    if count < POCKETS:
        return "Easier than one spin", f"{guess} easier than calling one spin {wheel}."
    wins = round(log(count, POCKETS))
    headline = f"{wins} wins running" if wins > 1 else "One winning spin"
    return headline, f"{guess} about as hard as calling {counted(wins, 'spin')} {wheel}."
