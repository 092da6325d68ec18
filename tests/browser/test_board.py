"""Your board under a finger, a keyboard and a printer."""

import re

from playwright.sync_api import expect

WHOLE_SUITS = "N:AKQJT98765432...+.AKQJT98765432..+..AKQJT98765432.+...AKQJT98765432"
FLAT = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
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
    assert f"calls={'-'.join(calls)}" in tab.page.url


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

    tab.page.emulate_media(media="print")
    assert tab.page.locator(".held.W").inner_text().count("A K Q 10 3") == 1
    sheets = re.findall(rb"/Type\s*/Page\b", tab.page.pdf(margin={"top": "1cm", "bottom": "1cm"}))
    assert len(sheets) == 1


def test_on_a_phone_every_card_can_be_tapped_and_an_entered_deal_is_in_view(app, open_tab):
    tab = open_tab(f"{app}board?deal={WHOLE_SUITS}&trump=S", 390, 844)
    page = tab.page
    for card in ("CA", "SA", "HA", "DA"):  # each hand in turn offers thirteen cards
        expect(offer(tab, card)).to_be_visible()
        boxes = page.locator(".offer").evaluate_all(BOXES)
        assert len(boxes) == 13 and all(min(box["width"], box["height"]) >= 48 for box in boxes)
        assert all(box["left"] >= 0 and box["right"] <= 390 for box in boxes)
        assert all(box["bottom"] <= 844 for box in boxes)
        offer(tab, card).click()
    tab.shows("N-S 1 · E-W 0").tap("Bring your own")
    page.locator("textarea").fill(FLAT)
    tab.tap("Read it").shows("A 10 6 2")
    expect(page.locator(".hands")).to_be_in_viewport(ratio=0.9)
