"""What the commands' declarations share: the parser, and the kinds of value that a flag takes."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any, NoReturn

from bridgeviz.errors import BridgeError
from bridgeviz.numerals import parse_number
from bridgeviz.seats import parse_seat, parse_strain
from bridgeviz.ui.host import settings

MEMORY_MB = 2000

Run = Callable[[Namespace], None]


class Parser(ArgumentParser):
    """A parser that raises a complaint as one line, in place of printing the usage and exiting."""

    def __init__(self, **settings: Any) -> None:
        # A script that shortened a flag would break when a like one was added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise BridgeError("".join(c if c.isprintable() else " " for c in message[:300]))


class Commands:
    """The `bridgeviz` parser, and the commands that are added to it."""

    def __init__(self, description: str) -> None:
        self.parser = Parser(prog="bridgeviz", description=description)
        self._commands = self.parser.add_subparsers(dest="command", metavar="COMMAND")

    def add(self, name: str, run: Run, does: str) -> ArgumentParser:
        """A new command, which calls `run` with its flags. Gives its parser, to add them to."""
        command = self._commands.add_parser(name, help=does, description=does)
        command.set_defaults(run=run)
        command.add_argument("--json", action="store_true", help="print JSON")
        return command


def checked(parse: Callable[[str], object]) -> Callable[[str], object]:
    """Makes a parser into a flag's type that keeps our message, in place of "invalid value"."""

    def check(text: str) -> object:
        try:
            return parse(text)
        except BridgeError as error:
            raise ArgumentTypeError(error) from None

    return check


NUMBER, SEAT, STRAIN = map(checked, (parse_number, parse_seat, parse_strain))


def add_memory(parser: ArgumentParser) -> None:
    """Adds --memory to a command that counts exactly."""
    # No default here: it would undo a --memory given before the command's name.
    does = f"for an exact count (default: {settings.MEMORY}, or else {MEMORY_MB})"
    parser.add_argument("--memory", type=NUMBER, default=SUPPRESS, metavar="MB", help=does)


def memory_mb(args: Namespace) -> int:
    """The budget of one exact count: --memory, or else the host's, or else the default."""
    return args.memory if "memory" in args else settings.memory_mb(MEMORY_MB)
