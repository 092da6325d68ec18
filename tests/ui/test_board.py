"""Your board: stepping through a record, changing it, and taking it home."""

from dataclasses import replace

import pytest

from bridgeviz import Auctions, read_boards
from bridgeviz.board.board import Board
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.play import census, examples
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.board_address import SAMPLE, showing

DEAL = SAMPLE.deal
CLAIMED = replace(SAMPLE, board="47", cards=SAMPLE.cards[:20])
DIAGRAM = """\
          ♠ AT62
          ♥ J73
          ♦ Q84
          ♣ K95
♠ J73               ♠ K95
♥ Q84               ♥ AT62
♦ K95               ♦ J73
♣ AT62              ♣ Q84
          ♠ Q84
          ♥ K95
          ♦ AT62
          ♣ J73
"""


def link(board, at=None):
    return href("board", showing(board, at))


def make(page, *moves):
    """Taps calls in the bidding box, and cards in the hands."""
    for move in moves:
        page.press(change=page.soup.select_one(f".offer[data-key='{move}']")["data-change"])
    return page


def ticked(page):
    return [offer["data-key"] for offer in page.soup.select(".offer.real")]


def saved(page):
    [board] = read_boards(page.download("Save PBN").data)
    return board


def test_the_sample_opens_at_the_lead_with_all_that_a_hand_viewer_shows(visit):
    page = visit("/board")
    assert page.texts(".particulars p") == [
        "Board 3 · South deals E-W vulnerable",
        "4♠ by South 10 tricks, made",
    ]
    assert page.texts(".held.N") == ["North ♠ Q J 7 4 ♥ 8 5 2 ♦ K 6 ♣ A 9 6 3"]
    assert page.texts(".bidding td button") == ["1♠", "2♥", "3♥", "Pass", "4♠", *["Pass"] * 3]
    assert ticked(page) == ["HA"] and len(page.soup.select(".offer")) == 13
    assert saved(page) == SAMPLE


def test_every_step_of_the_sample_has_its_figures_and_numbers_with_no_count(visit):
    page = visit("/board").tap("Start")
    numbers = examples.stored_count(examples.SAMPLE), DEAL.number, Auctions().number(SAMPLE.calls)
    for move in (*SAMPLE.calls, *SAMPLE.cards):
        assert ticked(page) == [move] and "…" not in page.texts(".offer small")
        [shown] = page.texts(".board-numbers")
        assert all(f"{number:,}" in shown for number in numbers) and "Play number" in shown
        assert not page.is_waiting
        page.tap("Forward")
    assert page.address == {"at": "60"} and page.texts(".score") == ["N-S 10 · E-W 3"]
    left = [row["Ways left"] for row in page.figures[0].table]
    assert (left[0], left[8], left[9], left[-1]) == (Auctions().count, 1, numbers[0], 1)


@pytest.mark.parametrize("name", ["Flat", "Ordinary", "Freak", "Whole suits"])
def test_an_example_needs_no_count(visit, name):
    page = visit(link(CLAIMED, 9)).tap(name)
    assert not page.is_waiting and "estimate" not in page.text
    assert page.address.keys() == {"deal", "trump", "leader"}
    assert page.tap("Sample").address == {}


def test_a_random_deal_has_its_count_at_once(visit):
    page = visit("/board").tap("Random")
    [row] = (row for row in census.rows() if str(row.deal) == page.address["deal"])
    assert f"{row.notrump:,}" in page.text and "estimate" not in page.text


def test_stepping_back_loses_nothing(visit):
    page = visit(link(CLAIMED))
    whole = page.address
    assert "Forward" not in page.controls and "Back" not in page.tap("Start").controls
    assert make(page, "1S").tap("End").tap("Back").address == whole | {"at": "27"}
    assert page.tap("♥K").address == whole | {"at": "13"} and saved(page) == CLAIMED


def test_a_card_can_be_tapped_from_within_the_auction(visit):
    assert visit(link(CLAIMED, 2)).tap("♥K").address["at"] == "13"


def test_another_card_branches_off_and_the_record_can_be_had_back(visit):
    page = make(visit(link(CLAIMED, 8)), "S6", "S4")
    assert (page.address["at"], page.address["branch"]) == ("8", "S6-S4")
    assert "10 tricks" not in page.text and not ticked(page)
    assert (saved(page).cards, saved(page).result) == (("S6", "S4"), None)
    assert ticked(page.tap("Back").tap("Back")) == ["HA"]
    assert saved(page.tap("End")).cards == ("S6", "S4")
    assert page.tap("Back to the record").address["at"] == "8" and saved(page) == CLAIMED


def test_the_records_own_card_leads_back_to_it(visit):
    page = make(make(visit(link(CLAIMED, 8)), "S6").tap("Back"), "HA")
    assert "branch" not in page.address and saved(page) == CLAIMED


def test_another_call_leads_to_another_contract_which_can_be_kept(visit):
    page = make(visit(link(CLAIMED, 4)), "3NT", "P", "P", "P", "H3")
    assert "3NT by South" in page.text and page.address["branch"] == "3NT-P-P-P-H3"
    kept = page.tap("Keep this line").address
    assert (kept["calls"], kept["cards"], kept["board"]) == ("1S-2H-3H-P-3NT-P-P-P", "H3", "47")
    assert not kept.keys() & {"result", "branch", "at", "trump", "leader", "level"}


def test_moves_at_the_end_of_a_record_with_no_result_simply_join_it(visit):
    page = make(visit(link(Board(deal=DEAL))).tap("Bid it"), "4H", "P", "P", "P", "S9")
    assert (page.address["calls"], page.address["cards"]) == ("4H-P-P-P", "S9")
    assert not page.soup.select(".branch") and "4♥ by North" in page.text


@pytest.mark.parametrize("branch", ["1C", "SA", "H3-P", "Z"])
def test_an_illegal_branch_is_named_and_the_record_stays(visit, branch):
    page = visit(f"{link(CLAIMED, 8)}&branch={branch}")
    [problem] = page.problems
    assert "“branch”" in problem and ticked(page) == ["HA"]


def test_the_bidding_box_offers_the_legal_calls_with_the_auctions_that_they_leave(visit):
    page = visit("/board?calls=7H-X")
    offers = page.texts(".offer:not([aria-disabled])")
    after_pass, after_redouble = (Auctions(after=f"7H X {call}").count for call in ("P", "XX"))
    assert offers == [f"Pass {after_pass}", f"XX {after_redouble}", "7♠ 154", "7NT 7"]


@pytest.mark.parametrize(
    ("calls", "heading"),
    [
        ("7S", f"{7 * 22} auctions remain"),  # seven endings, and 22 ways at each rung above
        ("7NT-X-XX", "1 auction remains"),
        ("1C", "A 47-digit number of auctions remain"),
        ("P-P-P-P", "Passed out: one auction in a 48-digit number"),
    ],
)
def test_an_auction_alone_has_its_own_answer(visit, calls, heading):
    assert visit(f"/board?calls={calls}").texts("h1") == [heading]


def test_other_terms_are_said_to_be_supposed_and_keep_the_auction(visit):
    page = visit(link(CLAIMED)).unfold().tap("NT")
    assert "as if played so: Notrump, West leads" in page.text and "10 tricks" not in page.text
    assert saved(make(page, "S6")) == replace(CLAIMED, cards=(), result=None)
    assert "as if" not in page.tap("Play it as bid").text and "trump" not in page.address


def test_links_to_other_pages_spell_out_what_the_auction_settles(visit):
    page = visit(f"/board?deal={DEAL}&calls=4H-P-P-P")
    there = page.follow("Bid ladder").address
    assert (there["trump"], there["leader"], there["level"]) == ("H", "E", "4")
    assert page.follow("Your board").address.keys() == {"deal", "calls"}


@pytest.mark.parametrize("lit", ["♠", "West", "4"])
def test_the_button_that_is_already_lit_changes_nothing(visit, lit):
    page = visit(link(CLAIMED, 15)).unfold()
    assert page.tap(lit).address == visit(link(CLAIMED, 15)).address


@pytest.mark.parametrize("deal", [None, DEAL])
def test_nothing_of_a_contract_outlives_clear(visit, deal):
    page = visit(link(Board(deal=deal)))
    make(page.tap("Bid it") if deal else page, "4S", "P", "P", "P").tap("Clear")
    assert not page.address.keys() & {"trump", "leader", "level", "calls"}
    board = saved(make(page, "P", "P", "P", "P"))
    assert (board.contract, board.trump, board.deal) == ("Pass", None, deal)


def test_correcting_one_card_keeps_the_auction(visit):
    corrected = str(DEAL).replace("A963", "A962").replace("Q82", "Q83")
    board = saved(visit(link(CLAIMED)).submit("typed", typed=corrected))
    assert str(board.deal) == corrected and board == replace(CLAIMED, deal=board.deal)


@pytest.mark.parametrize("start", ["/board?view=bidding", link(Board(deal=DEAL))])
def test_a_chosen_dealer_deals_a_diagram_that_names_none(visit, start):
    page = visit(start).choose("South").submit("typed", typed=DIAGRAM)
    assert "South deals" in page.text and saved(page).deal == examples.FLAT.deal


def test_a_post_with_a_duplicate_card_changes_nothing_and_the_card_is_named(visit):
    before = Board(dealer="N", deal=examples.ORDINARY.deal, calls=("1C",))
    page = visit(link(before))
    page.submit("typed", typed=f"{DIAGRAM.replace('♠ J73', '♠ A73')}\n1NT P 3NT P P P")
    assert "♠A" in page.texts(".problem")[0] and saved(page) == before


def test_a_file_opens_at_the_lead_and_a_reload_keeps_all_of_its_board(visit):
    page = visit("/board").submit("typed", typed=write_pbn([CLAIMED]))
    again = visit(str(page.screen.address))
    assert (
        ticked(again) == ["HA"] and saved(again) == CLAIMED and "file" not in again.texts(".notice")
    )


def test_a_revoke_is_saved_as_it_was_read(visit):
    revoked = replace(CLAIMED, cards=("HA", "H2", "D2", "H4"), revoke_at=3)
    page = visit("/board").submit("typed", typed=write_pbn([revoked]))
    assert page.address["cards"] == "HA-H2" and saved(page).cards == revoked.cards


def test_the_text_and_the_picture_are_the_board_on_show(visit):
    page = visit(link(CLAIMED, 3))
    text = page.soup.select_one(".take-home [data-copy]")["data-copy"]
    [board] = read_boards(text)
    assert (board.deal, board.calls) == (DEAL, CLAIMED.calls)
    assert f"{examples.stored_count(examples.SAMPLE):,}" in text
    picture = page.download("Save picture")
    assert picture.name == "board-47.png" and picture.data.startswith(b"\x89PNG")


def test_a_deal_is_found_by_its_number(visit):
    page = visit("/board").submit("deal-number", **{"deal-number": f"{DEAL.number:,}"})
    assert page.address == {"deal": str(DEAL)}
    [problem] = page.submit("deal-number", **{"deal-number": "0"}).problems
    assert "no deal 0" in problem


@pytest.mark.parametrize(
    ("rank", "words"),
    [
        (0, "Very few: none of 1,000 random deals has fewer."),
        (1, "Very few: only 1 of 1,000 random deals has fewer."),
        (110, "Few: nine deals in ten have more."),
        (480, "Middling: five deals in ten have more."),
        (700, "Many: seven deals in ten have fewer."),
        (990, "Very many: only 9 of 1,000 random deals have more."),
        (999, "Very many: none of 1,000 random deals has more."),
    ],
)
def test_a_deals_standing_is_never_more_than_all_or_none(rank, words):
    assert play_count.standing(sorted(census.counts("NT"))[rank], "NT") == words


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (examples.FEWEST, "It equals the fewest that we have found with trumps, 1.05 × 10²²"),
        (examples.FLAT, "above the fewest that we have found in notrump, 1.10 × 10²², by 69.6%"),
        (examples.ORDINARY, "The ways to bid it make a 48-digit number."),
    ],
)
def test_a_count_near_the_record_is_compared_with_it(visit, start, words):
    assert words in visit(href("board", play_count.values(start))).texts(".lead")[0]
