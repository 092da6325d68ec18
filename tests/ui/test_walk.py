"""What must always hold, along seeded random walks over every control of every page.

For a long run, set WALKS to how many: `WALKS=300 pytest tests/ui/test_walk.py -n 2`.
"""

import os
import random
from copy import copy

import pytest

from bridgeviz import Auctions, read_boards
from bridgeviz.ui.frame import site
from bridgeviz.ui.host import counter
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import board_address, params
from bridgeviz.ui.parts.ladder_picker import describe
from tests.ui.conftest import TAG, IdleQueue, around, words
from tests.ui.walker import DEAL, ENDING, any_move

STEPS = 25
STARTS = (
    "board",
    f"board?deal={DEAL}&dealer=E&calls=1NT-P-3NT-P-P-P&cards=C7-C4-CQ-CK-SA&result=9&at=8",
    f"board?deal={ENDING}&trump=S&leader=N&cards=SA-ST",
    "./?top=2C&dealer=E",
    f"talk?deal={DEAL}&step=3&bid-votes=4",
    f"samples?top=3NT&deal={DEAL}&dealer=S&calls=1S-P-P-P&trump=S&leader=W&level=1",
    "board?view=bidding",
    "claims",
)
# All that may change the record. A new control is taken to leave it alone.
EDITS = ".bring, [data-edits]"
FIGURES = "h1, .lead, .felt, .digits, .written-out"


class QuickQueue(IdleQueue):
    """Answers a quick question on the spot, and a slow one never, so that a walk repeats."""

    def ask(self, visitor, question, *priority):
        if question.effort < 100 and not self.known(question).settled:
            self.tell(question, question.answer(lambda *_: None))
        return super().ask(visitor, question, *priority)


@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", len(STARTS)))))
def test_a_walk(visit, counting, monkeypatch, seed):
    monkeypatch.setattr(counter, "QUEUE", QuickQueue())
    rng, tab = random.Random(seed), visit(STARTS[seed % len(STARTS)])
    for _ in range(STEPS):
        if rng.random() < 0.15:
            tab.press(go=rng.choice(("board", "board", "boards", *site.AT)) or "./")
        move = any_move(tab, rng)
        print(tab.screen.address, "\n   ", move)  # shown if the walk fails
        may_edit = is_edit(tab, move)
        record, kept = record_of(tab), "go" in move.press and by_the_menu(tab)
        tab.press(**move.press)
        check_saved_file(tab)
        check_address_and_share(tab, visit)
        check_ladder(tab)
        assert may_edit or record_of(tab) == record
        if kept and not may_edit:
            assert by_the_menu(tab) == kept


def is_edit(tab, move):
    """Whether this move brings another board, edits this one, or keeps a line."""
    if tab.screen.address.path not in site.BRING_BOARDS:
        return False
    return bool(around(move.control, EDITS)) or move.press.get("go", "").startswith("board?")


def record_of(tab):
    """The record that the menu's Your board would show."""
    return board_address.board_at(Address.parse(tab.places.get("/board", "board")))


def by_the_menu(tab):
    """What the menu leads to after a reload: the board, the ladder and the talk."""
    spare = copy(tab)
    spare.places = dict(tab.places)
    spare.reload()
    board, ladder, talk = (spare.press(go=link).screen.address for link in ("board", "./", "talk"))
    return {"board": board.texts, "./": ladder.only(params.RULES), "talk": talk.texts}


def charts(tab):
    return [(chart.title, chart.showing, chart.table) for chart in tab.screen.charts]


def check_address_and_share(tab, visit):
    """The app accepts its own address, draws it the same twice, and shares what is on show."""
    page = tab.press().screen.html  # asked for again, it has all the remarks on its address
    assert tab.press().screen.html == page
    assert "is ignored" not in page
    link = words(tab.dom.css_first(".share .link, .sharing .link"))
    assert not link.endswith(tuple(".,:;!?-"))
    if tab.screen.address.path == "boards" and "file" in words(tab.dom.css_first(".share")):
        return
    stranger = visit(link.removeprefix(tab.session.home))
    assert "is ignored" not in stranger.screen.html
    assert charts(stranger) == charts(tab)
    assert stranger.texts(FIGURES) == tab.texts(FIGURES)


def check_ladder(tab):
    """A page of the ladder names and counts the one that is in its address."""
    address = tab.screen.address
    if address.path not in site.SHARE_THE_LADDER:
        return
    rules = params.rules(Visit(address, tab.session))
    assert all(describe(rules) in chart.showing for chart in tab.screen.charts)
    if address.path == "":
        assert f"{Auctions(rules).count:,}" in TAG.sub("", tab.screen.html)


def check_saved_file(tab):
    """A saved board is the one on show."""
    file, address = tab.screen.download, tab.screen.address
    if not (file and address.path == "board" and file.name.endswith(".pbn")):
        return
    [saved], shown = read_boards(file.data), board_address.line_at(address).board
    assert (saved.deal, saved.calls, saved.start) == (shown.deal, shown.calls, shown.start)
    assert saved.cards[: len(shown.cards)] == shown.cards
