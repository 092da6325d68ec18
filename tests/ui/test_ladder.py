"""The Bid ladder."""

import random
import re
from math import factorial, log10

import pytest

from bridgeviz.bidding.calls import BIDS, show

ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"
RULES = ["", "doubling=none", "doubling=double", "uncontested=1"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("binomial", "Choose the bids"),
        ("series", "Work down from the top"),
        ("formula", "One choice for each rung"),
    ],
)
def test_a_link_can_name_a_derivation(visit, name, words):
    [shown] = visit(f"/?working=1&see={name}").texts(f"[open] [data-see={name}]")
    assert words in shown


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
        ("", "To bid it. Even on the wildest deal, bidding wins 85.6 million to one."),
        ("top=6NT", "If the bids stopped at 6NT, bidding would win 16.6 to one on the wildest"),
        ("top=6S", "If the bids stopped at 6♠, bidding would win on an ordinary deal"),
        ("top=4NT", "If the bids stopped at 4NT, bidding would win on an ordinary deal"),
        ("top=4S", "If the bids stopped at 4♠, the play would win on an ordinary deal."),
        ("top=4C", "If the bids stopped at 4♣, the play would win on an ordinary deal."),
        ("top=3NT", "If the bids stopped at 3NT, the play would win on every deal."),
        ("top=1C", "If 1♣ were the only bid, the play would win on every deal."),
        ("uncontested=1", "If the opponents kept silent, the play would win on every deal."),
        ("doubling=double", "If nobody redoubled, bidding would win on an ordinary deal"),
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


def test_the_controls_write_the_ladder_into_the_address(visit):
    page = visit("/").tap("One level")
    assert page.address == {"top": "1NT"} and "6,871,509" in page.text
    page.tap("X").submit("top", top="3")
    assert page.address == {"top": "1H", "doubling": "none"} and "Eighty-five" in page.text
    page.tap("1♦").tap("7♠").tap("1♥")
    assert page.address == {"bids": "1C,7S", "doubling": "none"} and "Twenty-one" in page.text
    assert page.submit("top", top="35").address["bids"] == "1C,7S,7NT"


@pytest.mark.parametrize(
    ("doubling", "call", "left"),
    [
        ("redouble", "X", []),
        ("redouble", "XX", ["X"]),
        ("double", "X", []),
        ("double", "XX", ["X", "XX"]),
        ("none", "X", ["X"]),
        ("none", "XX", ["X", "XX"]),
    ],
)
def test_there_is_no_redouble_without_a_double(visit, doubling, call, left):
    assert visit(f"/?doubling={doubling}").tap(call).texts(".doubles [aria-pressed=true]") == left


@pytest.mark.parametrize("stops", [[10], [14, 13, 12, 11, 10]])
def test_the_slider_dragged_down_over_a_gap_adds_no_bid(visit, stops):
    page = visit("/?bids=1C,1H,3NT")
    for stop in stops:
        page.submit("top", top=str(stop))
        assert page.dom.css_first("[type=range]").attrs["value"] == str(stop)
    assert page.texts(".written-out .number")[0] == "645"
    assert page.reload().problems == [] and page.texts(".slider output") == ["2NT"]
    assert page.submit("top", top="11").address == {"bids": "1C,1H,3C"}


@pytest.mark.parametrize("seed", range(5))
def test_the_slider_only_takes_bids_away_on_its_way_down(visit, seed):
    rng = random.Random(seed)
    bids = [bid for bid in BIDS if rng.random() < 0.3]
    page = visit(f"/?bids={','.join(bids)}")
    for stop in sorted(rng.sample(range(BIDS.index(bids[-1]) + 1), 6), reverse=True):
        left = page.submit("top", top=str(stop)).texts(".bids [aria-pressed=true]")
        assert left == [show(bid) for bid in bids if bid in BIDS[:stop]]


@pytest.mark.parametrize("link", ["/", "/transitions"])
def test_no_control_waits_for_its_fold(visit, link):
    page = visit(link)
    ready = len(page.dom.css("main :is(button, select, input)"))
    assert len(page.unfold().dom.css("main :is(button, select, input)")) == ready


@pytest.mark.parametrize("by", ["rung", "length", "bids", "contract", "opening"])
def test_a_saved_chart_says_its_ladder(visit, by):
    saved = visit(f"/?top=1H&doubling=double&by={by}").download("Save CSV")
    assert saved.name.endswith("3-bids-up-to-1h-no-redoubles.csv")
    assert "3 bids up to 1♥, no redoubles" in saved.data.decode()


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
        assert figure.drawing["layer"]
        values = [value for mark in figure.marks for value in mark.values()]
        assert all(isinstance(value, str) or value < 2**53 for value in values)  # exact in a script


@pytest.mark.parametrize("rules", RULES)
def test_no_ladder_gets_an_awkward_phrase(visit, rules):
    awkward = r"(?<![\d,.])([01] (auctions|calls|digits|ways|times)|0\.\d+ times)"
    for ladder in ("bids=", *(f"top={bid}" for bid in BIDS)):
        assert not re.search(awkward, visit(f"/?{ladder}&{rules}").text), ladder
