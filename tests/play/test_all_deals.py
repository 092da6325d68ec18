"""The play orders of all deals, added up."""

import json
from math import factorial
from pathlib import Path

import pytest

from bridgeviz import DEALS
from bridgeviz.cli import main
from bridgeviz.numerals import scientific
from bridgeviz.play import all_deals, census
from bridgeviz.play.all_deals import recompute, stored

# Σ Π 12/k of docs/all-deals.md, in notrump and with trumps, from a separately written program.
SUMS = {
    1: (288, 288),
    2: (207360, 207360),
    3: (114877440, 105805440),
    4: (47653069824, 39783322368),
    5: (16993494226944, 12195587142144),
    13: (911759586356220474812332311576576, 276787008446464984291110013501440),
}


@pytest.mark.parametrize("cards", SUMS)
def test_another_program_agrees(cards):
    totals = stored(cards)
    found = [total * 12**cards for total in (totals.notrump, totals.trumps)]
    assert found == [known * factorial(cards) ** 4 for known in SUMS[cards]]


@pytest.mark.parametrize("cards", [*range(1, 6), pytest.param(7, marks=pytest.mark.slow)])
def test_the_code_gives_what_is_stored(cards):
    """Seven cards is the least that needs a weight's second word. The benchmark does 13."""
    assert recompute(cards) == stored(cards)


def test_the_file_is_what_the_command_prints(capsys):
    for cards in range(1, 14):
        assert main(["totals", "--cards", str(cards), "--json"]) == 0
    assert capsys.readouterr().out == all_deals.FILE.read_text(encoding="utf-8")


def test_whole_games_by_the_closed_form():
    totals = stored()
    # Each rung is the last bid of 4 × 7 × 22ᵏ auctions, with k rungs below it.
    plays = [totals.notrump if below % 5 == 4 else totals.trumps for below in range(35)]
    assert totals.games == DEALS + sum(28 * 22**below * n for below, n in enumerate(plays))


def test_means_and_shuffles():
    totals = stored()
    assert totals.deals == DEALS
    assert [f"{float(totals.mean(trump)):.5e}" for trump in ("NT", "H")] == [
        "2.38846e+29",
        "7.25076e+28",
    ]
    assert [f"{float(totals.shuffles_per_play(trump)):.4e}" for trump in ("NT", "H")] == [
        "6.2951e+09",
        "2.0737e+10",
    ]
    assert (stored(1).mean("NT"), stored(1).shuffles_per_play("S")) == (1, 1)


def test_progress_only_goes_forward():
    reports = []
    recompute(3, lambda *report: reports.append(report))
    assert reports == sorted(reports)
    assert {done for done, _ in reports} == set(range(6))
    assert reports[0][1] == 0 and 0.9 < reports[-1][1] <= 1


def test_the_command(capsys):
    assert main(["totals", "--cards", "3", "--recompute", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == {"deals": "369600", "notrump": "86158080", "trumps": "79354080"}
    assert err == ""
    assert main(["totals"]) == 0
    said = capsys.readouterr().out
    assert f"{stored().games:,}" in said and "1 in 6.3 billion" in said


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--cards 0", "1 to 13 cards, not 0."),
        ("--cards 14 --recompute", "1 to 13 cards, not 14."),
        ("--recompute --memory 500", "MB of memory, and the budget is 500 MB."),
    ],
)
def test_a_refusal_is_one_line_and_comes_first(capsys, monkeypatch, flags, says):
    monkeypatch.delattr("bridgeviz.play.all_deals_sweep.weighted_sums")
    assert main(["totals", *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and says in err


def test_the_manual_has_the_figures():
    manual = (Path(__file__).parents[2] / "docs/all-deals.md").read_text(encoding="utf-8")
    totals = stored()
    figures = [scientific(totals.games, 6)]
    for trump in ("NT", "S"):
        figures += [
            scientific(totals.total(trump), 6),
            scientific(totals.mean(trump), 6),
            scientific(totals.shuffles_per_play(trump), 5),
            scientific(census.typical(trump)),
        ]
    assert [figure for figure in figures if figure not in manual] == []
