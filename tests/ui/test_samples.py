"""Random auctions."""

import csv
import io

import pytest

from bridgeviz import Auctions, Rules, read_boards


def numbers(tab):
    return [int(line.split()[1].replace(",", "")) for line in tab.texts(".sheet .muted")]


@pytest.mark.parametrize(
    ("query", "size"), [("", 2), ("max-calls=41", 2), ("max-calls=40", 8), ("top=1C", 29)]
)
def test_pages_keep_their_released_sizes(visit, query, size):
    assert len(numbers(visit(f"/samples?{query}"))) == size


@pytest.mark.parametrize(
    ("query", "heading", "lead"),
    [
        ("", "A random auction has about 166 calls", "About 21 in 22 of these auctions reach 7NT"),
        ("uncontested=1", "on this ladder has about 38 calls", "about half the bids get made"),
        ("contract=4S&max-calls=8", "of this kind has about 8", "contract 4♠, at most 8 calls"),
        ("max-calls=4", "of this kind has 4 calls", "That is 36 auctions, 4 calls long."),
        ("order=number", "Every auction, in order", "4 to 319 calls long"),
        ("bids=", "Every auction", "That is 1 auction, 4 calls long."),
    ],
)
def test_the_answer_follows_the_ladder_and_the_filters(visit, query, heading, lead):
    tab = visit(f"/samples?{query}")
    assert heading in tab.texts("h1")[0] and lead in tab.texts(".lead")[0]


@pytest.mark.parametrize(
    ("query", "cause", "kept"),
    [
        ("after=1H-1C&seed=4", "insufficient", "Seed 4"),
        ("top=1NT&contract=3NT&max-calls=4", "3NT", "at most 4 calls"),
        ("top=1C&number=30", "29", "That is 29 auctions"),
        ("top=1C&page=2", "last page", "That is 29 auctions"),
    ],
)
def test_a_bad_setting_is_named_and_the_others_hold(visit, query, cause, kept):
    tab = visit(f"/samples?{query}")
    [problem] = tab.problems
    assert cause in problem and kept in tab.text


@pytest.mark.parametrize(
    ("query", "words", "address"),
    [
        ("contract=3NT", "One level", {"top": "1NT"}),
        ("after=1C-X", "None", {"after": "1C", "doubling": "none"}),
        ("min-calls=300", "12 calls at most", {"max-calls": "12"}),
    ],
)
def test_a_setting_that_a_press_makes_stale_is_trimmed(visit, query, words, address):
    tab = visit(f"/samples?{query}&seed=4").unfold().tap(words)
    assert tab.problems == [] and tab.address == address | {"seed": "4"}


@pytest.mark.parametrize("query", ["", "top=1C"])
def test_a_set_that_fits_one_page_is_shown_once(visit, query):
    tab = visit(f"/samples?{query}").submit("filters", contract="Pass")
    assert numbers(tab) == [1] and "Reshuffle" not in tab.text


@pytest.mark.parametrize(
    ("query", "size"), [("contract=Pass&seed=5", 8), ("top=1C&order=random", 30)]
)
def test_a_released_link_keeps_its_draws_and_says_that_they_can_repeat(visit, query, size):
    tab = visit(f"/samples?{query}")
    assert len(numbers(tab)) == size and "Random draws can repeat" in tab.text
    shown = numbers(tab.tap("Show each once"))
    assert len(shown) == len(set(shown))


def test_previous_shows_what_it_showed_before(visit):
    tab = visit("/samples?seed=9")
    first = numbers(tab)
    assert numbers(tab.tap("Next")) != first
    assert numbers(tab.tap("Previous")) == first
    assert numbers(tab.submit("reshuffle")) != first and tab.address["seed"] != "9"


def test_a_filter_keeps_the_ladders_own_numbers(visit):
    tab = visit("/samples?top=4C").tap("3NT undoubled").tap("12 calls at most")
    shown = [Auctions(Rules(top="4C")).at(n) for n in numbers(tab)]
    assert len(shown) == 8
    assert all(len(calls) <= 12 and calls[-4:] == ("3NT", "P", "P", "P") for calls in shown)


@pytest.mark.parametrize("query", ["after=P-1H-X&contract=4SXX&min-calls=9", "contract=Pass"])
def test_applying_the_form_as_it_stands_keeps_its_filters(visit, query):
    tab = visit(f"/samples?{query}")
    boxes = {box["name"]: box["value"] for box in tab.soup.select("form[data-key=filters] input")}
    before = tab.texts(".lead")
    assert tab.submit("filters", **boxes).problems == [] and tab.texts(".lead") == before


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"contract": "8S"}, "Final contract: "),
        ({"max-calls": "a few"}, "Most calls: “a few”"),
        ({"after": "2C 1C"}, "insufficient"),
        ({"after": "4S", "contract": "3NT"}, "Final contract: "),
    ],
)
def test_a_bad_filter_is_named_with_its_box(visit, fields, message):
    [problem] = visit("/samples").submit("filters", **fields).problems
    assert message in problem


@pytest.mark.parametrize(
    "typed", ["1234567", "1,234,567", "1 234 567", "No. 1,234,567", "#1234567"]
)
def test_jumping_to_a_number(visit, typed):
    assert numbers(visit("/samples?contract=4S").submit("jump", jump=typed))[0] == 1234567


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("30", "29"), ("9" * 100_000, "digits"), ("x", "“x”"), (" ", "Type a whole number")],
    ids=["too high", "too long", "a letter", "nothing"],
)
def test_a_bad_number_is_named(visit, typed, cause):
    [problem] = visit("/samples?top=1C").submit("jump", jump=typed).problems
    assert cause in problem


def test_the_page_is_saved_as_csv_and_as_pbn(visit):
    tab = visit("/samples?top=1NT&dealer=E&seed=3")
    shown = [Auctions(Rules(top="1NT")).at(n) for n in numbers(tab)]
    rows = csv.DictReader(io.StringIO(tab.download("Save CSV").data.decode("utf-8-sig")))
    assert [tuple(row["Calls"].split()) for row in rows] == shown
    boards = read_boards(tab.download("Save PBN").data)
    assert [(board.dealer, board.calls) for board in boards] == [("E", calls) for calls in shown]
