"""Links outlive releases. Add rows; a row's wording may change, but never its facts."""

import pytest

FLAT = "N:AT62.J73.Q84.K95+K95.AT62.J73.Q84+Q84.K95.AT62.J73+J73.Q84.K95.AT62"
ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"

LINKS = {
    "/": [ALL, "85.6 million times over", "Deals, passed at 5♦"],
    "/?top=1C": ["only 1♣", "twenty-nine"],
    "/?top=3NT&doubling=none": ["1,431,655,765"],
    "/?top=1NT&doubling=double": ["133,333"],
    "/?bids=1C,1H,2NT": ["3 bids up to 2NT", "14,197"],
    "/?bids=": ["no bids", "all four pass"],
    "/?uncontested=1&working=1": ["68,719,476,735", "Work down from the top"],
    "/?by=length": ["From 4 to 319 calls, 165.8 on average"],
    "/transitions": ["3 + 6 + 12 = 21 routes from 1♣ to 1♦", "7 endings", "4 starts"],
    "/transitions?from=2H&to=4S&route=15&dealer=W": [
        "Route 15 West North East South 2♥ Pass Pass X XX Pass Pass 4♠"
    ],
    "/transitions?route=28": ["An ending: 1♣XX by North West North East South 1♣ X XX Pass Pass"],
    "/transitions?after=1NT-P-3NT": ["South 3NT 4,938,006,490,804,828,309,455,634,432"],
    "/magnitudes": ["48 digits", "30 wins running", "11.9 billion years"],
    "/magnitudes?landmarks=chess&compare=chess&with=deals&linear=1": [
        "John Tromp",
        "chess positions (4.8 × 10⁴⁴, cited) is about 8.95 quadrillion times the number of deals",
        "On a linear scale",
    ],
    "/samples?top=3NT&doubling=none&seed=7&page=2": ["no. 1,333,597,908", "no. 1,301,695,799"],
    "/samples?seed=1": ["no. 56,676,852,444,191,768,036,361,609,593,057,969,069,854,679,225"],
    "/samples?contract=3NT&max-calls=12&min-calls=8&after=1NT&seed=5": [
        "from 102,518",
        "1NT Pass 2♦ X 3♦ Pass 3♥ X 3NT Pass Pass Pass",
    ],
    "/samples?top=1C": [
        "All 29 auctions",
        "1♣XX by North 6 calls, no. 29 West North East South 1♣ X XX Pass Pass Pass",
    ],
    "/samples?top=1D&order=number&page=2": [
        "Page 2 of 81",
        "17 calls, no. 9 ",
        "16 calls, no. 16 ",
    ],
    "/samples?number=1": ["Passed out 4 calls, no. 1 West North East South Pass Pass Pass Pass"],
    "/plays": ["North ♠ J 8 5 4 ♥ K 8 4", "Notrump West leads", "play at 4NT, rung 20"],
    f"/plays?deal={FLAT}&trump=S&leader=E&chart=tricks": [
        "North ♠ A 10 6 2 ♥ J 7 3",
        "♠ trumps East leads",
        "the first 1, 2, … 13 tricks",
    ],
    "/auction?calls=1NT-P-3NT": ["4,938,006,490,804,828,309,455,634,432"],
    f"/auction?calls=1NT-P-3NT-P-P-P&dealer=E&deal={FLAT}&language=fr": [
        "3NT by East",
        "number 128,745,581,647,802,943,467,684,151,988,219,430,869,711,279,447",
        "24,887,285,093,711,282,176 auctions end in 3NT",
        "North ♠ A 10 6 2",
    ],
    "/deals?number=1": ["North ♠ A K Q J 10 9 8 7 6 5 4 3 2", "West ♠ — ♥ — ♦ — ♣ A K Q J"],
    "/deals?number=19372745785565997433957613264": ["North ♠ J 8 5 4 ♥ K 8 4 ♦ Q 10 6 ♣ Q 5 2"],
    "/deals?topic=patterns": ["4-4-3-2 is the commonest", "All 39 hand patterns"],
    "/deals?topic=breaks": ["3-2 20 78/115", "12:5"],
    "/deals?topic=breaks&missing=2&west=3&east=1": ["2-0 1 1/2", "1-1 2 1/2"],
    "/claims": ["27 of 39", "9/4 times the right answer"],
    "/claims?about=cards&wrong-starts=0": ["3 times the right answer", "6:5, 12:5 and 12/17"],
    "/claims?wrong-endings=0": ["3/4 times the right answer"],
    "/talk?step=7&reveal=5": ["The whole ladder", ALL],
    "/talk?step=10&reveal=4&bid-votes=12&play-votes=17": [
        "85.6 million",
        "12 for bidding and 17 for play",
    ],
    "/talk?step=13&calls=1NT-P-3NT": ["4.94 × 10²⁷ auctions remain"],
}


@pytest.mark.parametrize("link", LINKS)
def test_a_link_shows_what_it_always_has(visit, link):
    page = visit(link)
    assert page.problems == []
    for phrase in LINKS[link]:
        assert phrase in page.text
