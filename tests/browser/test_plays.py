from playwright.sync_api import expect

ENDING = "plays?deal=N:AQ.2..+KT.3..+2.A.2.+3.K..2"
LONG_SUITS = "N:AKQJT98765432...+.AKQJT98765432..+..AKQJT98765432.+...AKQJT98765432"


def test_a_play_is_tapped_through_on_a_phone(app, open_tab):
    tab = open_tab(f"{app}plays?deal={LONG_SUITS}", 390, 844)
    page, cards = tab.page, tab.page.locator(".offers button")
    for card in ("♣A", "♠A", "♥A", "♦A"):  # each hand in turn offers thirteen cards
        expect(cards.first).to_have_text(card)
        boxes = cards.evaluate_all("all => all.map(card => card.getBoundingClientRect().toJSON())")
        assert len(boxes) == 13
        assert all(min(box["width"], box["height"]) >= 48 for box in boxes)
        assert all(box["left"] >= 0 and box["right"] <= 390 for box in boxes)
        assert all(box["bottom"] <= 844 for box in boxes)
        tab.tap(card)
    tab.at("cards=CA-SA-HA-DA").shows("West won")

    page.goto(f"{app}{ENDING}")
    tab.tap("♣2").shows("128 ways left after 1 card").tap("Finish at random").shows("Play number")
    expect(page.locator(".record")).to_be_in_viewport(ratio=0.99)
    tab.tap("Undo").shows("1 way left after 11 cards")
