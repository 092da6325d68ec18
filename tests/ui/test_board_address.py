"""A board goes into an address, and comes out the same."""

import random
from dataclasses import replace

import pytest

from bridgeviz import Deal
from bridgeviz.bidding import laws as bidding
from bridgeviz.board.board import Board, Terms
from bridgeviz.board.line import dropped
from bridgeviz.play import laws
from bridgeviz.ui.frame.moved import followed
from bridgeviz.ui.kit.address import Address, delta, href
from bridgeviz.ui.pages.board.stepping import choosing
from bridgeviz.ui.parts.board_address import (
    IF_LEADER,
    IF_LEVEL,
    IF_TRUMP,
    SAMPLE,
    board_at,
    checked_line_at,
    is_sample,
    place_in,
    replacing,
    showing,
)
from bridgeviz.ui.parts.entry.bringing import YOUR_BOARD, edit

DEAL = SAMPLE.deal
SWAPPED = Deal.parse(str(DEAL).replace("852", "952").replace("964", "864"))
ENDING = Deal.parse("N:AQ.2.. KT.3.. 2.A.2. 3.K..2")
BOARDS = {
    "whole": SAMPLE,
    "empty": Board(),
    "deal": Board(deal=DEAL),
    "auction": Board(dealer="W", calls=("1C", "X")),
    "passed out": Board("12", "N", DEAL, ("P",) * 4, table="Closed", vulnerable="None"),
    "claim": replace(SAMPLE, cards=SAMPLE.cards[:9], result=0, table="Table 13"),
    "stated": Board(deal=DEAL, stated_contract="3NTXX", stated_declarer="S", result=9),
    "no declarer": Board(deal=DEAL, stated_contract="4H"),
    "out of turn": replace(SAMPLE, cards=("S9",)),
    "stated, out of turn": Board(
        deal=DEAL, stated_contract="4S", stated_declarer="S", cards=("S9",)
    ),
    "ending": Board(deal=ENDING, trump="NT", leader="W", cards=("S3",)),
    "bid ending": Board(None, "N", ENDING, ("1H", "P", "P", "P"), leader="S"),
    "other contract": SAMPLE.with_terms(Terms("NT", "E", 3)).with_cards("S9"),
    "higher": SAMPLE.with_terms(Terms("S", "W", 5)),
    "north deals": Board(dealer="N", deal=DEAL),
    "west leads out of turn": Board(None, "N", DEAL, ("4H", "P", "P", "P"), cards=("HA",)),
    "revoke": replace(SAMPLE, cards=("HA", "H2", "D2", "H4", "HK"), revoke_at=3),
    "dummy plays": replace(SAMPLE, cards=(), stated_declarer="N", swapped=True),
    "no hands": replace(SAMPLE, deal=None),
}


def address(changes, before=""):
    return Address.parse(f"board?{before}").changed(delta(changes))


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_comes_back_with_nothing_of_the_last(name):
    last = "deal=x&trump=D&leader=N&level=7&doubled=X&declarer=E&result=3&vul=All&board=9&seed=2"
    written = address(
        showing(BOARDS[name]), f"{last}&cards=SA&at=3&branch=P&item=4&table=Open&if-trump=H"
    )
    assert written == address(showing(BOARDS[name]))
    assert board_at(written) == BOARDS[name] and not is_sample(written)


def test_a_finished_auction_settles_the_terms_and_the_address_leaves_them_out():
    written = address(showing(SAMPLE, item=2))
    assert not written.texts.keys() & {"trump", "leader", "level"}
    assert (written.texts["at"], written.texts["item"]) == ("8", "2")


@pytest.mark.parametrize(
    "pbn",
    [
        "N:AKQJT98765432... .AKQJT98765432.. ...AKQJT98765432 ..AKQJT98765432.",
        "N:...AKQJT98765432 .AKQJT98765432.. ..AKQJT98765432. AKQJT98765432...",
        "N:AQ... 2.A.. .K.2. K.3..",
    ],
)
def test_a_link_never_ends_in_a_full_stop_and_opens_with_any_number_of_them(pbn):
    board = Board(deal=Deal.parse(pbn))
    assert href("board", showing(board))[-1].isalnum()
    for cut in range(len(pbn.rstrip(".")), len(pbn) + 1):
        assert board_at(address({}, f"deal={pbn[:cut]}")) == board


def test_reading_the_sample_writes_none_of_it_into_the_address(visit):
    assert visit("/board").tap("Forward").address == {"at": "9"}


def test_an_empty_address_is_the_sample():
    assert board_at(address({}, "dealer=E&at=3")) == SAMPLE


def test_a_stated_pass_out_is_four_passes():
    board = board_at(address(showing(Board(deal=DEAL, stated_contract="Pass"))))
    assert board.contract_in_words == "Passed out"


def any_move(line, rng):
    if line.is_playing:
        return rng.choice(laws.legal_cards(laws.replay(laws.start(*line.board.start), line.played)))
    return rng.choice(["P", *bidding.legal_calls(bidding.replay(line.called))[:3]])


@pytest.mark.parametrize("name", BOARDS)
def test_only_an_edit_or_keeping_changes_the_record_and_no_loss_is_silent(name):
    rng, here = random.Random(name), address(showing(BOARDS[name]))
    edits = [{"dealer": "E"}, {"calls": ("3NT", *"PPP")}, {"calls": ("1C",)}, {"deal": SWAPPED}]
    trials = [{IF_TRUMP: "H"}, {IF_LEADER: "N"}, {IF_LEVEL: 2}]
    for _ in range(150):
        line, roll = checked_line_at(here), rng.random()
        is_over = (
            line.is_played_out if line.is_playing else bidding.is_over(bidding.replay(line.called))
        )
        if roll < 0.06:
            changes, said = replacing(line.kept()), dropped(line, line.kept())
            if roll >= 0.02:
                changes, said = edit(YOUR_BOARD, here, Board(**rng.choice(edits)))
            here = here.changed(delta(changes))
            after = checked_line_at(here)
            if roll < 0.02:
                assert after.record == line.board and after.played == line.played
            kept = [
                new.cards[: len(old.cards)] == old.cards
                for old, new in ((line.record, after.record), (line, after))
            ]
            assert "dropped" in said or all(kept)
            continue
        if roll < 0.1 and line.record.deal:
            changes = showing(line.record) | rng.choice(trials)
        elif roll < 0.2 or is_over:
            changes = place_in(line, rng.randint(0, len(line.moves)))
        else:
            changes = choosing(line, any_move(line, rng))
        here = here.changed(delta(changes))
        assert board_at(here) == line.record and followed(here) == here
