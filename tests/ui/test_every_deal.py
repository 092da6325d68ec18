import re
from math import log10

import pytest

from bridgeviz import Deal
from bridgeviz.play import census
from bridgeviz.ui.pages.every_deal.shuffle import shuffled

FREAK = "N:QT765.J654..AQ93+2..K98543.KJT874+AKJ83.QT98.T6.62+94.AK732.AQJ72.5&trump=D&leader=S"
LINKS = {
    "/all-deals": ["1.28 × 10⁵⁸", "2.39 × 10²⁹", "in 6.3 billion", "1.60 × 10¹⁰⁵", "not proved"],
    "/all-deals?strain=trumps": ["3.89 × 10⁵⁷", "7.25 × 10²⁸", "10,511,468,153,753,441,402,880"],
    "/all-deals?shuffle=1": ["1. West leads ♦A ♦6 ♦Q ♦5", "East revokes at trick 2"],
    f"/all-deals?deal={FREAK}": ["Your deal: 1.31 × 10²⁹", "more than 99.5% of the 1,000"],
    "/magnitudes": ["5184⁴: 7.22 × 10¹⁴", "Whole games: 1.60 × 10¹⁰⁵", "all deals: 2.39 × 10²⁹"],
    "/magnitudes?compare=floor": ["blog post's play floor (6.23 × 10⁹, bound)"],
    "/magnitudes?compare=proved-floor": ["The play floor (7.22 × 10¹⁴, bound)"],
}


@pytest.mark.parametrize("link", LINKS)
def test_a_link_shows_what_it_always_has(visit, link):
    page = visit(link)
    assert page.problems == [] and not page.screen.waiting
    for phrase in LINKS[link]:
        assert phrase in page.text


def test_the_histogram_holds_the_whole_census_and_each_point_opens_its_deal(visit):
    page = visit("/all-deals")
    histogram, shapes, _ = page.screen.figures
    assert sum(row["Deals"] for row in histogram.table) == len(shapes.marks) == 1000
    mark, row = shapes.marks[6], census.rows()[6]
    assert mark["power"] == log10(row.notrump)
    page.press(go=mark["press"].removeprefix("go "))
    assert page.screen.address.path == "plays" and page.address == {"deal": str(Deal.random(7))}


@pytest.mark.parametrize("seed", range(2, 12))
def test_the_revoke_that_is_named_is_the_first(visit, seed):
    cards, leader, seats = shuffled(seed), 3, []
    for first in range(0, 52, 4):
        trick = cards[first : first + 4]
        seats += [(leader + turn) % 4 for turn in range(4)]
        followers = [card for card in trick if card[0] == trick[0][0]]
        leader += trick.index(min(followers, key=lambda card: "AKQJT98765432".index(card[1])))
    revoke = next(
        n
        for n in range(52)
        for led in [cards[n - n % 4][0]]
        if cards[n][0] != led
        and any(cards[m][0] == led and seats[m] == seats[n] for m in range(n, 52))
    )
    named = re.search(r"(\w)\w+ revokes at trick (\d+)", visit(f"/all-deals?shuffle={seed}").text)
    assert named.groups() == ("NESW"[seats[revoke]], str(revoke // 4 + 1))
