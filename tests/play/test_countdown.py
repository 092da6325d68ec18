"""Following a play from its tables gives the numbers of a plain listing."""

import pytest

from bridgeviz import Plays
from bridgeviz.play.choices import count_tables
from bridgeviz.play.countdown import numbered_play, random_play, steps
from bridgeviz.play.exact import Budget
from bridgeviz.play.laws import Start

PLAYS = Plays("N:AQ4.2.. K93..A. J.AK.2. 82.Q..5", "H", "E")
LISTED = list(PLAYS)


@pytest.mark.parametrize("number", [1, 1016, 1017, 3000, len(LISTED)])
def test_each_step_has_the_numbers_of_the_plays_that_remain(number):
    play = LISTED[number - 1]
    assert numbered_play(number, PLAYS.next_cards) == play
    for played, step in enumerate(steps(play, PLAYS.next_cards)):
        remain = [n for n, other in enumerate(LISTED, 1) if other[:played] == play[:played]]
        assert (step.left, step.numbers) == (len(remain), (remain[0], remain[-1]))


def test_a_number_past_the_end_plays_no_card():
    assert numbered_play(len(LISTED) + 1, PLAYS.next_cards) == ()


@pytest.mark.parametrize("after", [(), ("DA", "D2")])
def test_a_random_play_is_the_librarys_first_draw(after):
    drawn = next(Plays(PLAYS.deal, "H", "E", after=after).samples(7))
    assert random_play(7, PLAYS.next_cards, after) == drawn


def test_a_missing_table_leaves_gaps_and_nothing_wrong():
    def table_after(cards):
        return None if len(cards) in (2, 3) else PLAYS.next_cards(cards)

    play = LISTED[2999]
    whole, found = list(steps(play, PLAYS.next_cards)), list(steps(play, table_after))
    assert [step.left for step in found] == [
        None if played == 3 else step.left for played, step in enumerate(whole)
    ]
    assert found[2].numbers == whole[2].numbers and not any(step.numbers for step in found[3:])
    assert numbered_play(3000, table_after) == play[:2]


def test_one_sweep_gives_the_tables_of_those_who_follow_suit():
    tables = count_tables(Start(PLAYS.deal, "H", "E"), ("SK",), Budget(400, 1, None))
    assert ("SK", "SJ", "S8") in tables
    assert all(table == PLAYS.next_cards(cards) for cards, table in tables.items())
