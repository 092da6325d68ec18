"""What goes round every page: the menu, Share, and the rule that a page reads and then draws."""

import subprocess
import sys
from dataclasses import replace

import pytest

from bridgeviz import __version__
from bridgeviz.ui.frame import site

SIX = ["Bid ladder", "Bidding tree", "Random auctions", "How big?", "Your board", "Every deal"]
EVERY_PAGE = pytest.mark.parametrize("page", site.PAGES, ids=lambda page: page.title)


def test_the_menu_has_the_story_and_six_pages_and_on_a_phone_the_sources(visit):
    tab = visit("/boards")
    assert tab.texts(".masthead > nav a") == ["Story", *SIX]
    assert tab.texts(".pages nav a") == ["Story", *SIX, "Sources"]
    assert tab.texts(".masthead > nav [aria-current]") == ["Your board"]
    assert tab.texts(".foot span") == [f"bridgeviz {__version__}"]


def test_share_leaves_out_what_is_only_being_carried(visit):
    tab = visit("/magnitudes?top=2C&calls=1H&item=3&linear=1&lent=ladder&see=roulette&mc_eid=7")
    assert tab.texts(".share .link") == ["http://localhost:8501/magnitudes?top=2C&linear=1"]


def test_all_that_altair_looks_into_is_loaded_before_a_page_can_draw_a_chart():
    script = "import sys, bridgeviz.ui.charts.base; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"numpy", "pandas", "pyarrow"} <= set(loaded)


def test_responding_needs_no_streamlit():
    check = "import sys, bridgeviz.ui.frame.respond; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    ("rules", "name", "about"),
    [
        ("", "the-full-game", "the full game"),
        ("doubling=double", "no-redoubles", "no redoubles"),
        ("top=1H&uncontested=1", "3-bids-up-to-1h-silent-opponents", "1♥, silent opponents"),
    ],
)
def test_a_saved_table_says_which_ladder_it_counts(visit, rules, name, about):
    saved = visit(f"/?{rules}").download("Save CSV")
    assert saved.name.endswith(f"{name}.csv") and about in saved.data.decode().splitlines()[1]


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
def test_each_chart_has_its_room_its_numbers_and_a_valid_drawing(visit, page):
    tab = visit(page.path).unfold()
    rooms = [room.attrs["data-chart"] for room in tab.dom.css("[data-chart]")]
    assert sorted(rooms) == sorted(chart.name for chart in tab.screen.charts)
    for chart in tab.screen.charts:
        assert chart.drawing["layer"]
        saved = tab.press(download=f"{chart.name};").screen.download
        assert saved.data.count(b"\r\n") == len(chart.table) + 1
