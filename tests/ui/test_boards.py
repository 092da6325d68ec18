"""The Boards page. Its deals are endings of three cards, which can be played out in full."""

import csv
import re
from base64 import b64encode

import pytest

from bridgeviz import Auctions, Deal
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.play import census, laws
from bridgeviz.ui.host import counter
from bridgeviz.ui.pages.boards.counting import MOST_BOARDS
from bridgeviz.ui.parts import play_count

ENDINGS = [Deal.random(seed, 3) for seed in range(1, 8)]
BOARDS = [Board(str(n), "N", deal) for n, deal in enumerate(ENDINGS, 1)]
CALLS = ("1S", "P", "4S", "P", "P", "P")
FAULTY = '\n[Board "9"]\n[Deal "N:AK... AK... ..AK. ...AK"]\n'


def played_out(deal, trump="NT", leader="W"):
    return sum(1 for _ in laws.finishes(laws.start(deal, trump, leader)))


def upload(page, boards, more=""):
    return page.submit("upload", upload=b64encode((write_pbn(boards) + more).encode()).decode())


def names(page):
    return re.findall(r'<th scope="row"><a[^>]*>(.*?)</a>', page.html)


def saved(page, form="boards,csv"):
    text = page.submit(form).screen.download.data.decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines(), delimiter=form[-4]))


def test_with_no_file_a_sample_evening_is_ranked_at_once(visit):
    page, counts = visit("/boards"), [row.notrump for row in census.rows()[:24]]
    most = counts.index(max(counts)) + 1
    beaten = sum(row.notrump < max(counts) for row in census.rows())
    assert f"In a sample evening, Board {most} has the most ways to play" in page.text
    assert f"Fewest: Board {counts.index(min(counts)) + 1} " in page.text
    assert f"than {beaten / 10:g}% of 1,000 random deals" in page.text
    assert "up to 400 boards" in page.text and not page.screen.waiting
    assert page.follow(f"Board {most}").address["deal"] == str(Deal.random(most))


def test_every_board_is_counted_sorted_and_saved(visit, counting):
    page, counts = (
        upload(visit("/boards"), BOARDS, FAULTY).settled(),
        list(map(played_out, ENDINGS)),
    )
    assert f"<h1>Board {counts.index(max(counts)) + 1} has the most" in page.html
    assert "♠A is held twice" in page.text and "<progress" not in page.html
    for form in ("boards,csv", "boards;csv"):
        assert [row["Play orders"] for row in saved(page, form)] == [*map(str, counts), ""]
    for falling in (True, False):
        *rows, last = saved(page.tap("Play orders"))
        assert [int(row["Play orders"]) for row in rows] == sorted(counts, reverse=falling)
        assert last["Board"] == "9" and names(page) == [
            f"Board {r['Board']}" for r in [*rows, last]
        ]


def test_boards_with_no_contract_take_the_trumps_and_leader_chosen(visit, counting):
    boards = [BOARDS[0], Board("2", "N", ENDINGS[1], trump="D", leader="N")]
    page = upload(visit("/boards"), boards).choose("♥").choose("East").settled()
    expected = [played_out(ENDINGS[0], "H", "E"), played_out(ENDINGS[1], "D", "N")]
    assert [int(row["Play orders"]) for row in saved(page)] == expected
    assert "♥ trumps East leads" in page.follow("Board 1").text


def test_a_row_opens_its_play_or_its_auction(visit):
    page = upload(visit("/boards?top=3NT"), [BOARDS[0], Board("2", "E", Deal.random(5), CALLS)])
    assert f"4♠ by East to come 6 calls {Auctions().number(CALLS):,}" in page.text
    assert "4♠ by East: one auction" in page.follow("6 calls").text
    assert page.address["top"] == "3NT" and page.address["item"] == "2"
    assert "♠ trumps South leads" in page.follow("Boards").follow("Board 2").text


def test_a_few_boards_wait_at_a_time_and_let_a_single_deal_by(visit):
    page = upload(visit("/boards"), BOARDS)
    assert "Counting the play of 7 boards" in page.text and "<progress" in page.html
    assert len(counter.QUEUE._waiting) == 4
    assert "waiting behind" not in visit(f"/plays?deal={Deal.random(77)}").text


def test_rows_fill_in_and_a_repeated_deal_is_counted_once(visit, counting, monkeypatch):
    asked, answer = [], play_count.Count.answer
    monkeypatch.setattr(play_count.Count, "answer", lambda q, p: asked.append(q) or answer(q, p))
    page, seen = upload(visit("/boards"), BOARDS * 2), ""
    while page.screen.waiting:
        seen += page.press().text
    assert "So far, Board" in seen and re.search(r"Counted \d+ of 14 boards", seen)
    assert len(asked) == 7 and "It ties with 1 other board." in page.text


def test_a_board_over_the_budget_gets_a_labelled_estimate(visit, counting, monkeypatch):
    def answer(question, _):
        if question.start.deal == ENDINGS[1]:
            raise BridgeError("It needs 900 MB.")
        return played_out(*question.start)

    monkeypatch.setattr(play_count.Count, "answer", answer)
    page = upload(visit("/boards"), BOARDS[:3]).settled()
    rows = saved(page)
    assert [row["Exact or estimate"] for row in rows] == ["exact", "estimate", "exact"]
    assert int(rows[1]["Play orders"]) == pytest.approx(played_out(ENDINGS[1]), rel=0.1)
    assert "needs 900 MB" in page.text and "hollow dot is an estimate" in page.text


@pytest.mark.parametrize("over", [0, 1])
def test_the_limit_is_named_when_it_is_passed(visit, over):
    page = upload(visit("/boards"), BOARDS[:1] * (MOST_BOARDS + over))
    assert len(names(page)) == MOST_BOARDS
    assert ("has 401 boards, and this page ranks the first 400" in page.text) == bool(over)


def test_files_with_nothing_to_rank(visit, counting):
    page = upload(visit("/boards"), [Board("1", "N", calls=CALLS)] * 2)
    assert "2 boards, with no cards to count" in page.text and "6 calls" in page.links
    upload(page, BOARDS[:1]).settled()
    assert f"Board 1 has {played_out(ENDINGS[0]):,} play orders" in page.text
    [problem] = page.unfold("typed").submit("typed", typed="1S P 4S AP").problems
    assert "no cards" in problem and names(page) == ["Board 1"]
