"""Bringing boards, in a real browser."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from bridgeviz import Deal, read_boards
from bridgeviz.formats.reader import MAX_FILE_BYTES
from bridgeviz.play.laws import CARDS

DEAL = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
CLUB_FILE = f"""[Board "1"]\n[Dealer "N"]\n[Auction "N"]\n1C AP

[Board "2"]\n[South "Secret Name"]\n[Dealer "S"]\n[Deal "{DEAL}"]\n[Auction "S"]\n1NT Pass 3NT AP
"""
PHONE = {"width": 390, "height": 844, "has_touch": True}


def test_a_board_tapped_in_on_a_phone(open_tab, app):
    calls = "-".join(f"{level}{suit}-P-P" for level in "1234" for suit in "CDHS")
    tab = open_tab(f"{app}auction?calls={calls.removesuffix('-4S-P-P')}", **PHONE)
    tab.tap("Hand by hand").shows("Tap North's cards")
    page, deal = tab.page, Deal.parse(DEAL)
    for seat in "NES":
        held = [card for card in CARDS if deal.holder(card) == seat]
        page.locator(f"[data-card={held[0]}]").tap()
        page.evaluate(
            "(cards) => cards.forEach((c) => document.querySelector(`[data-card=${c}]`).click())",
            held[1:],
        )
        expect(page.locator("[data-card=SA]")).to_be_disabled()  # North has it
    tab.shows("West has the rest").tap("Use this deal").shows("Count the ways to play this deal")

    for call in ("4♠", "Pass", "Pass"):  # without waiting for the page
        page.get_by_role("button", name=call, exact=True).tap()
    tab.shows("left after 48 calls")
    for part in (".bids .P", ".turn", "td.waiting", "select[aria-label=Dealer]", "h1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    assert page.locator(".plot").bounding_box()["y"] + 200 <= PHONE["height"]
    tab.tap("Pass").shows("4♠ by East: one auction")
    assert str(read_boards(tab.download("Save PBN"))[0].deal) == DEAL


@pytest.mark.slow
def test_a_file_of_exactly_the_limit_from_upload_to_reload(open_tab, app):
    tab = open_tab(app + "auction")
    padded = f"{CLUB_FILE}\n%".ljust(MAX_FILE_BYTES, "x")
    tab.upload(padded + "x").shows("the limit is 5 MB")
    menu = (
        tab.upload(padded).shows("1♣ by North: one auction").page.get_by_label("Board", exact=True)
    )
    menu.select_option(label="Board 2: 3NT by South")
    saved = tab.shows("3NT by South: one auction").download("Save PBN")
    assert tab.saved_as == "board-2.pbn" and b"Secret" not in saved and "Secret" not in tab.page.url
    tab.page.go_back()
    tab.shows("1♣ by North: one auction")
    expect(menu.locator("option:checked")).to_have_text("Board 1: 1♣ by North")

    typed = "1C <b>x</b>"
    tab.tap("Type or paste").page.locator("textarea").fill(typed)
    expect(tab.tap("Read it").page.locator(".notice.problem")).to_be_in_viewport()
    expect(tab.page.locator("textarea")).to_have_value(typed)
    tab.page.reload()
    tab.shows("Upload the file again")


def test_the_boards_chart_is_on_a_phones_first_screen_and_opens_a_deal(open_tab, app):
    tab = open_tab(app + "boards", **PHONE).tap("Most first").at("?sort=plays")
    assert tab.page.locator(".plot").bounding_box()["y"] + 200 <= PHONE["height"]
    expect(tab.page.locator("input[type=file]")).to_be_in_viewport()
    most = tab.page.locator(".board-table tbody a").first.get_attribute("href")
    tab.page.locator("svg [aria-label^='go ']").first.tap()
    expect(tab.page.locator("article.plays")).to_be_visible()
    assert parse_qs(urlsplit(tab.page.url).query) == parse_qs(urlsplit(most).query)
