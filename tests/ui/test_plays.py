"""The Plays page, held against plain search and against the library's numbers and seeds."""

import re
from collections import Counter
from math import factorial, prod

import pytest

from bridgeviz import Plays, read_boards
from bridgeviz.play import census, laws
from bridgeviz.play.exact import NoCompiler, OverBudget
from bridgeviz.play.examples import FLAT, FREAK, ORDINARY, WHOLE_SUITS, stored_count
from bridgeviz.ui.host import counter
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.pages.plays import questions
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.params import DEAL, LEADER, TRUMP

THREE = ("N:AQ.2.. KT.3.. 2.A.2. 3.K..2", "NT", "W")
FOUR = ("N:AQ4.2.. K93..A. J.AK.2. 82.Q..5", "H", "E")
HUNDREDTH = "C2-H2-SK-S2-S3-SQ-ST-D2-SA-H3-HA-HK"


def link(start, more=""):
    deal, trump, leader = start
    board = href("plays", {DEAL: deal, TRUMP: trump, LEADER: leader})
    return f"/{board}&{more}"


def offers(page):
    """The cards that can be tapped, and their figures."""
    markup = re.sub(r"</?span[^>]*>", "", page.html)
    return dict(re.findall(r">([♠♥♦♣]\w+)</button><small>(.*?)</small>", markup))


def saved(page):
    name = re.search(r'<form data-key="(\w+\.pbn)"', page.html)[1]
    [board] = read_boards(page.submit(name).screen.download.data)
    return board


def test_the_first_view_needs_no_count(visit):
    page, count = visit("/plays"), stored_count(ORDINARY)
    below = sum(row.notrump < count for row in census.rows())
    assert f"{count:,}" in page.text and "estimate" not in page.text
    assert f"more ways to play than {below // 10}% of 1,000 random deals" in page.text
    assert page.links["1,000 random deals"].startswith("all-deals?deal=N:J854")
    assert list(offers(page).values()) == ["…"] * 13 and page.screen.waiting


def test_the_floor_is_the_deals_own(visit):
    [_, bars] = visit("/plays?chart=rivals").screen.figures
    lengths = (4, 3, 3, 3, 2, 3, 5, 3, 1, 4, 2, 6, 6, 3, 3, 1)
    assert bars.table[0]["How many"] == prod(map(factorial, lengths))


def test_the_extremes_lie_outside_the_census(visit):
    assert "fewer ways to play than any of 1,000" in visit(link(FLAT)).text
    assert "more ways to play than any of 1,000" in visit(link(WHOLE_SUITS)).text


def test_each_legal_card_shows_what_plain_search_finds(visit, counting):
    page, position = visit(link(FOUR)), laws.start(*FOUR)
    plays = list(laws.finishes(position))
    chosen = plays[999]
    for place, card in enumerate(chosen):
        left = Counter(each[place] for each in plays if each[:place] == chosen[:place])
        assert offers(page.settled()) == {laws.show_card(c): f"{n:,}" for c, n in left.items()}
        page.tap(laws.show_card(card))
    assert page.address["cards"] == "SK-SJ-S2-S4-DA-D2-HQ-H2-C5-SQ-S3-HK-HA-S8-SA-S9"
    assert "Play number 1,000 " in page.settled().text and "N-S won 2 E-W won 2" in page.text
    falling = [sum(each[:n] == chosen[:n] for each in plays) for n in range(17)]
    assert [row["Ways left"] for row in page.screen.figures[0].table] == falling


def test_branches_taken_back_leave_the_figures_right(visit, counting):
    """What one table teaches is used for the next, in whatever order they are asked for."""
    plays = list(laws.finishes(laws.start(*FOUR)))
    for cards in (plays[0][:5], plays[0][:2], plays[-1][:6], plays[-1][:3], plays[3000][:1], ()):
        page = visit(link(FOUR, f"cards={'-'.join(cards)}")).settled()
        left = Counter(each[len(cards)] for each in plays if each[: len(cards)] == cards)
        assert offers(page) == {laws.show_card(card): f"{n:,}" for card, n in left.items()}


def test_cards_can_be_tapped_and_taken_back_before_any_figure_comes(visit):
    page = visit("/plays").tap("♠Q").tap("♠4")
    assert page.address == {"cards": "SQ-S4"} and offers(page) == {"♠A": "…", "♠K": "…"}
    assert page.tap("Undo").address == {"cards": "SQ"}
    assert page.tap("Start again").address == {}


def test_work_that_nobody_waits_for_is_dropped(visit):
    page = visit("/plays?cards=SQ-S4&chart=makes")
    assert len(counter.QUEUE._waiting) == 4
    page.follow("Ladder")
    assert not counter.QUEUE._waiting


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("S3-SA-H3", "Card 3, ♥3, is illegal: East must follow to ♠."),
        ("S3-SA-S3", "Card 3, ♠3, is illegal: it has already been played."),
        ("S3-SA-D2-ST", "Card 3, ♦2, is illegal: East is to play, and does not hold it."),
    ],
)
def test_an_illegal_card_is_named_and_the_cards_before_it_stay(visit, cards, message):
    page = visit(link(THREE, f"cards={cards}"))
    [problem] = page.problems
    assert message in problem and set(offers(page)) == {"♠K", "♠10"}
    assert page.tap("♠K").address["cards"] == "S3-SA-SK" and not page.problems


def test_a_number_overrules_the_cards_and_the_seed(visit, counting):
    page = visit(link(THREE, "number=100&cards=S3-H2&seed=4")).settled()
    assert "Play number 100 " in page.text and not page.problems
    assert "-".join(saved(page).cards) == HUNDREDTH
    assert page.tap("Undo").address == {"deal": THREE[0], "cards": HUNDREDTH.removesuffix("-HK")}


@pytest.mark.parametrize("number", [0, 161])
def test_a_number_out_of_range_is_named(visit, counting, number):
    page = visit(link(THREE, f"number={number}&cards=S3")).settled()
    [problem] = page.problems
    assert f"no play {number}: numbers run from 1 to 160" in problem and "♠A" in offers(page)
    [complaint] = page.tap("Start again").submit("find", find=str(number)).problems
    assert "from 1 to 160" in complaint
    assert "Play number 160 " in page.submit("find", find="160").settled().text


@pytest.mark.parametrize("after", ["", "DA-D2", "S9-SJ-S8-SA-H2"])
def test_a_seed_finishes_the_cards_as_the_library_does(visit, counting, after):
    page = visit(link(FOUR, f"seed=7&cards={after}")).settled()
    drawn = next(Plays(*FOUR, after=after).samples(7))
    number = list(laws.finishes(laws.start(*FOUR))).index(drawn) + 1
    assert saved(page).cards == drawn and f"Play number {number:,} " in page.text
    assert page.tap("Another").address.get("cards", "") == after


def test_a_random_play_appears_card_by_card_and_can_be_taken_over(visit):
    opening = laws.start(*THREE)
    counter.QUEUE.tell(questions.NextCards(opening), {"S3": 20, "HK": 12, "C2": 128})
    page = visit(link(THREE, "number=100"))
    assert "128 ways left after 1 card" in page.text and page.screen.waiting
    assert page.tap("♠A").address == {"deal": THREE[0], "cards": "C2-SA"}


def test_nothing_is_counted_twice(visit, counting, monkeypatch):
    asked, answer = [], questions.NextCards.answer
    monkeypatch.setattr(
        questions.NextCards, "answer", lambda it, *more: asked.append(it) or answer(it, *more)
    )
    monkeypatch.setattr(play_count, "count_from", None)
    page = visit(link(FOUR, "number=1000")).settled()
    assert not page.tap("Undo").tap("Start again").screen.waiting
    assert not visit(link(FOUR, "number=1000")).screen.waiting
    assert "5,808" in visit(link(FOUR).replace("plays?", "magnitudes?compare=yours&")).text
    assert len(asked) == len(set(asked)) == 16


@pytest.mark.parametrize("words", ["Freak", "Random deal", "♠", "North"])
@pytest.mark.parametrize("more", ["cards=S3-SA&seed=3", "number=100", "cards=S3-SA-H3"])
def test_another_deal_trump_or_leader_starts_afresh(visit, words, more):
    page = visit(link(THREE, more)).unfold("own").tap(words)
    assert not page.address.keys() & {"cards", "seed", "number"}
    assert not visit(str(page.screen.address)).problems


def test_your_own_play_is_replayed_with_its_number(visit, counting):
    pbn = visit(link(THREE, f"cards={HUNDREDTH}")).submit("play.pbn").screen.download.data
    page = visit(link(FOUR)).unfold("own").unfold("typed").submit("typed", typed=pbn.decode())
    assert page.address["cards"] == HUNDREDTH and "Play number 100 " in page.settled().text


def test_tricks_are_counted_only_on_request_and_for_declarers_side(visit, counting):
    page = visit(link(THREE)).settled()
    assert len(page.screen.figures) == 1
    [_, bars] = page.tap("Who wins the tricks?").settled().screen.figures
    assert {row["Tricks"]: row["Plays"] for row in bars.table} == {0: 16, 1: 56, 2: 73, 3: 15}
    assert "North-South" in bars.title and "legal play, not good play" in page.text


@pytest.mark.parametrize(
    ("start", "more", "says"),
    [
        (ORDINARY, "", "3NT by South makes in 30% of the legal plays"),
        (ORDINARY, "level=1", "1NT by South makes in 90% of the legal plays"),
        (ORDINARY, "level=4", "4NT by South makes in none of the legal plays"),
        (FREAK, "level=1", "1♦ by East makes in 10% of the legal plays"),
    ],
)
def test_the_share_in_which_the_contract_makes(visit, start, more, says):
    counter.QUEUE.tell(questions.ByTricks(laws.start(*start)), {6: 1, 7: 6, 9: 3})
    assert says in visit(link(start, f"chart=makes&{more}")).text


def test_four_whole_suits_make_a_grand_slam_or_nothing(visit, counting):
    page = visit(link(WHOLE_SUITS, "chart=makes&level=7")).settled()
    assert "7♠ by South makes in all the legal plays" in page.text


def test_the_trees_leaves_are_the_endings_plays(visit, counting):
    page = visit("/plays?deal=N:A... K... Q... J...&chart=why")
    assert page.html.count('class="leaf"') == 6 and "13!⁴ = 1.50 × 10³⁹" in page.text
    assert "played in 6 ways" in page.follow("Tap through this ending").settled().text


@pytest.mark.parametrize("refusal", [OverBudget(900, 400), NoCompiler()])
@pytest.mark.parametrize("more", ["", "seed=7", "number=5", "chart=makes", f"cards={HUNDREDTH}"])
def test_a_refusal_leaves_the_labelled_estimate_and_the_reason(
    visit, counting, monkeypatch, refusal, more
):
    def refuse():
        raise refusal

    monkeypatch.setattr(counter, "compile_once", refuse)
    monkeypatch.setattr(questions, "_LEARNT", {})
    page = visit(link(THREE, more)).settled()
    assert "played in about" in page.text and "95% interval" in page.text
    assert page.text.count(str(refusal)) >= 2 and "<progress" not in page.html


def test_a_deal_too_big_to_split_by_lead_may_still_be_counted(visit, counting, monkeypatch):
    def refuse(*_):
        raise OverBudget(900, 400)

    monkeypatch.setattr(questions.NextCards, "answer", refuse)
    page = visit(link(THREE)).settled()
    assert "played in 160 ways" in page.text and set(offers(page).values()) == {"?"}
