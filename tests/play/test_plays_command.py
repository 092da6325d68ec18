import json
import shlex

import pytest

from bridgeviz.cli import main

PLAY = ["plays", "N:AQ.2.. KT.3.. 2.A.2. 3.K..2", "--trump", "NT", "--leader", "W"]
HUNDREDTH = "C2 H2 SK S2 S3 SQ ST D2 SA H3 HA HK"


@pytest.fixture
def run(capsys):
    return lambda flags: (main(PLAY + shlex.split(flags)), *capsys.readouterr())


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", {"count": "160", "exact": True}),
        ("--after s3", {"count": "20", "exact": True}),
        ("--by card", {"count": "160", "exact": True, "by": {"S3": "20", "HK": "12", "C2": "128"}}),
        (
            "--by tricks",
            {"count": "160", "exact": True, "by": {"0": "16", "1": "56", "2": "73", "3": "15"}},
        ),
        (f"--after '{HUNDREDTH}' --by card", {"count": "1", "exact": True, "by": {}}),
        ("--at 100", [{"number": "100", "cards": HUNDREDTH.split(), "tricks": 2}]),
        ("--after C2 --at 68", [{"number": "68", "cards": HUNDREDTH.split(), "tricks": 2}]),
        (f"--number '{HUNDREDTH}'", {"number": "100"}),
        ("--sample -n 0 --seed 1", []),
    ],
)
def test_json(run, flags, expected):
    status, out, err = run(flags + " --json")
    assert (status, json.loads(out), err) == (0, expected, "")


def test_text(run):
    assert run("--by card")[1] == "S3     20\nHK     12\nC2    128\nTotal 160\n"
    assert run("--at 100")[1] == f"100\t{HUNDREDTH}\t2 tricks to N-S\n"
    assert run(f"--number '{HUNDREDTH}'")[1] == "100\n"


def test_a_sample_states_its_seed_and_is_found_by_its_number(run):
    _, one, remark = run("--sample")
    _, three, silence = run(f"--sample -n 3 --{remark}")
    assert three.startswith(one) and three.count("\n") == 3 and not silence
    assert run(f"--at {one.split()[0]}")[1] == one


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--after 'S3 SA H3'", "Card 3, ♥3, is illegal: East must follow to ♠."),
        ("--after S1", "“S1” is not a card"),
        ("--at 161 --json", "numbers run from 1 to 160"),
        ("--at 0", "no play 0"),
        ("--number S3", "not finished"),
        ("--number ''", "not finished"),
        ("--at 1 --sample", "not allowed with"),
        ("--by card --estimate", "not allowed with"),
        ("--after S3 --estimate", "cannot take --after"),
        ("--seed 1", "go with --sample"),
        ("--sample --memory 1 --json", "MB of memory"),
    ],
)
def test_a_refusal_is_one_line_and_nothing_else(run, flags, cause):
    status, out, err = run(flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
