"""Claims about the count of auctions."""

from fractions import Fraction
from itertools import accumulate

from markupsafe import Markup

from bridgeviz.bidding import formulas
from bridgeviz.bidding.auctions import ALL_AUCTIONS, Auctions
from bridgeviz.bidding.calls import BIDS, PASS, RUNG, Calls, parse_calls, show_calls
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.bidding.routes import by_doubles, links
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import roughly, scientific
from bridgeviz.ui.host.memo import breakdown, shared
from bridgeviz.ui.kit.html import digits
from bridgeviz.ui.pages.sources.claim import ARTICLE, BLOG, FORUM, Claim, guessed, holds
from bridgeviz.ui.parts.diagrams import run_of

_PRINTED_TOTAL = 128_745_650_347_030_683_120_231_926_111_609_371_363_122_697_557
_TEN_ROUTES = ",P,X,P P,X P,X XX,P P X,P P X XX,P P X P,P P X XX P"
_SIX_MORE = "X P P,P P X P P,P P X XX P P,P P X P P XX,P P X P P XX P,P P X P P XX P P"
_LISTED_BIDS = "1C,1C 1D,1D,1C 1D 1H,1D 1H,1H"  # in each of two lists, the second after a pass


def _runs(printed: str) -> set[Calls]:
    return set(map(parse_calls, printed.split(",")))


def total() -> list[Claim]:
    count, by_bids = ALL_AUCTIONS.count, breakdown(ALL_AUCTIONS, "bids")
    contracts = breakdown(ALL_AUCTIONS, "contract")
    favourite = max(contracts, key=contracts.__getitem__)
    no_grands = Auctions(Rules(top="6NT")).count
    return [
        Claim(
            "all three",
            "There are 128,745,…,697,557 auctions, about 1.3 × 10⁴⁷.",
            [digits(count), "."],
            holds(count == _PRINTED_TOTAL),
            "./",
        ),
        Claim(
            f"{FORUM} and {ARTICLE}",
            "The total is (4 × 22³⁵ − 1)/3.",
            f"The formula gives {scientific(formulas.closed_form(FULL_GAME))}, the count in all "
            f"{len(str(count))} digits.",
            holds(formulas.closed_form(FULL_GAME) == count),
            "./?working=1&see=formula",
        ),
        Claim(
            f"{BLOG} and {FORUM}",
            "28 × C(35, k) × 21ᵏ ÷ 21 auctions have k bids. Add them up, and add 1.",
            f"Each of the {len(by_bids) - 1} terms matches, and the sum is "
            f"{scientific(formulas.binomial_sum(FULL_GAME))}.",
            holds([1, *formulas.binomial_terms(FULL_GAME)] == list(by_bids.values())),
            "./?working=1&see=binomial",
        ),
        Claim(
            BLOG,
            "A first guess, 20³⁵ = 3.44 × 10⁴⁵, lands near the total.",
            f"The total is {roughly(Fraction(count, 20**35))} times that.",
            guessed(20**35, count),
        ),
        Claim(
            FORUM,
            "4 × 21³⁴ = 3.6 × 10⁴⁵ auctions use all 35 bids.",
            f"{scientific(by_bids[35])}, which is {by_bids[35] // (4 * 21**34)} times as many: "
            "the endings were left out.",
            holds(by_bids[35] == 4 * 21**34),
        ),
        Claim(
            FORUM,
            "More auctions end in 7NT redoubled than in any other contract.",
            [digits(contracts["7NTXX"]), " end there."],
            holds(favourite == "7NTXX"),
            "./?by=contract",
        ),
        Claim(
            FORUM,
            "Only 4 auctions end in 1♣.",
            f"{contracts['1C']} undoubled, besides {contracts['1CX']} doubled and "
            f"{contracts['1CXX']} redoubled.",
            holds(contracts["1C"] == 4),
            "samples?contract=1C&order=number",
        ),
        Claim(
            FORUM,
            "To leave out the seven level, put 30 for 35 in the formula.",
            [digits(no_grands), "."],
            holds(no_grands == (4 * 22**30 - 1) // 3),
            "./?top=6NT&working=1&see=formula",
        ),
        Claim(
            FORUM,
            "The total has 45 digits.",
            f"It has {len(str(count))}.",
            holds(len(str(count)) == 45),
            "magnitudes",
        ),
    ]


def steps() -> list[Claim]:
    starts, routes, endings = links(FULL_GAME)
    undoubled, doubled, redoubled = map(len, by_doubles(routes).values())
    ten, sixteen = _runs(_TEN_ROUTES), _runs(_TEN_ROUTES) | _runs(_SIX_MORE)
    missed = [route for route in routes if route not in sixteen]
    pass_outs = Auctions(Rules([])).count
    openings = ALL_AUCTIONS.next_calls()
    by_dealer = sum(openings[bid] for bid in BIDS)
    mended = Fraction(len(starts), 3) * Fraction(len(endings), len(routes))
    return [
        Claim(
            "all three",
            "There are 21 routes from one bid to the next: 3 + 6 + 12.",
            f"{len(routes)}: {undoubled} undoubled, {doubled} doubled and {redoubled} redoubled.",
            holds((undoubled, doubled, redoubled) == (3, 6, 12)),
            "transitions",
        ),
        Claim(
            "all three",
            "There are 4 starts before the first bid, 7 endings after the last, and 1 pass-out.",
            f"{len(starts)} starts, {len(endings)} endings and {pass_outs} pass-out.",
            holds((len(starts), len(endings), pass_outs) == (4, 7, 1)),
            "transitions?top=1C",
        ),
        Claim(
            FORUM,
            "With at least ten routes for each of 34 steps, there are at least 10³⁴ auctions: more "
            "than the deals.",
            f"A sound lower bound, and about {roughly(Fraction(10**34, DEALS))} times the deals.",
            holds(len(ten & set(routes)) == 10 and DEALS < 10**34),
        ),
        Claim(
            FORUM,
            "Six more routes can be added to those ten.",
            [
                f"Of the {len(sixteen)}, {len(sixteen & set(routes))} are legal, ",
                [f"and {len(missed)} more remain: ", Markup("; ").join(map(run_of, missed)), "."],
            ],
            "rough" if sixteen < set(routes) else holds(sixteen == set(routes)),
            "transitions",
        ),
        Claim(
            FORUM,
            "If insufficient bids may be accepted, there are infinitely many auctions.",
            "Only the law against them stops 1♣ being bid again for ever.",
            "holds",
            how="By argument",
        ),
        Claim(
            FORUM,
            "Two corrections, × 4/3 for the starts and × 1/3 for the endings, come to 4/9.",
            f"({len(starts)} × {len(endings)}) ÷ (3 × {len(routes)}) = {mended}.",
            holds(mended == Fraction(4, 9)),
            "claims?see=mistakes",
        ),
        Claim(
            ARTICLE,
            "An auction can go on in 7 × 22 ways after 7♠, in 7 × 22² after 7♥, and so on down.",
            f"{openings['7S']:,} after 7♠ and {openings['7H']:,} after 7♥; every rung fits.",
            holds(all(openings[bid] == 7 * 22 ** (35 - RUNG[bid]) for bid in BIDS)),
            "board?calls=7S",
        ),
        Claim(
            ARTICLE,
            "7 × (1 + 22 + … + 22³⁴) = (22³⁵ − 1)/3.",
            [digits(by_dealer), ": the auctions that the dealer opens."],
            holds(by_dealer == sum(formulas.geometric_terms(FULL_GAME)) == (22**35 - 1) // 3),
            "./?working=1&see=series",
        ),
    ]


def silent() -> list[Claim]:
    pair = shared(Auctions(Rules(uncontested=True)))
    own_calls = {(length + 1) // 2: n for length, n in breakdown(pair, "length").items()}
    contracts = breakdown(pair, "contract")
    three_bids = Auctions(Rules(top="1H", uncontested=True))
    opened = [calls for calls in three_bids if calls[0] != PASS]
    dealer_opens = {tuple(call for call in calls if call != PASS) for calls in opened}
    left_out = ", ".join(map(show_calls, dealer_opens - _runs(_LISTED_BIDS)))
    sums = list(accumulate((1, 1, 2, 3, 5, 8)))
    return [
        Claim(
            FORUM,
            "With silent opponents there are 2³⁶ − 1 = 68,719,476,735 auctions.",
            f"{pair.count:,}, once it is settled which side bids.",
            holds(pair.count == 68_719_476_735),
            "./?uncontested=1",
        ),
        Claim(
            FORUM,
            "The longest has 37 calls; 36 auctions have 36 calls, 630 have 35, and 36 have 2.",
            f"{max(own_calls)} calls; then {own_calls[36]}, {own_calls[35]} and {own_calls[2]} "
            "auctions, counting only the bidding pair's calls.",
            holds(
                (max(own_calls), own_calls[36], own_calls[35], own_calls[2]) == (37, 36, 630, 36)
            ),
        ),
        Claim(
            FORUM,
            "2ⁿ auctions end on rung n, 2ⁿ − 1 below it, and 2ⁿ⁺¹ − 1 on or below it.",
            f"{contracts['1C']} end in 1♣, {contracts['1D']} in 1♦, and so on for all "
            f"{len(BIDS)} rungs.",
            holds(list(contracts.values()) == [2**n for n in range(36)]),
            "./?uncontested=1&by=contract",
        ),
        Claim(
            FORUM,
            "Worked out in the head, 2³⁶ is near 64,000,000,000.",
            f"{pair.count + 1:,}; the estimate is {1 - 64e9 / (pair.count + 1):.1%} low.",
            guessed(64 * 10**9, pair.count + 1),
            "./?uncontested=1",
        ),
        Claim(
            FORUM,
            "By Fibonacci numbers, 9,227,465 or 14,930,352 auctions reach 7NT, of 63,245,985.",
            f"{contracts['7NT']:,} reach 7NT, of {pair.count:,}. The Fibonacci numbers are right, "
            "but they do not count auctions.",
            holds(pair.count == 63_245_985),
            "./?uncontested=1&by=contract",
        ),
        Claim(
            FORUM,
            "Three bids give 15 auctions, and no sum 1 + 1 + 2 + 3 + … comes to that.",
            f"{three_bids.count}. The sums run {', '.join(map(str, sums[3:]))}.",
            holds(three_bids.count == 15 and three_bids.count not in sums),
            "samples?top=1H&uncontested=1",
        ),
        Claim(
            FORUM,
            "Two lists of seven auctions spell out those 15.",
            f"Each should have {len(dealer_opens)} and has {len(_runs(_LISTED_BIDS))}: "
            f"both miss {left_out}.",
            holds(_runs(_LISTED_BIDS) == dealer_opens),
            "samples?top=1H&uncontested=1",
        ),
    ]
