from bridgeviz.ui.pages.sources import TOPICS, bidding

CLAIMS = [claim for _, claims in TOPICS.values() for claim in claims()]


def test_the_verdicts_are_the_reference_ones():
    expected = {
        "rough": ["20³⁵", "Six more routes", "64,000,000,000", "roughly 10¹⁹"],
        "slip": ["4 × 21³⁴", "45 digits", "Fibonacci", "Two lists", "Four 4-3-3-3"],
    }
    expected["slip"] += ["factor of a million", "40 of 3-2", "288 billion"]
    assert len(CLAIMS) == 39
    for verdict, phrases in expected.items():
        printed = [claim.printed for claim in CLAIMS if claim.verdict == verdict]
        assert all(phrase in text for phrase, text in zip(phrases, printed, strict=True))


def test_a_printed_list_is_checked_against_the_laws(monkeypatch):
    monkeypatch.setattr(bidding, "_SIX_MORE", "X X")
    [claim] = [claim for claim in bidding.steps.__wrapped__() if "Six more" in claim.printed]
    assert claim.verdict == "slip"


def test_what_is_not_computed_says_so():
    others = [claim.how for claim in CLAIMS if claim.how != "Computed"]
    assert others == ["By argument", "Cited", "Estimated"]


def test_every_link_opens(visit):
    assert all(visit(claim.href).problems == [] for claim in CLAIMS if claim.href)


def test_the_two_mistakes_are_explained_under_one_topic(visit):
    explained = [
        topic for topic in TOPICS if "9/4 times too" in visit(f"claims?about={topic}").text
    ]
    assert explained == ["total"]
