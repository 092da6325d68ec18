"""The Bidding tree."""

import csv
import io
from itertools import combinations

import pytest

from bridgeviz import Auctions, Rules
from bridgeviz.bidding.calls import show
from tests.ui.conftest import around

RULES = ["", "doubling=none", "doubling=double", "uncontested=1"]


@pytest.mark.parametrize(
    ("query", "cause", "kept"),
    [
        ("top=1H&from=2C", "2♣", "from 1♣ to 1♦"),
        ("from=3C&to=2C", "2♣", "from 3♣ to 3♦"),
        ("route=29&to=2C", "21 routes and 7 endings", "from 1♣ to 2♣"),
        ("doubling=none&after=1C-X", "X", "Choose East's call"),
    ],
)
def test_a_bad_setting_is_named_and_the_others_hold(visit, query, cause, kept):
    tab = visit(f"/transitions?{query}")
    [problem] = tab.problems
    assert cause in problem and kept in tab.text


@pytest.mark.parametrize(
    ("query", "change", "address"),
    [
        ("after=1C-X-XX", "doubling=none", {"after": "1C", "doubling": "none"}),
        ("from=2C&to=3C", "top=1NT", {"top": "1NT"}),
        ("route=28", "doubling=none", {"doubling": "none"}),
        ("to=4S", "from=2H", {"from": "2H", "to": "4S"}),
        ("to=4S", "from=5C", {"from": "5C"}),
    ],
)
def test_a_setting_that_a_press_makes_stale_is_trimmed(visit, query, change, address):
    tab = visit(f"/transitions?{query}").press(change=change)
    assert tab.problems == [] and tab.address == address


def marks(tab, selector=""):
    """The cards and tags that a selector finds, as the x and y of their middles and their words."""
    for mark in tab.dom.css(f".call-tree :is(.call, .tag){selector}"):
        (x, y), box = origin(mark), mark.css_first("rect").attrs
        left, top, width, height = (float(box[key]) for key in ("x", "y", "width", "height"))
        yield x + left + width / 2, y + top + height / 2, mark.text()


def origin(mark):
    return [*map(float, around(mark, "[transform]")[0].attrs["transform"][10:-1].split())]


def test_the_leaves_are_the_routes_of_all_auctions_of_two_bids(visit):
    both = [calls for calls in Auctions(Rules(top="1D")) if {"1C", "1D"} <= set(calls)]
    routes = {" ".join(map(show, c[c.index("1C") : c.index("1D") + 1])) for c in both}
    leaves = [
        leaf.attrs["aria-label"] for leaf in visit("/transitions").dom.css(".call-tree button")
    ]
    assert [leaf.split(". ")[0] for leaf in leaves] == [str(n) for n in range(1, 22)]
    assert {leaf.split(". ")[1] for leaf in leaves} == routes


@pytest.mark.parametrize("route", range(1, 29))
def test_the_lit_calls_read_as_the_picked_route_each_under_its_seat(visit, route):
    tab = visit(f"/transitions?route={route}&dealer=W")
    *calls, last = tab.texts(".picked td")
    lit = sorted(marks(tab, ".lit"), key=lambda mark: mark[1])
    assert [words for *_, words in lit] == [*calls, f"{last} · {(route - 1) % 21 + 1}"]
    places = {origin(name)[1]: name.text() for name in tab.dom.css("text.upright")}
    seats = [places[min(places, key=lambda at: abs(at - y))] for _, y, _ in lit[:-1]]
    assert seats == (tab.texts(".picked th") * 3)[: len(calls)]


def test_routes_keep_their_numbers(visit):
    tab = visit("/transitions")
    assert {"4. 1♣ Pass Pass X 1♦", "7. 1♣ X 1♦", "13. 1♣ Pass Pass X XX 1♦"} <= set(tab.controls)
    assert tab.texts(".picked h2") == ["Route 20"]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ladder", ["top=1C", "bids=2H,5D"])
def test_no_call_covers_another_or_leaves_the_picture(visit, ladder, rules):
    tab = visit(f"/transitions?{ladder}&{rules}")
    drawn = list(marks(tab))
    *_, width, height = map(float, tab.dom.css_first(".call-tree svg").attrs["viewBox"].split())
    assert drawn and all(42 <= x <= width - 42 and 20 <= y <= height - 20 for x, y, _ in drawn)
    assert all(abs(a[0] - b[0]) >= 84 or abs(a[1] - b[1]) >= 40 for a, b in combinations(drawn, 2))


def test_the_tabs_turn_between_routes_and_endings(visit):
    tab = visit("/transitions?doubling=double").tap("3 endings")
    assert "1 undoubled + 2 doubled = 3 endings after 1♣" in tab.text
    assert "1♣X by North" in tab.tap("3. 1♣ X Pass Pass Pass").text
    assert "9 routes from 1♣ to 1♦" in tab.tap("9 routes").text


@pytest.mark.parametrize(
    ("query", "press", "lit", "leaves"),
    [
        ("route=28", "XX", "Ending 1", 3),
        ("route=24", "XX", "Ending 3", 3),
        ("route=10", "XX", "Route 8", 9),
        ("route=5", "XX", "Route 5", 9),
        ("route=4", "X", "Route 2", 3),
        ("route=22", "Only the dealer's side bids", "Ending 1", 1),
        ("route=2&uncontested=1", "The full game", "Ending 1", 7),
        ("route=1&uncontested=1", "The full game", "Route 2", 21),
        ("route=11&doubling=double", "XX", "Ending 2", 7),
        ("route=25", "Only 1♣", "Ending 4", 7),
        ("route=25", "7NT", "Ending 4", 7),
    ],
)
def test_other_rules_turn_no_route_into_an_ending_or_back(visit, query, press, lit, leaves):
    tab = visit(f"/transitions?{query}")
    button = next(b for b in tab.dom.css(".fold[data-key=ladder] button") if b.text() == press)
    tab.press(change=button.attrs["data-change"])
    assert tab.texts(".picked h2") == [lit] and len(tab.dom.css(".cells button")) == leaves


@pytest.mark.parametrize("rules", RULES)
def test_an_ending_stays_lit_down_to_one_bid_and_back(visit, rules):
    tab = visit(f"/transitions?{rules}")
    tab.tap(tab.texts(".tabs button")[1])
    for change in ("top=1C", "top=1NT", "bids=1H", "bids"):
        assert tab.press(change=change).texts(".picked h2") == ["Ending 1"]


def test_a_link_to_one_bid_numbers_its_endings_from_one(visit):
    assert visit("/transitions?top=1C&route=3").texts(".picked h2") == ["Ending 3"]


def test_the_tree_is_saved_with_its_seats(visit):
    saved = visit("/transitions?dealer=W").download("Save CSV").data.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(saved)))
    assert len(rows) == 22
    assert rows[-3] == ["19", "redoubled", "W 1♣, N X, E XX, S 1♦", "Showing the full game"]


def test_a_limb_is_as_wide_as_its_share(visit):
    tab = visit("/transitions?top=1C&after=1C")  # of 7 endings, 4 begin with Pass and 3 with X
    outlines = [limb.attrs["d"] for limb in tab.dom.css(".limbs path")]
    passes, doubles = (float(outline.split("v")[1].split("C")[0]) for outline in outlines)
    assert passes / doubles == pytest.approx(4 / 3, rel=0.01)
    assert tab.texts(".twigs > *") == ["Pass", "57.1%", "4 auctions", "X", "42.9%", "3 auctions"]


def test_climbing_to_a_higher_bid_and_back(visit):
    tab = visit("/transitions").tap("7♠")
    assert tab.texts(".whole-tree .number") == [str(7 * 22)]
    assert tab.tap("X").tap("Undo").address == {"after": "7S"}
    assert tab.tap("Start again").address == {}
