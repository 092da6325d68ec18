"""The ranking of a file's boards. Its deals are small endings, which can be played out in full."""

import csv
from base64 import b64encode

import pytest

from bridgeviz import Auctions, Deal
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.play import census, laws
from bridgeviz.ui.host import counter
from bridgeviz.ui.pages.board.ranking_counts import MOST_BOARDS
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.board_address import line_at

ENDINGS = [Deal.random(seed, 3) for seed in range(1, 8)]
BOARDS = [Board(str(n), "N", deal) for n, deal in enumerate(ENDINGS, 1)]
CALLS = ("1S", "P", "4S", "P", "P", "P")
FAULTY = '\n[Board "9"]\n[Deal "N:AK... AK... ..AK. ...AK"]\n'


def played_out(deal, trump="NT", leader="W"):
    return sum(1 for _ in laws.finishes(laws.start(deal, trump, leader)))


COUNTS = list(map(played_out, ENDINGS))
MOST = f"Board {COUNTS.index(max(COUNTS)) + 1}"


def upload(page, boards, more=""):
    return page.submit("upload", upload=b64encode((write_pbn(boards) + more).encode()).decode())


def names(page):
    return page.texts(".ranking tbody th")


def saved(page, button="Save CSV", separator=","):
    text = page.download(button).data.decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines(), delimiter=separator))


@pytest.mark.parametrize("link", ["/boards", "/boards?sort=plays&reverse=1&usual-trump=S"])
def test_with_no_file_a_sample_evening_is_ranked_at_once(visit, link):
    page, counts = visit(link), [row.notrump for row in census.rows()[:24]]
    most, fewest = (counts.index(extreme(counts)) + 1 for extreme in (max, min))
    assert f"In a sample evening, Board {most} has the most ways to play" in page.text
    assert f"Fewest: Board {fewest} {min(counts):,}" in page.text
    assert names(page)[0] == (f"Board {fewest}" if "sort" in link else "Board 1")
    assert not (page.is_waiting or page.problems)
    assert page.follow(f"Board {most}").address["deal"] == str(Deal.random(most))


def test_every_board_is_counted_sorted_and_saved(visit, counting):
    page = upload(visit("/boards"), BOARDS, FAULTY).settled()
    assert page.texts("h1") == [f"{MOST} has the most ways to play"]
    assert "♠A is held twice" in page.text and not page.dom.css("progress")
    for file in (saved(page), saved(page, "CSV with semicolons", ";")):
        assert [row["Play orders"] for row in file] == [*map(str, COUNTS), ""]
    for falling in (True, False):
        *rows, last = saved(page.tap("Ways to play"))
        assert [int(row["Play orders"]) for row in rows] == sorted(COUNTS, reverse=falling)
        assert names(page) == [f"Board {row['Board']}" for row in rows] + ["Board 9"]
        assert last["Board"] == "9"


def test_boards_with_no_contract_take_the_trumps_and_leader_chosen(visit, counting):
    boards = [BOARDS[0], Board("2", "N", ENDINGS[1], trump="D", leader="N")]
    page = upload(visit("/boards"), boards).choose("♥").choose("East").settled()
    expected = [played_out(ENDINGS[0], "H", "E"), played_out(ENDINGS[1], "D", "N")]
    assert [int(row["Play orders"]) for row in saved(page)] == expected
    assert line_at(page.follow("Board 1").screen.address).board.start == (ENDINGS[0], "H", "E")


def test_share_warns_that_a_file_does_not_travel(visit):
    page = visit("/boards")
    assert "does not travel" not in page.text
    assert "does not travel" in upload(page, BOARDS).texts(".share")[0]


def test_a_file_that_is_ranked_leaves_your_board_alone(visit):
    page = visit(f"/board?deal={Deal.random(9)}")
    left = page.address
    assert upload(page.press(go="boards"), BOARDS).follow("Your board").address == left


def test_the_table_is_as_it_was_left_after_opening_a_board(visit, counting):
    page = upload(visit("/boards"), BOARDS).tap("Ways to play").choose("♥").settled()
    left = page.texts(".ranking tr")
    page.follow(names(page)[0])
    assert page.submit("pick", pick="2").follow("Rank all 7").texts(".ranking tr") == left


def test_a_match_has_no_winner_that_ties_with_itself(visit, counting):
    rooms = [Board(b.board, "N", b.deal, table=room) for room in ("Open", "Closed") for b in BOARDS]
    page = upload(visit("/boards"), rooms).settled()
    assert names(page) == [f"Board {n}" for n in range(1, 8)]
    assert page.texts("h1") == [f"{MOST} has the most ways to play"] and " ties " not in page.text
    assert len(saved(page)) == 14


def test_a_csv_that_is_saved_while_counting_marks_the_rows(visit):
    rows = saved(upload(visit("/boards"), BOARDS[:2], FAULTY))
    assert [row["Exact or estimate"] for row in rows] == ["not counted yet"] * 2 + [""]


def test_auction_numbers_are_in_the_table_only_for_a_link_that_sorts_by_them(visit):
    boards = [Board("1", "N", calls=("P",) * 4), Board("2", "E", Deal.random(5), CALLS)]
    page, number = upload(visit("/boards"), boards), Auctions().number(CALLS)
    assert f"{number:,}" not in page.text and str(number) in saved(page)[1]["Auction number"]
    for sort in ("contract", "calls", "number"):
        assert names(page.open(f"/boards?sort={sort}")) == ["Board 2", "Board 1"]
    assert f"4♠ by East 6 {number:,}" in page.text


def test_only_a_few_boards_wait_at_a_time(visit):
    page = upload(visit("/boards"), BOARDS)
    assert "Counting the ways to play" in page.text and page.dom.css("progress")
    assert len(counter.QUEUE._waiting) == 4


def test_a_board_over_the_budget_gets_a_labelled_estimate(visit, counting, monkeypatch):
    def answer(question, _):
        if question.start.deal == ENDINGS[1]:
            raise BridgeError("It needs 900 MB.")
        return played_out(*question.start)

    monkeypatch.setattr(play_count.Count, "answer", answer)
    page = upload(visit("/boards"), BOARDS[:3]).settled()
    rows = saved(page)
    assert [row["Exact or estimate"] for row in rows] == ["exact", "estimate", "exact"]
    assert int(rows[1]["Play orders"]) == pytest.approx(COUNTS[1], rel=0.1)
    assert "needs 900 MB" in page.text and page.texts(".ranking .badge") == ["estimate"]


@pytest.mark.parametrize("over", [0, 1])
def test_the_limit_is_named_when_it_is_passed(visit, over):
    boards = [Board(str(n), "N", ENDINGS[0]) for n in range(1, MOST_BOARDS + over + 1)]
    page = upload(visit("/boards"), boards)
    assert len(names(page)) == MOST_BOARDS
    assert ("has 401 boards, and this page ranks the first 400" in page.text) == bool(over)


def test_files_with_nothing_to_rank(visit, counting):
    page = upload(visit("/boards"), [Board("1", "N", calls=CALLS)] * 2)
    assert "no cards to count" in page.text
    assert f"Board 1 has {COUNTS[0]:,} ways" in upload(page, BOARDS[:1] * 2).settled().text
    assert upload(page, BOARDS[1:2]).follow("Open this board").address["board"] == "2"
    assert "Open this board" in visit("/boards").submit("typed", typed="1S 2H 4S").links
