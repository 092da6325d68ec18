"""The example deals' stored counts."""

import pytest

from bridgeviz.cli import main
from bridgeviz.play import examples
from bridgeviz.play.exact import count_plays
from bridgeviz.play.examples import FEWEST, FLAT, STORED, stored_count


def test_the_file_is_what_the_command_prints(capsys):
    assert main(["examples", "--json"]) == 0
    assert capsys.readouterr().out == examples.FILE.read_text(encoding="utf-8")


def test_only_the_same_trump_and_leader_have_a_stored_count():
    assert stored_count(FLAT._replace(trump="S")) is None
    assert stored_count(FLAT._replace(leader="N")) is None


def test_the_fewest_found_is_the_fewest_stored():
    assert min(STORED.values(), key=stored_count) == FEWEST


@pytest.mark.parametrize("name", ["Flat", "Four whole suits"])
def test_a_quick_recount(name):
    assert count_plays(*STORED[name]) == stored_count(STORED[name])


@pytest.mark.slow
def test_recounting_them_all_gives_the_file(capsys):
    assert main(["examples", "--recompute", "--json"]) == 0
    assert capsys.readouterr().out == examples.FILE.read_text(encoding="utf-8")
