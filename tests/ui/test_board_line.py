"""The record and the line beside it: only an edit, or Keep this line, changes the record."""

from dataclasses import replace

import pytest

from bridgeviz import Deal
from bridgeviz.board.board import Board
from bridgeviz.play import examples
from bridgeviz.ui.parts.board_address import SAMPLE, board_at
from tests.ui.test_board import CLAIMED, DEAL, link, make, saved, ticked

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


def record(page):
    return board_at(page.screen.address)


def swapped(deal, one, other):
    """A deal in which two cards have changed places."""
    holder = {one: deal.holder(other), other: deal.holder(one)}
    hands = [
        [
            "".join(
                rank
                for rank in "AKQJT98765432"
                if holder.get(suit + rank, deal.holder(suit + rank)) == seat
            )
            for suit in "SHDC"
        ]
        for seat in "NESW"
    ]
    return Deal(hands)


def try_(page, name):
    [button] = (b for b in page.dom.css("[data-key=contracts] button") if b.text() == name)
    return page.press(change=button.attrs["data-change"])


def test_another_card_branches_off_and_the_record_can_be_had_back(visit):
    page = make(visit(link(CLAIMED, 8)), "S6", "S4")
    assert (page.address["at"], page.address["branch"]) == ("8", "S6-S4")
    assert "10 tricks" not in page.texts(".felt")[0] and not ticked(page)
    assert (saved(page).cards, saved(page).result) == (("S6", "S4"), None)
    assert ticked(page.tap("Back").tap("Back")) == ["HA"]
    assert saved(page.tap("End")).cards == ("S6", "S4")
    assert page.tap("Back to the record").address["at"] == "8" and saved(page) == CLAIMED


def test_the_records_own_card_leads_back_to_it(visit):
    page = make(make(visit(link(CLAIMED, 8)), "S6").tap("Back"), "HA")
    assert "branch" not in page.address and saved(page) == CLAIMED


def test_another_call_leads_to_another_contract_which_can_be_kept_and_undone(visit):
    page = make(visit(link(CLAIMED, 4)), "3NT", "P", "P", "P", "H3")
    assert "3NT by South" in page.text and record(page) == CLAIMED
    before, line = page.address, saved(page)
    assert record(page.submit("keep")) == line and "branch" not in page.address
    assert (
        "dropped the recorded auction, the 20 cards of the recorded play and the result"
        in page.text
    )
    assert page.tap("Undo").address.items() >= before.items() and record(page) == CLAIMED


def test_moves_at_the_end_of_a_record_never_join_it_and_back_takes_them_away(visit):
    page = make(visit(link(Board(deal=DEAL))).tap("Bid it"), "4H", "P", "P", "P", "S9")
    assert record(page) == Board(deal=DEAL) and saved(page).contract_in_words == "4♥ by North"
    assert not page.dom.css(".branch") and not ticked(page.tap("Back"))
    assert "Forward" not in page.controls and saved(page).cards == ()
    assert page.tap("Start").tap("End").address["branch"] == "4H-P-P-P"
    assert saved(make(page.tap("Clear"), *"PPPP")).contract_in_words == "Passed out"


@pytest.mark.parametrize("start", ["/board", link(CLAIMED, 15)])
@pytest.mark.parametrize(
    ("other", "own", "setting", "contract"),
    [
        ("NT", "♠", "if-trump", "4NT by South"),
        ("North", "South", "if-leader", "4♠ by North"),
        ("6", "4", "if-level", "6♠ by South"),
    ],
)
def test_another_contract_leaves_the_record_whole(visit, start, other, own, setting, contract):
    page = visit(start)
    before = record(page)
    try_(page, other)
    assert setting in page.address and record(page) == before
    assert f"You are trying {contract}, in place of 4♠ by South." in page.text
    assert (saved(page).contract_in_words, saved(page).calls) == (contract, ())
    [shared] = page.texts(".share .link")
    assert saved(visit(shared.removeprefix(page.session.home))) == saved(page)
    assert saved(try_(page, own)) == before and setting not in page.address


def test_another_level_keeps_the_place_the_play_and_its_tricks(visit):
    page = try_(visit(link(CLAIMED, 15)), "5")
    assert page.address["at"] == "15" and "10 tricks, down 1" in page.text


def test_a_contract_that_is_kept_has_no_auction_and_can_be_undone(visit):
    page = make(try_(visit(link(CLAIMED)), "NT"), "S6")
    assert "Kept or saved, it has no auction." in page.text
    kept = record(page.submit("keep"))
    assert (kept.contract_in_words, kept.calls, kept.cards) == ("4NT by South", (), ("S6",))
    assert page.texts(".trick") == ["♠6"] and record(page.tap("Undo")) == CLAIMED


def test_a_new_auction_ends_the_trial(visit):
    page = make(visit("/board?if-trump=NT&at=4"), "4H", *"PPP")
    assert saved(page).contract_in_words == "4♥ by North" and "if-trump" not in page.address


@pytest.mark.parametrize("lit", ["♠", "South", "4"])
def test_the_button_that_is_already_lit_changes_nothing(visit, lit):
    assert try_(visit(link(CLAIMED, 15)), lit).address == visit(link(CLAIMED, 15)).address


def test_a_random_finish_has_a_result_of_its_own_and_is_not_the_record(visit, counting):
    claimed = replace(SAMPLE, cards=SAMPLE.cards[:40], result=0)
    page = visit(link(claimed)).tap("Finish at random").settled()
    finished = saved(page)
    assert finished.cards[:40] == claimed.cards and finished.result == finished.tricks_won > 0
    assert record(try_(page, "5")) == claimed and saved(page.settled()).cards == finished.cards
    assert record(try_(page, "4").submit("keep")) == finished


def test_another_dealer_says_what_it_drops_and_can_be_undone(visit):
    page = visit(link(CLAIMED)).submit("dealer-E")
    assert "dropped the 20 cards of the recorded play and the result." in page.text
    assert record(page).contract_in_words == "4♠ by East"
    assert record(make(page, "SA").tap("Undo")) == CLAIMED
    assert visit("/board").submit("dealer-E").tap("Undo").address.keys() <= {"see"}


def test_an_edit_keeps_the_line_a_line(visit):
    page = make(visit(link(Board(deal=DEAL))).tap("Bid it"), "1H", "X", "3H").tap("Back")
    make(page, "2H", "2S", *"PPP", "SQ", "S9", "SA", "S2")
    line, corrected = saved(page), swapped(DEAL, "C2", "C3")
    page.submit("typed", typed=str(corrected))
    assert saved(page) == replace(line, deal=corrected) and "dropped" not in page.text
    assert (record(page).calls, record(page).deal) == ((), corrected)


def test_correcting_an_unplayed_card_keeps_the_record_and_the_contract_tried(visit):
    page, corrected = make(try_(visit(link(CLAIMED)), "NT"), "S6"), swapped(DEAL, "C2", "C3")
    page.submit("typed", typed=str(corrected))
    assert record(page) == replace(CLAIMED, deal=corrected)
    assert saved(page).start == (corrected, "NT", "W") and saved(page).cards == ("S6",)


def test_a_play_that_a_correction_cuts_short_has_no_result(visit):
    page = visit(link(CLAIMED)).submit("typed", typed=str(swapped(DEAL, "H8", "H9")))
    assert (saved(page).cards, saved(page).result) == (CLAIMED.cards[:9], None)
    assert "the last 11 cards of the recorded play and the result" in page.text
    assert "made" not in page.texts(".felt")[0] and "claim" not in page.text


def test_an_auction_tapped_over_the_sample_is_kept_for_your_own_hands(visit):
    page = make(visit("/board?at=0"), "1NT", *"PPP").submit("typed", typed=DIAGRAM)
    assert (saved(page).deal, saved(page).calls) == (examples.FLAT.deal, ("1NT", *"PPP"))


@pytest.mark.parametrize("start", ["/board?view=bidding", link(Board(deal=DEAL))])
def test_a_chosen_dealer_deals_the_calls_that_are_tapped_in(visit, start):
    page = visit(start).submit("dealer-W")
    make(page.tap("Bid it") if record(page).deal else page, "1C", *"PPP")
    assert saved(page.submit("dealer-E")).contract_in_words == "1♣ by East"


def test_can_you_beat_it_keeps_its_editor_and_its_trumps(visit):
    deal, trump, leader = examples.FEWEST
    page = visit(f"/board?deal={deal}&trump={trump}&leader={leader}&edit=1")
    for attempt in (swapped(deal, "S2", "S5"), examples.FREAK.deal):
        holders = "".join(
            attempt.holder(suit + rank) for suit in "SHDC" for rank in "AKQJT98765432"
        )
        page.submit("hands", holders=holders)
        assert saved(page).start == (attempt, trump, leader) and page.address["edit"] == "1"
