"""What someone sees who imports the library and looks at things."""

import re
from pathlib import Path

import pytest
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager

import bridgeviz
from bridgeviz import Auctions, Deal, Rules
from bridgeviz.cli import main

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("auctions", "shown"),
    [
        (Auctions(), "1C to 7NT: about 1.29 × 10⁴⁷"),
        (Auctions(Rules(top="1C")), "1C: 29"),
        (Auctions(Rules("")), "no bids: 1"),
        (Auctions(Rules("1C,1H,2NT")), "1C 1H 2NT: 14,197"),
        (Auctions(Rules("2C,2D,2H", "none")), "2C to 2H, no doubles: 85"),
        (Auctions(Rules(top="1D", doubling="double")), "1C 1D, no redoubles: 133"),
        (Auctions(Rules(top="1NT", uncontested=True)), "1C to 1NT, uncontested: 63"),
        (Auctions(after="7nt pass", contract="7NT"), "1C to 7NT, after 7NT P, contract 7NT: 1"),
        (Auctions(min_calls=4, max_calls=4), "1C to 7NT, at least 4 calls, at most 4 calls: 36"),
        (Auctions(max_calls=0), "1C to 7NT, at most 0 calls: 0"),
    ],
)
def test_auctions_print_their_ladder_filters_and_count(auctions, shown):
    assert repr(auctions) == f"<Auctions on {shown}>"


@pytest.mark.parametrize(
    "code",
    [
        "Rules()",
        "Rules('')",
        "Rules(top='3NT')",
        "Rules('1C,1H', doubling='none', uncontested=True)",
        "Deal.parse('N:AQ.2.. KT.3.. 2.A.2. 3.K..2')",
    ],
)
def test_rules_and_deals_print_as_the_code_that_makes_them(code):
    assert repr(eval(code, {"Rules": Rules, "Deal": Deal})) == code


def test_the_command_the_library_and_the_build_have_one_version(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"bridgeviz {bridgeviz.__version__}\n")
    assert ProjectMetadata(str(ROOT), PluginManager()).version == bridgeviz.__version__


def test_the_manuals_chart_has_every_length():
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(import altair.*?)```", manual, re.DOTALL)
    *lines, last = filter(None, example.splitlines())
    assert len(lines) + 1 == 5

    names = {}
    exec("\n".join(lines), names)
    [rows] = eval(last, names).to_dict()["datasets"].values()  # as a notebook draws its last line
    lengths = Auctions().by("length")
    assert {row["calls"]: row["auctions"] for row in rows} == pytest.approx(lengths)
