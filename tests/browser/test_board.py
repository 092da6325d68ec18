"""Your board under a finger, a keyboard and a printer."""

import re

import pytest
from playwright.sync_api import expect

from bridgeviz.play.examples import FLAT, stored_count
from bridgeviz.scale import Quantity
from bridgeviz.ui.pages.board import _deals_answer as deals_answer

WHOLE_SUITS = "N:AKQJT98765432...+.AKQJT98765432..+..AKQJT98765432.+...AKQJT98765432"
KINDS = ("exact", "estimate")
OVERFLOWS = "all => all.filter(each => each.scrollHeight > each.clientHeight + 1)"
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


def offer(tab, move):
    return tab.page.locator(f".offer[data-key='{move}']")


def test_quick_calls_on_a_slow_link_all_land(slow, open_tab):
    tab = open_tab(f"{slow.url}board?view=bidding", 390, 844)
    calls = ["1C", "X", "XX", "P", "1H", "X", "P", "P", "P"]
    places = {call: offer(tab, call).bounding_box() for call in calls}
    for call in calls:  # by place, as a finger does, so no button may move
        tab.page.mouse.click(places[call]["x"] + 20, places[call]["y"] + 20)
        tab.page.wait_for_timeout(250)
    tab.shows("1♥X by North")
    assert f"branch={'-'.join(calls)}" in tab.page.url


def test_the_keys_step_through_the_record_which_prints_whole_on_one_sheet(app, open_tab):
    tab = open_tab(f"{app}board")
    for key in [*["ArrowRight"] * 6, "ArrowLeft"]:
        tab.page.keyboard.press(key)
    tab.at("at=13").shows("After ♥K")
    offer(tab, "H8").press("Enter")
    tab.shows("You have left the record")
    expect(offer(tab, "H7")).to_be_focused()
    tab.page.go_back()
    tab.at("at=13")

    sheets = re.findall(rb"/Type\s*/Page\b", tab.page.pdf(margin={"top": "1cm", "bottom": "1cm"}))
    assert len(sheets) == 1


@pytest.mark.slow
def test_a_lit_card_can_be_clicked_and_a_double_tap_plays_only_one(app, open_tab):
    tab = open_tab(f"{app}board")
    tab.page.locator(".lit[data-key='HA']").click()
    tab.at("at=9")
    first = offer(tab, "H8").bounding_box()
    tab.page.mouse.dblclick(first["x"] + 20, first["y"] + 20, delay=120)
    assert tab.shows("After ♥8").page.locator(".trick p:not(.space)").count() == 2


def test_at_320_px_the_table_holds_any_board_and_never_moves(app, open_tab):
    calls = "1C-X-XX-P-P-1D-P-P-X-P-P-XX-1H-P-P-X-P-P-1S-X-P-P-2C-P-7S-P-P-P"
    tab = open_tab(f"{app}board?deal={WHOLE_SUITS}&calls={calls}", 320, 1100)
    page = tab.page
    table = page.locator(".held, .trick, .calls, .steps")
    places = table.evaluate_all(BOXES)
    for card in ("CA", "SA", "HA", "DA"):  # each hand in turn offers thirteen cards
        expect(offer(tab, card)).to_be_visible()
        boxes = page.locator(".offer").evaluate_all(BOXES)
        assert len(boxes) == 13 and all(min(box["width"], box["height"]) >= 44 for box in boxes)
        assert table.evaluate_all(BOXES) == places
        offer(tab, card).press("Enter")
    tab.shows("N-S 1 · E-W 0")
    assert page.locator(".held, .held > div").evaluate_all(OVERFLOWS) == []
    expect(page.locator(".calls td").last).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.slow
def test_no_count_or_estimate_in_the_answer_moves_the_table(app, open_tab):
    page = open_tab(f"{app}board").page
    counts = [digits * 10**power + 1 for digits in (10, 888) for power in range(20, 38)]
    answers = [deals_answer(FLAT, Quantity("", n, "play", k)) for n in counts for k in KINDS]
    answers += [deals_answer(FLAT, Quantity("", stored_count(FLAT), "play", "exact"))]
    tops = """answers => answers.map(html => {
      document.querySelector("[data-see=answer]").innerHTML = html;
      return document.querySelector(".felt").getBoundingClientRect().top;
    })"""
    for width in (320, 360, 390, 430, 440, 600, 740, 768, 1024, 1130, 1280, 1920):
        page.set_viewport_size({"width": width, "height": 800})
        found = page.evaluate(tops, answers)
        assert max(found) - min(found) < 1, (width, answers[found.index(max(found))])


@pytest.mark.slow
def test_one_fold_of_the_row_is_open_at_a_time(app, open_tab):
    tab = open_tab(f"{app}board").tap("Examples").tap("Take it home")
    expect(tab.page.locator(".bring > [open] > summary")).to_have_text(["Take it home"])
    expect(tab.tap("Take it home").page.locator(".bring > [open]")).to_have_count(0)


def test_on_a_phone_a_deal_found_by_its_number_comes_into_view(app, open_tab):
    tab = open_tab(f"{app}board", 390, 844).tap("The board's numbers")
    tab.page.locator("[name=deal-number]").fill(str(FLAT.deal.number))
    tab.page.keyboard.press("Enter")
    tab.shows("A 10 6 2")
    expect(tab.page.locator(".felt")).to_be_in_viewport(ratio=0.95)
