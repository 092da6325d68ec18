"""`bridgeviz`: start the app's server."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from bridgeviz.commands.flags import NUMBER, Commands, add_memory
from bridgeviz.commands.output import stopping_at_once

SERVER_FLAGS = {
    "port": "--port",
    "address": "--address",
    "no_browser": "--no-browser",
    "url": "--url",
}


def declare(commands: Commands) -> None:
    commands.parser.set_defaults(run=serve)
    add_server(commands.parser)


def add_server(parser: ArgumentParser) -> None:
    # No defaults here: they would let `talk` undo a flag given before it.
    add = parser.add_argument_group("server", argument_default=SUPPRESS).add_argument
    add("--port", type=NUMBER, metavar="N", help="default: the first free port from 8501")
    add("--address", metavar="A", help="where to listen (default 127.0.0.1: this computer only)")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--url", help="address of a hosted copy, for shared links")
    add_memory(parser)


def server_flags(args: Namespace) -> list[str]:
    """Those of the server's flags that were given."""
    return [flag for name, flag in SERVER_FLAGS.items() if name in args]


def serve(args: Namespace, page: str = "") -> None:
    from bridgeviz.ui.host.launch import launch

    given = vars(args)
    with stopping_at_once():  # until the server is up, and takes Ctrl-C over
        launch(
            page,
            given.get("address", "127.0.0.1"),
            given.get("port"),
            "no_browser" not in given,
            args.memory,
            given.get("url"),
        )
