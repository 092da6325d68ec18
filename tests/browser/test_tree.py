"""The Bidding tree, in a real browser."""

from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

PHONE = (390, 844)
AXES = (("x", "width"), ("y", "height"))


def is_inside(box, room):
    return all(0 <= box[at] - room[at] <= room[size] - box[size] for at, size in AXES)


def meet(one, other):
    return all(-one[size] < one[at] - other[at] < other[size] for at, size in AXES)


@pytest.mark.slow
def test_a_quick_tab_finds_the_controls_of_a_fold(open_tab, slow):
    tab = open_tab(slow.url + "transitions")

    def quickly(fold, tabs):
        tab.page.locator("summary", has_text=fold).focus()
        for key in ("Enter", *["Tab"] * tabs, "Enter"):
            tab.page.keyboard.press(key)

    with tab.page.expect_download() as started:
        quickly("Numbers and downloads", 2)
    assert started.value.suggested_filename.endswith(".svg")
    quickly("Change the ladder", 2)
    tab.at("top=1NT&route=20")


@pytest.mark.slow
def test_each_number_lies_under_its_own_button(open_tab, app):
    tab = open_tab(app + "transitions")
    under = """(tags) => tags.map((tag) => {
      tag.scrollIntoView({ block: "center" });
      const { x, y, width, height } = tag.getBoundingClientRect();
      const button = document.elementFromPoint(x + width / 2, y + height / 2);
      return [tag.parentNode.textContent.split(" · ")[1], button.ariaLabel.split(".")[0]];
    })"""
    for width in (1280, 800, 320):
        tab.page.set_viewport_size({"width": width, "height": 800})
        pairs = tab.page.locator(".tag rect").evaluate_all(under)
        assert len(pairs) == 21 and all(tag == button for tag, button in pairs)
        tree = tab.page.locator(".call-tree").bounding_box()
        assert (tree["width"] > tree["height"]) == (width > 320)
        boxes = [box.bounding_box() for box in tab.page.locator(".upright rect").all()]
        assert all(is_inside(box, tree) and box["width"] > box["height"] for box in boxes)
        assert not any(meet(*pair) for pair in combinations(boxes, 2))


def test_on_a_phone_a_leaf_is_tapped_and_a_last_call_keeps_the_focus(open_tab, app):
    tab = open_tab(app + "transitions", *PHONE)
    expect(tab.page.locator(".call-tree")).to_be_in_viewport(ratio=0.5)
    tab.page.get_by_role("button", name="5. 1♣ Pass Pass X Pass 1♦").click()
    expect(tab.at("route=5").page.locator(".picked table")).to_be_in_viewport(ratio=1)

    for made in range(1, 5):
        tab.page.get_by_role("button", name="Pass", exact=True).press("Enter")
        tab.at("after=" + "-".join("P" * made))
    expect(tab.page.get_by_text("The auction is over")).to_be_in_viewport(ratio=1)
    expect(tab.page.get_by_role("button", name="Undo")).to_be_focused()


@pytest.mark.slow
def test_a_bid_that_is_made_hands_the_focus_to_the_next_calls(open_tab, app):
    tab = open_tab(app + "transitions")
    tab.page.locator(".twigs").get_by_role("button", name="1♦").press("Enter")
    expect(tab.at("after=1D").page.locator(".twigs :focus")).to_have_count(1)


def test_the_saved_tree_stands_alone(open_tab, app):
    tab = open_tab(app + "transitions?top=3NT&route=15").tap("Numbers and downloads").settle()
    saved = tab.download("Save SVG")
    words = " ".join(ElementTree.fromstring(saved).itertext())
    for phrase in (
        "21 routes from 1♣ to 1♦",
        "up to 3NT",
        "12 redoubled",
        "runs of three",
        "Source",
    ):
        assert phrase in words
    assert b"var(" not in saved
    picture = Image.open(BytesIO(tab.download("Save PNG"))).convert("RGB")
    colours = {colour for count, colour in picture.getcolors(1 << 24) if count > 10_000}
    assert {(0x17, 0x69, 0x4A), (0xBB, 0x1F, 0x2C), (0x1F, 0x5A, 0xA6)} <= colours
