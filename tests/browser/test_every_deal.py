"""Every deal and Sources, as they stand on a screen."""

import pytest
from playwright.sync_api import expect

# The picture of each topic, and the control that changes it.
FIRST_SCREENS = {
    "Breaks": (".plot", "[name=east]"),
    "Patterns": (".plot", ".tabs"),
    "Deals": (".dealing", ".tabs"),
    "The play": (".plot", ".joined"),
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
        assert min(box["height"], height - box["y"]) >= 150, name
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width, name


def test_the_sliders_stay_put_whatever_they_are_set_to(open_tab, app):
    tab = open_tab(app + "all-deals?topic=breaks&west=2", 320, 700)
    slider = tab.page.locator("[name=east]")
    place = slider.bounding_box()
    slider.press("Home")
    tab.shows("The chart assumes 13")
    assert slider.bounding_box() == place


def test_a_claim_leads_into_the_fold_of_the_fewest(open_tab, app):
    tab = open_tab(app + "claims?about=play", 390, 844)
    expect(tab.page.locator(".claim").first).to_be_in_viewport(ratio=1)
    tab.page.locator(".claim", has_text="not proved").get_by_role("link").click()
    expect(tab.page.get_by_text("Nobody knows.")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_long_suit_moves_no_other_hand(open_tab, app):
    tab = open_tab(app + "all-deals", 320, 700)
    seats = """(compass) => [...compass.children].map((seat) =>
      [seat.offsetLeft - compass.offsetLeft, seat.offsetTop - compass.offsetTop])"""
    flat, freak = (tab.page.locator(".compass").nth(n) for n in (0, 1))
    expect(freak).to_contain_text("A K Q 9 8 7 6 5 4")
    assert flat.evaluate(seats) == [pytest.approx(place, abs=1) for place in freak.evaluate(seats)]
