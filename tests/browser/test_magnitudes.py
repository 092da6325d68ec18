"""How big?, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

OVERLAPS = """(texts) => {
  const boxes = texts.map((text) => [text.textContent, text.getBoundingClientRect()]);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
  return boxes.flatMap(([words, box], n) => {
    const isOut = box.left < 0 || box.right > innerWidth;
    return isOut || boxes.slice(n + 1).some(([, other]) => meet(box, other)) ? [words] : [];
  });
}"""


@pytest.mark.slow
def test_a_phone_opens_on_the_ruler_and_sees_what_each_control_changes(open_tab, app):
    tab = open_tab(app + "magnitudes", 390, 844)
    expect(tab.page.locator(".plot")).to_be_in_viewport(ratio=0.5)
    tab.page.get_by_label("With", exact=True).focus()
    tab.page.get_by_label("With", exact=True).select_option(label="Deals")
    expect(tab.page.locator(".finding", has_text="outnumber deals")).to_be_in_viewport(ratio=1)
    tab.tap("Linear scale").shows("On a linear scale")
    expect(tab.page.locator(".plot")).to_be_in_viewport(ratio=0.9)

    tab.page.set_viewport_size({"width": 1280, "height": 800})
    tab.page.evaluate("scrollTo(0, 0)")
    tab.tap("Linear scale").shows("Each notch up is ten times").settle()
    assert tab.page.evaluate("scrollY") == 0


@pytest.mark.slow
def test_no_words_on_the_ruler_meet_and_a_phone_prints_one_sheet(open_tab, app):
    tab = open_tab(app + "magnitudes?top=3NT&landmarks=flat,mean,floor,proved-floor")
    for width, words in ((1280, "130 billion trillion"), (320, "Ways to play thewildest deal")):
        tab.page.set_viewport_size({"width": width, "height": 800})
        expect(tab.page.locator(".plot")).to_contain_text(words)
        assert tab.page.locator(".plot text").evaluate_all(OVERLAPS) == []
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format="Letter", margin=margins))) == 1
