"""Played cards: the corners that the sample files do not reach."""

import pytest

from bridgeviz import Deal
from bridgeviz.board.board import Board
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.formats.reader import read_boards

DEAL = "N:AK852.9753.T4.JT JT4.KQT.A62.AQ96 Q.82.QJ9753.8732 9763.AJ64.K8.K54"
PBN = f'[Deal "{DEAL}"]\n[Auction "N"]\n1S Pass 4S AP\n[Play "E"]\n'
LIN = "md|3SQH82DQJ9753C8732,S9763HAJ64DK8CK54,SAK852H9753DT4CJT,|mb|1sp4sppp|"
LINK = "handviewer.html?s=SQH82DQJ9753C8732&w=S9763HAJ64DK8CK54&n=SAK852H9753DT4CJT&d=n"
CARDS = ("HK", "H2", "HA", "H3", "D8", "DT", "DA", "D3")
ROWS = "HK H2 HA H3\nDA D3 D8 DT\n"


@pytest.mark.parametrize(
    "text",
    [
        PBN + ROWS,
        PBN.replace("[Play", "\n[Play") + ROWS,
        PBN + "HK H2 HA H3\nD8 DT DA D3\n*\nThanks",
        PBN + "hk! =1= h2 {duck} HA $4 H3 DA ; top\n D3? D8 D10 +",
        PBN + ROWS.replace("\n", '\n[Note "1:x"]\n') + "- - -- -",
        PBN.replace('Play "E"', 'Play "N"') + ROWS,
        PBN.replace('[Auction "N"]\n1S Pass 4S AP', '[Contract "4S"][Declarer "N"]') + ROWS,
        PBN.replace(DEAL, "N:AK852.9753.T4.JT - Q.82.QJ9753.8732 -") + ROWS,
        LIN + "pc|hk|pc|H2HAH3|pg||pc|DK|up|1|pc|D8|pc|D10|pc|DA|pc|D3|mc|7|",
        LIN.replace("4sppp", "4s") + f"pc|{''.join(CARDS)}|",
        f"{LINK}&a=1sp4sppp&p=HKH2HA{{why}}H3D8DTD\nAD3\nThanks",
        f"{LINK}&a=-4sn&p={''.join(CARDS)}",
    ],
)
def test_one_play_in_many_forms(text):
    [board] = read_boards(text)
    assert (board.trump, board.leader, board.cards, board.warning) == ("S", "E", CARDS, None)


@pytest.mark.parametrize(
    ("text", "kept", "warning"),
    [
        (PBN + "HK H2 HA H3\nDA D3 D8 HK", 5, "Card 6, ♥K, is illegal: it has already been played"),
        (PBN + "HK H2 HA H3\nDA D3 D8 D2", 5, "North is to play, and does not hold it"),
        (PBN + "HK H2 HA H3\nDA D3 D8 -", 5, "missing or unreadable card, at card 6"),
        (PBN + "HK H2 HA H3\nDA D3 D8 DZ", 5, "missing or unreadable card, at card 6"),
        (PBN + "HK H2 HA H3\n^L DA D3 D8 DT", 4, "lead out of turn"),
        (PBN.replace("1S Pass 4S AP", "") + ROWS, 4, "No trumps are given"),
        (LIN + "pc|HKH2|pc|H|pc|H3|", 2, "Card 3 is not a suit and a rank"),
        (LIN.replace("md|3", "md|1") + "pc|HKH2|", 2, "West should lead, but East holds"),
        ("md|3|mb|1sp4sppp|pc|HKH2HK|", 2, "Card 3 has already been played"),
    ],
)
def test_a_fault_in_the_play_is_a_warning(text, kept, warning):
    [board] = read_boards(text)
    assert (board.cards, board.error) == (CARDS[:kept], None)
    assert warning in board.warning


def test_a_revoke_is_kept_and_saved():
    [board] = read_boards(LIN + "pc|HKC2HAH3D8|")
    assert (len(board.cards), board.revoke_at, board.lawful_cards) == (5, 2, ("HK",))
    assert "South must follow to ♥" in board.warning
    assert "HK ^R C2 HA H3" in write_pbn([board])
    assert read_boards(write_pbn([board])) == [board]


@pytest.mark.parametrize("cards", [(), ("C2", "H2", "SK", "S2", "S3")])
def test_an_ending_keeps_its_trumps_and_leader(cards):
    deal = Deal.parse("N:AQ.2.. KT.3.. 2.A.2. 3.K..2")
    board = Board(deal=deal, trump="NT", leader="W", cards=cards)
    assert read_boards(write_pbn([board])) == [board]


@pytest.mark.parametrize("said", ['[Contract "Pass"]', '[Contract "4S"][Auction "N"] AP'])
def test_a_pass_out_has_no_trumps_and_no_leader(said):
    [board] = read_boards(f'[Deal "{DEAL}"][Declarer "N"]{said}')
    assert (board.trump, board.leader) == (None, None)
