"""What the talk says. How it turns is tested in a browser."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from math import factorial

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridgeviz import Auctions, Deal, count_plays
from bridgeviz.bidding.calls import contract
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.numerals import spoken
from bridgeviz.play import census
from bridgeviz.play.examples import FLAT, stored_count
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import explanation, play_count
from bridgeviz.ui.talk import club, floor
from bridgeviz.ui.talk.running_order import CUTS, steps
from bridgeviz.ui.talk.saved import document
from bridgeviz.ui.talk.step import Talk
from tests.ui.conftest import words

ALL = "128,745,650,347,030,683,120,231,926,111,609,371,363,122,697,557"
ENDING = "N:AK... .AK.. ..AK. ...AK"
COUNTED = census.rows()[0].deal  # its count in spades is stored
BOARD = f'[Dealer "E"]\n[Deal "{COUNTED}"]\n[Auction "E"]\nPass 1S Pass 4S AP'
USUAL = Talk(FLAT, Quantity("Our deal", stored_count(FLAT), "play"), "https://club.example/")
RELEASED = (2, 4, 3, 4, 3, 3, 5, 2, 3, 4, 3, 5, 2, 1)  # the last reveal of each step, from step 1
HOSTED = "https://club.example/bridge/"


def slide(page, part=".stage"):
    """The words on the stage, before any script has run. The rest of the deck is slow to parse."""
    top = LexborHTMLParser(page.screen.html.partition("<nav")[0])
    assert not top.css("[role=alert]")
    return words(top.css_first(part))


def saved(page, button):
    return LexborHTMLParser(page.download(button).data)


def running(page):
    return [int(step) for step in re.findall(r'data-step="(\d+)"', page.screen.html)]


def test_the_cuts_take_twenty_minutes_and_five():
    minutes = {cut: sum(slot.minutes for slot in slots.values()) for cut, slots in CUTS.items()}
    assert minutes == {"full": 20, "short": 5}


@pytest.mark.parametrize("cut", CUTS)
def test_a_cut_has_the_long_auction_early_and_the_length_after_the_verdict(visit, cut):
    order = running(visit(f"/talk?cut={cut}"))
    assert order[:2] == [1, 12] and order.index(10) < order.index(19) and order[-1] == 14


@pytest.mark.parametrize("cut", CUTS)
def test_a_speaker_has_time_to_read_each_steps_notes_aloud(cut):
    for number, slot in CUTS[cut].items():
        step = steps(USUAL)[number]
        notes = " ".join(step.reveals[shown].note for shown in slot.reveals(step))
        assert len(notes.split()) <= 130 * slot.minutes, number  # words a minute, at a slow pace


def test_every_slide_of_the_release_still_has_an_address(visit):
    page = visit("/talk")
    for step, last in enumerate(RELEASED, 1):
        assert slide(page.open(f"/talk?step={step}&reveal={last}"))


@pytest.mark.parametrize(
    ("query", "fact"),
    [
        ("step=2&reveal=4", "1 + 4 starts × 7 endings = 29"),
        ("step=3&reveal=3", "645 auctions 1♣1♦1♥ 14,197 auctions"),
        ("step=4&reveal=2", "A double makes 6 more"),
        ("step=5&reveal=1", "7 ways to finish"),
        ("step=5&reveal=3", "4 starts × 7 endings"),
        ("step=6&reveal=1", "21 ways from any bid to the next"),
        ("step=6&reveal=3", "22 choices"),
        ("step=7&reveal=5", ALL),
        ("step=8&reveal=2", "At 5♦, the auctions overtake the deals"),
        ("step=8&reveal=1", f"{(4 * 22**21 - 1) // 3:,}"),
        ("step=9&reveal=2", "18,601,194,476,223,897,108,480"),
        ("step=9&reveal=3", f"{factorial(13) ** 4:,}"),
        ("step=10&reveal=4", "85.6 million"),
        ("step=11&reveal=3", "11.9 billion years"),
        ("step=12&reveal=1", "166 calls"),
        ("step=12&reveal=1&seed=7", f"{len(next(Auctions().samples(7)))} calls"),
        ("step=12&reveal=4", "21 in 22 end in 7NT, most of them redoubled" + 12 * " 7NTXX"),
    ],
)
def test_a_link_opens_its_slide(visit, query, fact):
    page = visit(f"/talk?{query}")
    assert fact.replace(" ", "") in slide(page).replace(" ", "")


@pytest.mark.parametrize(
    ("query", "cut"),
    [
        *((f"step={step}", "short") for step in (1, 2, 6, 9, 10, 14)),
        ("step=6&reveal=4", "short"),
        ("step=9&reveal=2", "short"),
        ("step=9&reveal=3", "short"),
        ("step=8", "full"),
        ("step=12&reveal=4", "full"),
    ],
)
def test_a_link_keeps_its_cut_unless_that_lacks_the_slide(visit, query, cut):
    page = visit(f"/talk?cut=short&{query}")
    assert slide(page) and running(page) == [*CUTS[cut]]


@pytest.mark.parametrize(
    ("query", "cause"),
    [("step=3&reveal=4", "3 reveals"), ("cut=long", "long"), ("step=0", "0"), ("step=20", "20")],
)
def test_a_bad_link_is_named(visit, query, cause):
    [problem] = visit(f"/talk?{query}").problems
    assert cause in problem


def test_nothing_gives_the_answer_away_before_the_verdict():
    order = [*CUTS["full"]]
    for number, step in steps(USUAL).items():
        early = step.reveals if order.index(number) < order.index(10) else ()
        said = step.title + "".join(shown.picture + shown.under + shown.title for shown in early)
        assert not re.search(r"wins|85\.6|There are more ways", said)


def test_the_words_are_a_players(visit):
    page = visit("/talk")
    notes = " ".join(slide.attrs["data-note"] for slide in page.dom.css(".slide"))
    assert not re.search("(?i)ceiling|play order|-digit number of|path", page.text + notes)


def test_a_room_on_one_link_estimates_its_deal_once_for_every_page(monkeypatch):
    start, asked, estimate = Start(Deal.random(2718), "H", "E"), [], play_count.estimate_plays

    def noted(*given, **options):
        asked.append(given)
        return estimate(*given, **options)

    monkeypatch.setattr(play_count, "estimate_plays", noted)
    talks = [USUAL._replace(start=start, cut=cut) for cut in ("short", "story") * 4]
    with ThreadPoolExecutor(len(talks)) as room:
        files = list(room.map(document, talks))
    on_your_board = str(explanation.trick_by_trick(start, USUAL.plays).picture)
    assert asked == [start] and all(on_your_board in file for file in files)


def test_a_picture_that_slides_share_is_sent_once(visit):
    assert len(visit("/talk").dom.css(".call-tree, .one-club, .floor")) == 3


def test_the_floors_table_agrees_with_the_laws_and_the_counter():
    table, game, choose = json.loads(floor.positions()), Auctions(), random.Random(1).choice
    for _ in range(30):
        calls, (*_, reached, onward) = (), table[0]
        while onward:
            assert [table[there][0] for there in onward] == legal_calls(replay(calls))
            call, remaining, reached, onward = table[choose(onward[:5])]
            assert remaining == spoken(game.next_calls(calls)[call]).capitalize()
            calls += (call,)
        assert reached == contract(calls)


@pytest.mark.parametrize(
    ("query", "terms"),
    [
        ("calls=1S-P-P-P", "Notrump West leads"),
        ("our-calls=1S-P-P", "Notrump West leads"),
        ("our-calls=P-P-P-P", "Notrump West leads"),
        ("our-calls=1S-P-P-P", "♠ trumps East leads"),
        ("our-calls=1S-P-P-P&our-dealer=W", "♠ trumps North leads"),
        ("our-calls=1S-P-P-P&trump=NT", "Notrump East leads"),
        ("our-calls=1S-P-P-P&leader=W", "♠ trumps West leads"),
    ],
)
def test_only_the_clubs_finished_auction_settles_what_a_link_leaves_out(visit, query, terms):
    page = visit(f"/talk?deal={ENDING}&{query}")
    assert slide(page, ".middle") == terms
    talk, _ = club.read(Visit(page.screen.address, page.session))
    assert club.start_at(Address.parse(club.story_link(talk))) == talk.start


def test_notrump_can_be_chosen_over_the_clubs_contract(visit):
    page = visit("/talk?our-calls=1S-P-P-P").tap("NT").tap("West")
    assert page.texts(".stage .middle") == ["Notrump West leads"]


@pytest.mark.parametrize("typed", [[BOARD], [str(COUNTED), "Dealer East\nP 1S P 4S P P P"]])
def test_a_board_goes_into_the_file_and_its_code_and_leaves_the_floor_alone(visit, typed):
    page = visit("/talk?bid-votes=71&calls=1C")
    page.session.home = HOSTED
    for text in typed:
        page.submit("typed", typed=text)
    assert page.problems == [] and "♠ trumps West leads" in slide(page) and "4♠" in slide(page)
    assert (page.address["calls"], page.address["our-calls"]) == ("1C", "P-1S-P-4S-P-P-P")
    file = saved(page, "Save the full talk")
    place = json.loads(file.css_first(".deck").attrs["data-place"])
    assert (place["calls"], place["bid-votes"]) == ("", 0)
    story = Address.parse(file.css_first(".to-story").attrs["href"].removeprefix(HOSTED))
    assert story.path == "story" and club.start_at(story) == (COUNTED, "S", "W")
    assert (story.texts["our-calls"], story.texts["our-dealer"]) == ("P-1S-P-4S-P-P-P", "E")


def test_another_deal_takes_nothing_from_the_last(visit):
    page = visit("/talk").submit("typed", typed=BOARD).submit("typed", typed=ENDING)
    assert page.address.keys().isdisjoint({"trump", "leader", "our-calls"})


def test_a_board_with_no_cards_is_refused_with_the_cause(visit):
    page = visit("/talk").submit("typed", typed='[Board "2"]\n[Auction "N"]\n1S AP')
    assert "needs a deal" in page.problems[0] and page.address == {}


def test_advice_on_a_local_address_is_for_the_presenter_alone(visit):
    page = visit("/talk?step=14&reveal=1")
    assert "--address" in page.dom.css_first(".slides").attrs["data-advice"]
    assert "--address" not in page.text
    page.session.home = HOSTED
    assert "--address" not in page.press().screen.html


@pytest.mark.parametrize(("path", "name"), [("talk", "short"), ("story", "story")])
def test_no_file_is_made_until_the_deal_is_counted_exactly(visit, request, path, name):
    deal = Deal.random(3, 5)
    page = visit(f"{path}?deal={deal}&trump=S")
    assert page.press(download=name).screen.download is None  # as just after a restart
    assert "once the deal is counted" in page.screen.html
    request.getfixturevalue("counting")
    file = LexborHTMLParser(page.settled().press(download=name).screen.download.data)
    assert f"{count_plays(deal, 'S', 'W'):,}" in words(file.css_first("main"))
    assert "localhost" not in file.html and not file.css(".qr")


def test_a_file_says_when_it_must_make_do_with_an_estimate(visit, counting, monkeypatch):
    monkeypatch.setenv("BRIDGEVIZ_MEMORY_MB", "1")
    page = visit(f"/talk?deal={Deal.random(3)}&trump=C").settled()
    assert "So the file has an estimate" in page.text
    file = saved(page, "Save the five-minute talk")
    assert "digits, estimated" in words(file.css("[data-step='10'] .slide")[-1])
