"""The example deals' stored counts."""

import pytest

from bridgeviz import Plays
from bridgeviz.cli import main
from bridgeviz.play import examples
from bridgeviz.play.exact import count_plays
from bridgeviz.play.examples import (
    FEWEST,
    FLAT,
    SAMPLE,
    SAMPLE_PLAY,
    STORED,
    stored_count,
    stored_tables,
    stored_tricks,
)


def test_the_file_is_what_the_command_prints(capsys):
    assert list(examples.stored_rows()) == list(STORED.values())
    assert main(["examples", "--json"]) == 0
    assert capsys.readouterr().out == examples.FILE.read_text(encoding="utf-8")


def test_only_the_same_trump_and_leader_have_a_stored_count():
    assert stored_count(FLAT._replace(trump="S")) == 0
    assert stored_count(FLAT._replace(leader="N")) == 0


def test_the_fewest_found_is_the_fewest_stored():
    assert min(STORED.values(), key=stored_count) == FEWEST


@pytest.mark.parametrize("name", ["Flat", "Four whole suits"])
def test_a_quick_recount(name):
    assert count_plays(*STORED[name]) == stored_count(STORED[name])


def test_the_sample_boards_figures_hang_together_and_a_recount_agrees():
    tables = [stored_tables()[SAMPLE, SAMPLE_PLAY[:played]] for played in range(53)]
    for card, before, after in zip(SAMPLE_PLAY, tables, tables[1:], strict=False):
        assert before[card] == (sum(after.values()) or 1)
    assert tables[21] == Plays(*SAMPLE).next_cards(SAMPLE_PLAY[:21])


def test_the_samples_plays_by_tricks_add_up_to_its_count():
    assert sum(stored_tricks(SAMPLE).values()) == stored_count(SAMPLE)
    assert stored_tricks(FLAT) is None


@pytest.mark.slow
def test_recounting_them_all_gives_the_file(capsys):
    assert main(["examples", "--recompute", "--json"]) == 0
    assert capsys.readouterr().out == examples.FILE.read_text(encoding="utf-8")
