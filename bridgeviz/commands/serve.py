"""`bridgeviz`: start the app's server."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, Namespace

from bridgeviz.commands.flags import NUMBER, Commands, add_memory, checked, memory_mb
from bridgeviz.commands.output import stopping_at_once
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.ui.host import launch, settings

FLAGS = ("--port", "--address", "--no-browser", "--url", "--base-path")
_RESERVED = ("_stcore", "component", "media", "static")


def declare(commands: Commands) -> None:
    """Makes opening the app what the command does by default."""
    commands.parser.set_defaults(run=serve)
    add_server(commands.parser)


def add_server(parser: ArgumentParser) -> None:
    """Declares the server's flags."""
    # No defaults here: they would let `talk` undo a flag given before it.
    add = parser.add_argument_group("server", argument_default=SUPPRESS).add_argument
    add("--port", type=NUMBER, metavar="N", help="default: the first free port from 8501")
    add("--address", metavar="A", help="where to listen (default 127.0.0.1: this computer only)")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--url", help="address of a hosted copy, for shared links")
    add("--base-path", type=checked(_base_path), metavar="P", help="serve the app under /P/")
    add_memory(parser)


def server_flags(args: Namespace) -> list[str]:
    """Those of the server's flags that were given."""
    return [flag for flag in FLAGS if flag.removeprefix("--").replace("-", "_") in args]


def serve(args: Namespace, page: str = "") -> None:
    """Runs the app's server, and opens this page of it."""
    given = vars(args)
    address, base = given.get("address", "127.0.0.1"), given.get("base_path", "")
    port = launch.free_port(address, given.get("port"))
    os.environ[settings.MEMORY] = str(memory_mb(args))
    if given.get("url"):
        os.environ[settings.URL] = args.url
    settings.check()
    with stopping_at_once():  # until the server is up, and takes Ctrl-C over
        from bridgeviz.ui.frame import server

        launch.limit_heaps()
        launch.announce(address, port, f"{base}/{page}".lstrip("/"), "no_browser" not in given)
        server.serve(address, port, base)


def _base_path(text: str) -> str:
    path = text.strip().strip("/")
    if not re.fullmatch(r"(/[\w~+-][\w~+.-]*)*", f"/{path}" if path else "", re.ASCII):
        raise BridgeError(f"{quoted(text)} is not a path such as bridge or club/bridge.")
    if (first := path.split("/")[0]) in _RESERVED:
        raise BridgeError(f"Streamlit keeps /{first}/ for itself: choose a path such as bridge.")
    return path
