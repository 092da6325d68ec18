"""Random auctions, in a real browser."""

import pytest
from playwright.sync_api import expect

PHONE = (390, 844)


def test_a_phone_opens_on_the_climb_and_next_returns_to_its_foot(open_tab, app):
    tab = open_tab(app + "samples", *PHONE)
    first = tab.page.locator(".stair").first
    expect(first).to_be_in_viewport(ratio=0.5)
    expect(tab.page.locator(".everyday")).to_be_in_viewport(ratio=0.5)
    tab.page.locator(".stair").last.scroll_into_view_if_needed()
    tab.tap("Next").shows("Page 2")
    expect(first).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_the_keyboard_stays_on_the_filter_that_it_chose(open_tab, app):
    tab = open_tab(app + "samples", 853, 533)
    for name, words in (("Like real auctions", "no bid above"), ("3NT undoubled", "contract 3NT")):
        button = tab.page.get_by_role("button", name=name)
        button.press("Enter")
        tab.shows(words)
        expect(button).to_be_focused()


def test_a_refused_filter_is_named_and_no_filter_clears_its_box(open_tab, app):
    tab = open_tab(app + "samples?seed=1", *PHONE).tap("More filters")
    problem, contract = tab.page.get_by_role("alert"), tab.page.get_by_label("Final contract")
    contract.fill("8NT")
    tab.tap("Apply").shows("“8NT”")
    expect(problem).to_be_in_viewport(ratio=1)
    expect(contract).to_have_value("8NT")
    tab.tap("No filter")
    expect(problem).to_have_count(0)
    expect(contract).to_have_value("")

    tab.tap("Order, seed and number").page.get_by_label("Go to an auction").fill("1000000")
    tab.tap("Show").shows("From no. 1,000,000")
    expect(tab.page.locator(".sheet > *").first).to_be_in_viewport()
