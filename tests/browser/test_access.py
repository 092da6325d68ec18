"""What every page must do: open on its picture, fit a phone, and pass axe."""

import os

import pytest
from playwright.sync_api import expect

from bridgeviz.ui.pages.sources import TOPICS

SCREENS = pytest.mark.parametrize(
    ("size", "scheme"), [((1280, 800), "light"), ((390, 844), "dark")]
)
FIRST_SCREENS = {  # the picture, and the control that changes it
    "": (".plot", "button:text('Only 1♣')"),
    "transitions": (".plot", "select"),
    "magnitudes": (".plot", "button:text('Stars')"),
    "samples": (".plot", "button:text('12 calls at most')"),
    "plays": (".felt", ".offers button"),
    "auction": (".plot", "button.P"),
    "boards": (".plot", "button:text('Most first')"),
    "deals": (".dealing", "button:text('Deal at random')"),
    "deals?topic=patterns": (".plot", "button:text('Suit breaks')"),
    "deals?topic=breaks": (".plot", "[type=range]"),
    "all-deals": (".plot", "button:text('With trumps')"),
    "claims": (".scorecard", "button:text('Analogies')"),
}
VIEWS = {  # and what to open there
    "?working=1": ["Numbers and downloads", "Share"],
    "transitions": [],
    "magnitudes?landmarks=chess": ["Change the ladder"],
    "samples": ["More filters"],
    "plays?cards=SQ": [],
    "auction?calls=1H-X&top=0": [],
    "boards": [],
    "all-deals": [],
    "deals": [],
    "deals?topic=breaks": [],
    "claims": [],
    "story": [],
    "talk?step=2&reveal=4": [],
}
AUDIT = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`))"""
IN_VIEW = """(picture) => {
  const { top, bottom } = picture.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - top;
}"""


def go(tab, link):
    """By a link of the app's own, which is far quicker than loading it afresh."""
    follow = """(href) => {
      const link = Object.assign(document.createElement("a"), { className: "go", href });
      document.body.appendChild(link).click();
      link.remove();
    }"""
    tab.page.evaluate(follow, link or "./")
    return tab.settle()


@SCREENS
def test_the_first_screen_holds_the_answer_a_picture_and_its_control(open_tab, app, size, scheme):
    tab = open_tab(app, *size, color_scheme=scheme)
    for link, (picture, control) in FIRST_SCREENS.items():
        page = go(tab, link).page
        assert page.locator(".masthead").bounding_box()["height"] < 60
        expect(page.locator("h1")).to_be_in_viewport(ratio=1)
        expect(page.locator(control).first).to_be_in_viewport(ratio=1)
        assert page.locator(picture).first.evaluate(IN_VIEW) >= 200, link


@SCREENS
def test_change_the_ladder_opens_with_the_rules_in_view(open_tab, app, size, scheme):
    tab = open_tab(app + "samples", *size, color_scheme=scheme).tap("Change the ladder")
    for name in ("X only", "Uncontested", "West", "7NT"):
        control = tab.page.locator(".unfolded button", has_text=name)
        expect(control).to_be_in_viewport(ratio=1)


def test_see_it_opens_on_what_the_link_names(open_tab, app):
    tab = open_tab(app + "claims", 390, 844)
    links = {claim.href for _, claims in TOPICS.values() for claim in claims()}
    for link in sorted(link for link in links if link and "see=" in link):
        expect(go(tab, link).page.locator(".card[data-show]")).to_be_in_viewport(ratio=0.95)


@pytest.mark.slow
@SCREENS
def test_every_page_passes_axe_and_never_scrolls_sideways(need, open_tab, app, size, scheme):
    axe = need(os.environ.get("AXE_JS"), "AXE_JS, the path of axe-core's axe.min.js")
    tab = open_tab(app, *size, color_scheme=scheme)
    tab.page.add_script_tag(path=axe)
    faults = []
    for view, controls in VIEWS.items():
        go(tab, view)
        for control in controls:
            tab.tap(control).settle()
        faults += [(view, fault) for fault in tab.page.evaluate(AUDIT)]
        width = tab.page.locator("[data-testid=stMain]").evaluate("main => main.scrollWidth")
        assert width <= size[0], view
    assert faults == []
