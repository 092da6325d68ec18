"""Your auction: tapped and typed calls."""

import re

import pytest

DEAL = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
LINK = "https://www.bridgebase.com/tools/handviewer.html?n=sat62hj73dq84ck95&e=sk95hat62dj73cq84"
WHOLE_LINK = f"{LINK}&s=sq84hk95dat62cj73"


def typed(page, text):
    return page.unfold("typed").submit("typed", typed=text)


def test_the_bidding_box_allows_only_legal_calls(visit):
    page = visit("/auction?calls=7H").tap("X")
    assert set(page.controls) == {"Pass", "XX", "7♠", "7NT", "Undo", "Clear"}
    assert "South to call" in page.text
    assert page.tap("Undo").address == {"calls": "7H"}


@pytest.mark.parametrize(
    ("calls", "heading"),
    [
        ("7C", f"{7 * 22**4:,} auctions remain"),  # seven endings, and 22 ways at each rung above
        ("7S", f"{7 * 22} auctions remain"),
        ("7NT-X-XX", "Only 1 auction remains"),
        ("P-P-P-P", "Passed out: one auction in"),
    ],
)
def test_the_heading_has_the_exact_count_left(visit, calls, heading):
    page = visit(f"/auction?calls={calls}")
    assert f"<h1>{heading}" in page.html
    assert not re.search(r"(?<![\d,])1 (auctions|calls|ways)", page.text)


def test_the_two_readings_swap_back_and_forth(visit):
    page = typed(visit("/auction"), "1NT-2C")
    assert page.address == {"calls": "1NT-P-2C"} and "two partners" in page.text
    assert page.tap("Read it the other way: 1NT 2♣").address == {"calls": "1NT-2C"}
    assert "consecutive seats" in page.text
    assert page.tap("Read it the other way: 1NT Pass 2♣").address == {"calls": "1NT-P-2C"}
    assert "other way" not in page.tap("Pass").text


def test_the_notation_is_a_setting(visit):
    assert typed(visit("/auction?language=fr"), "1C").address["calls"] == "1H"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1S P 1H P", "infinite"),
        ("1S-(2H)-X-(P)-4S-(5HH)-AP", "5HH"),
        ("1S-(2H)-X-(P)-4S-(H5)-AP", "H5"),
        ("1S-(2H)-X-(P)-4S-(Dlb)-AP", "Dlb"),
        ("1S-(2H)-X-(P)-4S-(3TN)-AP", "3TN"),
        ("1S-(2H)-X-(P)-4S-AP-5H", "5(H|♥)"),
        ("1S-2H-2D", "2(D|♦)"),
    ],
)
def test_a_slip_is_named_and_changes_nothing(visit, text, named):
    page = typed(visit("/auction?calls=1C"), text)
    [problem] = page.problems
    assert re.search(named, problem) and page.address == {"calls": "1C"}
    assert "<textarea" in page.html


def test_a_call_with_a_note_in_its_brackets_is_not_passed_over(visit):
    page = typed(visit("/auction"), "1S-(2H weak)-X-(P)-4S-AP")
    assert page.address.get("calls", "").startswith("1S-2H-X") or "2H" in page.problems[0]


def test_a_contract_that_is_tapped_in_goes_along_to_the_play(visit):
    page = visit(f"/auction?deal={DEAL}&cards=SJ")
    for call in ("4♥", "Pass", "Pass", "Pass"):
        page.tap(call)
    assert "♥ trumps East leads" in page.follow("Plays").text
    assert page.address["level"] == "4" and "cards" not in page.address
    assert page.follow("Your auction").choose("West").follow("Plays").address["leader"] == "N"


def test_a_released_link_leads_to_the_play_of_its_contract(visit):
    page = visit(f"/auction?deal={DEAL}&calls=2S-P-P-P&dealer=E")
    assert "♠ trumps South leads" in page.follow("Count the ways to play this deal").text


def test_calls_pasted_after_a_link_do_not_take_its_dealer_in_silence(visit):
    page = typed(visit("/auction"), f"{WHOLE_LINK}&d=w&a=1nppp")
    assert page.address["dealer"] == "W"
    assert typed(page, "1S P 4S AP").address.keys().isdisjoint({"deal", "dealer"})
    assert "No dealer was given, so North calls first." in page.text
    assert "so East calls first" in typed(page.choose("East"), "1H P P P").text


def test_a_links_board_number_gives_its_dealer(visit):
    assert typed(visit("/auction"), f"{WHOLE_LINK}&b=6&a=1nppp").address["dealer"] == "E"


def test_a_link_with_two_hands_gets_a_message(visit):
    page = typed(visit("/auction"), LINK)
    assert page.problems or 'role="note"' in page.html


def test_cards_join_the_calls_already_made(visit):
    page = typed(visit("/auction?calls=4H-P-P-P&dealer=S"), DEAL)
    assert page.address == {
        "deal": DEAL,
        "calls": "4H-P-P-P",
        "dealer": "S",
        "trump": "H",
        "level": "4",
    }
