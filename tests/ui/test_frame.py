"""What goes round every page: the menu, Share, and the rule that a page reads and then draws."""

from dataclasses import replace

import pytest

from bridgeviz import __version__
from bridgeviz.ui.frame import site
from bridgeviz.ui.kit.figures import spec

SIX = ["Bid ladder", "Bidding tree", "Random auctions", "How big?", "Your board", "Every deal"]
EVERY_PAGE = pytest.mark.parametrize("page", site.PAGES, ids=lambda page: page.title)


def test_the_menu_has_six_pages_and_the_footer_the_rest(visit):
    tab = visit("/boards")
    assert tab.texts(".masthead > nav a") == SIX
    assert tab.texts(".masthead > nav [aria-current]") == ["Your board"]
    assert tab.texts(".foot > *")[1:] == ["Sources", f"bridgeviz {__version__}"]


def test_the_menu_carries_the_rules_to_every_page_but_the_talk(visit):
    links = visit("/?top=2C&dealer=E&by=length").links
    assert links["Bidding tree"] == "transitions?top=2C&dealer=E" and links["Club talk"] == "talk"


def test_the_menu_returns_to_a_page_as_it_was_left_unless_the_ladder_has_changed(visit):
    tab = visit("/samples?top=4C&seed=9&page=3").follow("How big?").tap("Stars")
    assert tab.follow("Random auctions").address == {"top": "4C", "seed": "9", "page": "3"}
    assert tab.follow("How big?").address == {"top": "4C", "landmarks": "stars"}
    tab.follow("Bid ladder").tap("One level")
    assert tab.follow("Random auctions").address == {"top": "1NT", "seed": "1"}


def test_share_leaves_out_what_is_only_being_carried(visit):
    tab = visit("/magnitudes?top=2C&calls=1H&item=3&linear=1")
    assert tab.texts(".share .link") == ["http://localhost:8501/magnitudes?top=2C&linear=1"]


@EVERY_PAGE
def test_no_press_reads_or_draws_a_page_twice(visit, monkeypatch, page):
    done = []

    def noting(step):
        return lambda given: done.append(step) or getattr(page, step)(given)

    noted = replace(page, read=noting("read"), draw=noting("draw"))
    monkeypatch.setitem(site.AT, page.path, noted)
    tab = visit(page.path)
    presses = [{"download": name} for name in page.downloads]
    presses += [{"form": name, "fields": {name: "0001"}} for name in page.forms]
    for press in presses:
        tab.press(**press)
    assert done == ["read", "draw"] * (1 + len(presses))


@EVERY_PAGE
def test_drawing_the_same_value_again_gives_the_same_page(visit, monkeypatch, page):
    values = []
    keeping = replace(page, read=lambda at: values.append(page.read(at)) or values[-1])
    monkeypatch.setitem(site.AT, page.path, keeping)
    first = visit(page.path).texts("main")
    monkeypatch.setitem(site.AT, page.path, replace(page, read=lambda _: values[0]))
    assert visit(page.path).texts("main") == first


@EVERY_PAGE
def test_each_chart_has_its_room_its_numbers_and_a_valid_drawing(visit, page):
    tab = visit(page.path).unfold()
    rooms = [room["data-chart"] for room in tab.soup.select("[data-chart]")]
    assert sorted(rooms) == sorted(chart.name for chart in tab.screen.charts)
    for chart in tab.screen.charts:
        assert spec(chart.figure.drawing)["layer"]
        saved = tab.press(download=f"{chart.name};").screen.download
        assert saved.data.count(b"\r\n") == len(chart.figure.table) + 1
