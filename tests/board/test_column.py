"""A board as a newspaper column: the text, and what a notebook shows."""

import random
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridgeviz import Auctions, Deal, read_boards
from bridgeviz.bidding import laws as bidding
from bridgeviz.board.board import Board, Terms
from bridgeviz.board.column import column_text
from bridgeviz.play import laws as play

DEAL = Deal.parse("N:AKT2.Q3.K874.A95 98.JT98762..K743 QJ76.AK4.AQ2.862 543.5.JT9653.QJT")
BOARD = replace(
    Board("47", "S", DEAL, vulnerable="NS")
    .with_calls("1NT P 2C 2H 2S P 4S P P P")
    .with_cards("H5"),
    result=11,
)
COLUMN = """\
Board 47
Dealer South
North-South vulnerable

           North
           ♠ A K 10 2
           ♥ Q 3
           ♦ K 8 7 4
           ♣ A 9 5
West                  East
♠ 5 4 3               ♠ 9 8
♥ 5                   ♥ J 10 9 8 7 6 2
♦ J 10 9 6 5 3        ♦ -
♣ Q J 10              ♣ K 7 4 3
           South
           ♠ Q J 7 6
           ♥ A K 4
           ♦ A Q 2
           ♣ 8 6 2

West    North   East    South
-       -       -       1NT
Pass    2♣      2♥      2♠
Pass    4♠      Pass    Pass
Pass

Contract: 4♠ by South
Lead: ♥5
Result: 11 tricks, made with 1 overtrick

With spades as trumps and West on lead, these cards can be played in 12,345,678 ways, a number \
of 8 digits. The number of ways to bid any deal has 48 digits.
"""
ONE_SUIT_EACH = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")


@cache
def random_board(seed):
    """A full deal, an ending or no deal, with any amount of an auction and perhaps a lead."""
    chance = random.Random(seed)
    size = chance.choice([13, 13, 0, chance.randint(1, 12)])
    position, calls = bidding.AuctionState(), []
    for _ in range(chance.choice([0, 1, 2, 3, 6, 400, 400, 400]) or not size):
        if legal := bidding.legal_calls(position):
            calls.append(chance.choice(["P", chance.choice(legal[:8])]))
            position = bidding.advance(position, calls[-1])
    board = Board(
        board=chance.choice([None, str(chance.randint(1, 128))]),
        table=chance.choice([None, None, "Open", "Closed", "Table 3"]),
        dealer=chance.choice([None, *"NESW"]),
        vulnerable=chance.choice([None, "None", "NS", "EW", "All"]),
        deal=Deal.random(seed, size) if size else None,
        calls=tuple(calls),
    )
    if board.deal and not calls:
        level = chance.choice([None, 1, 4, 7])
        board = board.with_terms(
            Terms(chance.choice(["NT", *"SHDC"]), chance.choice("NESW"), level)
        )
    if board.deal and chance.random() < 0.6:
        board = board.with_cards([chance.choice(play.legal_cards(play.start(*board.start)))])
    plays = chance.choice([None, 1, 7, 1234, chance.randrange(10**24)]) if size else None
    result = chance.randint(0, 13) if board.level else None
    return replace(board, result=result), plays, chance.random() < 0.8


def test_the_column():
    assert column_text(BOARD, 12_345_678) == COLUMN


@pytest.mark.parametrize("squeezed", [False, True], ids=["as it is", "spaces closed up"])
def test_our_reader_reads_the_deal_and_the_auction_back(squeezed):
    for seed in range(600):
        board, plays, exact = random_board(seed)
        text = column_text(board, plays, exact)
        [read] = read_boards(re.sub(" +", " ", text) if squeezed else text)
        parts = ["board", "dealer", "vulnerable", "deal", "calls"]
        if board.contract or not board.calls:  # after an unfinished one, prose draws a remark
            parts.append("warning")
        for part in parts:
            assert getattr(read, part) == getattr(board, part), f"{part} of {seed}:\n{text}"


def test_the_longest_suits_and_the_longest_auction_read_back():
    board = Board("1", "N", ONE_SUIT_EACH, Auctions(min_calls=319).at(1))
    [read] = read_boards(column_text(board))
    assert (read.deal, read.calls) == (board.deal, board.calls)


def test_an_estimate_is_labelled_and_not_given_in_full():
    text = column_text(BOARD, 12_345_678, exact=False)
    assert "an estimated 8 digits" in text
    assert "345" not in text


def test_with_no_count_of_the_play_it_gives_the_auctions_number():
    assert f"this one is number {Auctions().number(BOARD.calls):,}." in column_text(BOARD)


@pytest.mark.parametrize(("thing", "first", "last"), [(DEAL, 4, 19), (BOARD, 0, 25)])
def test_a_notebook_shows_the_same_diagram(thing, first, last):
    shown = LexborHTMLParser(thing._repr_html_()).css_first("pre").text()
    assert shown.split("\n") == COLUMN.split("\n")[first:last]


def test_text_and_notebooks_need_neither_pillow_nor_the_apps_packages():
    program = """
import sys
from bridgeviz import read_boards
from bridgeviz.board.column import column_text
[board] = read_boards("N:A... K... Q... J...")
column_text(board), board._repr_html_(), board.deal._repr_html_()
assert not {"PIL", "streamlit", "htpy", "altair", "markupsafe"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
