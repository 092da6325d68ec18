"""What visitors do, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.serving import free_port, streamlit

PHONE = (390, 844)


def test_the_ladder_holds_over_four_pages_reload_and_back(open_tab, app):
    tab = open_tab(app).shows("85.6 million")
    tab.tap("One level").shows("6,871,509").tap("X only").shows("133,333")
    rules = "?top=1NT&doubling=double"
    tab.at(f"/{rules}").tap("Transitions").shows("3 + 6 = 9 routes").at(f"/transitions{rules}")
    tab.tap("Magnitudes").shows("How big is 133,333?").at(f"/magnitudes{rules}")
    tab.tap("Samples").shows("Page 1, seed 1, from 133,333")
    first = tab.page.locator(".sheet").inner_text()
    second = tab.tap("Next").shows("Page 2,").page.locator(".sheet").inner_text()
    assert second != first
    tab.page.reload()
    assert tab.shows("Page 2,").page.locator(".sheet").inner_text() == second
    assert open_tab(tab.page.url).page.locator(".sheet").inner_text() == second
    tab.page.go_back()
    assert tab.shows("Page 1,").page.locator(".sheet").inner_text() == first
    for earlier in ("How big is 133,333?", "9 routes", "Auctions: 5 bids up to 1NT, no redoubles"):
        tab.page.go_back()
        tab.shows(earlier)
    tab.page.go_back()
    expect(
        tab.shows("6,871,509").page.get_by_role("button", name="X and XX", pressed=True)
    ).to_be_visible()
    tab.page.go_forward()
    tab.shows("133,333")


def test_quick_taps_on_a_slow_server_all_count(open_tab, app):
    tab = open_tab(app + "samples?top=1C").tap("Change the ladder")
    bids = tab.page.locator(".bids button")
    bids.first.wait_for()
    bids.evaluate_all("(all) => [2, 4, 6, 0].forEach((rung) => all[rung].click())")
    tab.shows("Showing 3 bids up to 2♦").at("bids=1H%2C1NT%2C2D&seed=1")
    expect(bids.first).to_be_visible()  # the fold stays open


def test_the_trees_on_a_phone(open_tab, app):
    tab = open_tab(app + "transitions?to=4C", *PHONE)
    tab.page.get_by_label("From", exact=True).select_option(label="3♥")
    tab.shows("21 routes from 3♥ to 4♣").at("?to=4C&from=3H")
    tab.page.locator("[aria-label='change route=19']").last.click()
    expect(tab.at("route=19").page.locator(".picked")).to_contain_text("Route 19")
    expect(tab.page.locator(".picked")).to_be_in_viewport(ratio=1)
    tab.page.locator(".twigs button", has_text="1NT").click()
    expect(tab.at("after=1NT").page.locator(".twigs li").first).to_be_in_viewport()
    expect(tab.page.locator(".trunk li").last).to_contain_text(f"{7 * 22**30:,}")


def test_a_result_comes_into_view_and_a_bad_entry_stays(open_tab, app):
    tab = open_tab(app + "samples", *PHONE)
    jump = tab.page.get_by_label("Jump to an auction")
    jump.fill("<img src=x>")
    expect(tab.tap("Show").page.locator(".notice.problem")).to_be_in_viewport()
    assert tab.page.locator("article img").count() == 0
    tab.tap("Menu: Samples").tap("Deals").shows("Every deal").tap("Menu: Deals").tap("Samples")
    expect(jump).to_have_value("<img src=x>")
    jump.fill("1000000")
    marked = tab.tap("Show").page.locator(".card[data-show]")
    expect(marked.get_by_text("no. 1,000,000")).to_be_in_viewport()
    tab.tap("More filters").page.get_by_label("Final contract").fill("4S")
    expect(tab.tap("Apply").page.locator(".filtered")).to_be_in_viewport()
    expect(tab.page.locator(".sheet .card").first).to_be_in_viewport()


def test_a_tooltip_gives_the_label_and_the_exact_value(open_tab, app):
    page = open_tab(app + "?top=1H").page
    page.locator(".st-key-chart-0 .mark-rect.role-mark path").nth(3).hover()
    expect(page.locator("#vg-tooltip-element")).to_have_text("1♥: 14,197")


def test_an_embedded_page_stays_embedded(open_tab, app):
    embed = "embed=true&embed_options=dark_theme"
    tab = open_tab(f"{app}?{embed}").tap("One level").shows("6,871,509")
    tab.page.locator(".onward").click()
    tab.shows("21 ways").at(f"transitions?top=1NT&{embed}").page.reload()
    assert tab.shows("21 ways").page.locator(".masthead").count() == 0


@pytest.mark.slow
def test_page_and_address_agree_after_the_server_was_away(open_tab):
    with streamlit(port=(port := free_port())) as server:
        tab = open_tab(server.url)
    for press in ("X only", "Samples"):
        tab.page.locator("button, a", has_text=press).first.dispatch_event("click")
    expect(tab.page.locator(".unanswered")).to_be_attached()
    with streamlit(port=port):
        tab.page.wait_for_selector("[data-test-connection-state=CONNECTED]")
        tab.at(server.url).shows("the full game").tap("One level").shows("6,871,509").at("?top=1NT")


def test_the_smallest_ladder_fits_one_screen(open_tab, app):
    cards = open_tab(app + "samples?top=1C").page.locator(".sheet .card")
    expect(cards).to_have_count(29)
    expect(cards.last).to_be_in_viewport(ratio=1)


def test_by_keyboard_alone(open_tab, app):
    tab = open_tab(app)

    def tab_to(text):
        for _ in range(80):
            tab.page.keyboard.press("Tab")
            if tab.page.evaluate("document.activeElement.innerText").strip() == text:
                return tab.page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reached {text}")

    tab_to("Samples")
    tab.shows("Page 1,")
    tab_to("Next")
    tab.shows("Page 2,").page.keyboard.press("Enter")  # the focus outlives the redraw
    tab.shows("Page 3,")
