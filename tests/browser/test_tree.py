"""The Bidding tree, in a real browser."""

from io import BytesIO
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

PHONE = (390, 844)


def test_quick_arrows_in_the_menu_end_on_the_latest_route(open_tab, slow):
    tab = open_tab(slow.url + "transitions")
    menu = tab.page.get_by_label("Route", exact=True)
    menu.focus()
    for route in range(1, 20):
        tab.page.keyboard.press("ArrowDown", delay=40)
        assert menu.input_value() == f"route={route}"  # no late answer puts an old value back
    tab.at("route=19")
    assert menu.input_value() == "route=19"
    expect(tab.page.get_by_role("button", name="19. 1♣ X XX 1♦", pressed=True)).to_be_visible()


def test_on_a_phone_a_leaf_is_tapped_and_a_last_call_keeps_the_focus(open_tab, app):
    tab = open_tab(app + "transitions", *PHONE)
    expect(tab.page.locator(".call-tree")).to_be_in_viewport(ratio=0.5)
    leaf = tab.page.locator(".call-tree text", has_text="5").first.bounding_box()
    tab.page.mouse.click(leaf["x"] + 3, leaf["y"] + 8)
    expect(tab.at("route=5").page.locator(".picked table")).to_be_in_viewport(ratio=1)

    for made in range(1, 5):
        tab.page.get_by_role("button", name="Pass", exact=True).press("Enter")
        tab.at("after=" + "-".join("P" * made))
    expect(tab.page.get_by_text("The auction is over")).to_be_in_viewport(ratio=1)
    expect(tab.page.locator(".whole-tree:focus, .whole-tree :focus")).to_be_in_viewport()
    tab.page.keyboard.press("Tab")
    expect(tab.page.get_by_role("button", name="Undo")).to_be_focused()


def test_the_saved_tree_stands_alone(open_tab, app):
    tab = open_tab(app + "transitions?top=3NT&route=15").tap("Numbers and downloads").settle()
    saved = tab.download("Save SVG")
    words = " ".join(ElementTree.fromstring(saved).itertext())
    for phrase in ("21 routes from 1♣ to 1♦", "up to 3NT", "12 redoubled", "down each", "Source"):
        assert phrase in words
    assert b"var(" not in saved
    picture = Image.open(BytesIO(tab.download("Save PNG"))).convert("RGB")
    colours = {colour for count, colour in picture.getcolors(1 << 24) if count > 10_000}
    assert {(0x17, 0x69, 0x4A), (0xBB, 0x1F, 0x2C), (0x1F, 0x5A, 0xA6)} <= colours
