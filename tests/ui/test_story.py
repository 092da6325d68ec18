"""What the Story, its moving figures and the talk's questions say. A browser test moves them."""

import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import show_calls
from bridgeviz.bidding.laws import Rules
from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.numerals import spoken
from bridgeviz.play.examples import FREAK, ORDINARY, SAMPLE, stored_tables
from bridgeviz.scale import AUCTIONS, BRIDGE, Quantity
from bridgeviz.ui.kit.html import rendered
from bridgeviz.ui.talk import moving, playing
from bridgeviz.ui.talk.questions import questions
from bridgeviz.ui.talk.step import Talk
from tests.ui.conftest import words

SAVE = "Save it as one file, for a club's website"
UP_TO = {  # from a counter written apart from ours
    8: 999_888,
    11: 391_131_845,
    25: 388_671_344_491_796_994,
    30: 132_374_559_957_144_147_456,
    31: 397_430_451_539_510_450_253,
    43: 53_065_923_439_494_988_389_362_944,
    44: 128_392_758_325_611_621_675_060_706,
    52: 95_333_773_297_402_489_520_773_294_896,
    92: 2_148_386_466_601_491_744_033_861_862_213_734_798_881,
}
OURS = Talk(SAMPLE, BRIDGE["flat"], None, our_calls=("1S", "P", "2S", "P", "P", "P"))


def drawn(html):
    return LexborHTMLParser(html)


def winner(plays, limit):
    figure = drawn(rendered(moving.length(plays, (), limit)))
    return words(figure.css_first(".in-turn > :not(.away)"))


def test_the_story_asks_first_and_answers_with_no_powers_of_ten(visit):
    text = visit("/story").text
    order = ("your guess?", "29 auctions", "22 in all", "6 ways", "14,197", "85.6 million to one")
    places = [text.index(phrase) for phrase in (*order, "166 calls", "over 30 calls")]
    assert places == sorted(places) and "× 10" not in text


def test_the_story_is_a_three_minute_read(visit):
    prose = visit("/story").texts(".story h1, .story h2, .story section > p")
    assert len(" ".join(prose).split()) < 3 * 200


def test_the_preview_does_not_spoil_the_guess(visit):
    heading, lead = visit("/story").texts("h1, .lead")
    assert heading.endswith("?") and not re.search(r"\d|more|wins", lead)


def test_the_story_leads_to_todays_pages(visit):
    links = [link.attrs["href"] for link in visit("/story").dom.css(".ways-in a")]
    assert len(set(links)) == len(links) == 3 and not any(visit(link).problems for link in links)


def test_the_29_tables_are_the_auctions_of_one_club(visit):
    tables = visit("/story").texts(".one-club .bidding")
    listed = [f"West North East South {show_calls(calls)}" for calls in Auctions(Rules(top="1C"))]
    assert sorted(tables) == sorted(listed)


def test_the_box_and_the_slider_carry_their_counts(visit):
    box, slider = (
        json.loads(n.attrs["data-counts"]) for n in visit("/story").dom.css("div[data-counts]")
    )
    assert box[:3] == ["29", "645", "14,197"] and box[-1] == slider[-1] == f"{AUCTIONS:,}"
    for calls, count in UP_TO.items():
        assert slider[calls] == f"{count:,}"


def test_the_turning_points():
    rivals = (BRIDGE["best-floor"].value, BRIDGE["ordinary"].value, DEALS, BRIDGE["ceiling"].value)
    assert list(map(moving.calls_to_beat, rivals)) == [31, 44, 52, 92]
    assert [moving.calls_to_beat(UP_TO[8] + more) for more in (-1, 0)] == [8, 9]


@pytest.mark.parametrize(
    ("plays", "limit", "said"),
    [
        (BRIDGE["ordinary"], 30, "The play wins on every deal"),
        (BRIDGE["ordinary"], 31, "The play wins on this deal"),
        (BRIDGE["ordinary"], 43, "The play wins on this deal"),
        (BRIDGE["ordinary"], 44, "not on the wildest"),
        (BRIDGE["ordinary"], 91, "not on the wildest"),
        (BRIDGE["ordinary"], 92, "Bidding wins on every deal"),
        (BRIDGE["ceiling"], 91, "The play wins on this deal"),
        (BRIDGE["ceiling"], 92, "Bidding wins on every deal"),
        (Quantity("", 36, "play"), 4, "does not beat this ending"),
        (Quantity("", 6, "play"), 4, "not on the wildest"),
    ],
)
def test_the_verdict_turns_with_the_length(plays, limit, said):
    assert said in winner(plays, limit)


def test_the_clubs_auction_is_marked_and_settles_the_play(visit):
    page = visit(f"/story?deal={ORDINARY.deal}&our-calls=P-1S-P-2S-P-P-P&our-dealer=E")
    assert "7 calls: this board's auction" in page.texts("[data-see=length] li")
    assert page.texts(".first-trick [scope=col]")[1] == "West" and "♠ trumps" in page.text
    assert "board's auction" not in visit("/story?our-calls=1S-P").text


def test_an_estimate_is_said_wherever_it_is_used_and_is_not_saved_unasked(visit):
    page = visit(f"/story?deal={Deal.random(3)}&trump=C")
    assert len(page.dom.css(".number-bar.estimate")) == 3
    assert "pass this deal at about" in page.text and "deal, by its estimate" in page.text
    assert page.press(download="story").screen.download is None


def test_a_saved_story_leads_back_to_the_clubs_board_and_credits_its_sources(visit):
    page = visit(f"/story?deal={ORDINARY.deal}")
    page.session.home = "https://club.example/bridge/"
    file = drawn(page.download(SAVE).data)
    assert "https://club.example/bridge/samples" in {link.attrs["href"] for link in file.css("a")}
    link = file.css_first(".on-paper a").attrs["href"].removeprefix("https://club.example/bridge")
    assert f"{BRIDGE['ordinary'].value:,}" in visit(link).text and file.css(".qr")
    assert len(file.css(".credit cite")) == 3 and "ContractBridge/pbn-files" in file.text()


def test_the_slides_on_length_stop_at_each_turning_point():
    slides = [drawn(each.picture) for each in playing.length(BRIDGE["ordinary"], ())]
    limits = [slide.css_first("output").text() for slide in slides]
    assert limits == ["no limit", "11 calls", "30 calls", "44 calls", "92 calls"]


@pytest.mark.parametrize("asked", questions(OURS))
def test_a_question_links_to_its_answer(visit, asked):
    answer, link = questions(OURS)[asked]
    page = visit(link)
    assert page.problems == []
    for figure in drawn(rendered(answer)).css("b"):
        written = figure.text()
        count = written.replace(",", "")
        in_words = spoken(int(count)) if count.isdigit() else written
        assert written in page.text or in_words.removeprefix("about ") in page.text


def test_the_questions_on_the_play_lead_to_the_clubs_board(visit):
    counted, made, *_ = (visit(link) for _, link in questions(OURS).values())
    assert counted.dom.css(f"[data-see={counted.address['see']}]")
    assert "2♠" in made.texts(f"[data-see={made.address['see']}]")[0]


def test_the_nine_and_the_eight_of_the_example_leave_as_many_ways():
    assert stored_tables()[FREAK, ()]["H9"] == stored_tables()[FREAK, ()]["H8"]
