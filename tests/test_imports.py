"""The library and the commands start at once, because heavy packages load only when needed."""

import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import bridgeviz

HEAVY = {"streamlit", "altair", "pandas", "numpy", "numba"}
ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("import bridgeviz, bridgeviz.play.exact", set()),
        ("from bridgeviz.cli import main; main(['sample', '--max-calls', '9'])", set()),
        ("from bridgeviz import *; estimate_plays(Deal.random(1, 2), 'S', 'N')", {"numpy"}),
        (
            "from bridgeviz.cli import main\n"
            "[main([c]) for c in ('totals', 'floor', 'census', 'examples')]",
            set(),
        ),
    ],
    ids=["library", "command", "estimate", "stored"],
)
def test_only_what_is_needed_is_imported(code, needed):
    script = f"{code}\nimport sys; print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert HEAVY & set(printed.split()) == needed


def test_the_public_names_exist_and_no_others_are_made_up():
    assert all(hasattr(bridgeviz, name) for name in bridgeviz.__all__)
    assert not hasattr(bridgeviz, "estimate")


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    assert [name for name in bridgeviz.__all__ if f"`{name}" not in manual] == []


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("bridgeviz", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)
