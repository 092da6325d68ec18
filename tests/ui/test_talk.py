"""What the talk and the story say. How they turn is tested in a browser."""

import json
import random
import re

import pytest
from bs4 import BeautifulSoup

from bridgeviz import Auctions, Deal, count_plays
from bridgeviz.bidding.calls import contract
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.numerals import compact, spoken
from bridgeviz.play import census
from bridgeviz.play.examples import FLAT, stored_count
from bridgeviz.scale import Quantity
from bridgeviz.ui.frame import site
from bridgeviz.ui.talk import floor
from bridgeviz.ui.talk.questions import questions
from bridgeviz.ui.talk.running_order import CUTS, steps
from bridgeviz.ui.talk.step import Talk
from tests.ui.conftest import words

ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"
ENDING = "N:AK... .AK.. ..AK. ...AK"
COUNTED = census.rows()[0].deal  # its count in spades is stored
BOARD = f'[Dealer "E"]\n[Deal "{COUNTED}"]\n[Auction "E"]\nPass 1S Pass 4S AP'
USUAL = Talk(FLAT, Quantity("Our deal", stored_count(FLAT), "play"), "https://club.example/")
RELEASED = {  # each step's subject, and its presses
    "Are there more ways to bid a hand or to play it?": 2,
    "Suppose the only bid is 1♣": 4,
    "Add bids, rung by rung": 3,
    "From one bid to the next": 4,
    "Both ends of an auction": 3,
    "What one rung is worth": 3,
    "The whole ladder": 5,
    "Auctions against deals": 2,
    "Now the play": 3,
    "The verdict": 4,
    "How big is that?": 3,
    "An auction at random": 5,
    "Your auction": 2,
    "Take it home": 1,
}


def slide(page):
    """The words on the stage, before any script has run."""
    [text] = page.texts(".stage")
    return text


def saved(page, button):
    return BeautifulSoup(page.download(button).data, "html.parser")


def test_the_released_steps_keep_their_subjects_and_presses():
    found = [(step.title, len(step.reveals) - 1) for step in steps(USUAL).values()]
    assert found == list(RELEASED.items())


def test_the_cuts_take_twenty_minutes_and_five():
    assert {cut: sum(plan.values()) for cut, plan in CUTS.items()} == {"full": 20, "short": 5}


@pytest.mark.parametrize(
    ("query", "fact"),
    [
        ("step=2&reveal=4", "1 + 4 starts × 7 endings = 29"),
        ("step=3&reveal=3", "645 auctions 1♣1♦1♥ 14,197 auctions"),
        ("step=4&reveal=2", "1♣ Pass Pass X Pass Pass 1♦"),
        ("step=7&reveal=5", "The whole ladder"),
        ("step=7&reveal=5", ALL),
        ("step=8&reveal=2", "5♦ overtakes the deals"),
        ("step=9&reveal=2", "18,601,194,476,223,897,108,480"),
        ("step=10&reveal=4&bid-votes=12&play-votes=17", "85.6 million"),
        ("step=10&reveal=4&bid-votes=12&play-votes=17", "12 for bidding and 17 for play"),
        ("step=11&reveal=3", "11.9 billion years"),
        ("step=12&reveal=1&seed=7", f"{len(next(Auctions().samples(7)))} calls"),
        ("step=12&reveal=4", "21/22 end in 7NT, and 6/11 in 7NTXX"),
        ("step=13&calls=1NT-P-3NT", "4.94 × 10²⁷ auctions remain"),
        ("step=14&reveal=1", "http://localhost:8501/story Others cannot open this link"),
        ("cut=short&step=6&reveal=4", ALL),
        ("cut=short&step=10", "The verdict"),
        ("cut=short&step=8", "Auctions against deals"),
    ],
)
def test_a_link_opens_its_slide(visit, query, fact):
    page = visit(f"/talk?{query}")
    assert page.problems == [] and fact in slide(page)


def test_a_cut_holds_its_own_steps_unless_a_link_names_another(visit):
    def held(link):
        return [int(step["data-step"]) for step in visit(link).soup.select("[data-step]")]

    assert held("/talk?cut=short&step=9") == [1, 2, 6, 9, 10, 14]
    assert held("/talk?cut=short&step=8") == list(range(1, 15))


@pytest.mark.parametrize(
    ("query", "cause"),
    [("step=3&reveal=4", "3 reveals"), ("cut=long", "long"), ("step=0", "0"), ("step=15", "15")],
)
def test_a_bad_link_is_named(visit, query, cause):
    [problem] = visit(f"/talk?{query}").problems
    assert cause in problem


@pytest.mark.parametrize("cut", CUTS)
def test_nothing_gives_the_answer_away_before_the_verdict(cut):
    for number, step in steps(USUAL._replace(cut=cut)).items():
        said = step.title + "".join(shown for _, shown in step.reveals if number < 10)
        assert not re.search(r"wins|beats|85\.6|times over", said)


@pytest.mark.parametrize("path", ["/talk", "/story"])
def test_the_words_are_a_players(visit, path):
    page = visit(path)
    notes = " ".join(slide["data-note"] for slide in page.soup.select(".slide"))
    assert not re.search("(?i)ceiling|play order|bound|13!|passes the|path", page.text + notes)


def test_the_growth_chart_says_what_it_shows(visit):
    charts = visit("/talk").soup.select(".climb")
    labels = [chart["aria-label"] for chart in charts]
    assert "no auctions yet" in labels[0] and "5♦" not in labels[0] + labels[1]
    assert "5♣, where they are below" in labels[1] and "5♦, where they are above" in labels[2]
    assert [len(chart.select("i[style]")) for chart in charts] == [0, 21, 22]


def test_the_floors_table_agrees_with_the_laws_and_the_counter():
    table, game, choose = json.loads(floor.positions()), Auctions(), random.Random(1).choice
    for _ in range(30):
        calls, (*_, reached, onward) = (), table[0]
        while onward:
            assert [table[there][0] for there in onward] == legal_calls(replay(calls))
            call, size, remaining, reached, onward = table[choose(onward[:5])]
            count = game.next_calls(calls)[call]
            assert (size.lower(), remaining) == (spoken(count), compact(count))
            calls += (call,)
        assert reached == contract(calls)


def test_a_questions_figure_stands_within_a_sentence(visit):
    answers = visit("/talk").soup.select(".questions p")
    assert len(answers) == 9
    for answer in answers:
        assert re.fullmatch(r"[A-Z].*[a-z] ", answer.b.previous_sibling)
        assert re.match(r"[.,]| [a-z(]", answer.b.next_sibling)


@pytest.mark.parametrize("question", questions(), ids=lambda question: question.asked)
def test_a_question_links_to_its_answer_on_todays_page(visit, question):
    page, count = visit(question.link), question.figure
    assert page.problems == [] and str(page.screen.address) == question.link
    assert site.AT[page.screen.address.path].title == question.page
    assert any(spelt in page.text for spelt in (f"{count:,}", compact(count), spoken(count)))


def test_the_flat_deals_link_opens_the_flat_deal(visit):
    [answer] = [each for each in visit("/talk").soup.select(".questions p") if "flat" in each.text]
    assert f"{stored_count(FLAT):,}" in visit(answer.a["href"]).text


def test_seven_clubs_is_counted_for_the_dealer_and_for_any_seat(visit):
    [text] = [text for text in visit("/talk").texts(".questions details") if "opens 7♣" in text]
    assert f"There are {7 * 22**4:,}." in text and "any seat there are 6,559,168" in text


def test_the_menu_returns_to_the_same_place_votes_and_deal(visit):
    page = visit(f"/talk?deal={ENDING}&trump=S").press(change="step=9&reveal=2&bid-votes=12")
    left = page.address
    assert page.follow("Leave the talk").follow("Club talk").address == left


@pytest.mark.parametrize("path", ["/talk", "/story"])
def test_calls_in_a_link_leave_the_deal_in_notrump_with_west_to_lead(visit, path):
    page = visit(f"{path}?calls=1S-P-P-P")
    assert set(page.texts(".compass .middle")) == {"Notrump West leads"}


@pytest.mark.parametrize("typed", [[BOARD], [str(COUNTED), "Dealer East\nP 1S P 4S P P P"]])
def test_a_board_brings_its_trumps_its_leader_and_its_auction_into_the_file(visit, typed):
    page = visit("/talk?step=9&bid-votes=71")
    for text in typed:
        page.submit("typed", typed=text)
    assert page.problems == [] and "♠ trumps West leads" in slide(page)
    file = saved(page, "Save the full talk")
    place = json.loads(file.select_one(".deck")["data-place"])
    assert place["calls"] == "P-1S-P-4S-P-P-P" and (place["step"], place["bid-votes"]) == (1, 0)
    assert file.select_one(".floor")["data-column"] == "2"  # East's


def test_another_deal_takes_nothing_from_the_last(visit):
    page = visit("/talk").submit("typed", typed=BOARD).submit("typed", typed=ENDING)
    assert page.address.keys().isdisjoint({"trump", "leader", "calls"})


def test_a_board_with_no_cards_is_refused_with_the_cause(visit):
    page = visit("/talk").submit("typed", typed='[Board "2"]\n[Auction "N"]\n1S AP')
    assert "needs a deal" in page.problems[0] and page.address == {}


def test_the_file_is_offered_once_the_deal_is_counted_exactly(visit, counting):
    deal = Deal.random(3, 5)
    page = visit(f"/talk?deal={deal}&trump=S&step=9&bid-votes=71")
    assert "Save the full talk" not in page.text and "once the deal is counted" in page.text
    file = saved(page.settled(), "Save the full talk")
    assert page.screen.download.name == "bridge-talk.html"
    assert f"exactly {count_plays(deal, 'S', 'W'):,}" in words(file.main)
    assert "The room voted 0" in words(file.main)
    assert "localhost" not in str(file) and not file.select(".qr")


def test_a_file_says_when_it_must_make_do_with_an_estimate(visit, counting, monkeypatch):
    monkeypatch.setenv("BRIDGEVIZ_MEMORY_MB", "1")
    page = visit(f"/talk?deal={Deal.random(3)}&trump=C").settled()
    assert "So the file has an estimate" in page.text
    text = words(saved(page, "Save the five-minute talk").main)
    assert "estimated at" in text and "digits, estimated" in text and "exactly" not in text


def test_a_saved_story_leads_back_to_a_hosted_copy_and_credits_the_articles(visit):
    page = visit("/story")
    page.session.home = "https://club.example/bridge/"
    file = saved(page, "Save it as one file, for a club's website")
    links = {link["href"] for link in file.select("a")}
    assert "https://club.example/bridge/samples" in links and file.select(".qr")
    assert len(file.select(".credit cite")) == 3 and len(file.select(".credit a")) == 2


def test_the_story_asks_first_and_answers_with_no_powers_of_ten(visit):
    page = visit("/story")
    order = ("What is your guess?", "29 auctions", "21 + 1 = 22", ALL, "85.6 million times over")
    places = [page.text.index(phrase) for phrase in order]
    assert places == sorted(places) and "× 10" not in page.text


def test_the_storys_preview_does_not_spoil_the_guess(visit):
    heading, lead = visit("/story").texts("h1, .lead")
    assert heading.endswith("?") and not re.search(r"\d|more|wins", lead)


def test_the_story_leads_to_todays_pages(visit):
    links = [link["href"] for link in visit("/story").soup.select(".ways-in a")]
    assert len(links) == 4
    for link in links:
        page = visit(link)
        assert page.problems == [] and str(page.screen.address) == link
