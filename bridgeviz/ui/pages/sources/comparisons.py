"""Claims about the play, the cards and the size of it all."""

from fractions import Fraction
from math import log

from bridgeviz import numerals, scale
from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.cards.deals import DEALS
from bridgeviz.cards.odds import either_way, ratio, suit_breaks
from bridgeviz.numerals import percent, roughly, scientific
from bridgeviz.play import examples
from bridgeviz.play.bounds import MOST_PLAYS, ROUGH_FLAT_PLAYS
from bridgeviz.play.examples import stored_count
from bridgeviz.scale import AUCTIONS, BRIDGE, FLOOR
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.kit.html import digits
from bridgeviz.ui.pages.sources.claim import ARTICLE, BLOG, FORUM, Claim, guessed, holds
from bridgeviz.ui.parts.play_count import values


def play() -> list[Claim]:
    margin = AUCTIONS // MOST_PLAYS
    flat, whole_suits = BRIDGE["flat"], stored_count(examples.WHOLE_SUITS)
    in_notrump = stored_count(examples.FEWEST_IN_NOTRUMP)
    with_trumps = stored_count(examples.FEWEST)
    return [
        Claim(
            BLOG,
            "No deal has more than 13!⁴, about 1.5 × 10³⁹, ways to play. "
            "Four whole suits reach it.",
            ["Four whole suits have ", digits(whole_suits), "."],
            guessed(15 * 10**38, MOST_PLAYS) if whole_suits == MOST_PLAYS else "slip",
            href("board", values(examples.WHOLE_SUITS)),
        ),
        Claim(
            BLOG,
            "An estimate of the ways to play four 4-3-3-3 hands is 13!/(4! × 3!³) × (3!⁴)⁴.",
            [
                f"That comes to {scientific(ROUGH_FLAT_PLAYS)}, and it is proved that no deal has "
                f"fewer than {scientific(FLOOR)}. Our flat deal has ",
                digits(flat.value),
                f" in notrump, about {roughly(Fraction(flat.value, ROUGH_FLAT_PLAYS))} times the "
                "estimate.",
            ],
            guessed(ROUGH_FLAT_PLAYS, flat.value),
            "all-deals?see=fewest",
        ),
        Claim(
            BLOG,
            "Bidding beats play by a factor of a million.",
            f"By {margin:,}, rounded down, even on the wildest deal. "
            "The right winner, and then some.",
            guessed(10**6, margin),
            "magnitudes",
        ),
        Claim(
            BLOG,
            "Four 4-3-3-3 hands have the fewest ways to play.",
            f"The fewest found are flat deals': {scientific(in_notrump)} in notrump, and "
            f"{scientific(with_trumps)} with trumps. But the proved floor is {scientific(FLOOR)}, "
            "which leaves room for another shape to have fewer.",
            "unproved" if in_notrump < stored_count(examples.FEWEST_NOT_ALL_FLAT) else "slip",
            "all-deals?see=fewest",
            how="Searched",
        ),
    ]


def cards() -> list[Claim]:
    even, uneven, void = either_way(suit_breaks(5))
    each = ratio(even.chance / even.layouts, uneven.chance / uneven.layouts)
    overall, no_void = ratio(even.chance, uneven.chance), even.chance / (1 - void.chance)
    per_deal = AUCTIONS // DEALS
    return [
        Claim(
            f"{FORUM} and {ARTICLE}",
            "There are 53,644,…,440,000 deals, about 5.4 × 10²⁸.",
            ["52! ÷ 13!⁴ = ", digits(DEALS), "."],
            holds(DEALS == 53_644_737_765_488_792_839_237_440_000),
            "all-deals?topic=count",
        ),
        Claim(
            f"{FORUM} and {ARTICLE}",
            "There are 2.4 quintillion auctions for each deal.",
            [digits(per_deal), ", rounded down."],
            guessed(24 * 10**17, per_deal),
            "magnitudes?with=deals",
        ),
        Claim(
            FORUM,
            "There are roughly 10¹⁹ auctions for each deal.",
            f"{scientific(per_deal)}; the printed figure is {10**19 / per_deal:.1f} times that.",
            guessed(10**19, per_deal),
            "magnitudes?with=deals",
        ),
        Claim(
            FORUM,
            "Five missing cards break 3-2 about 68% of the time.",
            f"{even.chance}, or {percent(even.chance)}.",
            guessed(Fraction(68, 100), even.chance),
            "all-deals?topic=breaks",
        ),
        Claim(
            FORUM,
            "There are 20 layouts of 4-1, and 40 of 3-2.",
            f"{uneven.layouts} and {even.layouts}. The ratio, which is what matters, survives.",
            holds((uneven.layouts, even.layouts) == (20, 40)),
            "all-deals?topic=breaks&see=three-two",
        ),
        Claim(
            FORUM,
            "One 3-2 layout beats one 4-1 layout by 6:5. "
            "That makes 12:5 in all, or 12/17 barring 5-0.",
            f"{each}, {overall} and {no_void}.",
            holds((each, overall, no_void) == ("6:5", "12:5", Fraction(12, 17))),
            "all-deals?topic=breaks&see=three-two",
        ),
    ]


def size() -> list[Claim]:
    sand = scale.ALL_SAND
    computing = Fraction(AUCTIONS, scale.BILLIONS**3)
    openings = ALL_AUCTIONS.next_calls()
    seven_clubs, six_notrump = (scale.hand_seconds(openings[bid]) for bid in ("7C", "6NT"))
    return [
        Claim(
            ARTICLE,
            "10²⁴ grains of sand on each of 12 planets round 10²² stars "
            "are fewer than the auctions.",
            f"{scientific(sand, 2)} grains. The auctions win narrowly, by "
            f"{100 * (AUCTIONS / sand - 1):.1f}%.",
            holds(sand < AUCTIONS),
            "magnitudes?see=sand",
        ),
        Claim(
            ARTICLE,
            "Seven billion people with seven billion computers each, at seven billion auctions a "
            "second, need nearly 12 billion years. An earlier figure, near a trillion, was 80 "
            "times too big.",
            f"{float(computing / numerals.YEAR) / 1e9:.2f} billion years; 80 times that is "
            f"{numerals.duration(80 * computing)}.",
            guessed(12 * 10**9 * numerals.YEAR, computing),
            "magnitudes?see=computers",
        ),
        Claim(
            ARTICLE,
            "The total is close to the odds against 30 roulette wins running.",
            f"With 37 pockets, those odds are {37**30 / AUCTIONS:.2f} times the total. With 38 the "
            f"match is rougher, at {38**30 / AUCTIONS:.2f} times.",
            holds(round(log(AUCTIONS, 37)) == 30),
            "magnitudes?see=roulette",
        ),
        Claim(
            ARTICLE,
            "At three a minute, a year nearly lists the auctions that the dealer opens 7♣. "
            "From 6NT it takes 22 years.",
            f"{openings['7C']:,} auctions take {numerals.duration(seven_clubs)} without a break, "
            f"and {openings['6NT']:,} take {numerals.duration(six_notrump)}.",
            holds((seven_clubs // numerals.YEAR, six_notrump // numerals.YEAR) == (1, 22)),
            "samples?after=7C&order=number",
        ),
        Claim(
            ARTICLE,
            "Two chess players can make their first four moves each in over 288 billion ways.",
            "The published count is 84,998,978,956 (OEIS A048987). We have not computed it.",
            "slip",
            how="Cited",
        ),
        Claim(
            ARTICLE,
            "Chess games of 40 moves far outnumber the atoms in the universe.",
            "Nobody has counted either, and we count only bridge.",
            "unchecked",
            how="Left open",
        ),
    ]
