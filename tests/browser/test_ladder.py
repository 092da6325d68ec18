"""The Bid ladder, in a browser."""

from playwright.sync_api import expect


def drag(slider, share):
    box = slider.bounding_box()
    slider.page.mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2)


def test_on_a_phone_the_score_stays_in_view_and_the_box_keeps_still(open_tab, app):
    tab = open_tab(app + "?top=4NT", 320, 640)
    expect(tab.page.locator(".written-out")).to_be_in_viewport(ratio=1)
    box = tab.page.locator(".ladder-picker")
    box.evaluate("(box) => box.scrollIntoView({ block: 'end' })")
    tab.page.add_style_tag(content="* { overflow-anchor: none }")  # as in Safari
    place = box.bounding_box()
    for call, score in (
        ("4NT", "The play wins on an ordinary deal"),
        ("X", "The play wins on every deal"),
        ("Only the dealer's side bids", "About 1.05 million auctions"),
    ):
        tab.tap(call)
        expect(tab.page.locator(".score")).to_contain_text(score)
        expect(tab.page.locator(".score")).to_be_in_viewport(ratio=1)
        assert box.bounding_box() == place


def test_the_page_follows_the_slider_which_stays_under_the_finger(open_tab, app):
    tab = open_tab(app + "?doubling=double", 390, 844)
    slider = tab.page.get_by_role("slider")
    slider.scroll_into_view_if_needed()
    place = slider.bounding_box()
    entries = tab.page.evaluate("history.length")
    drag(slider, 0.99)
    tab.page.mouse.down()
    for share, verdict in (
        (0.9, "redoubled, bidding would win"),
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
