"""A visitor keeps their place: through the menu, reload and Back, and by keyboard."""

import pytest
from playwright.sync_api import expect

PHONE = (390, 844)


def test_the_ladder_holds_over_four_pages_reload_and_back(open_tab, app):
    tab = open_tab(app).tap("One level").at("/?top=1NT")
    tab.tap("Bidding tree").at("/transitions?top=1NT").tap("How big?").at("/magnitudes?top=1NT")
    first = tab.tap("Random auctions").at("seed=1").page.locator(".bridgeviz main").inner_text()
    second = tab.tap("Next").at("page=2&see=auctions").page.locator(".bridgeviz main").inner_text()
    assert second != first
    tab.page.reload()
    assert tab.settle().page.locator(".bridgeviz main").inner_text() == second
    tab.page.go_back()
    expect(tab.page.locator(".bridgeviz main")).to_have_text(first, use_inner_text=True)
    for earlier in ("magnitudes", "transitions", "ladder"):
        tab.page.go_back()
        expect(tab.page.locator(f"main.page-{earlier}")).to_be_visible()
    expect(tab.page.get_by_role("button", name="One level", pressed=True)).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("link", ["claims", "boards", "all-deals", "story"])
def test_back_returns_to_the_same_place(open_tab, app, link):
    tab = open_tab(app + link, *PHONE)
    way_out = tab.page.locator("main a.go:visible").last
    way_out.scroll_into_view_if_needed()
    low = tab.page.evaluate("scrollY")
    way_out.click()
    expect(tab.page.locator(f"main.page-{link}")).to_be_hidden()
    tab.settle().page.go_back()
    expect(tab.page.locator(f"main.page-{link}")).to_be_visible()
    assert tab.settle().page.evaluate("scrollY") == low > 0


@pytest.mark.slow
def test_the_board_and_the_ladder_outlive_links_and_a_reload(open_tab, app):
    tab = open_tab(app + "?top=2C")
    tab.page.goto(app + "board?calls=1NT-P-3NT-P-P-P&dealer=W")
    tab.settle().tap("Sources and thanks").settle().page.locator("main a.go:visible").first.click()
    tab.settle().page.reload()
    tab.settle().tap("Your board").shows("3NT by West").tap("Bid ladder").at("/?top=2C")


@pytest.mark.slow
def test_back_returns_the_focus_to_where_it_was(open_tab, app):
    tab = open_tab(app + "magnitudes").tap("Change the ladder")
    preset = tab.page.get_by_role("button", name="One level")
    preset.press("Enter")
    tab.at("?top=1NT").page.go_back()
    expect(tab.shows("Showing the full game").page.locator(":focus")).to_have_text("One level")
    link = tab.go("claims?about=total").page.locator("main a.go:visible").nth(2)
    link.press("Enter")
    expect(tab.page.locator("main.page-claims")).to_be_hidden()
    tab.settle().page.go_back()
    expect(link).to_be_focused()


def test_an_old_address_takes_no_step_of_history(open_tab, app):
    tab = open_tab(app + "claims")
    tab.page.goto(app + "auction?calls=1NT")
    tab.page.wait_for_url("**/board?*")
    tab.settle().page.go_back()
    tab.at("/claims")


def test_an_embedded_page_stays_embedded(open_tab, app):
    embed = "embed=true&embed_options=dark_theme"
    tab = open_tab(f"{app}?{embed}").tap("One level").shows("6,871,509")
    tab.page.locator(".onward").click()
    tab.at(f"transitions?top=1NT&{embed}").page.reload()
    assert tab.settle().page.locator(".masthead").count() == 0
    expect(tab.page.locator("body")).to_have_css("background-color", "rgb(18, 24, 22)")


def test_the_focus_is_kept_and_in_view(open_tab, app):
    tab = open_tab(app, *PHONE)
    page, focused = tab.page, tab.page.locator(":focus")

    def press_enter_on(words):
        for _ in range(150):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.innerText").strip().startswith(words):
                page.keyboard.press("Enter")
                return tab.settle()
        raise AssertionError(f"Tab never reached {words}")

    press_enter_on("Share")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(focused).to_have_text("Share")
    press_enter_on("Next:").at("/transitions")
    expect(page.locator("main :focus")).to_be_in_viewport()
    page.locator(".brand").focus()
    press_enter_on("Menu")
    press_enter_on("Random auctions").at("seed=1")
    expect(page.locator("main :focus")).to_be_in_viewport()
    press_enter_on("Next").at("page=2&see=auctions")
    expect(focused).to_be_in_viewport()
    page.keyboard.press("Enter")
    tab.at("page=3&see=auctions")
