"""Links outlive releases. Add rows; a row's wording may change, but never its facts."""

import pytest

from bridgeviz.ui.frame.moved import followed
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.parts.board_address import line_at

FLAT = "N:AT62.J73.Q84.K95+K95.AT62.J73.Q84+Q84.K95.AT62.J73+J73.Q84.K95.AT62"
FREAK = "N:QT765.J654..AQ93+2..K98543.KJT874+AKJ83.QT98.T6.62+94.AK732.AQJ72.5&trump=D&leader=S"
THREE = "N:AQ.2..+KT.3..+2.A.2.+3.K..2"
ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"
FLAT_COUNT = "18,601,194,476,223,897,108,480"
ORDINARY_NUMBER = 19372745785565997433957613264

LINKS = {
    "/": [ALL, "85.6 million to one", "Deals, overtaken at 5♦"],
    "/?top=1C": ["1♣ were the only bid", "Twenty-nine"],
    "/?top=3NT&doubling=none": ["1,431,655,765"],
    "/?top=1NT&doubling=double": ["133,333"],
    "/?bids=1C,1H,2NT": ["3 bids up to 2NT", "14,197"],
    "/?bids=": ["no bids", "all four pass"],
    "/?uncontested=1&working=1": ["68,719,476,735", "Work down from the top"],
    "/?by=length": ["from 4 to 319 calls, 165.8 on average"],
    "/?by=bids": ["from 0 to 35 bids, 33.4 on average"],
    "/?by=contract": ["54.5% of these auctions end in 7NT redoubled"],  # 4/7 of 21/22
    "/?by=opening&dealer=E": ["95.5% of these auctions open 1♣"],  # 21/22
    "/transitions": ["= 21 routes from 1♣ to 1♦", "7 endings", "22 in all"],
    "/transitions?from=2H&to=4S&route=15&dealer=W": [
        "West North East South 2♥ Pass Pass X XX Pass Pass 4♠"
    ],
    "/transitions?route=28": ["1♣XX by North West North East South 1♣ X XX Pass Pass Pass"],
    "/transitions?top=1C&route=2": [
        "1♣X by North West North East South 1♣ Pass Pass X Pass Pass Pass"
    ],
    "/transitions?after=1NT-P-3NT": ["4,938,006,490,804,828,309,455,634,432", "1NT Pass 3NT ?"],
    "/transitions?top=1C&after=1C-X-XX-P-P-P": ["1♣XX by North", "auction number 29."],
    "/transitions?doubling=double": [
        "= 9 routes",
        "only be passes and a double.",
        "about 10",
    ],
    "/transitions?doubling=none": ["3 routes from 1♣ to 1♦", "4 in all"],
    "/transitions?uncontested=1": ["1 route from 1♣ to 1♦", "must pass.", "2 in all"],
    "/transitions?top=1C": ["this ladder has only 1♣", "= 7 endings"],
    "/transitions?bids=&route=9": ["No bids, one auction"],
    "/samples?top=3NT&doubling=none&seed=7&page=2": ["No. 1,333,597,908", "No. 1,301,695,799"],
    "/samples?seed=1": ["No. 56,676,852,444,191,768,036,361,609,593,057,969,069,854,679,225"],
    "/samples?contract=3NT&max-calls=12&min-calls=8&after=1NT&seed=5": [
        "102,518 auctions",
        "1NT Pass 2♦ X 3♦ Pass 3♥ X 3NT Pass Pass Pass",
    ],
    "/samples?top=1C": [
        "That is 29 auctions",
        "6 calls: 1♣XX by North West North East South 1♣ X XX Pass Pass Pass No. 29",
    ],
    "/samples?top=1D&order=number&page=2": [
        "Page 2 of 81",
        "17 calls",
        "No. 9 ",
        "16 calls",
        "No. 16 ",
    ],
    "/samples?number=1": ["4 calls: Passed out West North East South Pass Pass Pass Pass No. 1 "],
    "/magnitudes": [
        "48 digits",
        "85.6 million",
        "30 wins running",
        "11.9 billion years",
    ],
    "/magnitudes?landmarks=chess&compare=chess&with=deals&linear=1": [
        "John Tromp",
        "8,900 trillion to one",
        "On a linear scale",
    ],
    "/magnitudes?with=deals": ["2.4 million trillion to one"],
    "/magnitudes?top=6NT&compare=ladder": [
        "41 digits",
        "16.6 to one",
    ],
    "/magnitudes?top=1C": ["How big is 29?", "if 1♣ were the only bid"],
    "/claims": ["out by 4/9", "9/4 times the right answer"],
    "/claims?about=cards&wrong-starts=0": ["3 times the right answer", "6:5, 12:5 and 12/17"],
    "/claims?wrong-endings=0": ["3/4 times the right answer"],
    "/claims?wrong-starts=0&wrong-endings=0": ["The right answer", ALL],
    "/all-deals": [
        "12,812,840,065,983,087,",
        "240,000 trillion trillion",
        "in 6.3 billion",
        "106 digits",
    ],
    "/all-deals?strain=trumps": [
        "3,889,652,189,717,577,",
        "73,000 trillion trillion",
        "10,511,468,153,753,441,402,880",
    ],
    "/all-deals?shuffle=1": ["1. West leads ♦A ♦6 ♦Q ♦5", "East revokes at trick 2"],
    f"/all-deals?deal={FREAK}": [
        "130,653,704,734,928,",
        "only 5 of 1,000",
        "3,889,652,189,717,577,",
    ],
    "/deals": ["53,644,737,765,488,792,839,237,440,000", "635,013,559,600 ways"],
    "/deals?topic=patterns": ["4-4-3-2 is the commonest", "39 patterns"],
    "/deals?topic=breaks": ["3-2 is a 67.8% chance", "12:5"],
    "/deals?topic=breaks&missing=2&west=3&east=1": ["2-0: 50%", "1-1: 50%", "2-0 or 1-1"],
    "/plays": [
        "North ♠ J 8 5 4 ♥ K 8 4",
        "Notrump, West leads",
        "55,967,167,180,495,845,047,033,856",
        "no bid above 4NT",
    ],
    "/plays?cards=SQ-S4": ["East to play", "After ♠4"],
    "/plays?chart=why": ["13!⁴ = 1.50 × 10³⁹", "a floor of 4.01 × 10¹⁶"],
    "/plays?chart=rivals": [
        "Its own floor",
        "1,503,561,738,404,723,998,944,447,273,369,600,000,000",
    ],
    f"/plays?deal={FLAT}&trump=S&leader=E&chart=tricks": [
        "North ♠ A 10 6 2 ♥ J 7 3",
        "♠ trumps, East leads",
    ],
    f"/plays?deal={FLAT}&calls=4H-P-P-P": [FLAT_COUNT, "trying 4NT by South"],
    f"/plays?deal={FLAT}&calls=4H-P-P-P&trump=H": ["4♥ by South", "West to lead"],
    f"/plays?deal={FLAT}&calls=1NT-P&cards=SJ": [FLAT_COUNT, "North to play"],
    f"/plays?deal={FLAT}&calls=P-P-P-P": [FLAT_COUNT, "West to lead"],
    f"/plays?deal={FLAT}&calls=1NT-P-P-P&dealer=S&chart=makes": ["How often does 3NT make?"],
    f"/plays?deal={FLAT}&trump=S&level=2&chart=makes": ["How often does 2♠ make?"],
    "/auction": [ALL, "North to call"],
    "/auction?calls=1NT-P-3NT": ["4,938,006,490,804,828,309,455,634,432"],
    f"/auction?calls=1NT-P-3NT-P-P-P&dealer=E&deal={FLAT}&language=fr": [
        "3NT by East",
        "number 128,745,581,647,802,943,467,684,151,988,219,430,869,711,279,447",
        "24,887,285,093,711,282,176 auctions end in 3NT",
        "North ♠ A 10 6 2",
    ],
    f"/auction?deal={FLAT}&calls=2S-P-P-P&dealer=E&cards=SJ": ["2♠ by East", "South to lead"],
    f"/auction?deal={FLAT}&cards=SJ&seed=3": [ALL, "North to call"],
    "/deals?number=1": ["North ♠ A K Q J 10 9 8 7 6 5 4 3 2", "♣ A K Q J", "Deal number 1 "],
    f"/deals?number={ORDINARY_NUMBER}&deal={FLAT}&calls=1C&topic=count": [
        "North ♠ J 8 5 4 ♥ K 8 4 ♦ Q 10 6 ♣ Q 5 2",
        f"Deal number {ORDINARY_NUMBER:,}",
        "53,644,737,765,488,792,839,237,440,000",
    ],
    f"/board?deal={FLAT}&calls=4H-P-P-P&board=47&vul=NS&result=0": [
        "Board 47 North deals N-S vulnerable",
        "4♥ by North 0 tricks, down 10",
        "East to lead",
    ],
    f"/board?deal={FLAT}&calls=4H-P-P-P&cards=SK&at=1&branch=4S": ["After 4♠", "Keep this line"],
}


@pytest.mark.parametrize("link", LINKS)
def test_a_link_shows_what_it_always_has(visit, link):
    page = visit(link)
    assert page.problems == []
    assert [fact for fact in LINKS[link] if fact not in page.text] == []


@pytest.mark.parametrize(
    ("link", "number"),
    [
        (f"/plays?deal={THREE}&number=100&cards=S3&seed=4", 100),
        (f"/plays?deal={THREE}&cards=C2-H2-SK-S2-S3-SQ-ST-D2-SA-H3-HA-HK&calls=1S-P-P-P", 100),
        ("/plays?deal=N:AQ4.2..+K93..A.+J.AK.2.+82.Q..5&trump=H&leader=E&seed=7", 5710),
    ],
)
def test_a_link_shows_the_play_that_it_always_has(visit, counting, link, number):
    assert f"Play number {number:,} " in visit(link).settled().text


BID = f"/board?deal={FLAT}&calls=4H-P-P-P"  # by North, with East on lead
# For each link, as version 1.1 read it: the trumps, leader and level; the cards; and how many
# calls and cards are made. Then what is now the record: its leader and its cards.
CONTRACTS = {
    f"{BID}&trump=NT": ("NT E 4", "", 4, "E"),
    f"{BID}&trump=NT&leader=W&level=3&cards=SJ-SA-S5&at=6": ("NT W 3", "SJ SA S5", 6, "E"),
    f"{BID}&trump=S&cards=SK-S4&at=2": ("S E 4", "SK S4", 2, "E"),
    f"{BID}&trump=S&cards=SK-S4-S3&at=5&branch=S8-S7&back=1": ("S E 4", "SK S8 S7", 6, "E"),
    f"{BID}&trump=S&cards=SK&at=1&branch=4S-P-P-P": ("S S 4", "", 5, "E"),
    f"{BID}&leader=W": ("H W 4", "", 4, "E"),
    f"{BID}&leader=W&cards=SJ": ("H W 4", "SJ", 5, "W SJ"),
    f"{BID}&level=6&cards=SK-S4&at=5": ("H E 6", "SK S4", 5, "E SK S4"),
    f"{BID}&trump=H&leader=E&level=4&cards=SK": ("H E 4", "SK", 5, "E SK"),
    f"/board?deal={THREE}&calls=1S-P-P-P&leader=W&trump=NT&cards=S3": ("NT W 1", "S3", 5, "W"),
    f"/board?deal={FLAT}&calls=P-P-P-P&trump=S&leader=N&cards=SA": ("S N None", "SA", 5, "W"),
    f"/board?deal={FLAT}&trump=S&leader=N&level=2&cards=SA": ("S N 2", "SA", 1, "N SA"),
}


@pytest.mark.parametrize("link", CONTRACTS)
def test_a_contract_that_differs_from_the_auctions_is_tried_beside_the_record(link):
    address = followed(Address.parse(link))
    line = line_at(address)
    shown = " ".join(map(str, line.board.terms)), " ".join(line.cards), line.place
    record = " ".join((line.record.terms.leader, *line.record.cards))
    assert (*shown, record) == CONTRACTS[link]
    assert followed(address) == address


@pytest.mark.parametrize("chart", ["makes", "why", "rivals", "tricks"])
def test_a_second_chart_is_now_a_part_of_the_page(visit, chart):
    page = visit(f"/board?chart={chart}")
    assert page.address["see"] == chart and page.dom.css(f"[data-see={chart}]")
    assert ("makes" in page.address) == (chart == "makes")
    assert followed(page.screen.address) == page.screen.address


@pytest.mark.parametrize(
    ("link", "leads_to"),
    [
        ("/deals", "all-deals?topic=count"),
        ("/deals?topic=count", "all-deals?topic=count"),
        ("/deals?topic=patterns&number=5", "all-deals?topic=patterns"),
        ("/deals?topic=breaks&missing=2&west=3", "all-deals?topic=breaks&missing=2&west=3"),
        (f"/deals?deal={FLAT}", f"board?deal={FLAT}&see=numbers"),
    ],
)
def test_the_rest_of_deals_has_moved(link, leads_to):
    assert str(followed(Address.parse(link))) == leads_to


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("/deals?number=0", "no deal 0"),
        ("/deals?number=x", "not a whole number"),
        ("/plays?deal=N:AK", "East's hand is missing"),
        ("/plays?trump=Z", "not a suit"),
        ("/auction?calls=1S-1H", "insufficient"),
        ("/board?vul=Z", "None, NS, EW or All"),
        ("/board?result=14", "from 0 to 13"),
    ],
)
def test_a_bad_value_is_still_named(visit, link, cause):
    [problem] = visit(link).problems
    assert cause in problem
