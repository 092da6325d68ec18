import ast
import inspect

import pytest

from bridgeviz.scale import WORLD
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.pages.sources import TOPICS, bidding, comparisons

CLAIMS = [claim for _, claims in TOPICS.values() for claim in claims()]


@pytest.mark.parametrize(
    "see, words",
    [("play-1", "13!⁴"), ("play-2", "13!/(4!"), ("play-3", "a million"), ("total-9", "45 digits")],
)
def test_a_link_to_one_claim_still_lights_that_claim(visit, see, words):
    [card] = visit(f"/claims?about={see.split('-')[0]}&see={see}").texts(f".sought[data-see={see}]")
    assert words in card


def test_the_three_articles_are_credited_and_the_labels_explained(visit):
    page = visit("/claims")
    assert len(page.texts(".lead cite")) == 3
    assert [link.attrs["href"] for link in page.dom.css(".lead a")] == [
        "http://gregstoll.dyndns.org/sampleljbackup/posts/99690.html",
        "https://tedm.xyz/Bridge/Esoterica/CountingBridgeAuctions.htm",
    ]
    assert "model-labelled: the figures are computed, and a language model worded" in page.text


def test_every_figure_on_the_ruler_that_is_not_ours_is_credited(visit):
    text = visit("/claims").text
    assert all(each.source in text for each in WORLD.values() if each.kind != "exact")


def test_the_flat_guess_is_judged_apart_from_the_estimate(visit):
    estimate, guess = [
        card for card in visit("/claims?about=play").texts(".card") if "4-3-3-3" in card
    ]
    assert "? not proved" in guess and "✗ slip" in estimate
    assert "1.10 × 10²² in notrump" in guess and "1.05 × 10²² with trumps" in guess
    assert "2.67 × 10²⁰" in guess and "2.67 × 10²⁰" in estimate


def test_the_verdicts_are_the_reference_ones():
    expected = {
        "rough": ["20³⁵", "Six more routes", "64,000,000,000", "roughly 10¹⁹"],
        "slip": ["4 × 21³⁴", "45 digits", "Fibonacci", "Two lists", "An estimate of"],
        "unproved": ["have the fewest"],
        "unchecked": ["atoms"],
    }
    expected["slip"] += ["factor of a million", "40 of 3-2", "288 billion"]
    assert len(CLAIMS) == 40
    for verdict, phrases in expected.items():
        printed = [claim.printed for claim in CLAIMS if claim.verdict == verdict]
        assert all(phrase in text for phrase, text in zip(phrases, printed, strict=True))


def test_a_printed_list_is_checked_against_the_laws(monkeypatch):
    monkeypatch.setattr(bidding, "_SIX_MORE", "X X")
    [claim] = [claim for claim in bidding.steps() if "Six more" in claim.printed]
    assert claim.verdict == "slip"


def test_what_is_not_computed_says_so():
    others = [claim.how for claim in CLAIMS if claim.how != "Computed"]
    assert others == ["By argument", "Searched", "Cited", "Left open"]


@pytest.mark.parametrize("module", [bidding, comparisons])
def test_no_check_is_of_constants_alone(module):
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("holds", "guessed"):
            parts = [part for argument in node.args for part in ast.walk(argument)]
            assert any(isinstance(part, ast.Name) for part in parts), ast.unparse(node)


@pytest.mark.parametrize("topic", TOPICS)
def test_see_it_shows_what_it_names_whatever_the_visitors_ladder(visit, topic):
    links = visit(f"/claims?about={topic}").dom.css(".claim a")
    for link in {link.attrs["href"] for link in links}:
        page = visit("/?top=2C&doubling=none").follow("Sources").press(go=link)
        asked = Address.parse(link)
        assert page.problems == [] and page.screen.address.path == asked.path
        assert page.address.get("top") == asked.texts.get("top") and "doubling" not in page.address
        assert "see" not in page.address or page.texts(f"[data-see={page.address['see']}]"), link


def test_the_link_of_the_seven_clubs_claim_shows_the_time(visit):
    [link] = [claim.href for claim in CLAIMS if "opens 7♣" in claim.printed]
    assert f"{round(7 * 22**4 / 3 / 60 / 24)} days" in visit(link).texts(".lead")[0]


@pytest.mark.parametrize(
    ("starts", "endings", "verdict"),
    [(1, 1, "9/4 times"), (0, 1, "3 times"), (1, 0, "3/4 times"), (0, 0, "128,745,650,")],
)
def test_each_slip_of_the_story_can_be_mended(visit, starts, endings, verdict):
    page = visit(f"/claims?about=cards&wrong-starts={starts}&wrong-endings={endings}")
    assert verdict in page.texts("[data-see=mistakes] .card")[0]
