"""How big?"""

import re
from itertools import pairwise
from math import factorial

import pytest

from bridgeviz.bidding.calls import BIDS
from bridgeviz.scale import BRIDGE, WORLD, analogies

AUCTIONS, CEILING = (4 * 22**35 - 1) // 3, factorial(13) ** 4
ENDING = "deal=N:AK... .AK.. ..AK. ...AK"
RELEASED = {
    "auctions": AUCTIONS,
    "uncontested": 2**36 - 1,
    "deals": factorial(52) // CEILING,
    "games": 1.597e105,
    "ceiling": CEILING,
    "mean": 2.388e29,
    "ordinary": 5.597e25,
    "flat": 1.860e22,
    "best-floor": 369_600 * 5184**4,
    "proved-floor": 5184**4,
    "floor": factorial(13),
    "cube": 43_252_003_274_489_856_000,
    "stars": 1e22,
    "sand": 1e24,
    "chess": 4.8e44,
    "shuffles": factorial(52),
}


def marks(page, part):
    return [mark for mark in page.figures[0].marks if mark["part"] == part]


def depth_of(page, value):
    """Where the ruler has the point of this value."""
    [name] = [
        row["What"]
        for row in page.figures[0].table
        if row["How many"] == pytest.approx(value, rel=1e-3)
    ]
    [point] = [mark for mark in marks(page, "point") if mark["tip"].startswith(f"{name}:")]
    return point["depth"]


def bracketed(page):
    [bracket] = marks(page, "bracket")
    return pytest.approx([bracket["depth"] - bracket["half"], bracket["depth"] + bracket["half"]])


def test_it_opens_with_both_sides_filled_and_the_verdict_bracketed(visit):
    page = visit("/magnitudes")
    sides = [mark["side"] for mark in marks(page, "point")]
    assert sides.count(-1) >= 5 <= sides.count(1) and not page.is_waiting
    assert page.figures[0].title == "Even on the wildest deal, bidding wins 85.6 million to one"
    assert bracketed(page) == [depth_of(page, AUCTIONS), depth_of(page, CEILING)]


def test_a_power_of_ten_is_level_with_its_notch(visit):
    page = visit("/magnitudes")
    notches = marks(page, "notch")
    assert notches[20]["size"] == "10²⁰"
    assert depth_of(page, 10**22) == pytest.approx(notches[22]["depth"])


def test_the_linear_scale_is_linear(visit):
    page = visit("/magnitudes?linear=1&compare=sand&with=stars")
    foot = marks(page, "notch")[0]["depth"]
    assert foot - depth_of(page, 10**24) == pytest.approx(100 * (foot - depth_of(page, 10**22)))


@pytest.mark.parametrize("linear", "01")
@pytest.mark.parametrize(("key", "value"), RELEASED.items())
def test_a_released_key_is_still_shown_and_compared(visit, key, value, linear):
    page = visit(f"/magnitudes?landmarks=stars,{key}&linear={linear}")
    assert page.problems == [] and depth_of(page, value) and depth_of(page, 10**22)
    page = visit(f"/magnitudes?compare={key}&with=hands&linear={linear}")
    assert bracketed(page) == sorted([depth_of(page, value), depth_of(page, 635_013_559_600)])


@pytest.mark.parametrize("text", ["flat-games", "Flat Games", "flat,Best-Floor-games"])
def test_landmarks_may_be_parted_as_they_always_could(visit, text):
    page = visit(f"/magnitudes?landmarks={text}")
    assert page.problems == [] and "Whole games" in page.text and "a flat deal" in page.text
    assert page.tap("Take off the extra numbers").address == {}


@pytest.mark.parametrize("linear", "01")
@pytest.mark.parametrize("query", ["", f"top=3NT&{ENDING}&with=games&landmarks={','.join(BRIDGE)}"])
def test_labels_keep_their_order_and_their_room(visit, query, linear):
    [figure] = visit(f"/magnitudes?{query}&linear={linear}").figures
    values = {row["What"]: row["How many"] for row in figure.table}
    for side in (-1, 1):
        labels = [mark for mark in figure.marks if mark["side"] == side]
        sizes = [values[mark["tip"].split(":")[0]] for mark in labels if mark["tip"]]
        assert sizes == sorted(sizes, reverse=True)
        assert labels[0]["label_depth"] > 28 and labels[-1]["label_depth"] < figure.height - 14
        for upper, lower in pairwise(labels):
            lines = (upper["label"] + lower["label"]).count("|") / 2 + 2
            assert lower["label_depth"] - upper["label_depth"] > 17 * lines


def test_a_changed_ladder_has_the_title_and_the_bracket(visit):
    page = visit("/magnitudes?top=1H")
    [chart] = page.screen.charts
    assert "14,197 auctions" in chart.title and "3 bids up to 1♥" in chart.showing
    assert bracketed(page) == [depth_of(page, CEILING), depth_of(page, 14_197)]
    assert "85.6 million" in visit("/magnitudes?top=1H&compare=auctions").figures[0].title


def test_landmarks_outlast_a_change_of_ladder(visit):
    page = visit("/magnitudes?landmarks=games").follow("Bid ladder").press(change="top=1C")
    assert page.follow("How big?").address == {"landmarks": "games", "top": "1C"}


def test_a_visitors_deal_is_an_estimate_until_it_is_counted(visit):
    page = visit(f"/magnitudes?{ENDING}&compare=yours&with=flat")
    assert "16, estimate" in [mark["size"] for mark in marks(page, "point")] and page.is_waiting


def test_a_visitors_deal_is_counted(visit, counting):
    page = visit(f"/magnitudes?{ENDING}").settled()
    assert "16, exact" in [mark["size"] for mark in marks(page, "point")]


def test_yours_with_no_deal_says_so(visit):
    assert "no deal of yours" in visit("/magnitudes?compare=yours").problems[0]


@pytest.mark.parametrize(
    ("see", "part"),
    [
        ("sand", "12 Earths"),
        ("roulette", "30 wins"),
        ("computers", "11.9 billion years"),
        ("by-hand", "82,000 trillion trillion trillion years"),
        ("comparison", "85.6 million"),
    ],
)
def test_a_link_can_name_each_part(visit, see, part):
    [shown] = visit(f"/magnitudes?see={see}").texts(f"[data-see={see}]")
    assert part in shown


def test_what_is_not_exact_in_the_world_is_credited(visit):
    caption = visit("/magnitudes").screen.charts[0].caption
    assert all(q.source and q.source in caption for q in WORLD.values() if q.kind != "exact")


@pytest.mark.parametrize("linear", "01")
def test_the_chart_holds_no_number_that_a_browser_would_round(visit, linear):
    [figure] = visit(f"/magnitudes?landmarks=games,shuffles&linear={linear}").figures
    assert figure.drawing["layer"]
    values = [value for mark in figure.marks for value in mark.values()]
    assert all(isinstance(value, str) or value < 2**53 for value in values)


def test_no_count_gets_an_awkward_analogy():
    awkward = r"(?<![\d,.])([01] (wins|spins|grains|Earths|years)|0\.\d)|\d{3}%|× 10"
    counts = [(4 * factor**n - 1) // 3 for factor in (4, 10, 22) for n in range(len(BIDS) + 1)]
    for count in counts:
        for _, headline, sentence in analogies(count).values():
            assert not re.search(awkward, f"{headline} {sentence}")
