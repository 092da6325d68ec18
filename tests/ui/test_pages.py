"""The four pages that follow the ladder."""

import re

import pytest

from bridgeviz import Auctions, Rules
from bridgeviz.bidding.calls import BIDS

RULES = ["", "doubling=none", "doubling=double", "uncontested=1"]
LADDERS = ["bids=", "top=1C", "bids=2H,5D", "top=7NT"]


def numbers(page):
    return [int(n.replace(",", "")) for n in re.findall(r"no\. ([\d,]+)", page.text)]


def test_the_controls_write_the_ladder_into_the_address(visit):
    page = visit("/").tap("One level")
    assert page.address == {"top": "1NT"} and "6,871,509" in page.text
    page.tap("None").submit("top", top="3")
    assert page.address == {"top": "1H", "doubling": "none"} and "eighty-five" in page.text
    page.tap("1♦").tap("7♠").tap("1♥")
    assert page.address == {"bids": "1C,7S", "doubling": "none"} and "twenty-one" in page.text


def test_the_menu_carries_the_rules_to_every_page_but_the_talk(visit):
    links = visit("/?top=2C&dealer=E&by=length").links
    assert links["Transitions"] == "transitions?top=2C&dealer=E" and links["Club talk"] == "talk"


def test_the_menu_returns_to_a_page_as_it_was_left_unless_the_ladder_has_changed(visit):
    page = visit("/samples?top=4C&seed=9&page=3").follow("Magnitudes").tap("Stars")
    assert page.follow("Samples").address == {"top": "4C", "seed": "9", "page": "3"}
    assert page.follow("Magnitudes").address == {"top": "4C", "landmarks": "stars"}
    page.follow("Ladder").tap("One level")
    assert page.follow("Samples").address == {"top": "1NT", "seed": "1"}


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ("", "To bid it. Bridge has 1.29 × 10⁴⁷"),
        ("top=6NT", "To bid it. This ladder has 2.50 × 10⁴⁰"),
        ("top=6S", "To bid it, on an ordinary deal."),
        ("top=4NT", "To bid it, on an ordinary deal."),
        ("top=4S", "To play it."),
        ("uncontested=1", "To play it."),
        ("bids=", "To play it. This ladder has 1 auction,"),
    ],
)
def test_the_verdict_follows_the_rules(visit, query, verdict):
    assert verdict in visit(f"/?{query}").text


def test_only_one_club_shows_its_auctions(visit):
    [listed] = re.findall(r'<ul class="every-auction">.*?</ul>', visit("/").tap("Only 1♣").html)
    assert len(set(re.findall("<li>.*?</li>", listed))) == 29


@pytest.mark.parametrize(
    ("link", "words", "address"),
    [
        ("/transitions?after=1C-X-XX", "None", {"after": "1C", "doubling": "none"}),
        ("/transitions?from=2C&to=3C", "One level", {"top": "1NT"}),
        ("/transitions?route=28", "None", {"doubling": "none"}),
        ("/samples?contract=3NT&seed=4", "One level", {"top": "1NT", "seed": "4"}),
        ("/samples?after=1C-X&seed=4", "None", {"after": "1C", "doubling": "none", "seed": "4"}),
        ("/samples?min-calls=300&seed=4", "12 calls at most", {"max-calls": "12", "seed": "4"}),
    ],
)
def test_a_setting_that_a_press_makes_stale_is_trimmed(visit, link, words, address):
    page = visit(link).unfold("ladder").tap(words)
    assert page.problems == [] and page.address == address


def test_a_valid_to_stays_when_from_changes(visit):
    page = visit("/transitions?to=4S").press(change="from=2H")
    assert "routes from 2♥ to 4♠" in page.text
    assert page.press(change="from=5C").problems == [] and "from 5♣ to 5♦" in page.text


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ladder", LADDERS)
def test_every_page_copes_with_every_kind_of_ladder(visit, ladder, rules):
    assert visit(f"/?{ladder}&{rules}&working=1").text.count("✓ The same as") == 3
    for page in ("/?by=bids&", "/?by=opening&", "/transitions?", "/magnitudes?", "/samples?"):
        assert visit(f"{page}{ladder}&{rules}").problems == []


@pytest.mark.parametrize(
    ("query", "phrase"),
    [
        ("doubling=double", "3 + 6 = 9 routes"),
        ("doubling=double", "only be passes and a double."),
        ("uncontested=1", "only be passes."),
        ("doubling=none", "3 + 1 = 4 choices"),
        ("uncontested=1", "1 + 1 = 2 choices"),
        ("top=1C", "this ladder has only 1♣"),
        ("bids=", "this ladder has none"),
    ],
)
def test_the_tree_follows_the_rules(visit, query, phrase):
    assert phrase in visit(f"/transitions?{query}").text


def test_magnitudes_open_with_exact_figures_and_no_bar_twice(visit):
    page = visit("/magnitudes")
    assert not page.screen.waiting and "(estimate)" not in page.text
    values = [row["How many"] for row in page.screen.figures[0].table]
    assert len(values) == len(set(values)) and 18601194476223897108480 in values
    assert "This ladder's auctions: 29 (exact)" in visit("/magnitudes?top=1C").text


def test_a_visitors_deal_is_an_estimate_until_it_is_counted(visit):
    page = visit("/magnitudes?deal=N:AK... .AK.. ..AK. ...AK&compare=yours&with=flat")
    assert "Your deal's play (16, estimate)" in page.text and page.screen.waiting


@pytest.mark.parametrize("rules", RULES)
def test_no_ladder_gets_an_awkward_phrase(visit, rules):
    awkward = (
        r"\b[01] (wins|auctions|calls|bids|digits|ways)|0\.\d+ (×|times)|part in [\d,]+\.\d+ of"
    )
    for ladder in ("bids=", *(f"top={bid}" for bid in BIDS)):
        for path in ("", "magnitudes"):
            text = visit(f"/{path}?{ladder}&{rules}&compare=ladder").text
            assert not re.search(rf"(?<![\d,.]){awkward}", text), ladder


@pytest.mark.parametrize("link", ["/samples", "/samples?top=1C"])
def test_a_set_that_fits_one_page_is_shown_once_with_no_reshuffle(visit, link):
    page = visit(link).unfold("filters")
    page.submit("filters", contract="Pass", after="", **{"min-calls": "", "max-calls": ""})
    assert numbers(page) == [1] and "Reshuffle" not in page.text
    assert "Reshuffle" not in visit("/samples?top=1C").text


@pytest.mark.parametrize(
    ("link", "cards"), [("contract=Pass&seed=5", 8), ("top=1C&order=random", 30)]
)
def test_a_released_link_keeps_its_draws_and_says_that_they_can_repeat(visit, link, cards):
    page = visit(f"/samples?{link}")
    assert len(numbers(page)) == cards and "draws can repeat" in page.text
    shown = numbers(page.tap("Show each once"))
    assert len(shown) == len(set(shown))


def test_the_page_and_its_saved_chart_name_the_filter(visit):
    page = visit("/samples?contract=4S&max-calls=8").unfold("numbers-lengths")
    assert "Showing the full game; contract 4♠, at most 8 calls" in page.text
    assert 'data-showing="Showing the full game; contract 4♠, at most 8 calls"' in page.html
    assert "about 8 calls" in page.text and "166" not in page.text


def test_each_chart_is_saved_under_its_own_name(visit):
    names = set()
    for view in ("rung", "length", "bids", "contract", "opening"):
        page = visit(f"/?by={view}").unfold(f"numbers-auctions-by-{view}")
        names.add(page.submit(f"auctions-by-{view},csv").screen.download.name)
    assert len(names) == 5


def test_previous_shows_what_it_showed_before(visit):
    page = visit("/samples?seed=9")
    first = numbers(page)
    assert numbers(page.tap("Next")) != first
    assert numbers(page.tap("Previous")) == first
    assert numbers(page.tap("Reshuffle")) != first and page.address["seed"] != "9"


def test_a_filter_keeps_the_ladders_own_numbers(visit):
    page = visit("/samples?top=4C").tap("3NT undoubled").tap("12 calls at most")
    shown = [Auctions(Rules(top="4C")).at(n) for n in numbers(page)]
    assert len(shown) == 8
    assert all(len(calls) <= 12 and calls[-4:] == ("3NT", "P", "P", "P") for calls in shown)


@pytest.mark.parametrize(
    "typed", ["1234567", "1,234,567", "1 234 567", "no. 1,234,567", "#1234567"]
)
def test_jumping_to_a_number(visit, typed):
    assert numbers(visit("/samples").submit("jump", jump=typed))[0] == 1234567


@pytest.mark.parametrize(("typed", "cause"), [("30", "29"), ("9" * 100_000, "digits"), ("x", "x")])
def test_a_bad_number_is_named(visit, typed, cause):
    [problem] = visit("/samples?top=1C").submit("jump", jump=typed).problems
    assert cause in problem
