"""A damaged compile cache, a missing compiler, and an interpreter that is exiting."""

import errno
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

KERNEL = """
from bridgeviz.play.compiled import compiled

@compiled
def double(n):
    return 2 * n
"""


def python(script):
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert not done.stderr
    return done.stdout.splitlines()


@pytest.fixture
def run_afresh(tmp_path, monkeypatch):
    """Runs a compiled function as a new process would, and says whether it came from the cache."""
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    (tmp_path / "kernel.py").write_text(KERNEL)

    def run():
        spec = importlib.util.spec_from_file_location("kernel", tmp_path / "kernel.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "kernel", module)
        spec.loader.exec_module(module)
        assert module.double(21) == 42
        return bool(module.double.stats.cache_hits)

    return run


def refuse_writing(monkeypatch):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", full_disk)


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_cache_costs_one_compilation(run_afresh, tmp_path, kind, kept):
    assert not run_afresh()
    (file,) = tmp_path.rglob(f"*.{kind}")
    os.truncate(file, int(file.stat().st_size * kept))
    assert (run_afresh(), run_afresh()) == (False, True)


def test_a_cache_that_cannot_be_written_loses_nothing(run_afresh, monkeypatch):
    refuse_writing(monkeypatch)
    assert (run_afresh(), run_afresh()) == (False, False)


def test_nor_does_damage_that_cannot_be_mended(run_afresh, tmp_path, monkeypatch):
    run_afresh()
    os.truncate(next(tmp_path.rglob("*.nbi")), 0)
    refuse_writing(monkeypatch)
    assert not run_afresh()


def test_without_numba_counts_say_so_and_the_estimate_works():
    *refusals, estimate = python("""
import sys
sys.modules["numba"] = None
from bridgeviz.play.plays import Plays
assert "numpy" not in sys.modules
from bridgeviz import count_plays, estimate_plays
from bridgeviz.play.exact import NoCompiler
play = "N:AQ.2.. KT.3.. 2.A.2. 3.K..2", "NT", "W"
for ask in (lambda: count_plays(*play), Plays(*play).next_cards):
    try:
        ask()
    except NoCompiler as refusal:
        print(refusal)
print(estimate_plays(*play).count)
""")
    assert [line.startswith("An exact count needs the numba") for line in refusals] == [True, True]
    assert int(estimate) == pytest.approx(160, rel=0.03)


def test_a_count_cut_off_by_the_interpreters_exit_has_its_own_error():
    assert python("""
import threading
from bridgeviz import Deal, count_plays

def count():
    try:
        count_plays(Deal.random(0, 4), "S", "W", progress=wait_for_the_exit)
    except RuntimeError as stop:
        print(type(stop).__name__)

def wait_for_the_exit(*_):
    begun.set()
    threading.main_thread().join()

begun = threading.Event()
threading.Thread(target=count).start()
begun.wait()
""") == ["ShuttingDown"]
