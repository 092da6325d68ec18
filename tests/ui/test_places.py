"""Between pages, the board, the ladder and the talk stay as they were left."""

import pytest

from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.parts.board_address import board_at
from tests.ui.test_entry import DEAL as FLAT
from tests.ui.test_entry import by_hand
from tests.ui.walker import DEAL, ENDING

BOARD = f"deal={DEAL}&dealer=E&calls=P-P-1NT-P-3NT-P-P-P&cards=S4-SA&board=7&result=9"
OURS = board_at(Address.parse(f"board?{BOARD}"))


def board_by_the_menu(tab):
    return board_at(tab.reload().press(go="board").screen.address)


def test_a_page_opens_as_it_was_left_on_whatever_is_now_the_ladder(visit):
    tab = visit("/magnitudes?top=4C&landmarks=stars").open("/samples?top=4C&seed=9&page=3")
    assert tab.follow("How big?").address == {"top": "4C", "landmarks": "stars"}
    assert tab.follow("Random auctions").address == {"top": "4C", "seed": "9", "page": "3"}
    tab.follow("Bid ladder").tap("One level").follow("Every deal").reload()
    assert tab.address == {}
    assert tab.follow("Random auctions").address == {"top": "1NT", "seed": "9"}
    assert tab.follow("How big?").address == {"top": "1NT", "landmarks": "stars"}


@pytest.mark.parametrize("page", ["transitions", "samples", "magnitudes", "./"])
def test_the_ladders_dealer_is_not_the_boards(visit, page):
    for tab in (visit(f"board?{BOARD}").press(go=page), visit(f"{page}?{BOARD}")):
        assert board_by_the_menu(tab.press(change="dealer=S")) == OURS
        assert tab.press(go=page).address["dealer"] == "S"


@pytest.mark.parametrize("page", ["./", "samples", "magnitudes", "all-deals", "claims", "story"])
def test_a_stored_link_that_carries_a_board_gives_it_to_your_board(visit, page):
    tab = visit(f"board?deal={ENDING}").open(f"{page}?{BOARD}&trump=NT&leader=N&level=3&top=2C")
    assert not tab.problems and board_by_the_menu(tab) == OURS
    assert tab.press(go="./").address["top"] == "2C"


@pytest.mark.parametrize("page", ["magnitudes", "all-deals", "story"])
def test_three_pages_are_given_the_board_and_never_give_it_back_bare(visit, page):
    tab = visit(f"board?{BOARD}").press(go=page)
    assert (tab.address["deal"], tab.address["leader"]) == (DEAL, "N")
    assert board_by_the_menu(tab) == OURS


def test_every_link_of_every_page_leaves_the_board_and_the_ladder(visit):
    tab = visit("/?top=2C").open(f"board?{BOARD}")
    before = dict(tab.places)
    for page in ("claims", "all-deals", "story", "talk", "magnitudes", "samples", "./", "board"):
        tab.places = dict(before)
        dom = tab.press(go=page).dom
        here, places = tab.screen, dict(tab.places)
        for link in {
            each.attrs.get("data-go") or each.attrs["href"] for each in dom.css("main a.go")
        }:
            if page == "board" and link.startswith("board?"):
                continue  # it brings another board
            tab.screen, tab.places = here, dict(places)
            tab.press(go=link)
            assert board_at(Address.parse(tab.places["/board"])) == OURS, link
            assert tab.places["ladder"] == "./?top=2C", link


def test_a_lent_board_is_said_to_be_and_no_try_at_it_costs_you_your_own(visit):
    tab = visit(f"board?{BOARD}").press(go="all-deals").follow("Can you beat it?")
    assert "Your own is as you left it" in tab.text
    by_hand(tab, FLAT).press(change="branch=SA").submit("keep").submit("dealer-S")
    tried = tab.screen.address
    assert tab.follow("How big?").address["deal"] == FLAT
    assert board_by_the_menu(tab) == OURS
    assert board_at(tab.open(str(tried)).follow("Back to your board").screen.address) == OURS
    assert "as you left it" not in tab.open(str(tried)).tap("Make this your board").text
    assert board_by_the_menu(tab) == board_at(tried)


def test_a_board_that_is_brought_over_a_lent_one_is_yours(visit):
    tab = visit("all-deals").follow("Can you beat it?").submit("typed", typed="Board 9\n1S AP")
    assert board_by_the_menu(tab).name == "Board 9"


def test_a_lent_ladder_becomes_yours_when_you_change_it(visit):
    tab = visit("./")
    tab.press(go="./?top=1D&lent=ladder").press(change="by=length")
    assert "top" not in tab.press(go="./").address
    tab.press(go="./?top=1D&lent=ladder").press(change="doubling=none")
    assert tab.press(go="transitions").address["top"] == "1D"


def test_without_storage_a_link_carries_what_the_address_holds(visit):
    tab = visit(f"board?{BOARD}&top=2C")
    for name in ("How big?", "Bidding tree", "Story", "Your board"):
        tab = visit(next(a.attrs["href"] for a in tab.dom.css("a") if a.text() == name))
    assert board_at(tab.screen.address) == OURS and tab.address["top"] == "2C"
