"""The Bid ladder."""

import re
from math import factorial, log10

import pytest

from bridgeviz.bidding.calls import BIDS
from bridgeviz.ui.kit.figures import spec

ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"
RULES = ["", "doubling=none", "doubling=double", "uncontested=1"]


@pytest.mark.parametrize(
    ("query", "part"),
    [
        ("working=1&see=binomial", "Choose the bids"),
        ("working=1&see=series", "Work down from the top"),
        ("working=1&see=formula", "One choice for each rung"),
        ("by=length", "165.8 on average"),
    ],
)
def test_a_link_brings_its_part_into_view(visit, query, part):
    [shown] = visit(f"/?{query}").texts("[data-show]")
    assert part in shown


def test_a_top_below_all_the_bids_says_what_it_leaves_out(visit):
    page = visit("/?top=1H&bids=2C,3C")
    assert page.problems == [
        "The address has both “top” and “bids”. Its top bid, 1♥, leaves out 2♣ 3♣."
    ]
    assert page.texts(".written-out .number")[0] == "1"
    assert visit("/?top=3C&bids=2C,3C").problems == []


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ("", "To bid it. However the cards lie, there are at least 85.6 million times"),
        ("top=6NT", "If the bids stopped at 6NT, the bidding would still win, at least 16.6 times"),
        ("top=6S", "If the bids stopped at 6♠, the bidding would win on an ordinary deal, but not"),
        ("top=4NT", "If the bids stopped at 4NT, the bidding would win on an ordinary deal,"),
        ("top=4S", "If the bids stopped at 4♠, the play would win on an ordinary deal."),
        ("top=4C", "If the bids stopped at 4♣, the play would win on an ordinary deal."),
        ("top=3NT", "If the bids stopped at 3NT, the play would win on every deal."),
        ("top=1C", "If 1♣ were the only bid, the play would win on every deal."),
        ("uncontested=1", "If the opponents kept silent, the play would win on every deal."),
        ("doubling=double", "If nobody redoubled, the bidding would win on an ordinary deal,"),
        ("bids=2H,5D&doubling=none", "If there were only 2 bids up to 5♦ and nobody doubled,"),
        ("bids=", "If there were no bids, the play would win on every deal."),
    ],
)
def test_the_verdict_follows_the_ladder(visit, query, verdict):
    assert visit(f"/?{query}").texts(".lead")[0].startswith(verdict)


def test_the_three_numbers_are_written_out_with_no_power_of_ten(visit):
    page = visit("/")
    ordinary = "55,967,167,180,495,845,047,033,856"
    assert page.texts(".written-out .number") == [ALL, f"{factorial(13) ** 4:,}", ordinary]
    assert page.texts(".written-out .size") == ["48 digits", "40 digits", "26 digits"]
    assert "× 10" not in page.text


def test_only_the_slider_and_the_presets_are_unfolded(visit):
    assert len(visit("/").soup.select(".first :is(button, input)")) == 6


def test_the_controls_write_the_ladder_into_the_address(visit):
    page = visit("/").tap("One level").unfold()
    assert page.address == {"top": "1NT"} and "6,871,509" in page.text
    page.tap("None").submit("top", top="3")
    assert page.address == {"top": "1H", "doubling": "none"} and "Eighty-five" in page.text
    page.tap("1♦").tap("7♠").tap("1♥")
    assert page.address == {"bids": "1C,7S", "doubling": "none"} and "Twenty-one" in page.text
    assert page.submit("top", top="35").address["bids"] == "1C,7S,7NT"


def test_only_one_club_lists_its_auctions(visit):
    assert len(set(visit("/").tap("Only 1♣").texts(".every-auction li"))) == 29


def test_the_chart_plots_logs_and_keeps_the_exact_counts(visit):
    [figure] = visit("/").figures
    counts = [(4 * 22**n - 1) // 3 for n in range(36)]
    assert [row["Auctions"] for row in figure.table] == counts
    assert [mark["power"] for mark in figure.marks[:36]] == list(map(log10, counts))
    assert figure.marks[3]["tip"] == "1♥: 14,197"
    assert [mark["label"].split()[-1] for mark in figure.marks[36:]] == ["4NT", "5♦", "6NT"]


def test_rungs_above_the_top_are_pale_and_overtake_nothing(visit):
    page = visit("/?top=4S")
    [figure] = page.figures
    assert [mark["pale"] for mark in figure.marks[:36]] == [False] * 20 + [True] * 16
    assert len(figure.table) == 20 and "overtaken" not in page.text


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ladder", ["bids=", "top=1C", "bids=2H,5D", "top=7NT"])
def test_every_kind_of_ladder_has_its_working_and_its_charts(visit, ladder, rules):
    assert visit(f"/?{ladder}&{rules}&working=1").text.count("✓ The same as") == 3
    for by in ("rung", "length", "bids", "contract", "opening"):
        [figure] = visit(f"/?{ladder}&{rules}&by={by}").figures
        assert spec(figure.drawing)["layer"]
        values = [value for mark in figure.marks for value in mark.values()]
        assert all(isinstance(value, str) or value < 2**53 for value in values)  # exact in a script


@pytest.mark.parametrize("rules", RULES)
def test_no_ladder_gets_an_awkward_phrase(visit, rules):
    awkward = r"(?<![\d,.])([01] (auctions|calls|digits|ways|times)|0\.\d+ times)"
    for ladder in ("bids=", *(f"top={bid}" for bid in BIDS)):
        assert not re.search(awkward, visit(f"/?{ladder}&{rules}").text), ladder
