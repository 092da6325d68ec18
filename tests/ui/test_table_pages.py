"""The pages for one's own board, and the claims."""

import re
import time

import pytest
from bridgeviz.ui.pages.talk.steps import STEPS

from bridgeviz.play.exact import OverBudget
from bridgeviz.scale import Quantity
from bridgeviz.ui.host.counter import Counter
from bridgeviz.ui.pages.claims import bidding, comparisons
from bridgeviz.ui.parts import plays

DEAL = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
CLUB_FILE = f"""
[Board "1"]\n[North "Secret Name"]\n[Dealer "E"]\n[Deal "{DEAL}"]\n[Auction "E"]\n1H 1S 4H AP

[Board "2"]\n[Dealer "S"]\n[Auction "S"]\n2C 1D

[Board "3"]\n[Dealer "W"]\n[Deal "{DEAL}"]
"""


def typed(page, text):
    page.app.text_area("typed").set_value(text)
    return page.press("Read it")


def settled(page):
    for _ in range(500):
        if "<progress" not in page.run().html:
            return page
        time.sleep(0.01)
    raise AssertionError("the count never ended")


def test_the_exact_count_takes_the_estimates_place(visit, monkeypatch):
    page = visit("/plays")
    assert "95% interval" in page.text and "queue for exact counts is full" in page.text
    monkeypatch.setattr(plays, "_COUNTER", Counter(lambda *_: 10**29))
    text = settled(page).text
    assert "95% interval" not in text and f"{10**29:,}" in text
    assert "about 1.86 times the number of deals" in text and "play at 5♦" in text


def test_over_budget_the_estimate_stays_with_the_reason(visit, monkeypatch):
    def refuse(*_):
        raise OverBudget(900, 400)

    monkeypatch.setattr(plays, "_COUNTER", Counter(refuse))
    text = settled(visit("/plays")).text
    assert "needs 900 MB" in text and "95% interval" in text


def test_a_bad_deal_is_named_and_stays_in_its_box(visit):
    page, bad = visit("/plays"), DEAL.replace("K95 K95", "K95 A95")
    page.app.text_input("pasted-deal").set_value(bad)
    [problem] = page.press("Use it").problems
    assert "♠A" in problem and page.app.text_input("pasted-deal").value == bad


def test_the_bidding_box_allows_only_legal_calls(visit):
    page = visit("/auction?calls=7H").tap("X")
    seats = {"North", "East", "South", "West"}
    assert set(page.controls) - seats == {"Pass", "XX", "7♠", "7NT", "Undo", "Clear"}
    assert page.tap("Undo").address == {"calls": "7H"}


def test_the_other_reading_is_on_offer(visit):
    page = typed(visit("/auction"), "1NT-2C")
    assert page.address == {"calls": "1NT-P-2C"}
    assert page.press("Read it the other way: 1NT 2♣").address == {"calls": "1NT-2C"}


def test_the_notation_is_a_setting(visit):
    assert typed(visit("/auction?language=fr"), "1C").address["calls"] == "1H"


def test_an_illegal_call_is_named_and_the_text_stays(visit):
    page = typed(visit("/auction"), "1S P 1H P")
    [problem] = page.problems
    assert "1♥" in problem and "infinite" in problem
    assert page.app.text_area("typed").value == "1S P 1H P"


def test_a_file_gets_a_picker_and_keeps_its_names_to_itself(visit):
    page = visit("/auction")
    page.run(page.app.file_uploader("upload").upload("club.txt", CLUB_FILE.encode()))
    board = {"deal": DEAL, "dealer": "E", "calls": "1H-1S-4H-P-P-P", "trump": "H", "leader": "S"}
    assert page.address == board
    assert "Board 2: " in page.text and "Secret" not in page.html
    assert page.pick("board-picker", 3).address == {"deal": DEAL, "dealer": "W"}
    assert "Count the ways to play this deal" in page.text
    assert "Board 2" not in visit("/auction").text  # another visitor


def all_claims():
    flat = Quantity("", 18601194476223897108480, "play")
    groups = (bidding.total, bidding.steps, bidding.silent, comparisons.cards, comparisons.size)
    return [claim for group in groups for claim in group()] + comparisons.play(flat)


def test_the_verdicts_are_the_reference_ones():
    expected = {
        "rough": ["20³⁵", "Six more routes", "64,000,000,000", "roughly 10¹⁹"],
        "slip": ["4 × 21³⁴", "45 digits", "Fibonacci", "Two lists", "40 of 3-2", "288 billion"],
    }
    expected["slip"] += ["Four 4-3-3-3", "factor of a million"]
    claims = all_claims()
    assert len(claims) == 39
    for verdict, phrases in expected.items():
        printed = [claim.printed for claim in claims if claim.verdict == verdict]
        assert all(phrase in text for phrase, text in zip(phrases, printed, strict=True))


def test_every_claim_links_to_a_page_that_opens(visit):
    for link in {claim.href for claim in all_claims()}:
        assert visit(link).problems == []


@pytest.mark.parametrize("number", range(1, 10))
def test_nothing_gives_the_answer_away_before_the_verdict(visit, number):
    text = visit(f"/talk?step={number}&reveal={STEPS[number - 1].presses}").text
    assert STEPS[number - 1].title in text
    assert not re.search(r"wins|beats|85\.6|times over", text)
