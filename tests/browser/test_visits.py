"""What visitors do, in a real browser."""

from playwright.sync_api import expect

from bridgeviz import read_boards

DEAL = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
CLUB_FILE = f"""[Board "1"]\n[Dealer "N"]\n[Auction "N"]\n1C AP

[Board "2"]\n[South "Secret Name"]\n[Dealer "S"]\n[Deal "{DEAL}"]\n[Auction "S"]\n1NT Pass 3NT AP
"""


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
    tab.shows("Showing 3 bids up to 2♦").at("bids=1H,1NT,2D")
    expect(bids.first).to_be_visible()  # the popover stays open


def test_the_menus_of_the_tree(open_tab, app):
    tab = open_tab(app + "transitions?to=2C")
    tab.page.get_by_label("From", exact=True).select_option(label="3♥")
    tab.shows("21 routes from 3♥ to 3♠").at("?from=3H")


def test_tapping_the_trees(open_tab, app):
    tab = open_tab(app + "transitions")
    tab.page.locator(".st-key-figure-routes text", has_text="XX").last.click()
    tab.shows("Route 19").at("?route=19")
    tab.page.locator(".twigs a", has_text="1NT").click()
    tab.at("?route=19&after=1NT")
    expect(tab.page.locator(".trunk li").last).to_contain_text("1.31 × 10⁴¹")


def test_the_smallest_ladder_fits_one_screen(open_tab, app):
    cards = open_tab(app + "samples?top=1C").page.locator(".sheet .card")
    expect(cards).to_have_count(29)
    expect(cards.last).to_be_in_viewport(ratio=1)


def test_bidding_by_taps_on_a_phone(open_tab, app):
    tab = open_tab(app + "auction", width=390, has_touch=True)
    for call in ("1NT", "Pass", "3NT", "Pass", "Pass", "Pass"):  # without waiting for the page
        tab.page.get_by_role("button", name=call, exact=True).tap()
    tab.shows("24,887,285,093,711,282,176 auctions end in 3NT").at("?calls=1NT-P-3NT-P-P-P")
    expect(tab.page.get_by_role("button", name="7NT")).to_be_disabled()
    tab.tap("Undo").shows("left after 5 calls").tap("See random ways to finish it")
    expect(tab.shows("drawn at random").page.locator(".sheet td:not(:empty)").first).to_have_text(
        "1NT"
    )


def test_from_an_uploaded_file_to_the_exact_play_count(open_tab, app):
    tab = open_tab(app + "auction").upload(CLUB_FILE).shows("1♣ by North")
    tab.page.get_by_role("combobox", name="Pick one of the 2 boards").click()
    tab.page.get_by_role("option", name="Board 2").click()
    saved = tab.shows("3NT by South: one auction").download("Save PBN")
    [board] = read_boards(saved)
    assert (str(board.deal), board.contract, board.declarer) == (DEAL, "3NT", "S")
    assert b"Secret" not in saved and "Secret" not in tab.page.url
    tab.tap("Count the ways to play this deal").shows("West leads")
    count = tab.page.locator(".card.play")
    expect(count).to_contain_text("18,601,194,476,223,897,108,480", timeout=180_000)


def test_typed_markup_stays_text(open_tab, app):
    tab = open_tab(app + "auction").tap("Type or paste")
    tab.page.locator("textarea").fill("1C <img/src=x>![a](b)")
    tab.tap("Read it")
    expect(tab.page.locator(".notice.problem")).to_be_visible()
    assert tab.page.locator("img").count() == 0
    expect(tab.page.locator("textarea")).to_have_value("1C <img/src=x>![a](b)")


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
    tab_to("Your auction")
    tab.shows("left after 0 calls")
    tab_to("1♥")
    tab.shows("left after 1 call").page.keyboard.press("Enter")  # on the lowest bid left
    tab.at("calls=1H-1S")
