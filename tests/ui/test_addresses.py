"""A mangled address gets a message, and only the bad value falls back."""

import pytest

from bridgeviz.ui.frame import site

JUNK = ["", "-1", "0", "9" * 60, "9" * 5000, "<img src=x>", "![a](b)", "\0", "1C,,8Z", "²", "NaN"]


@pytest.mark.parametrize(
    ("link", "cause", "kept"),
    [
        ("/?top=8C&doubling=none", "8C", "1,574,122,160,956,548,404,565"),
        ("/?doubling=triple&top=1C", "triple", "twenty-nine"),
        ("/?tpo=1C", "tpo", "the full game"),
        ("/transitions?top=1H&from=2C", "2♣", "from 1♣ to 1♦"),
        ("/transitions?route=99", "28 paths", "Route 1"),
        ("/samples?after=1H-1C&seed=4", "insufficient", "seed 4"),
        ("/samples?top=1NT&contract=3NT&max-calls=4", "3NT", "Passed out"),
        ("/samples?top=1C&number=30", "29", "All 29 auctions"),
        ("/samples?top=1C&page=2", "last page", "All 29 auctions"),
        ("/plays?deal=N:A... A... K... Q...&trump=H", "♠A", "♥ trumps"),
        ("/auction?calls=1C-P-X&dealer=W", "X", "open to West"),
        ("/deals?number=0", "number", "Deal number"),
        ("/deals?topic=breaks&west=1&east=1", "vacant", "78/115"),
        ("/talk?step=15", "15", "to play it?"),
    ],
)
def test_the_cause_is_named(visit, link, cause, kept):
    page = visit(link)
    [problem] = page.problems
    assert cause in problem and kept in page.text


@pytest.mark.parametrize("page", site.PAGES, ids=lambda page: page.title)
def test_junk_in_every_parameter_is_only_ever_text(visit, page):
    visited = visit(page.path)
    for junk in JUNK:
        visited.app.query_params = {param.name: junk for param in page.params}
        assert visited.run().problems
        assert "<img src" not in visited.html and max(map(len, visited.problems)) < 400


def test_a_bad_setting_is_named(visit, monkeypatch):
    monkeypatch.setenv("BRIDGEVIZ_MEMORY_MB", "lots")
    [problem] = visit("/").problems
    assert "BRIDGEVIZ_MEMORY_MB" in problem and "lots" in problem
