"""Starting the command on other people's computers: ports, code pages, Ctrl-C and stray flags."""

import errno
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from bridgeviz import BridgeError
from bridgeviz.cli import main
from bridgeviz.ui.host.launch import free_port

ROOT = Path(__file__).parents[1]


@pytest.fixture
def refusing(monkeypatch):
    """Stands in for the system: ports up to the one given are refused, for the reason given."""

    def refuse(last, why):
        def create_server(where, family):
            if where[1] <= last:
                raise OSError(why, os.strerror(why))
            return socket.socket()

        monkeypatch.setattr(socket, "create_server", create_server)

    return refuse


@pytest.mark.parametrize("why", [errno.EADDRINUSE, errno.EACCES])
def test_a_busy_or_reserved_port_is_passed_over_unless_it_was_asked_for(refusing, why):
    refusing(8649, why)
    assert free_port("127.0.0.1", None) == 8650
    with pytest.raises(BridgeError, match="Port 8600 is in use or reserved"):
        free_port("127.0.0.1", 8600)


@pytest.mark.parametrize(
    ("why", "says"),
    [(errno.EACCES, "Every port from 8501 to 9500"), (errno.EADDRNOTAVAIL, "computer's own")],
)
def test_nowhere_to_listen(refusing, why, says):
    refusing(65535, why)
    with pytest.raises(BridgeError, match=says):
        free_port("127.0.0.1", None)


@pytest.mark.parametrize(("line", "kept"), [("census", "× 10²⁵"), ("count --after 4S,1C", "1♣")])
def test_redirected_output_is_utf8_whatever_the_code_page(line, kept):
    done = subprocess.run(
        [sys.executable, "-m", "bridgeviz", *line.split()],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert kept in (done.stdout + done.stderr).decode("utf-8")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("loading", ["bridgeviz.cards.deals", "streamlit"])
def test_ctrl_c_while_starting_is_quiet(loading):
    script = f"""if True:
        import runpy, signal, sys
        def press(event, args):
            if event == "import" and args[0] == {loading!r}:
                signal.raise_signal(signal.SIGINT)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.addaudithook(press)
        runpy.run_module("bridgeviz", run_name="__main__")
    """
    command = [sys.executable, "-c", script, "--no-browser", "--address", "127.0.0.1"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize("flag", ["--port 1", "--address A", "--no-browser", "--url U"])
def test_a_flag_of_the_app_before_another_command_is_refused(capsys, flag):
    assert main([*flag.split(), "count", "--top", "1C"]) == 2
    why = f"bridgeviz: {flag.split()[0]} is for the app's server, which count does not start.\n"
    assert capsys.readouterr() == ("", why)


@pytest.mark.parametrize("flag", ["--port 1", "--port=1"])
def test_a_flag_of_the_app_after_another_command_is_refused(capsys, flag):
    assert main(["count", *flag.split()]) == 2
    assert "--port is for the app's server, which count does not start" in capsys.readouterr().err


def test_a_budget_before_a_command_that_has_one_is_used(capsys):
    assert main(["--memory", "9", "totals", "--recompute"]) == 2
    assert capsys.readouterr().err.endswith("the budget is 9 MB.\n")


def test_the_hosts_budget_holds_for_every_command_that_has_one(capsys, monkeypatch):
    monkeypatch.setenv("BRIDGEVIZ_MEMORY_MB", "8")
    assert main(["floor", "--cards", "2", "--recompute"]) == 2
    assert capsys.readouterr().err.endswith("the budget is 8 MB.\n")
    monkeypatch.setenv("BRIDGEVIZ_MEMORY_MB", "lots")
    assert (main(["totals"]), main(["totals", "--recompute"])) == (0, 2)
    assert main(["totals", "--recompute", "--cards", "1", "--memory", "900"]) == 0
    assert "BRIDGEVIZ_MEMORY_MB: “lots”" in capsys.readouterr().err
