"""Bringing boards and ranking them, in a real browser."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from bridgeviz import Deal
from bridgeviz.board.board import Board
from bridgeviz.board.column import column_text
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.formats.reader import MAX_FILE_BYTES
from bridgeviz.play import census
from bridgeviz.play.laws import CARDS
from tests.browser.slow_link import SlowLink
from tests.serving import ROOT, streamlit

DEAL = Deal.parse("N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62")
# Deals of the census, so that their counts are known.
EVENING = write_pbn([Board(str(row.seed), "N", row.deal) for row in census.rows()[:36]])
NOTE_THE_WAIT = """addEventListener("bridgeviz:drawn", () => setTimeout(() => {
  window.whileWaiting ??= document.querySelector(".awaits-file main")?.innerText;
}))"""
PHONE = {"width": 390, "height": 844, "has_touch": True}


def setting(tab, name):
    return parse_qs(urlsplit(tab.page.url).query)[name][0]


def tap_cards(tab, cards):
    tab.page.evaluate(
        "(cards) => cards.map((c) => document.querySelector(`.by-hand [data-card=${c}]`).click())",
        cards,
    )


def test_a_deal_tapped_in_on_a_phone_outlives_a_slip_a_visit_and_a_reload(open_tab, app):
    north, east, south, west = ([c for c in CARDS if DEAL.holder(c) == seat] for seat in "NESW")
    tab = open_tab(f"{app}board?calls=1S-P-P-P", **PHONE)
    tab.tap("Bring your own").tap("Hand by hand").shows("Tap North's cards")
    tap_cards(tab, [*north, "C9"])
    tab.shows("North already has ♣9")
    tap_cards(tab, east)
    tab.go("magnitudes").go("board").page.reload()
    expect(tab.settle().page.get_by_text("Tap South's cards")).to_be_visible()
    tap_cards(tab, south + west[:-1])
    tab.shows("That leaves ♣2 for West")
    tap_cards(tab, west[-1:])
    tab.shows("To swap two cards").tap("Use this deal").shows("The auction stays")
    assert setting(tab, "deal") == str(DEAL)
    expect(tab.page.locator("h1")).to_be_in_viewport()

    tab.tap("Bring your own").tap("Hand by hand")
    tap_cards(tab, ["SK", "S2"])
    tab.tap("Use this deal").settle()
    assert setting(tab, "deal").startswith("N:AKT6.J73.Q84.K95 952.")
    assert setting(tab.tap("Undo").settle(), "deal") == str(DEAL)


@pytest.mark.slow
def test_two_cards_are_swapped_by_keyboard_alone(open_tab, app):
    tab = open_tab(f"{app}board?deal={DEAL}&cards=SJ&at=0")
    tab.page.get_by_text("Bring your own").focus()
    to_the_pack = ["Enter", *["Tab"] * 5, "Enter", *["Tab"] * 5]
    swap = ["Enter", "ArrowRight", "Enter"]
    for key in [*to_the_pack, *swap, "ArrowUp", *["Tab"] * 12, "Enter"]:
        tab.page.keyboard.press(key)
    tab.shows("Understood")
    assert setting(tab, "deal").startswith("N:KT62") and setting(tab, "at") == "0"
    expect(tab.page.locator("main :focus")).to_be_in_viewport()


def test_an_evening_from_a_slip_in_the_paste_to_one_printed_sheet(open_tab, app):
    tab = open_tab(app + "board", **PHONE).tap("Bring your own")
    typed, box = "1C <b>x</b> 2HH", tab.page.locator("textarea")
    box.fill(typed)
    expect(tab.tap("Read it").page.locator(".notice.problem")).to_be_in_viewport()
    expect(box).to_have_value(typed)

    box.fill(column_text(Board(deal=DEAL)).replace("♠ K 9 5", "♠ A 9 5") + "1S P 4S AP")
    tab.tap("Read it").shows("held twice")
    expect(tab.page.locator(".notice.problem")).to_be_in_viewport()
    expect(box).to_be_visible()

    menu = tab.upload(EVENING).shows("Rank all 36").page.get_by_label("Board", exact=True)
    expect(box).to_be_hidden()
    menu.select_option(label="Board 12")
    tab.at("item=12").page.go_back()
    expect(menu.locator("option:checked")).to_have_text("Board 1")
    menu.press("ArrowRight")  # which is for the next move, and not the next board
    assert setting(tab.settle(), "item") == "1"

    tab.tap("Rank all 36").shows("Board 12 has the most ways to play")
    tab.page.add_init_script(NOTE_THE_WAIT)
    tab.page.reload()
    assert tab.shows("Board 36").page.evaluate("whileWaiting") == ""
    expect(tab.page.locator(".ranking .bar").nth(2)).to_be_in_viewport()
    assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format="Letter"))) == 1


@pytest.mark.slow
def test_a_file_outlives_a_connection_that_is_lost_with_its_session(open_tab):
    with streamlit(ROOT / "streamlit_app.py", "--server.disconnectedSessionTTL=0") as server:
        link = SlowLink(server.url)
        tab = open_tab(link.url + "boards").tap("Bring your own").upload(EVENING).shows("Board 36")
        with tab.page.expect_websocket():
            link.cut()
        tab.tap("Ways to play").at("sort=plays").shows("Board 36")
        link.close()


@pytest.mark.slow
def test_a_file_of_exactly_the_limit_from_upload_to_reload(open_tab, app):
    tab, padded = open_tab(app + "board"), f"{EVENING}\n%".ljust(MAX_FILE_BYTES, "x")
    tab.tap("Bring your own").upload(padded + "x").shows("the limit is 5 MB")
    tab.upload(padded).shows("Rank all 36").page.reload()
    tab.shows("Rank all 36")
