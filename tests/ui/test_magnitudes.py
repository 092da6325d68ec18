"""How big?"""

import re
from math import factorial, log10

import pytest

from bridgeviz.bidding.calls import BIDS
from bridgeviz.scale import BRIDGE, LANDMARKS, analogies
from bridgeviz.ui.kit.figures import spec

AUCTIONS = (4 * 22**35 - 1) // 3
FOUR = ["An ordinary deal's play", "Deals", "The most that any deal allows", "All auctions"]
ENDING = "deal=N:AK... .AK.. ..AK. ...AK"
FIGURES = {
    "auctions": "1.29 × 10⁴⁷ (exact)",
    "ladder": "1.29 × 10⁴⁷ (exact)",
    "uncontested": "6.87 × 10¹⁰ (exact)",
    "deals": "5.36 × 10²⁸ (exact)",
    "games": "1.60 × 10¹⁰⁵ (exact)",
    "ceiling": "1.50 × 10³⁹ (bound)",
    "mean": "2.39 × 10²⁹ (rounded)",
    "ordinary": "5.60 × 10²⁵ (exact)",
    "flat": "1.86 × 10²² (exact)",
    "best-floor": "2.67 × 10²⁰ (bound)",
    "proved-floor": "7.22 × 10¹⁴ (bound)",
    "floor": "6.23 × 10⁹ (bound)",
    "cube": "4.33 × 10¹⁹ (exact)",
    "stars": "1.0 × 10²² (cited)",
    "sand": "1.0 × 10²⁴ (cited)",
    "chess": "4.8 × 10⁴⁴ (cited)",
    "shuffles": "8.07 × 10⁶⁷ (exact)",
}


def bars(page):
    return {row["What"]: row["How many"] for row in page.figures[0].table}


def sizes(page):
    return [mark["size"].split(": ")[-1] for mark in page.figures[0].marks]


def brackets(page):
    return [mark for mark in page.figures[0].marks if mark["kind"] == "gap"]


def test_it_starts_with_four_bars_and_brackets_the_gap(visit):
    page = visit("/magnitudes")
    assert list(bars(page)) == FOUR and not page.is_waiting
    [gap] = brackets(page)
    assert gap["label"] == "85.6 million times"
    assert (gap["start"], gap["length"]) == (log10(factorial(13) ** 4), log10(AUCTIONS))


@pytest.mark.parametrize("linear", "01")
@pytest.mark.parametrize("key", FIGURES)
def test_both_of_those_compared_are_among_the_bars(visit, key, linear):
    for pair in (f"compare={key}&with=cube", f"compare=cube&with={key}"):
        page = visit(f"/magnitudes?{pair}&linear={linear}")
        assert {FIGURES[key], FIGURES["cube"]} <= set(sizes(page))
        assert len(brackets(page)) == (key != "cube")
        assert len(bars(page)) == len(set(bars(page).values()))


def test_the_floors_keep_their_values():
    assert BRIDGE["floor"].value == factorial(13)
    assert BRIDGE["proved-floor"].value == 5184**4 < BRIDGE["best-floor"].value


def test_the_computed_landmark_is_the_published_one():
    assert LANDMARKS["cube"].value == 43_252_003_274_489_856_000


def test_bridge_counts_are_added_and_taken_off_like_landmarks(visit):
    page = visit("/magnitudes").tap("Stars").tap("Whole games")
    assert page.address == {"landmarks": "stars,games"}
    assert list(bars(page)) == ["Stars", *FOUR, "Whole games"]
    assert list(bars(page.tap("Stars").tap("Whole games"))) == FOUR and page.address == {}


def test_a_bar_that_is_taken_off_is_no_longer_compared(visit):
    page = visit("/magnitudes?landmarks=chess&with=chess").tap("Chess")
    assert page.address == {} and list(bars(page)) == FOUR


def test_a_changed_ladder_gets_a_bar_of_its_own(visit):
    page = visit("/magnitudes").unfold().choose("1♦")
    assert page.address == {"top": "1D"} and bars(page)["This ladder's auctions"] == 645
    assert bars(visit("/magnitudes?uncontested=1"))["This ladder's auctions"] == 2**36 - 1


def test_a_visitors_deal_is_an_estimate_until_it_is_counted(visit):
    page = visit(f"/magnitudes?{ENDING}&compare=yours&with=flat")
    assert "16 (estimate)" in sizes(page) and page.is_waiting


def test_a_visitors_deal_is_counted(visit, counting):
    page = visit(f"/magnitudes?{ENDING}").settled()
    assert bars(page)["Your deal's play"] == 16 and "16 (exact)" in sizes(page)


def test_yours_with_no_deal_says_so(visit):
    page = visit("/magnitudes?compare=yours")
    assert "no deal of yours" in page.problems[0] and list(bars(page)) == FOUR


@pytest.mark.parametrize(
    ("see", "part"),
    [
        ("sand", "12 Earths"),
        ("roulette", "30 wins"),
        ("computers", "11.9 billion years"),
        ("by-hand", "8.16 × 10⁴⁰ years"),
        ("comparison", "85.6 million times"),
    ],
)
def test_a_link_brings_its_part_into_view(visit, see, part):
    [shown] = visit(f"/magnitudes?see={see}").texts("[data-show]")
    assert part in shown


@pytest.mark.parametrize("key", ["sand", "stars"])
def test_a_new_comparison_brings_the_chart_into_view(visit, key):
    page = visit("/magnitudes").press(change=f"with={key}")
    assert page.soup.select_one("[data-show] .chart") and len(page.texts("[data-show]")) == 1


@pytest.mark.parametrize("linear", "01")
def test_the_chart_holds_no_number_that_a_browser_would_round(visit, linear):
    [figure] = visit(f"/magnitudes?landmarks=games,shuffles&linear={linear}").figures
    assert spec(figure.drawing)["layer"]
    assert len({tuple(mark) for mark in figure.marks}) == 1  # Streamlit keeps only the first's keys
    values = [value for mark in figure.marks for value in mark.values()]
    assert all(isinstance(value, str) or value < 2**53 for value in values)


def test_no_count_gets_an_awkward_analogy():
    awkward = r"(?<![\d,.])([01] (wins|spins|grains|Earths|years)|0\.\d)|\d{3}%"
    counts = [(4 * factor**n - 1) // 3 for factor in (4, 10, 22) for n in range(len(BIDS) + 1)]
    for count in counts:
        for _, headline, sentence in analogies(count).values():
            assert not re.search(awkward, f"{headline} {sentence}")
            assert "× 10" not in headline and sentence.endswith(".")
