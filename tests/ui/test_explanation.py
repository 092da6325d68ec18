"""The lessons on how the play is counted, against plays listed one by one."""

import re
from math import factorial

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridgeviz.cards.deals import Deal
from bridgeviz.play import laws
from bridgeviz.play.estimate import estimate_plays
from bridgeviz.play.examples import EXAMPLES, ORDINARY, stored_count
from bridgeviz.play.laws import Start, show_cards
from bridgeviz.scale import Quantity
from bridgeviz.ui.kit.html import rendered
from bridgeviz.ui.parts import explanation
from tests.ui.conftest import around, words

ENDINGS = [Start(Deal.random(n, 1 + n % 3), "SHDC"[n % 4], "NESW"[n // 3]) for n in range(12)]


def drawn(*nodes):
    return LexborHTMLParser(rendered(*nodes))


def numbers(elements):
    return [int(re.sub(r"\D", "", element.text())) for element in elements]


def beginnings(position, cards):
    if not cards:
        return 1
    after = (laws.advance(position, card) for card in laws.legal_cards(position))
    return sum(beginnings(each, cards - 1) for each in after)


def test_the_tree_has_the_six_plays_of_the_ending():
    lesson = explanation.ending()
    tips = drawn(lesson.picture).css(".play-tree li p")
    plays = [
        " ".join(part.css_first("span").text() for part in (*around(tip, "li")[::-1], tip))
        for tip in tips
    ]
    assert plays == [show_cards(play) for play in laws.finishes(laws.start(*explanation.ENDING))]
    assert numbers(tip.css_first("b") for tip in tips) == [1, 2, 3, 4, 5, 6]
    assert "6 ways" in lesson.heading


@pytest.mark.parametrize("start", [*EXAMPLES.values(), *ENDINGS])
def test_the_first_trick_adds_up_to_its_plays_listed(start):
    ways, lesson = beginnings(laws.start(*start), 4), explanation.first_trick(start)
    *suits, total = numbers(drawn(lesson.picture).css(".first-trick td:last-child"))
    assert sum(suits) == total == ways and f" {ways:,} way" in lesson.heading


@pytest.mark.parametrize("start", ENDINGS)
def test_an_ending_of_up_to_three_tricks_is_exact_at_each(start):
    position, tricks = laws.start(*start), start.deal.tricks
    listed = [beginnings(position, 4 * played) for played in range(1, tricks + 1)]
    stairs = drawn(explanation.trick_by_trick(start, Quantity("", listed[-1], "play")).picture)
    assert numbers(stairs.css("li")) == listed and not stairs.css(".estimate")


@pytest.mark.parametrize(("kind", "estimated"), [("exact", 10), ("estimate", 12)])
def test_only_the_tricks_that_are_not_known_are_estimates(kind, estimated):
    plays = Quantity("", stored_count(ORDINARY), "play", kind)
    stairs = drawn(explanation.trick_by_trick(ORDINARY, plays).picture)
    *earlier, last_but_one, last = numbers(stairs.css("li"))
    assert earlier == pytest.approx(estimate_plays(*ORDINARY, playouts=5000).by_trick[:-2], 0.05)
    assert earlier == pytest.approx(estimate_plays(*ORDINARY).by_trick[:-2], 0.15)
    assert last_but_one == last == pytest.approx(plays.value, 0.05)
    assert [stair.text()[0] for stair in stairs.css(".estimate")] == ["≈"] * estimated
    assert (f"{plays.value:,}" in stairs.text()) == (kind == "exact")


def test_the_wildest_deal_has_every_order_of_every_hand():
    picture = drawn(explanation.wildest().picture)
    assert numbers(picture.css(".number")) == [factorial(13) ** 4]


def test_a_page_gets_the_floor_and_the_rivals_in_order_of_size():
    page = drawn(explanation.draw(ORDINARY, Quantity("", stored_count(ORDINARY), "play")))
    parts = [part.attrs["data-see"] for part in page.css("[data-see]")]
    assert parts == [
        "why",
        "tricks",
        "rivals",
    ]
    rivals = numbers(page.css("[data-see=rivals] .number"))
    assert len(rivals) == 5 and rivals == sorted(rivals) and rivals[1] == stored_count(ORDINARY)
    assert "a floor of 4.01 × 10¹⁶" in words(page) and "13!⁴ = 1.50 × 10³⁹" in words(page)


def test_a_stored_link_to_the_tricks_gives_the_full_estimate_as_it_did(visit):
    stairs = visit("plays?chart=tricks").unfold().dom.css(".tricks-so-far li")
    rounded = [float(f"{ways:.1e}") for ways in estimate_plays(*ORDINARY).by_trick]
    assert numbers(stairs)[1:-2] == pytest.approx(rounded[1:-2])
