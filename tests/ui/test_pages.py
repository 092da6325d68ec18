"""The four pages that follow the ladder."""

import re

import pytest

from bridgeviz import Auctions, Rules

RULES = ["", "doubling=none", "doubling=double", "uncontested=1"]
LADDERS = ["bids=", "top=1C", "bids=2H,5D", "top=7NT"]


def numbers(page):
    return [int(n.replace(",", "")) for n in re.findall(r"no\. ([\d,]+)", page.text)]


def test_the_controls_write_the_ladder_into_the_address(visit):
    page = visit("/").tap("One level")
    assert page.address == {"top": "1NT"} and "6,871,509" in page.text
    page.tap("None").pick("top", 3)
    assert page.address == {"top": "1H", "doubling": "none"} and "eighty-five" in page.text
    page.tap("1♦").tap("7♠").tap("1♥")
    assert page.address == {"bids": "1C,7S", "doubling": "none"} and "twenty-one" in page.text


def test_the_menu_carries_the_rules_to_every_page_but_the_talk(visit):
    links = re.findall(r'href="([^"]*)"', visit("/?top=2C&dealer=E&by=length").html)
    assert "transitions?top=2C&amp;dealer=E" in links and "talk" in links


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


def test_magnitudes_never_wait_and_label_their_estimates(visit):
    page = visit("/magnitudes?deal=N:AK... .AK.. ..AK. ...AK&compare=yours&with=flat")
    assert "your deal's play (16, estimate)" in page.text
    assert "flat deal's play (1.8 × 10²², estimate)" in page.text


def test_previous_shows_what_it_showed_before(visit):
    page = visit("/samples?seed=9")
    first = numbers(page)
    assert numbers(page.tap("Next")) != first
    assert numbers(page.tap("Previous")) == first
    assert numbers(page.tap("Reshuffle")) != first and page.address["seed"] != "9"


def test_a_filter_keeps_the_ladders_own_numbers(visit):
    page = visit("/samples?top=4C").tap("3NT in 12 calls")
    shown = [Auctions(Rules(top="4C")).at(n) for n in numbers(page)]
    assert len(shown) == 8
    assert all(len(calls) <= 12 and calls[-4:] == ("3NT", "P", "P", "P") for calls in shown)


@pytest.mark.parametrize("typed", ["1234567", "1,234,567", "1 234 567"])
def test_jumping_to_a_number(visit, typed):
    page = visit("/samples")
    page.app.text_input("jump").set_value(typed)
    assert numbers(page.press("Show"))[0] == 1234567


@pytest.mark.parametrize(("typed", "cause"), [("30", "29"), ("9" * 100_000, "digits"), ("x", "x")])
def test_a_bad_number_is_named_and_stays_in_its_box(visit, typed, cause):
    page = visit("/samples?top=1C")
    page.app.text_input("jump").set_value(typed)
    [problem] = page.press("Show").problems
    assert cause in problem and page.app.text_input("jump").value == typed
