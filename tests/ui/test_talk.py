"""What the talk and the story say. How they turn is tested in a browser."""

import json
import random
import re
from html import unescape

import pytest

from bridgeviz import Auctions, Deal, count_plays
from bridgeviz.bidding.calls import contract, show
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.numerals import compact
from bridgeviz.play.examples import FLAT, ORDINARY, stored_count
from bridgeviz.scale import Quantity
from bridgeviz.ui.host import settings
from bridgeviz.ui.talk import floor
from bridgeviz.ui.talk.questions import questions
from bridgeviz.ui.talk.step import Talk
from bridgeviz.ui.talk.running_order import CUTS, steps

ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"
ENDING = "N:AK... .AK.. ..AK. ...AK"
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


def words(html):
    inline = re.sub(r"</?(span|wbr|b|strong)\b[^>]*>", "", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def slide(page):
    """The words of the one slide that the page tells the browser to show."""
    step, reveal = re.search(r'data-place="[^"]*step=(\d+)&amp;reveal=(\d+)', page.html).groups()
    section = re.search(rf'<section data-step="{step}".*?</section>', page.html)[0]
    return words(re.split(r'<div class="slide"[^>]*>', section)[int(reveal) + 1])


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
        ("step=7&reveal=5", ALL),
        ("step=8&reveal=2", "5♦ passes the deals"),
        ("step=9&reveal=2", "18,601,194,476,223,897,108,480"),
        ("step=10&reveal=4&bid-votes=12&play-votes=17", "12 for bidding and 17 for play"),
        ("step=11&reveal=3", "11.9 billion years"),
        ("step=12&reveal=1&seed=7", f"{len(next(Auctions().samples(7)))} calls"),
        ("step=12&reveal=4", "21/22 end in 7NT, and 6/11 in 7NTXX"),
        ("step=13&calls=1NT-P-3NT", "4.94 × 10²⁷ auctions remain"),
        ("step=13&reveal=2&dealer=W", "3NT by West"),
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
        return [int(n) for n in re.findall(r'<section data-step="(\d+)"', visit(link).html)]

    assert held("/talk?cut=short&step=9") == [1, 2, 6, 9, 10, 14]
    assert held("/talk?cut=short&step=8") == list(range(1, 15))


@pytest.mark.parametrize(
    ("query", "cause"), [("step=3&reveal=4", "3 reveals"), ("cut=long", "long"), ("step=0", "0")]
)
def test_a_bad_link_is_named(visit, query, cause):
    [problem] = visit(f"/talk?{query}").problems
    assert cause in problem


@pytest.mark.parametrize("cut", CUTS)
def test_nothing_gives_the_answer_away_before_the_verdict(cut):
    for number, step in steps(USUAL._replace(cut=cut)).items():
        said = step.title + "".join(shown for _, shown in step.reveals if number < 10)
        assert not re.search(r"wins|beats|85\.6|times over", said)


def test_the_growth_chart_says_what_it_shows():
    charts = [html for _, html in steps(USUAL)[8].reveals]
    labels = [re.search(r'aria-label="([^"]*)"', chart)[1] for chart in charts]
    assert "no auctions yet" in labels[0] and "5♦" not in labels[0] + labels[1]
    assert "5♣, where they are below" in labels[1] and "5♦, where they are above" in labels[2]
    assert [chart.count("<i style") for chart in charts] == [0, 21, 22]


def test_the_floors_table_agrees_with_the_laws_and_the_counter():
    table, game, choose = json.loads(floor.positions()), Auctions(), random.Random(1).choice
    for _ in range(30):
        calls, (_, _, reached, onward) = (), table[0]
        while onward:
            assert [table[there][0] for there in onward] == legal_calls(replay(calls))
            call, remaining, reached, onward = table[choose(onward[:5])]
            assert remaining == compact(game.next_calls(calls)[call])
            calls += (call,)
        assert reached == show(contract(calls))


@pytest.mark.parametrize("question", questions(), ids=lambda question: question.asked)
def test_a_question_from_the_floor_links_to_its_answer(visit, question):
    assert "//" not in question.link  # so it opens at any address and port
    page = visit(question.link)
    assert page.problems == [] and question.figure in page.text


def test_the_flat_deals_link_opens_the_flat_deal(visit):
    [link] = [question.link for question in questions() if "flat" in question.rest]
    text = visit(link).text
    assert f"{stored_count(FLAT):,}" in text and f"{stored_count(ORDINARY):,}" not in text


def test_seven_clubs_is_counted_for_the_dealer_and_for_any_seat():
    [question] = [question for question in questions() if "7♣" in question.asked]
    assert "dealer" in question.asked and question.figure == f"{7 * 22**4:,}" == "1,639,792"
    assert "any seat there are 6,559,168" in question.rest


def test_the_menu_returns_to_the_same_place_votes_and_deal(visit):
    page = visit(f"/talk?deal={ENDING}&trump=S").press(change="step=9&reveal=2&bid-votes=12")
    left = page.address
    assert page.follow("Leave the talk").follow("Club talk").address == left


def test_the_file_is_offered_once_the_deal_is_counted_exactly(visit, counting):
    deal = Deal.random(3, 5)
    page = visit(f"/talk?deal={deal}&trump=S&step=9&bid-votes=71&calls=2H")
    assert "Save the full talk" not in page.text and "once the deal is counted" in page.text
    name, data = page.settled().submit("save-full").screen.download
    text = words(data.decode())
    assert name == "bridge-talk.html" and "The room voted 0" in text
    assert f"{count_plays(deal, 'S', 'W'):,} play orders, exactly" in text
    assert "localhost" not in text and 'class="qr"' not in data.decode()


def test_a_file_says_when_it_must_make_do_with_an_estimate(visit, counting, monkeypatch):
    monkeypatch.setenv("BRIDGEVIZ_MEMORY_MB", "1")
    page = visit(f"/talk?deal={Deal.random(3)}").settled()
    assert "So the file holds an estimate" in page.text
    assert "play orders, estimated" in words(
        page.submit("save-short").screen.download.data.decode()
    )


def test_a_hosted_copys_file_leads_back_to_it(visit):
    page = visit("/story")
    page.session.home = "https://club.example/bridge/"
    html = page.submit("save-story").screen.download.data.decode()
    assert 'href="https://club.example/bridge/samples"' in html and 'class="qr"' in html


def test_the_story_asks_first_and_answers_with_no_powers_of_ten(visit):
    page = visit("/story")
    order = ("What is your guess?", "29 auctions", "21 + 1 = 22", ALL, "85.6 million times over")
    places = [page.text.index(phrase) for phrase in order]
    assert places == sorted(places) and "× 10" not in page.text
    assert page.follow("See an auction picked at random").screen.address.path == "samples"


def test_a_url_that_ends_in_talk_still_shares_other_pages(visit, monkeypatch):
    monkeypatch.setenv(settings.URL, "https://club.example/bridge/talk")
    page = visit("/plays")
    page.session.home = f"{settings.hosted_url()}/"
    assert "https://club.example/bridge/plays" in page.unfold("share").text
