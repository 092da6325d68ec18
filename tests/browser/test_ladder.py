"""The Bid ladder and How big?, in a browser."""

import pytest
from playwright.sync_api import expect

SCREENS = [(1280, 800), (390, 844)]


def drag(slider, share):
    box = slider.bounding_box()
    slider.page.mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_first_screen_holds_the_answer_and_the_fold_opens_by_the_chart(open_tab, app, screen):
    tab = open_tab(app, *screen)
    for part in (".lead", ".written-out", ".slider", ".pills"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=1)
    assert tab.page.locator(".written-out").bounding_box()["height"] >= 200
    tab.tap("Choose the bids and doubles")
    expect(tab.page.locator(".bids")).to_be_in_viewport(ratio=0.99)
    expect(tab.page.locator(".plot")).to_be_in_viewport(ratio=0.99)


def test_the_page_follows_the_slider_which_stays_under_the_finger(open_tab, app):
    tab = open_tab(app + "?doubling=double", 390, 844)
    slider, place = tab.page.get_by_role("slider"), tab.page.get_by_role("slider").bounding_box()
    entries = tab.page.evaluate("history.length")
    drag(slider, 0.99)
    tab.page.mouse.down()
    for share, verdict in (
        (0.9, "redoubled, the bidding would win"),
        (0.2, "every deal"),
        (0.01, "no bids"),
    ):
        drag(slider, share)
        expect(tab.page.locator(".lead")).to_contain_text(verdict)
        assert slider.bounding_box() == place
    expect(tab.page.locator(".plot")).not_to_contain_text("overtaken")
    tab.page.mouse.up()
    tab.at("bids=")
    assert tab.page.evaluate("history.length") == entries + 1


def test_the_gap_is_bracketed_on_the_narrowest_phone(open_tab, app):
    plot = open_tab(app + "magnitudes", 320, 700).page.locator(".plot")
    expect(plot).to_contain_text("85.6 million times")
    rights = plot.locator("text").evaluate_all(
        "(texts) => texts.map((text) => text.getBoundingClientRect().right)"
    )
    assert max(rights) <= 320
