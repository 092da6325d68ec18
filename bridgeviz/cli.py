"""The `bridgeviz` command: its arguments and how it ends. The work is in `commands`."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from bridgeviz import commands
from bridgeviz.bidding.auctions import BREAKDOWNS
from bridgeviz.formats.notation import LANGUAGES
from bridgeviz.numerals import parse_number
from bridgeviz.table import BridgeError, parse_seat, parse_strain


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # A script that shortened a flag would break when a like one was added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise BridgeError("".join(c if c.isprintable() else " " for c in message[:300]))


def _checked(parse: Callable[[str], object]) -> Callable[[str], object]:
    """Keeps our message, where argparse would say only "invalid value"."""

    def check(text: str) -> object:
        try:
            return parse(text)
        except BridgeError as error:
            raise argparse.ArgumentTypeError(error) from None

    return check


_NUMBER, _SEAT, _STRAIN = map(_checked, (parse_number, parse_seat, parse_strain))


def _add_server(parser: argparse.ArgumentParser) -> None:
    # No defaults here: they would let `talk` undo a flag given before it.
    add = parser.add_argument_group("server", argument_default=argparse.SUPPRESS).add_argument
    add("--port", type=_NUMBER, metavar="N", help="default: the first free port from 8501")
    add("--address", metavar="A", help="where to listen (default 127.0.0.1: this computer only)")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--memory", type=_NUMBER, metavar="MB", help="for an exact play count (default 2000)")
    add("--url", help="address of a hosted copy, for shared links")


def _add_set(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("which auctions").add_argument
    add("--top", default="7NT", metavar="BID", help="highest bid of the ladder (default 7NT)")
    add("--bids", metavar="1C,1H,2NT", help='only these bids; "" is the empty ladder')
    add("--doubling", default="redouble", help="none, double or redouble (the default)")
    add("--uncontested", action="store_true", help="only the dealer's side bids")
    add("--dealer", type=_SEAT, default="N", metavar="SEAT", help="who calls first (default N)")
    add("--after", default="", metavar="CALLS", help="opening calls, with every seat written")
    add("--contract", help="3NT (undoubled), 3NTX, 3NTXX or Pass")
    add("--min-calls", type=_NUMBER, metavar="N", help="least length, counting every pass")
    add("--max-calls", type=_NUMBER, metavar="N", help="greatest length, counting every pass")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="bridgeviz",
        description="Count the ways to bid and to play bridge. With no command, opens the app.",
    )
    parser.set_defaults(
        run=commands.serve,
        port=None,
        address="127.0.0.1",
        no_browser=False,
        memory=commands.MEMORY_MB,
        url=None,
    )
    _add_server(parser)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    _add_server(subparsers.add_parser("talk", help="open the club talk"))

    def command(
        name: str, run: Callable[[argparse.Namespace], None], does: str
    ) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(name, help=does, description=does)
        sub.set_defaults(run=run)
        sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    count = command("count", commands.count, "count auctions")
    count.add_argument("--by", choices=BREAKDOWNS, help="break the count down")
    listing = command("list", commands.listing, "list auctions in order")
    listing.add_argument("--start", type=_NUMBER, default=1, metavar="N", help="first number")
    sample = command("sample", commands.sample, "draw auctions, all equally likely")
    sample.add_argument("--seed", type=_NUMBER, metavar="S", help="repeats a draw")
    number = command("number", commands.number, "give an auction's number")
    number.add_argument("calls", nargs="+", metavar="CALLS", help="every seat written: 1C P P P")
    for sub in (listing, sample):
        sub.add_argument("-n", type=_NUMBER, default=10, metavar="K", help="how many (default 10)")
    for sub in (count, listing, sample, number):
        _add_set(sub)

    add = command("plays", commands.plays, "count the play orders of a deal").add_argument
    add("deal", nargs="+", metavar="DEAL", help="a deal or an ending, in PBN")
    add("--trump", type=_STRAIN, required=True, help="S, H, D, C or NT")
    add("--leader", type=_SEAT, required=True, metavar="SEAT", help="N, E, S or W")
    add("--memory", type=_NUMBER, default=argparse.SUPPRESS, metavar="MB", help="default 2000")
    add("--estimate", action="store_true", help="sample instead, with a 95%% interval")

    add = command("read", commands.read, "read typed calls, PBN, LIN or a link").add_argument
    add("file", metavar="FILE", help="a file, or - for standard input")
    add("--language", default="en", help=f"of typed calls: {', '.join(LANGUAGES)} (default en)")
    add("--dealer", type=_SEAT, metavar="SEAT", help="where the input names none")
    return parser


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
        args = _parser().parse_args(argv)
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
        return commands.INTERRUPTED
    return 0
