import pytest

from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.pages.sources import TOPICS, bidding

CLAIMS = [claim for _, claims in TOPICS.values() for claim in claims()]


@pytest.mark.parametrize(
    "see, words",
    [("play-1", "13!⁴"), ("play-2", "13!/(4!"), ("play-3", "a million"), ("total-9", "45 digits")],
)
def test_a_link_to_one_claim_still_lights_that_claim(visit, see, words):
    [card] = visit(f"/claims?about={see.split('-')[0]}&see={see}").texts("[data-show]")
    assert words in card


def test_the_three_articles_are_credited_and_the_labels_explained(visit):
    page = visit("/claims")
    assert len(page.texts(".lead cite")) == 3
    assert [link["href"] for link in page.soup.select(".lead a")] == [
        "http://gregstoll.dyndns.org/sampleljbackup/posts/99690.html",
        "https://tedm.xyz/Bridge/Esoterica/CountingBridgeAuctions.htm",
    ]
    assert "model-labelled: the figures are computed, and a language model worded" in page.text


def test_the_flat_guess_is_judged_apart_from_the_estimate(visit):
    guess, estimate = [
        card for card in visit("/claims?about=play").texts(".card") if "4-3-3-3" in card
    ]
    assert "supported, not proved" in guess and "✗ slip" in estimate
    assert "1.10 × 10²² in notrump" in guess and "1.05 × 10²² with trumps" in guess
    assert "2.67 × 10²⁰" in guess and "2.67 × 10²⁰" in estimate


def test_the_verdicts_are_the_reference_ones():
    expected = {
        "rough": ["20³⁵", "Six more routes", "64,000,000,000", "roughly 10¹⁹"],
        "slip": ["4 × 21³⁴", "45 digits", "Fibonacci", "Two lists", "An estimate of"],
        "unproved": ["have the fewest"],
    }
    expected["slip"] += ["factor of a million", "40 of 3-2", "288 billion"]
    assert len(CLAIMS) == 40
    for verdict, phrases in expected.items():
        printed = [claim.printed for claim in CLAIMS if claim.verdict == verdict]
        assert all(phrase in text for phrase, text in zip(phrases, printed, strict=True))


def test_a_printed_list_is_checked_against_the_laws(monkeypatch):
    monkeypatch.setattr(bidding, "_SIX_MORE", "X X")
    [claim] = [claim for claim in bidding.steps.__wrapped__() if "Six more" in claim.printed]
    assert claim.verdict == "slip"


def test_what_is_not_computed_says_so():
    others = [claim.how for claim in CLAIMS if claim.how != "Computed"]
    assert others == ["By argument", "Searched", "Cited", "Estimated"]


@pytest.mark.parametrize("link", sorted({claim.href for claim in CLAIMS if claim.href}))
def test_see_it_leads_straight_to_a_page_that_has_what_it_names(visit, link):
    page = visit("/claims").press(go=link)
    assert page.problems == [] and page.screen.address.path == Address.parse(link).path
    if "see" in page.address:
        assert page.soup.select_one("[data-show]")["data-show"] == page.address["see"]


def test_the_two_mistakes_are_explained_under_one_topic(visit):
    explained = [
        topic for topic in TOPICS if "9/4 times too" in visit(f"claims?about={topic}").text
    ]
    assert explained == ["total"]
