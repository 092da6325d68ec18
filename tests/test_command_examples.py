"""Every command that the manual shows with its output gives that output."""

import io
import re
import shlex
import sys
from pathlib import Path

import pytest

from bridgeviz.cli import main
from bridgeviz.commands.line import parse

MANUAL = (Path(__file__).parents[1] / "docs/commands.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r'^\$ (?:echo "(.*)" \| )?bridgeviz (.*)\n((?:[^$`].*\n)*)', MANUAL, re.M)


def test_no_example_is_missed():
    assert len(EXAMPLES) == MANUAL.count("\n$ ")


@pytest.mark.parametrize(("piped", "line", "shown"), EXAMPLES, ids=[row[1] for row in EXAMPLES])
def test_an_example(capsys, monkeypatch, piped, line, shown):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
    assert main(shlex.split(line)) == 0
    assert capsys.readouterr().out == shown


def test_every_command_and_flag_is_in_the_manual(capsys):
    def usage(*command):
        with pytest.raises(SystemExit):
            parse([*command, "--help"])
        return capsys.readouterr().out

    commands = re.findall(r"^    (\w+) ", usage(), re.M)
    flags = {flag for name in commands for flag in re.findall(r"--[a-z-]*[a-z]", usage(name))}
    assert "totals" in commands and "--recompute" in flags
    assert [name for name in commands if f"`{name}`" not in MANUAL] == []
    assert sorted(flag for flag in flags if flag not in MANUAL) == []
