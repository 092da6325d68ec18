"""The whole command line: every command's declaration, put together."""

from argparse import Namespace
from collections.abc import Sequence

from bridgeviz import __version__
from bridgeviz.commands import auctions, boards, census, examples, plays, serve, talk, totals
from bridgeviz.commands.flags import Commands


def parse(argv: Sequence[str] | None) -> Namespace:
    """The flags of a command line, with the function that does its work as `run`."""
    commands = Commands("Count the ways to bid and to play bridge. With no command, opens the app.")
    parser = commands.parser
    parser.add_argument("--version", action="version", version=f"bridgeviz {__version__}")
    for module in (serve, talk, auctions, plays, boards, totals, census, examples):
        module.declare(commands)
    args, unknown = parser.parse_known_args(argv)
    given = serve.server_flags(args) + [word.partition("=")[0] for word in unknown]
    stray = [flag for flag in given if flag in serve.FLAGS and args.command not in (None, "talk")]
    if stray:
        parser.error(f"{stray[0]} is for the app's server, which {args.command} does not start.")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return args
