"""Random auctions, in a real browser."""

from playwright.sync_api import expect

PHONE = (390, 844)


def test_a_phone_opens_on_the_long_auction_and_apply_keeps_the_focus(open_tab, app):
    tab = open_tab(app + "samples", *PHONE)
    first = tab.page.locator(".sheet .bidding").first
    expect(first).to_be_in_viewport(ratio=0.5)
    expect(tab.page.get_by_role("button", name="Next", exact=True)).to_be_in_viewport(ratio=1)

    tab.tap("More filters").page.get_by_label("Final contract").fill("4S")
    tab.page.get_by_role("button", name="Apply").press("Enter")
    tab.shows("Only these: contract 4♠")
    expect(tab.page.locator("main :focus")).to_be_in_viewport(ratio=1)
    expect(first).to_be_in_viewport()


def test_a_bad_entry_is_named_and_its_message_does_not_outlive_back(open_tab, app):
    tab = open_tab(app + "samples?seed=1", *PHONE).tap("Next").shows("Page 2")
    problem, contract = tab.page.get_by_role("alert"), tab.page.get_by_label("Final contract")
    tab.tap("More filters")
    contract.fill("8S")
    tab.tap("Apply").shows("“8S”")
    expect(problem).to_be_in_viewport(ratio=1)
    expect(contract).to_have_value("8S")
    tab.page.go_back()
    tab.shows("Page 1")
    expect(problem).to_have_count(0)

    tab.tap("Order, seed and number").tap("Show").shows("Type a whole number")
    expect(problem).to_be_in_viewport(ratio=1)
    tab.page.get_by_label("Go to an auction").fill("1000000")
    tab.tap("Show").shows("From no. 1,000,000")
    expect(tab.page.locator(".sheet .card").first).to_be_in_viewport()
