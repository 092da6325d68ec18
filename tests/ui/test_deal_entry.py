"""Bringing a board, and keeping it together from page to page."""

import csv
import html
import re
from base64 import b64encode
from pathlib import Path

import pytest

from bridgeviz import Deal, read_boards
from bridgeviz.formats.reader import MAX_FILE_BYTES
from bridgeviz.play.laws import CARDS

CASES = Path(__file__).parents[1] / "formats" / "data" / "cases"
DEAL = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
SECOND, THIRD = (str(Deal.random(seed)) for seed in (2, 3))
CLUB_FILE = f"""
[Board "14"]\n[North "Secret Name"]\n[Dealer "E"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]
[Auction "E"]\n1H 1S 4H AP\n[Play "S"]\nSQ S3 SA S5\n*

[Board "2"]\n[Dealer "S"]\n[Auction "S"]\n2C 1D

[Board "Finale 2024 - Board 3"]\n[Dealer "W"]\n[Vulnerable "EW"]\n[Deal "{SECOND}"]

[Board "4"]\n[Dealer "W"]\n[Vulnerable "All"]\n[Deal "{THIRD}"]\n[Contract "5DX"]\n[Declarer "N"]
"""
FIRST_BOARD = {"deal": DEAL, "dealer": "E", "calls": "1H-1S-4H-P-P-P", "item": "1"}
FIRST_BOARD |= {"trump": "H", "leader": "S", "level": "4", "cards": "SQ-S3-SA-S5"}


def upload(page, text):
    return page.submit("upload", upload=b64encode(text.encode()).decode())


def typed(page, text):
    return page.unfold("typed").submit("typed", typed=text)


def picked(page):
    menu = re.search(r'<select aria-label="Board">.*?</select>', page.html)[0]
    [label] = re.findall(r"<option[^>]* selected>(.*?)</option>", menu)
    return html.unescape(label)


def saved(page):
    [form] = re.findall(r'<form data-key="(\w+\.pbn)"', page.html)
    name, data = page.submit(form).screen.download
    [board] = read_boards(data)
    return name, board


@pytest.fixture
def club(visit):
    return upload(visit("/auction"), CLUB_FILE)


def test_a_file_gets_a_picker_and_keeps_its_names_to_itself(visit, club):
    assert club.address == FIRST_BOARD and picked(club) == "Board 14: 4♥ by East"
    assert "Secret" not in club.html
    assert "Board 2: Call 2" in club.unfold("faults").text
    assert "insufficient" in club.choose("Board 2: has a fault").problems[0]
    assert club.choose("Board 3: deal only").address == {"deal": SECOND, "dealer": "W", "item": "3"}
    assert "Board 2" not in visit("/auction").text  # another visitor
    assert "names in them are ignored" in visit("/auction").text


def test_a_board_stays_whole_from_page_to_page(club):
    club.follow("Count the ways to play this deal")
    for title in ("Deals", "Ladder", "Boards", "Plays", "Your auction"):
        assert club.follow(title).address.items() >= FIRST_BOARD.items()
    assert picked(club) == "Board 14: 4♥ by East" and "4♥ by East: one auction" in club.text


def test_after_back_the_picker_and_the_cards_agree(club):
    earlier = str(club.choose("Board 3: deal only").screen.address)
    assert picked(club.choose("Board 4: 5♦X by North")) == "Board 4: 5♦X by North"
    assert picked(club.open(earlier)) == "Board 3: deal only"


def test_the_picker_never_names_what_is_not_shown(club):
    assert picked(club.tap("Undo")) == "Board 14, with other calls"
    assert picked(club.tap("Pass")) == "Board 14: 4♥ by East"
    assert club.address == FIRST_BOARD
    assert picked(club.choose("West")) == "Board 14, with another dealer"
    club.choose("Board 4: 5♦X by North").follow("Plays")
    assert picked(club.press(change="trump=S")) == "Board 4, in another contract"
    assert picked(club.follow("Deals").tap("Deal at random")) == "Pick one of your boards"


def test_typed_calls_go_on_the_board_that_was_picked(club):
    typed(club.choose("Board 3: deal only"), "1S P 4S AP")
    assert club.address["deal"] == SECOND and "4♠ by West: one auction" in club.text
    assert picked(club) == "Board 3, with your calls"
    assert "West deals this board" in club.text
    name, board = saved(club)
    assert (name, board.vulnerable, board.contract) == ("board-3.pbn", "EW", "4S")


def test_a_files_board_takes_another_tables_calls_but_not_another_boards(club):
    assert picked(typed(club, "1S P 2S AP")) == "Board 14, with other calls"
    assert (club.address["trump"], club.address["deal"]) == ("S", DEAL)
    assert "cards" not in club.address
    assert "deal" not in typed(club, '[Board "9"]\n[Auction "N"]\n1C AP').address


def test_only_another_file_drops_the_list(club):
    assert upload(club, "no bridge here").problems and picked(club) == "Board 14: 4♥ by East"
    assert picked(typed(club, str(Deal.random(9)))) == "Pick one of your boards"
    assert "Board 14" not in upload(club, f'[Board "7"]\n[Deal "{THIRD}"]').text
    assert "Board 7: deal only" in club.text


@pytest.mark.parametrize("path", ["auction", "plays", "deals", "boards"])
def test_a_reload_says_that_the_list_is_lost(visit, club, path):
    query = str(club.screen.address).partition("?")[2]
    page = visit(f"/{path}?{query}")
    assert "Upload the file again" in page.text and page.problems == []
    assert "Upload the file again" not in page.tap("OK").text


def test_two_tables_with_one_deal_are_told_apart(visit):
    rooms = (
        f'[Board "1"]\n[Room "{room}"]\n[Dealer "N"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1NT AP\n'
        for room in ("Open", "Closed")
    )
    page = upload(visit("/auction"), "\n".join(rooms)).choose("Board 1, Closed: 1NT by North")
    assert picked(page) == "Board 1, Closed: 1NT by North"
    assert saved(page)[0] == "board-1-closed.pbn"


def test_two_files_joined_give_all_their_boards(visit):
    names = ("second-table-no-deal.pbn", "suit-letters-and-void.pbn")
    page = upload(visit("/auction"), "".join((CASES / name).read_text("utf-8") for name in names))
    assert "Rank all 4" in page.links


@pytest.mark.parametrize("path", ["Your auction", "Deals"])
def test_saved_pbn_is_the_whole_board(club, path):
    name, board = saved(club.follow(path))
    assert (name, board) == ("board-14.pbn", read_boards(CLUB_FILE)[0])
    name, board = saved(club.choose("Board 4: 5♦X by North"))
    assert (name, board.board, board.vulnerable) == ("board-4.pbn", "4", "All")
    assert (board.stated_contract, board.stated_declarer) == ("5DX", "N")


def test_saved_pbn_follows_a_change_of_contract(club):
    _, board = saved(club.follow("Deals").press(change="trump=S&cards"))
    assert (board.board, board.calls, board.stated_contract) == ("14", (), "4S")


def test_a_saved_ending_keeps_its_trumps_and_leader(visit):
    name, board = saved(visit("/auction?deal=N:AK... .AK.. ..AK. ...AK&trump=D&leader=E"))
    assert (name, board.trump, board.leader) == ("ending.pbn", "D", "E")


def test_a_big_file_is_picked_by_place_and_listed_whole(visit):
    games = (
        f'[Board "{n}"]\n[Auction "N"]\n{"2C 1C" if n % 10 == 0 else "1C"} AP\n'
        for n in range(1, 302)
    )
    page = upload(visit("/auction"), "\n".join(games))
    assert "Board 251: 1♣ by North" in page.submit("place", place="251").text
    assert page.submit("place", place="302").problems == ["The file's boards run from 1 to 301."]
    assert "20 more faults" in page.unfold("faults").text
    data = page.unfold("board-list").submit("list-of-boards,csv").screen.download.data
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert len(rows) == 301 and sum(bool(row["Remark"]) for row in rows) == 30


def test_a_file_over_the_limit_is_refused_by_its_size(club):
    assert "5 MB" in upload(club, CLUB_FILE.ljust(MAX_FILE_BYTES + 1)).problems[0]
    assert club.address == FIRST_BOARD


def test_a_numbered_deal_goes_along_and_gives_way_to_one_that_is_brought(visit):
    page = visit("/deals?number=1")
    assert visit(page.links["Plays"]).address["deal"] == str(Deal.at(1))
    assert typed(page, DEAL).address == {"deal": DEAL}


def test_a_deal_tag_wrapped_after_two_hands_is_read(visit):
    wrapped = DEAL.replace(".Q84 Q84", ".Q84\nQ84")
    assert typed(visit("/deals"), f'[Deal "{wrapped}"]').address == {"deal": DEAL}


def test_a_bad_deal_is_named(visit):
    [problem] = typed(visit("/deals"), DEAL.replace("K95 K95", "K95 A95")).problems
    assert "♠A" in problem


def test_calls_alone_are_not_mistaken_for_a_deal(visit):
    assert "the deal shown is an example" in typed(visit("/deals"), "1S P 4S AP").text


def test_a_deal_entered_hand_by_hand(visit):
    holders = "".join(map(Deal.parse(DEAL).holder, CARDS))
    page = visit("/deals").unfold("hands")
    assert re.findall(r'data-card="(\w+)"', page.html) == list(CARDS)
    assert "three hands" in page.submit("hands", holders="-" * 52).problems[0]
    assert "North has 12" in page.submit("hands", holders=f"-{holders[1:]}").problems[0]
    assert page.submit("hands", holders=holders).address == {"deal": DEAL}
