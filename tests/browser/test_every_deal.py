"""Every deal and Sources, as they stand on a screen."""

import pytest
from playwright.sync_api import expect

# The picture of each topic, and the control that changes it.
FIRST_SCREENS = {
    "Breaks": (".plot", "[name=east]"),
    "Patterns": (".plot", ".tabs"),
    "Deals": (".dealing", ".tabs"),
    "The play": (".plot", ".joined"),
    "Sources": (".scorecard", "button:has-text('Analogies')"),
}


@pytest.mark.slow
@pytest.mark.parametrize("width, height", [(1280, 800), (390, 844)])
def test_the_first_screen_has_the_answer_a_picture_and_its_control(open_tab, app, width, height):
    tab = open_tab(app + "all-deals", width, height)
    for name, (picture, control) in FIRST_SCREENS.items():
        before = tab.page.locator("h1").inner_text()
        expect(tab.tap(name).page.locator("h1")).not_to_have_text(before, use_inner_text=True)
        expect(tab.settle().page.locator("h1")).to_be_in_viewport(ratio=1)
        expect(tab.page.locator(control)).to_be_in_viewport(ratio=1)
        box = tab.page.locator(picture).first.bounding_box()
        assert min(box["height"], height - box["y"]) >= 200, name
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width, name


def test_the_sliders_stay_put_whatever_they_are_set_to(open_tab, app):
    tab = open_tab(app + "all-deals?topic=breaks&west=2", 320, 700)
    slider = tab.page.locator("[name=east]")
    place = slider.bounding_box()
    slider.press("Home")
    tab.shows("The chart assumes 13")
    assert slider.bounding_box() == place


def test_a_claim_leads_to_the_line_of_what_is_known(open_tab, app):
    tab = open_tab(app + "claims", 390, 844)
    tab.page.get_by_role("button", name="The play").click()
    expect(tab.at("about=play").page.locator(".card").first).to_be_in_viewport(ratio=1)
    tab.page.locator(".card", has_text="not proved").get_by_role("link").click()
    shaded = tab.at("see=fewest").page.locator(".plot").get_by_text("The true fewest lies in here")
    expect(shaded).to_be_in_viewport(ratio=1)
