"""What every page must do: open on its picture, fit a phone, and pass axe."""

import os

import pytest
from playwright.sync_api import expect

SCREENS = pytest.mark.parametrize(
    ("size", "scheme"), [((1280, 800), "light"), ((390, 844), "dark")]
)
PICTURES = {
    "": ".written-out",
    "transitions": ".call-tree",
    "samples": ".climb",
    "magnitudes": ".plot",
    "board": ".felt",
    "all-deals": ".plot",
}
VIEWS = (
    "?working=1",
    "transitions?route=3&after=1C",
    "magnitudes?landmarks=chess",
    "samples",
    "board",
    "board?at=2&edit=1",
    "auction?calls=1H-X&top=0",
    "board?at=21&if-trump=NT&makes=1",
    "boards",
    "all-deals",
    "all-deals?topic=count",
    "all-deals?topic=patterns",
    "all-deals?topic=breaks",
    "claims",
    "story",
    "talk?step=2&reveal=4",
)
UNFOLD = "document.querySelectorAll('main details.fold').forEach((fold) => (fold.open = true))"
WIDTH = "document.documentElement.scrollWidth"
AUDIT = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`))"""
IN_VIEW = """(picture) => {
  const { top, bottom } = picture.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - top;
}"""


@SCREENS
def test_the_first_screen_holds_the_answer_and_the_start_of_its_picture(
    open_tab, app, size, scheme
):
    tab = open_tab(app, *size, color_scheme=scheme)
    for link, picture in PICTURES.items():
        page = tab.go(link).page
        assert page.locator(".masthead").bounding_box()["height"] < 60
        expect(page.locator("h1")).to_be_in_viewport(ratio=1)
        assert page.locator(picture).first.evaluate(IN_VIEW) >= 100, link


@pytest.mark.slow
@SCREENS
def test_every_page_passes_axe(need, open_tab, app, size, scheme):
    axe = need(os.environ.get("AXE_JS"), "AXE_JS, the path of axe-core's axe.min.js")
    tab = open_tab(app, *size, color_scheme=scheme)
    tab.page.add_script_tag(path=axe)
    faults = []
    for view in VIEWS:
        tab.go(view).page.evaluate(UNFOLD)
        faults += [(view, fault) for fault in tab.settle().page.evaluate(AUDIT)]
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (390, "150%")])
def test_no_page_scrolls_sideways(open_tab, app, width, text):
    tab = open_tab(app, width, 800)
    tab.page.evaluate(f"document.documentElement.style.fontSize = '{text}'")
    too_wide = []
    for view in VIEWS:
        tab.go(view).page.evaluate(UNFOLD)
        too_wide += [view] * (tab.settle().page.evaluate(WIDTH) > width)
    assert too_wide == []
