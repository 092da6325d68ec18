"""The `bridgeviz` command: how it starts and ends. The work is in `commands`."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from bridgeviz.commands import auctions, boards, census, examples, plays, serve
from bridgeviz.commands.flags import Commands
from bridgeviz.commands.output import INTERRUPTED
from bridgeviz.table import BridgeError


def _parse(argv: Sequence[str] | None) -> Namespace:
    commands = Commands("Count the ways to bid and to play bridge. With no command, opens the app.")
    for module in (serve, auctions, plays, boards, examples, census):
        module.declare(commands)
    return commands.parser.parse_args(argv)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has suit glyphs


def _drop_output() -> None:
    """Python flushes once more on leaving, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        args = _parse(argv)
        args.run(args)
        sys.stdout.flush()
    except BridgeError as error:
        print(f"bridgeviz: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        _drop_output()
    except OSError as error:  # a full disk, say
        print(f"bridgeviz: {error}", file=sys.stderr)
        _drop_output()
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
