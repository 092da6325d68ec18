"""The `bridgeviz` command: how it starts and ends. The work is in `commands`."""

import io
import os
import sys
from collections.abc import Sequence

from bridgeviz.commands.output import INTERRUPTED, stopping_at_once
from bridgeviz.errors import BridgeError


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, and gives the exit status."""
    _prepare_streams()
    try:
        with stopping_at_once():  # the library loads here, where Ctrl-C leaves no traceback
            from bridgeviz.commands.line import parse

        args = parse(argv)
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


def _prepare_streams() -> None:
    """Makes sure that the three standard streams exist, and that the output is UTF-8."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would redirect in a code page that has no ♠ and no ⁵.
            stream.reconfigure(encoding="utf-8", errors="replace")


def _drop_output() -> None:
    """Discards what is unwritten, or Python would flush it on leaving and complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
