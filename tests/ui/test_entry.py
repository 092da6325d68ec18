"""Bringing a board: a file, a paste or hand by hand."""

from base64 import b64encode

import pytest

from bridgeviz import Deal, read_boards
from bridgeviz.board.board import Board
from bridgeviz.board.column import column_text
from bridgeviz.formats.reader import MAX_FILE_BYTES
from bridgeviz.play.laws import CARDS, show_card
from bridgeviz.ui.host import counter, files
from bridgeviz.ui.parts.board_address import SAMPLE, board_at, line_at

DEAL = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
CORRECTED = DEAL.replace("N:AT62", "N:AT63").replace(" J73.Q84", " J72.Q84")
SECOND, THIRD = (str(Deal.random(seed)) for seed in (2, 3))
CLUB_FILE = f"""
[Board "14"]\n[North "Secret Name"]\n[Dealer "E"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]
[Auction "E"]\n1H 1S 4H AP\n[Play "S"]\nSQ S3 SA S5\n*

[Board "2"]\n[Dealer "S"]\n[Auction "S"]\n2C 1D

[Board "Finale 2024 - Board 3"]\n[Dealer "W"]\n[Vulnerable "EW"]\n[Deal "{SECOND}"]

[Board "4"]\n[Dealer "W"]\n[Vulnerable "All"]\n[Deal "{THIRD}"]\n[Contract "5DX"]\n[Declarer "N"]
"""
BID = {"deal": DEAL, "dealer": "E", "calls": "1H-1S-4H-P-P-P"}
FIRST_BOARD = BID | {"board": "14", "vul": "None", "cards": "SQ-S3-SA-S5", "at": "6", "item": "1"}
BID_LINK = f"/board?deal={DEAL}&dealer=E&calls={BID['calls']}"


def upload(page, text):
    return page.submit("upload", upload=b64encode(text.encode()).decode())


def typed(page, text):
    return page.submit("typed", typed=text)


def holders(deal):
    return "".join(Deal.parse(deal).holder(card) or "-" for card in CARDS)


def by_hand(page, deal):
    return page.submit("hands", holders=holders(deal))


def diagram(deal):
    return column_text(Board(deal=Deal.parse(deal)))


def settings(page):
    return {name: text for name, text in page.address.items() if name != "see"}


def record(page):
    return board_at(page.screen.address)


def picked(page):
    [label] = page.texts("select[name=pick] [selected]")
    return label


def said(page):
    return " ".join(page.texts(".bring .notice"))


def box(page):
    """The fold's name. A browser leaves it open for as long as that stays the same."""
    return page.dom.css_first(".bring > details").attrs["data-key"]


@pytest.fixture
def club(visit):
    return upload(visit("/board"), CLUB_FILE)


def test_a_file_opens_at_its_first_lead_and_keeps_its_names_to_itself(visit, club):
    assert settings(club) == FIRST_BOARD and picked(club) == "Board 14: 4♥ by East"
    assert "Secret" not in club.screen.html
    assert "1 board with a fault. Board 2: Call 2" in club.text
    assert "insufficient" in club.submit("pick", pick="2").problems[0]
    third = {"board": "3", "vul": "EW", "deal": SECOND, "dealer": "W", "item": "3"}
    assert club.submit("pick", pick="3").address == third
    assert not visit("/board").dom.css("select[name=pick]")  # another visitor


def test_the_picker_follows_back_and_never_names_what_is_not_shown(club):
    first = str(club.screen.address)
    assert picked(club.submit("pick", pick="4")) == "Board 4: 5♦X by North"
    assert picked(club.open(first)) == "Board 14: 4♥ by East"
    assert picked(club.press(change="at=2")) == "Board 14: 4♥ by East"
    assert picked(club.press(change="calls=1H&cards&at")) == "Pick one of your boards"
    assert picked(club.open(f"/board?deal={DEAL}&item=3")) == "Pick one of your boards"
    assert picked(club.open(f"/board?deal={DEAL}&item=99")) == "Pick one of your boards"


def test_a_board_stays_whole_from_page_to_page(club):
    club.follow("Bid ladder").follow("Your board")
    assert settings(club) == FIRST_BOARD and picked(club) == "Board 14: 4♥ by East"


def test_two_tables_with_one_deal_are_told_apart(visit):
    rooms = (
        f'[Board "1"]\n[Room "{room}"]\n[Dealer "N"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1NT AP\n'
        for room in ("Open", "Closed")
    )
    page = typed(visit("/board"), "\n".join(rooms)).submit("pick", pick="2")
    assert picked(page) == "Board 1, Closed: 1NT by North"


def test_a_big_file_is_picked_by_place(visit):
    games = (
        f'[Board "{n}"]\n[Auction "N"]\n{"2C 1C" if n % 10 == 0 else "1C"} AP\n'
        for n in range(1, 502)
    )
    page = upload(visit("/board"), "\n".join(games))
    assert "This is No. 251 in the file" in page.submit("pick", pick="251").text
    assert page.submit("pick", pick="502").problems == ["The file's boards run from 1 to 501."]
    assert (
        "50 boards with a fault. The first is Board 10" in page.text
        and "Rank the boards" in page.links
    )


@pytest.mark.parametrize(
    "bad", ["no bridge here", "", CLUB_FILE.ljust(MAX_FILE_BYTES + 1)], ids=len
)
def test_a_file_that_is_refused_changes_nothing(club, monkeypatch, bad):
    monkeypatch.setattr(counter.QUEUE, "read", lambda job: job.answer(None))
    was = box(club)
    assert upload(club, bad).problems
    assert (settings(club), box(club)) == (FIRST_BOARD, was)
    assert picked(club) == "Board 14: 4♥ by East"


def test_the_browsers_key_brings_the_file_back_to_a_new_session(club):
    key = club.dom.css_first(".bring").attrs["data-file"]
    assert key not in str(club.screen.address)
    assert not club.reload().dom.css("[data-file], select[name=pick]")
    assert picked(club.press(fileKey=key)) == "Board 14: 4♥ by East"
    first_press = {"form": "pick", "fields": {"pick": "4"}, "fileKey": key}
    assert picked(club.reload().press(**first_press)) == "Board 4: 5♦X by North"
    assert "has been let go" in said(club.reload().press(fileKey="stale"))
    assert said(club.submit("file")) == "" and club.dom.css("[data-file='']")


def test_a_file_of_one_board_leaves_the_evening_to_be_ranked(club):
    upload(club, f'[Board "7"]\n[Deal "{THIRD}"]')
    assert "takes the place of Board 14" in said(club) and "4 boards is still here" in said(club)
    assert len(club.follow("Rank all 4").dom.css(".ranking tbody th")) == 4


def test_a_visitor_whose_file_was_let_go_is_told_and_keeps_the_board(visit, monkeypatch):
    monkeypatch.setattr(files, "UPLOADS", files.Uploads(budget=3000))
    first, second = (upload(visit("/board"), CLUB_FILE) for _ in range(2))
    assert "has been let go" in said(first.submit("pick", pick="3"))
    assert settings(first) == FIRST_BOARD
    assert "has been let go" in said(first.press(go="boards"))
    assert picked(second.press()) == "Board 14: 4♥ by East"


@pytest.mark.parametrize(
    "correct", [by_hand, typed, lambda page, deal: typed(page, diagram(deal))], ids=range(3)
)
def test_correcting_a_card_keeps_the_auction(visit, correct):
    page = correct(visit(f"{BID_LINK}&board=14&vul=All"), CORRECTED)
    assert record(page) == record(visit(f"{BID_LINK}&board=14&vul=All".replace(DEAL, CORRECTED)))
    assert "The auction stays." in said(page)


@pytest.mark.parametrize(
    ("enter", "text", "dropped"),
    [
        (by_hand, CORRECTED, "the last 3 cards of the recorded play"),
        (typed, diagram(CORRECTED), "the last 3 cards of the recorded play"),
        (typed, f"Board 14\n{CORRECTED}\n1H 1S 4H AP", "the last 3 cards of the recorded play"),
        (typed, "P 1NT AP", "the recorded auction and the 4 cards of the recorded play"),
        (typed, f"Dealer South\n{DEAL}", "the 4 cards of the recorded play"),
        (typed, SECOND, "takes the place of Board 14"),
        (typed, f"Board 15\n{DEAL}", "takes the place of Board 14"),
    ],
    ids=range(7),
)
def test_what_an_entry_drops_is_said_and_can_be_undone(club, enter, text, dropped):
    assert dropped in said(enter(club, text))
    assert settings(club.tap("Undo")) == FIRST_BOARD and "Undo" not in club.controls


def test_in_the_talk_too_an_edit_says_what_it_dropped(visit):
    page = typed(visit(f"/talk?deal={SECOND}&our-calls=1H-P-P-P"), "1S P 4S AP")
    assert "That dropped the recorded auction." in said(page)
    assert page.tap("Undo").address["our-calls"] == "1H-P-P-P"


def test_a_corrected_copy_of_a_board_keeps_its_play(visit):
    hands = str(SAMPLE.deal)
    page = typed(visit("/board"), column_text(SAMPLE))
    assert (str(record(page).deal), record(page).cards) == (hands, SAMPLE.cards)
    assert "dropped" not in said(page)


def test_swapping_two_cards_keeps_the_line_a_line(visit):
    page = visit(f"/board?deal={DEAL}&calls=1H-X-3H&at=2&branch=2H-2S-P-P-P-HJ-H2")
    before = line_at(page.screen.address)
    after = line_at(by_hand(page, CORRECTED).screen.address)
    assert before.cards and (after.moves, after.place) == (before.moves, before.place)
    assert (after.record.calls, str(after.record.deal)) == (("1H", "X", "3H"), CORRECTED)


@pytest.mark.parametrize("enter", [by_hand, typed])
def test_an_auction_tapped_over_the_sample_is_kept_for_new_hands(visit, enter):
    page = enter(visit("/board?at=0&branch=1NT-P-3NT-P-P-P"), DEAL)
    assert record(page) == Board(None, "S", Deal.parse(DEAL), ("1NT", "P", "3NT", "P", "P", "P"))
    trying = enter(visit("/board?at=0&branch=1NT-P-3NT-P-P-P&if-trump=H"), DEAL)
    assert record(trying) == record(page) and not record(enter(visit("/board"), DEAL)).calls


def test_another_deal_is_another_board_and_the_auction_can_be_had_back(visit):
    page = typed(visit(f"{BID_LINK}&board=14"), SECOND)
    assert settings(page) == {"deal": SECOND}
    assert page.tap("Keep the last auction").address["calls"] == BID["calls"]


def test_cards_join_an_auction_that_had_none(visit):
    page = by_hand(visit(f"/board?dealer=E&calls={BID['calls']}"), DEAL)
    assert record(page) == record(visit(BID_LINK))


@pytest.mark.parametrize(
    "text", [diagram(SECOND), SECOND, f"{SECOND}\n1S P 4S AP", "1S P 4S AP"], ids=len
)
def test_a_dealer_who_was_chosen_carries_over_and_one_who_came_with_a_board_does_not(visit, text):
    empty = "/board?view=bidding&dealer=S"
    assert record(typed(visit(empty), text)).dealer == "S"
    assert record(typed(visit(empty), f"Dealer West\n{text}")).dealer == "W"
    for number, dealer in enumerate("NESWN", 1):
        assert record(typed(visit(BID_LINK), f"Board {number}\n{text}")).dealer == dealer
    assert record(typed(visit(BID_LINK), f"{SECOND}\n1S AP")).dealer == "N"


def test_calls_alone_go_on_the_deal_on_show_but_not_on_the_sample(visit, club):
    typed(club.submit("pick", pick="3"), "1S P 4S AP")
    assert (club.address["deal"], club.address["vul"]) == (SECOND, "EW")
    assert "put on this deal. No dealer was given, so West calls first." in said(club)
    assert picked(club) == "Pick one of your boards"
    assert "deal" not in club.tap("Show the calls by themselves").address
    assert "deal" not in typed(visit("/board"), "1S P 4S AP").address
    assert "deal" not in typed(visit(BID_LINK), "Board 9\n1S P 4S AP").address


@pytest.mark.parametrize(
    "hands",
    [diagram(DEAL).replace("♠ K 9 5", "♠ A 9 5"), DEAL.replace(" K95.A", " A95.A")],
    ids=len,
)
def test_a_post_with_a_duplicate_card_names_it_and_lands_nowhere(visit, hands):
    page = visit(f"/board?deal={SECOND}")
    was = box(page)
    typed(page, f"{hands}\nWest North East South\n1S P 4S AP")
    assert "♠A is held twice" in said(page)
    assert (settings(page), box(page)) == ({"deal": SECOND}, was)


def test_it_says_what_it_understood_and_what_it_skipped(visit):
    page = visit("/board")
    was = box(page)
    typed(page, f"From <b>Tuesday</b> at the club\n{DEAL}\n1S P 4S AP")
    assert "four hands of 13 cards; the calls 1♠ Pass 4♠ Pass Pass Pass." in said(page)
    assert "Skipped: “From <b>Tuesday</b> at the club”" in said(page)
    assert box(page) != was and page.dom.css(f"[data-see={page.address['see']}]")
    assert said(page.press(change=f"deal={SECOND}")) == ""


def test_the_other_reading_is_a_tap_away(visit):
    [board] = read_boards("1S 2H 4S")
    page = typed(visit("/board"), "1S 2H 4S")
    [other] = [name for name in page.controls if name.startswith("Read it the other way")]
    assert page.tap(other).address["calls"] == "-".join(board.other.calls)


def test_can_you_beat_it_stays_open_in_the_same_trumps_for_every_try(visit):
    page = visit(f"/board?deal={DEAL}&trump=S&leader=N&edit=1")
    for deal in (CORRECTED, SECOND):
        shown = line_at(by_hand(page, deal).screen.address).board
        assert shown.start == (Deal.parse(deal), "S", "N")
        pack = page.dom.css_first(".bring > [open] > div > form .by-hand")
        assert pack.attrs["data-own"] == holders(deal)


@pytest.mark.parametrize("last", "NESW")
def test_the_fourth_hand_takes_the_rest_and_a_card_left_out_is_named(visit, last):
    three = holders(DEAL).replace(last, "-")
    assert visit("/board").submit("hands", holders=three).address["deal"] == DEAL
    short, name = ("E", "East") if last == "N" else ("N", "North")
    card = show_card(CARDS[three.index(short)])
    [problem] = visit("/board").submit("hands", holders=three.replace(short, "-", 1)).problems
    assert problem.startswith(f"{name} has 12 cards. Nobody has ") and card in problem
    page = visit("/board").submit("hands", holders=holders(DEAL).replace(short, "-", 1))
    assert f"{name} takes what was left out: {card}." in said(page)
    assert page.address["deal"] == DEAL


def test_an_ending_by_hand_and_no_cards_at_all(visit):
    ending = "N:AK... .AK.. ..AK. ...AK"
    assert by_hand(visit("/board"), ending).address["deal"] == ending
    assert "three hands" in visit("/board").submit("hands", holders="-" * 52).problems[0]


@pytest.mark.parametrize(
    ("text", "kept"),
    [(CORRECTED, {"trump": "S", "leader": "N"}), ("1NT P P P", {"trump": "S"}), ("1H P 4H AP", {})],
)
def test_the_talk_keeps_chosen_trumps_until_its_contract_changes(visit, text, kept):
    chosen = "trump=S&leader=N" if "leader" in kept else "trump=S"
    page = typed(visit(f"/talk?deal={DEAL}&our-calls=1NT-P-P-P&{chosen}"), text)
    assert {name: page.address[name] for name in {"trump", "leader"} & {*page.address}} == kept
