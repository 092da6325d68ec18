"""Links outlive releases. Add rows; a row's wording may change, but never its facts."""

import pytest

from bridgeviz.ui.frame.moved import followed
from bridgeviz.ui.kit.address import Address

FLAT = "N:AT62.J73.Q84.K95+K95.AT62.J73.Q84+Q84.K95.AT62.J73+J73.Q84.K95.AT62"
THREE = "N:AQ.2..+KT.3..+2.A.2.+3.K..2"
ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"
FLAT_COUNT = "18,601,194,476,223,897,108,480"
ORDINARY_NUMBER = 19372745785565997433957613264

LINKS = {
    "/plays": [
        "North ♠ J 8 5 4 ♥ K 8 4",
        "Notrump, West leads",
        "55,967,167,180,495,845,047,033,856",
        "overtake it at 4NT",
    ],
    "/plays?cards=SQ-S4": ["East to play", "After ♠4"],
    "/plays?chart=why": ["13!⁴ = 1.50 × 10³⁹", "a floor of 4.01 × 10¹⁶"],
    "/plays?chart=rivals": ["Its own floor", "The most that any deal allows"],
    f"/plays?deal={FLAT}&trump=S&leader=E&chart=tricks": [
        "North ♠ A 10 6 2 ♥ J 7 3",
        "♠ trumps, East leads",
        "the first 1, 2, … 13 tricks",
    ],
    f"/plays?deal={FLAT}&calls=4H-P-P-P": [FLAT_COUNT, "as if played so: Notrump, West leads"],
    f"/plays?deal={FLAT}&calls=4H-P-P-P&trump=H": ["♥ trumps, West leads"],
    f"/plays?deal={FLAT}&calls=1NT-P&cards=SJ": [FLAT_COUNT, "North to play"],
    f"/plays?deal={FLAT}&calls=P-P-P-P": [FLAT_COUNT, "West to lead"],
    f"/plays?deal={FLAT}&calls=1NT-P-P-P&dealer=S&chart=makes": ["How often does 3NT make?"],
    f"/plays?deal={FLAT}&trump=S&level=2&chart=makes": ["How often does 2♠ make?"],
    "/auction": [ALL, "7NT 7"],
    "/auction?calls=1NT-P-3NT": ["4,938,006,490,804,828,309,455,634,432"],
    f"/auction?calls=1NT-P-3NT-P-P-P&dealer=E&deal={FLAT}&language=fr": [
        "3NT by East",
        "number 128,745,581,647,802,943,467,684,151,988,219,430,869,711,279,447",
        "24,887,285,093,711,282,176 auctions end in 3NT",
        "North ♠ A 10 6 2",
    ],
    f"/auction?deal={FLAT}&calls=2S-P-P-P&dealer=E&cards=SJ": ["♠ trumps, South leads"],
    f"/auction?deal={FLAT}&cards=SJ&seed=3": [ALL, "7NT 7"],
    "/deals?number=1": ["North ♠ A K Q J 10 9 8 7 6 5 4 3 2", "♣ A K Q J", "Deal number 1 "],
    f"/deals?number={ORDINARY_NUMBER}&deal={FLAT}&calls=1C&topic=count": [
        "North ♠ J 8 5 4 ♥ K 8 4 ♦ Q 10 6 ♣ Q 5 2",
        f"Deal number {ORDINARY_NUMBER:,}",
        "53,644,737,765,488,792,839,237,440,000",
    ],
    f"/board?deal={FLAT}&calls=4H-P-P-P&board=47&vul=NS&result=0": [
        "Board 47 · North deals N-S vulnerable 4♥ by North 0 tricks, down 10",
        "East to lead",
    ],
    f"/board?deal={FLAT}&calls=4H-P-P-P&cards=SK&at=1&branch=4S": ["After 4♠", "Keep this line"],
}


@pytest.mark.parametrize("link", LINKS)
def test_a_link_shows_what_it_always_has(visit, link):
    page = visit(link)
    assert page.problems == [] and page.screen.address.path == "board"
    for phrase in LINKS[link]:
        assert phrase in page.text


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
