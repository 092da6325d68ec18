"""Your board: the table, stepping through a record, and taking it home."""

from dataclasses import replace

import pytest

from bridgeviz import Auctions, read_boards
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.play import census, examples
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.board_address import AT, SAMPLE, showing

DEAL = SAMPLE.deal
CLAIMED = replace(SAMPLE, board="47", cards=SAMPLE.cards[:20])


def link(board, at=None):
    return href("board", showing(board) | {AT: at})


def make(page, *moves):
    """Taps calls in the bidding box, and cards in the tray."""
    for move in moves:
        page.press(change=page.dom.css_first(f".offer[data-key='{move}']").attrs["data-change"])
    return page


def ticked(page):
    return [offer.attrs["data-key"] for offer in page.dom.css(".offer.real")]


def saved(page):
    [board] = read_boards(page.download("Save PBN").data)
    return board


def test_the_sample_opens_at_the_lead_with_all_that_a_hand_viewer_shows(visit):
    page = visit("/board")
    assert page.texts(".particulars p") == ["Board 3", "South deals", "E-W vulnerable"]
    assert page.texts(".contract p") == ["4♠ by South", "10 tricks, made"]
    assert page.texts(".held.N") == ["North ♠ Q J 7 4 ♥ 8 5 2 ♦ K 6 ♣ A 9 6 3"]
    assert page.texts(".vulnerable .seat") == ["East", "West"]
    assert page.texts(".calls") == ["West North East South 1♠ 2♥ 3♥ Pass 4♠ Pass Pass Pass"]
    assert ticked(page) == ["HA"] and len(page.dom.css(".offer")) == 13
    assert saved(page) == SAMPLE


def test_every_step_of_the_sample_has_its_figures_and_numbers_with_no_count(visit):
    page = visit("/board").tap("Start")
    numbers = examples.stored_count(examples.SAMPLE), DEAL.number, Auctions().number(SAMPLE.calls)
    left = [row["Ways left"] for row in page.figures[0].table]
    assert (left[0], left[8], left[9], left[-1]) == (Auctions().count, 1, numbers[0], 1)
    for move, ways in zip((*SAMPLE.calls, *SAMPLE.cards), left[:8] + left[9:], strict=False):
        assert ticked(page) == [move] and "…" not in page.texts(".offer small")
        assert page.texts(".ways-left .number") == [f"{ways:,}"] and not page.is_waiting
        page.tap("Forward")
    assert page.address == {"at": "60"} and page.texts(".tally b") == ["N-S 10 · E-W 3"]
    [shown] = page.texts("[data-see=numbers]")
    assert all(f"{number:,}" in shown for number in numbers) and "Play number" in shown


def test_a_card_shows_its_share_and_the_exact_figures_are_in_a_fold(visit):
    page = visit("/board?at=22")
    assert page.texts(".offer") == ["♠9 52%", "♠5 48%"]
    assert page.texts(".lit") == ["9", "5"]
    assert [card.attrs["data-change"] for card in page.dom.css(".lit")] == [
        card.attrs["data-change"] for card in page.dom.css(".offer")
    ]
    ways = examples.stored_tables()[examples.SAMPLE, SAMPLE.cards[:14]]
    assert page.unfold().texts(".offers td") == ["♠9", f"{ways['S9']:,}", "♠5", f"{ways['S5']:,}"]


def test_the_sample_says_at_once_how_often_it_makes_and_marks_its_result(visit):
    page, plays = visit("/board"), examples.stored_tricks(examples.SAMPLE)
    share = sum(plays[tricks] for tricks in range(10, 14)) / sum(plays.values())
    assert f"4♠ by South makes in {share:.1%} of the legal plays" in page.text
    labels = {label.text(): label.attrs for label in page.dom.css("text")}
    mark, ten = labels["This table"], labels["10"]
    assert mark["x"] == ten["x"]
    file = page.press(download="tricks-won,").screen.download
    assert "board-3" in file.name and str(plays[10]) in file.data.decode().replace(",", "")
    assert "Count them" in page.tap("Flat").controls


@pytest.mark.parametrize("name", examples.EXAMPLES)
def test_an_example_needs_no_count(visit, name):
    page = visit(f"{link(CLAIMED, 9)}&makes=1&if-level=5").tap(name)
    assert not page.is_waiting and "estimate" not in page.texts(".lead")[0]
    assert page.address.keys() == {"deal", "trump", "leader"}
    assert page.tap("Sample").address == {}


def test_a_random_deal_has_its_count_at_once(visit):
    page = visit("/board").tap("Random")
    [row] = (row for row in census.rows() if str(row.deal).rstrip(".") == page.address["deal"])
    assert f"{row.notrump:,}" in page.text and "estimate" not in page.texts(".lead")[0]


def test_stepping_back_loses_nothing(visit):
    page = visit(link(CLAIMED))
    whole = page.address
    assert "Forward" not in page.controls and "Back" not in page.tap("Start").controls
    assert make(page, "1S").tap("End").tap("Back").address == whole | {"at": "27"}
    assert page.tap("♥K").address == whole | {"at": "13", "see": "table"} and saved(page) == CLAIMED


def test_a_card_can_be_tapped_from_within_the_auction(visit):
    assert visit(link(CLAIMED, 2)).tap("♥K").address["at"] == "13"


@pytest.mark.parametrize("branch", ["1C", "SA", "H3-P", "Z"])
def test_an_illegal_branch_is_named_and_the_record_stays(visit, branch):
    page = visit(f"{link(CLAIMED, 8)}&branch={branch}")
    [problem] = page.problems
    assert "“branch”" in problem and ticked(page) == ["HA"]


def test_the_bidding_box_offers_the_legal_calls_with_their_shares(visit):
    page = visit("/board?calls=7H-X")
    left = {call: Auctions(after=f"7H X {call}").count for call in ("P", "XX", "7S", "7NT")}
    shares = [f"{ways / sum(left.values()):.0%}" for ways in left.values()]
    assert page.texts(".offer:not([aria-disabled]) small")[:3] == shares[:3]
    assert page.unfold().texts(".offers td")[1::2] == [f"{ways:,}" for ways in left.values()]


@pytest.mark.parametrize(
    ("calls", "left"), [("7S", 7 * 22), ("7NT-X-XX", 1), ("P-P-P-P", 1), ("", Auctions().count)]
)
def test_an_auction_alone_shows_the_ways_to_finish_it(visit, calls, left):
    assert visit(f"/board?calls={calls}").texts(".ways-left .number") == [f"{left:,}"]


def test_a_revoke_outlives_a_reload_and_is_saved_with_a_remark(visit):
    revoked = replace(CLAIMED, cards=("HA", "H2", "D2", "H4", "HK", "H5"), revoke_at=3)
    page = visit("/board").submit("typed", typed=write_pbn([revoked])).reload().tap("End")
    assert saved(page) == revoked and page.address["at"] == "10"
    assert "East must follow to ♥. The play is counted only up to this revoke." in page.text
    assert "♥K" in page.texts(".tricks td") and "claim" not in page.text
    assert "You have left the record." in make(page, "H7").text


def test_a_lead_out_of_turn_is_remarked_on_and_can_be_varied(visit):
    page = visit(link(replace(SAMPLE, cards=("S9",), result=None), 8))
    assert "East led out of turn." in page.text and saved(make(page, "S5")).cards == ("S5",)


def test_the_text_and_the_picture_are_the_board_on_show(visit):
    page = visit(link(CLAIMED, 3))
    text = page.dom.css_first(".take-home [data-copy]").attrs["data-copy"]
    [board] = read_boards(text)
    assert (board.deal, board.calls) == (DEAL, CLAIMED.calls)
    assert f"{examples.stored_count(examples.SAMPLE):,}" in text
    picture = page.download("Save picture")
    assert picture.name == "board-47.png" and picture.data.startswith(b"\x89PNG")


def test_the_link_to_the_hand_viewer_reads_back_as_the_board_on_show(visit):
    for page in (visit(link(CLAIMED)), visit("/board?if-trump=NT&branch=S6")):
        [board] = read_boards(page.dom.css_first(".take-home a").attrs["href"])
        assert board == saved(page)


def test_a_deal_is_found_by_its_number(visit):
    page = visit("/board").submit("deal-number", **{"deal-number": f"{DEAL.number:,}"})
    assert page.address == {"deal": str(DEAL), "see": "table"}
    [problem] = page.submit("deal-number", **{"deal-number": "0"}).problems
    assert "no deal 0" in problem


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (examples.FEWEST, "That equals the fewest that we have found with trumps."),
        (examples.FLAT, "above the fewest that we have found in notrump, by 69.6%"),
        (examples.ORDINARY, "The bidding wins by 22 digits."),
        (examples.WHOLE_SUITS, "none of 1,000 random deals has more."),
    ],
)
def test_the_lead_says_once_how_the_count_stands(visit, start, words):
    page = visit(href("board", play_count.values(start)))
    assert words in page.texts(".lead")[0] and page.text.count("random deals") <= 1
