"""The floor under every deal's play: the plain recursion, the fast search and what is stored."""

import json
import random
import sys
from itertools import chain, product
from math import factorial, prod
from pathlib import Path

import pytest

from bridgeviz import Deal, count_plays
from bridgeviz.cli import main
from bridgeviz.play import census, examples, floor, floor_search
from bridgeviz.play.bounds import PROVED_FLOOR, ROUGH_FLAT_PLAYS
from bridgeviz.play.floor import recompute, stored
from bridgeviz.play.floor_search import NO_TARGET, new_memory, suit_orders
from bridgeviz.scale import BRIDGE
from bridgeviz.seats import SEATS, STRAINS, SUITS, seat_after
from tests.play.plain_floor import table_floor

# In notrump and with trumps, from a separately written program.
LEAST = {
    1: (1, 1),
    2: (8, 8),
    3: (36, 36),
    4: (24, 24),
    5: (384, 384),
    6: (31_104, 31_104),
    7: (6_930_432, 7_962_624),
    8: (165_150_720, 165_150_720),
    13: (266_926_648_779_708_825_600, 266_926_648_779_708_825_600),
}
in_both_strains = pytest.mark.parametrize("trumps", [False, True], ids=["notrump", "trumps"])


def table_of(deal, trump, leader):
    suits = sorted(SUITS, key=lambda suit: suit != trump)
    seats = [seat_after(leader, turn) for turn in range(4)]
    return tuple(tuple(len(deal.holding(seat, suit)) for suit in suits) for seat in seats)


def every_table(cards):
    """With nothing sorted and nothing left out."""
    hands = [hand for hand in product(range(cards + 1), repeat=4) if sum(hand) == cards]
    for three in product(hands, repeat=3):
        last = tuple(cards - sum(lengths) for lengths in zip(*three, strict=True))
        if min(last) >= 0:
            yield (*three, last)


def flattest(cards):
    hand = [(cards + suit) // 4 for suit in range(4)]
    return tuple(tuple(hand[seat:] + hand[:seat]) for seat in range(4))


def as_splits(table):
    return tuple(sum(table[seat][suit] << 4 * seat for seat in range(4)) for suit in range(4))


def card_orders(table):
    return prod(map(factorial, chain(*table)))


def endings(cards, how_many):
    rng = random.Random(cards)
    for seed in range(how_many):
        yield Deal.random(seed, cards), rng.choice(STRAINS), rng.choice(SEATS)


def test_the_flat_table_by_hand():
    by_hand = factorial(12) // factorial(3) ** 4 * 5184**4
    assert table_floor(flattest(13), False) == table_floor(flattest(13), True) == by_hand
    assert stored() == (by_hand, by_hand)


def test_the_floors_of_two_known_deals():
    ending = table_of(Deal.parse("N:AQ.2.. KT.3.. 2.A.2. 3.K..2"), "NT", "W")
    assert table_floor(ending, False) == 152

    ordinary = table_of(*examples.ORDINARY)
    found = suit_orders(as_splits(ordinary), False, NO_TARGET, new_memory(1_000_003))
    assert card_orders(ordinary) * found == 110768821732940709888000


@pytest.mark.parametrize("cards", range(1, 7))
def test_no_ending_has_fewer_plays_than_its_tables_floor(cards):
    for deal, trump, leader in endings(cards, 15):
        least = table_floor(table_of(deal, trump, leader), trump != "NT")
        assert least <= count_plays(deal, trump, leader)


def test_the_floor_is_the_count_when_ranks_decide_nothing():
    whole_suits = table_of(Deal.parse("N:AKQ... .AKQ.. ..AKQ. ...AKQ"), "S", "W")
    assert table_floor(whole_suits, True) == factorial(3) ** 4


@pytest.mark.parametrize("slots", [1, 101, 100_003])
def test_the_search_agrees_with_the_recursion_whatever_it_remembers(slots):
    rng = random.Random(slots)
    memories = {False: new_memory(slots), True: new_memory(slots)}
    for deal, trump, leader in chain(endings(3, 60), endings(4, 30), endings(5, 10)):
        table, trumps = table_of(deal, trump, leader), trump != "NT"
        exact = table_floor(table, trumps) // card_orders(table)
        for target in (rng.randint(1, exact), exact, exact + 1, NO_TARGET):
            found = suit_orders(as_splits(table), trumps, target, memories[trumps])
            assert min(target, exact) <= found <= exact


@in_both_strains
@pytest.mark.parametrize("cards", [1, 2, pytest.param(3, marks=pytest.mark.slow)])
def test_the_recursion_on_every_table_gives_what_is_stored(cards, trumps):
    assert min(table_floor(table, trumps) for table in every_table(cards)) == stored(cards)[trumps]


@in_both_strains
@pytest.mark.parametrize("cards", range(1, 6))
def test_the_search_tries_every_table_once(cards, trumps):
    def in_order(splits):
        return (splits[0], *sorted(splits[1:])) if trumps else tuple(sorted(splits))

    wanted = {in_order(as_splits(table)) for table in every_table(cards)}
    assert sorted(floor_search.tables(cards, trumps, lambda _: None)) == sorted(wanted)


@pytest.mark.parametrize("cards", LEAST)
def test_another_program_agrees(cards):
    assert stored(cards) == LEAST[cards]


@pytest.mark.parametrize("cards", [*range(1, 8), pytest.param(8, marks=pytest.mark.slow)])
def test_the_search_gives_what_is_stored(cards, monkeypatch):
    monkeypatch.setattr(floor, "SLOTS", 500_009)
    assert recompute(cards) == stored(cards)


@in_both_strains
@pytest.mark.parametrize("cards", range(9, 14))
def test_no_table_near_the_flattest_is_below_a_large_packs_floor(cards, trumps):
    """The whole search takes minutes, and is left to the benchmark."""
    least, memory = stored(cards)[trumps], new_memory(500_009)
    rng = random.Random(cards)
    for _ in range(60):
        table = [list(hand) for hand in flattest(cards)]
        for _ in range(rng.randrange(5)):
            (one, other), (given, taken) = rng.sample(table, 2), rng.sample(range(4), 2)
            if one[given] and other[taken]:
                one[given], other[given] = one[given] - 1, other[given] + 1
                one[taken], other[taken] = one[taken] + 1, other[taken] - 1
        target = least // card_orders(table) + 1
        assert card_orders(table) * suit_orders(as_splits(table), trumps, target, memory) >= least


@in_both_strains
@pytest.mark.parametrize("cards", [8, 9, 12, 13])
def test_the_flattest_table_has_the_floor_of_these_packs(cards, trumps):
    assert table_floor(flattest(cards), trumps) == stored(cards)[trumps]


def test_where_the_floor_stands():
    counted = [examples.stored_count(start) for start in examples.STORED.values()]
    fewest = min(*counted, *census.counts("NT"), *census.counts("S"))
    best = BRIDGE["best-floor"]
    assert (best.value, best.kind) == (LEAST[13][0], "bound")
    assert BRIDGE["proved-floor"].value == PROVED_FLOOR < ROUGH_FLAT_PLAYS < best.value
    assert best.value < fewest < 40 * best.value


def test_progress_only_goes_forward():
    reports = []
    recompute(3, reports.append)
    assert reports == sorted(reports)
    assert reports[0] < 0.05 and reports[-1] == 1


def test_the_file_is_what_the_command_prints(capsys):
    for cards in range(1, 14):
        assert main(["floor", "--cards", str(cards), "--json"]) == 0
    assert capsys.readouterr().out == floor.FILE.read_text(encoding="utf-8")


def test_the_command(capsys, monkeypatch):
    assert main(["floor"]) == 0
    assert "266,926,648,779,708,825,600 in notrump" in capsys.readouterr().out

    monkeypatch.setattr(floor, "FILE", None)  # a search does not look
    assert main(["floor", "--cards", "7", "--recompute", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"notrump": "6930432", "trumps": "7962624"}


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--cards 0", "1 to 13 cards, not 0."),
        ("--cards 14 --recompute", "1 to 13 cards, not 14."),
        ("--recompute --memory 100", "needs 500 MB of memory, and the budget is 100 MB."),
    ],
)
def test_a_refusal_is_one_line_and_comes_first(capsys, monkeypatch, flags, says):
    monkeypatch.setitem(sys.modules, "bridgeviz.play.floor_search", None)  # will not import
    assert main(["floor", *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and says in err


def test_the_manual_has_the_figure():
    manual = (Path(__file__).parents[2] / "docs/all-deals.md").read_text(encoding="utf-8")
    assert f"{min(stored()):,}" in manual
