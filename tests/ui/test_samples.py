"""Random auctions."""

import csv
import io

import pytest

from bridgeviz import Auctions, Rules, read_boards
from bridgeviz.bidding.calls import BIDS, show


def numbers(tab):
    return [int(line.split()[1].replace(",", "")) for line in tab.texts(".sheet .numbered")]


@pytest.mark.parametrize(
    ("query", "size"), [("", 2), ("max-calls=41", 2), ("max-calls=40", 8), ("top=1C", 29)]
)
def test_pages_keep_their_released_sizes(visit, query, size):
    assert len(numbers(visit(f"/samples?{query}"))) == size


@pytest.mark.parametrize(
    ("query", "heading", "lead"),
    [
        ("", "A random auction has about 166 calls", "About 21 in 22 climb all the way to 7NT"),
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
        ("top=1C&number=30", "29", "That is 29 auctions"),
        ("top=1C&page=2", "last page", "That is 29 auctions"),
    ],
)
def test_a_bad_setting_is_named_and_the_others_hold(visit, query, cause, kept):
    tab = visit(f"/samples?{query}")
    [problem] = tab.problems
    assert cause in problem and kept in tab.text


@pytest.mark.parametrize(
    ("query", "change", "cause"),
    [
        ("contract=3NT", "top=1NT", "3NT: that bid is not on the ladder"),
        ("after=1C-X", "doubling=none", "First calls"),
        ("after=1NT", "top=1S", "First calls"),
        ("min-calls=300", "uncontested=1", "at least 300 calls"),
    ],
)
def test_a_filter_that_a_ladder_rules_out_is_named_and_comes_back(visit, query, change, cause):
    tab = visit(f"/samples?{query}&seed=4")
    before = numbers(tab)
    [note] = tab.press(change=change).texts("main [role=note]")
    assert cause in note and "Only these" not in tab.text
    assert numbers(tab.press(change=change.split("=")[0])) == before


@pytest.mark.parametrize("query", ["min-calls=300", "contract=6S", "after=7C", "highest=1S"])
@pytest.mark.parametrize("preset", ["Like real auctions", "3NT undoubled", "Dealer opens 1NT"])
def test_a_preset_wins_over_a_filter_that_it_clashes_with(visit, query, preset):
    tab = visit(f"/samples?{query}").tap(preset)
    assert tab.texts("[aria-label=Filters] [aria-pressed=true]") == [preset]
    assert tab.texts("main [role=note]") == []


def test_auctions_like_real_ones_are_short_and_stop_at_game(visit):
    tab = visit("/samples").tap("Like real auctions")
    shown = [Auctions().at(n) for n in numbers(tab)]
    assert len(shown) == 8 and "top" not in tab.address
    assert all(calls in Auctions(Rules(top="4S"), max_calls=12) for calls in shown)


@pytest.mark.parametrize(
    "query", ["seed=3", "min-calls=319&dealer=W", "bids=2C,2D,5C,7C,7D&min-calls=45"]
)
def test_a_long_auction_has_every_call_under_its_seat_and_on_its_level(visit, query):
    tab = visit(f"/samples?{query}")
    first_seat = "WNES".index(tab.address.get("dealer", "N"))
    calls = Auctions(Rules(tab.address.get("bids", BIDS))).at(numbers(tab)[0])
    shown = []
    for stair in tab.dom.css_first(".long").css(".stair"):
        cells = [(place % 4, cell.text()) for place, cell in enumerate(stair.css("td"))]
        assert len({text[0] for _, text in cells if text[:1].isdigit()}) == 1
        shown += [cell for cell in cells if cell[1]]
    assert shown == [(seat % 4, show(call)) for seat, call in enumerate(calls, first_seat)]
    assert len(tab.texts(".everyday")) == 1


@pytest.mark.parametrize("query", ["", "top=1C"])
def test_a_set_that_fits_one_page_is_shown_once(visit, query):
    tab = visit(f"/samples?{query}&seed=4").submit("filters", contract="Pass")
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
    assert numbers(tab.tap("Reshuffle")) != first and tab.address["seed"] != "9"


def test_a_filter_keeps_the_ladders_own_numbers(visit):
    tab = visit("/samples?top=4C").tap("3NT undoubled").tap("Like real auctions")
    shown = [Auctions(Rules(top="4C")).at(n) for n in numbers(tab)]
    assert len(shown) == 8
    assert all(len(calls) <= 12 and calls[-4:] == ("3NT", "P", "P", "P") for calls in shown)


@pytest.mark.parametrize(
    "query", ["after=P-1H-X&contract=4SXX&min-calls=9", "contract=Pass", "highest=2H"]
)
def test_applying_the_form_as_it_stands_keeps_its_filters(visit, query):
    tab = visit(f"/samples?{query}")
    boxes = {
        box.attrs["name"]: box.attrs["value"] for box in tab.dom.css("form[data-key=filters] input")
    }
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
