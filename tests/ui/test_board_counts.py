"""Your board's counts, held against plain search and against the library's numbers and seeds."""

import threading
from collections import Counter

import pytest

from bridgeviz import Deal, OverBudget, Plays
from bridgeviz.errors import NoCompiler
from bridgeviz.play import examples, laws
from bridgeviz.play.laws import Start
from bridgeviz.ui.frame.respond import respond
from bridgeviz.ui.host import counter
from bridgeviz.ui.kit.address import Address, href
from bridgeviz.ui.kit.visit import Session
from bridgeviz.ui.pages.board import counts, words
from bridgeviz.ui.parts import play_count
from tests.ui.test_board import make, saved

THREE = Start(Deal.parse("N:AQ.2.. KT.3.. 2.A.2. 3.K..2"), "NT", "W")
FOUR = Start(Deal.parse("N:AQ4.2.. K93..A. J.AK.2. 82.Q..5"), "H", "E")
FULL = examples.ORDINARY._replace(leader="N")  # its count is not stored
HUNDREDTH = "C2-H2-SK-S2-S3-SQ-ST-D2-SA-H3-HA-HK"
LISTED = list(laws.finishes(laws.start(*FOUR)))


def link(start, more=""):
    return f"/{href('board', play_count.values(start))}&{more}"


def offers(page):
    """The cards that can be tapped, and their exact figures."""
    cards = [offer.attrs["data-key"] for offer in page.dom.css(".offer")]
    page.in_view = ["exact"]
    return dict(zip(cards, page.press().texts(".offers td")[1::2], strict=True))


def searched(cards):
    left = Counter(play[len(cards)] for play in LISTED if play[: len(cards)] == cards)
    return {card: f"{count:,}" for card, count in left.items()}


def test_each_legal_card_shows_what_plain_search_finds(visit, counting):
    page, chosen = visit(link(FOUR)), LISTED[999]
    for place, card in enumerate(chosen):
        assert offers(page.settled()) == searched(chosen[:place])
        make(page, card)
    assert saved(page).cards == chosen and "Play number 1,000 " in page.settled().text
    falling = [sum(play[:n] == chosen[:n] for play in LISTED) for n in range(17)]
    assert [row["Ways left"] for row in page.figures[0].table] == falling


def test_the_figures_are_right_in_whatever_order_they_are_asked_for(visit, counting):
    for cards in (LISTED[0][:5], LISTED[0][:2], LISTED[-1][:6], LISTED[-1][:3], ()):
        assert offers(visit(link(FOUR, f"cards={'-'.join(cards)}")).settled()) == searched(cards)


def test_a_claim_is_named_with_the_numbers_that_remain(visit, counting):
    cards = LISTED[999][:5]
    remain = [number for number, play in enumerate(LISTED, 1) if play[:5] == cards]
    page = visit(link(FOUR, f"cards={'-'.join(cards)}&result=2&at=1")).settled()
    assert "stops after 5 cards." in page.text
    assert f"plays {remain[0]:,} to {remain[-1]:,}." in page.text
    assert "The record stops here" in page.tap("End").settled().text
    assert "belongs to this deal, with these trumps and this leader" in page.text


def test_cards_can_be_tapped_before_any_figure_comes(visit):
    page = make(visit(link(examples.ORDINARY)), "SQ", "S4")
    assert page.texts(".offer") == ["♠A …", "♠K …"] and "waiting behind" not in page.text


def test_the_headline_comes_first_and_work_that_nobody_waits_for_is_dropped(visit):
    page = visit(link(FOUR, "cards=SK-SJ&makes=1"))
    jobs = sorted(counter.QUEUE._waiting.values(), key=lambda job: job.turn)
    order = [play_count.Count, counts.NextCards, counts.ByTricks, counts.EveryStep]
    assert [type(job.question) for job in jobs] == order
    page.follow("Bid ladder")
    assert not counter.QUEUE._waiting


def test_getting_ready_is_said_only_while_the_compiler_works(visit, monkeypatch):
    monkeypatch.setattr(counter, "_COMPILED", threading.Event())
    page = visit(link(FULL, "makes=1"))
    assert "Getting ready to count" in page.text
    counter._COMPILED.set()
    assert "Getting ready" not in page.press().text and "Counting exactly" in page.text


def test_the_first_plain_page_starts_no_count(visit):
    page = respond(Address.parse(link(FULL, "seed=3&makes=1")), {}, Session(live=False))
    assert "estimate" in page.html and not counter.QUEUE._waiting


def test_a_visitor_far_down_the_queue_asks_less_often(visit):
    for seed in range(10):
        assert visit(link(FOUR._replace(deal=Deal.random(seed, cards=5)))).is_waiting
    assert visit(link(THREE)).screen.pause < 1 < visit(link(FULL)).screen.pause


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("S3-SA-S3", "Card 3, ♠3, is illegal: it has already been played."),
        ("S3-SA-D2-ST", "Card 3, ♦2, is illegal: East is to play, and does not hold it."),
    ],
)
def test_an_illegal_card_is_named_and_the_cards_before_it_stay(visit, cards, message):
    page = visit(link(THREE, f"cards={cards}"))
    [problem] = page.problems
    assert message in problem and set(offers(page)) == {"SK", "ST"}
    assert saved(make(page, "SK")).cards == ("S3", "SA", "SK") and not page.problems


def test_a_number_overrules_the_cards_and_the_seed(visit, counting):
    page = visit(link(THREE, "number=100&cards=S3-SA&seed=4")).settled()
    assert "Play number 100 " in page.text and "-".join(saved(page).cards) == HUNDREDTH
    assert "-".join(saved(page.tap("Back")).cards) == HUNDREDTH
    assert saved(page.tap("Back to the record")).cards == ("S3", "SA")


@pytest.mark.parametrize("number", [0, 161])
def test_a_number_out_of_range_is_named(visit, counting, number):
    page = visit(link(THREE, f"number={number}&cards=S3")).settled()
    [problem] = page.problems
    assert f"no play {number}: numbers run from 1" in problem and "SA" in offers(page)
    [complaint] = page.tap("Start").submit("play-number", **{"play-number": str(number)}).problems
    assert "from 1 to 160" in complaint
    assert page.submit("play-number", **{"play-number": "160"}).address["see"] == "table"
    assert "Play number 160 " in page.settled().text


@pytest.mark.parametrize("after", ["", "DA-D2", "S9-SJ-S8-SA-H2"])
def test_a_seed_finishes_the_cards_as_the_library_does(visit, counting, after):
    page = visit(link(FOUR, f"seed=7&cards={after}")).settled()
    drawn = next(Plays(*FOUR, after=after).samples(7))
    assert saved(page).cards == drawn and f"Play number {LISTED.index(drawn) + 1:,} " in page.text
    assert page.tap("Another finish").address.get("cards", "") == after


def test_a_random_finish_begins_at_the_place_on_show(visit, counting):
    page = visit("/board?at=48").tap("Finish at random").settled()
    cards = saved(page).cards
    assert len(cards) == 52 and cards[:40] == examples.SAMPLE_PLAY[:40]


def test_a_play_appears_card_by_card_and_can_be_taken_over(visit):
    counter.QUEUE.tell(counts.NextCards(THREE, ()), {"S3": 20, "HK": 12, "C2": 128})
    page = visit(link(THREE, "number=100"))
    assert page.texts(".ways-left .number") == ["128"] and page.is_waiting
    assert make(page, "SA").address["branch"] == "C2-SA" and "number" not in page.address


def test_nothing_is_counted_twice(visit, counting, monkeypatch):
    asked, count = [], counts.count_tables
    monkeypatch.setattr(counts, "count_tables", lambda *it: asked.append(it[1]) or count(*it))
    page = visit(link(FOUR, "number=1000")).settled()
    assert not page.tap("Back").tap("Start").is_waiting
    assert not visit(link(FOUR, "number=1000")).is_waiting
    assert len(asked) == len(set(asked)) < 16  # those who follow suit share a sweep


def test_tricks_are_counted_only_on_request_and_for_declarers_side(visit, counting):
    page = visit(link(THREE)).settled()
    assert "Who wins the tricks?" in page.text and not page.dom.css(".makes svg")
    bars = page.tap("Count them").settled().dom.css(".makes rect")
    tips = ["0 tricks: 16", "1 trick: 56", "2 tricks: 73", "3 tricks: 15"]
    assert [bar.attrs["data-tip"] for bar in bars] == tips
    assert "North-South most often win 2 tricks" in page.text and "however foolish" in page.text


@pytest.mark.parametrize(
    ("start", "more", "says"),
    [
        (examples.ORDINARY, "", "3NT by South makes in 30% of the legal plays"),
        (examples.ORDINARY, "level=1", "1NT by South makes in 90% of the legal plays"),
        (examples.ORDINARY, "level=4", "4NT by South makes in none of the legal plays"),
        (examples.FREAK, "level=1", "1♦ by East makes in 10% of the legal plays"),
    ],
)
def test_the_share_in_which_the_contract_makes(visit, start, more, says):
    counter.QUEUE.tell(counts.ByTricks(start), {6: 1, 7: 6, 9: 3})
    assert says in visit(link(start, f"makes=1&{more}")).text


@pytest.mark.parametrize("refusal", [OverBudget(900, 400), NoCompiler()])
@pytest.mark.parametrize("more", ["", "seed=7", "number=5", "makes=1", f"cards={HUNDREDTH}"])
def test_a_refusal_leaves_the_labelled_estimate_and_the_reason(
    visit, counting, monkeypatch, refusal, more
):
    def refuse():
        raise refusal

    monkeypatch.setattr(counter, "compile_once", refuse)
    page = visit(link(THREE, more)).settled()
    assert "The count is only an estimate." in page.text
    assert str(refusal) in page.texts(".ways-left")[0] and not page.dom.css("progress")


def test_a_deal_too_big_to_split_by_lead_may_still_be_counted(visit, counting, monkeypatch):
    def refuse(*_):
        raise OverBudget(900, 400)

    monkeypatch.setattr(counts, "count_tables", refuse)
    page = visit(link(THREE)).settled()
    assert page.texts("h1") == ["160 ways to play this ending"]
    assert set(page.texts(".offer small")) == {"?"}


def test_a_new_record_is_announced_with_its_strain():
    said = words.against_the_record(examples.stored_count(examples.FEWEST) // 2, "H")
    assert said.startswith("A new record!") and said.endswith("with trumps, by 50%.")
