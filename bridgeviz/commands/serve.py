"""`bridgeviz` and `bridgeviz talk`: start the app's server."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from bridgeviz.commands.flags import NUMBER, Commands, add_memory


def declare(commands: Commands) -> None:
    commands.parser.set_defaults(run=serve)
    _add_server(commands.parser)
    talk = commands.add("talk", serve, "open the club talk", json=False)
    _add_server(talk)


def _add_server(parser: ArgumentParser) -> None:
    # No defaults here: they would let `talk` undo a flag given before it.
    add = parser.add_argument_group("server", argument_default=SUPPRESS).add_argument
    add("--port", type=NUMBER, metavar="N", help="default: the first free port from 8501")
    add("--address", metavar="A", help="where to listen (default 127.0.0.1: this computer only)")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--url", help="address of a hosted copy, for shared links")
    add_memory(parser)


def serve(args: Namespace) -> None:
    from bridgeviz.ui.host.launch import launch

    given = vars(args)
    launch(
        args.command or "",
        given.get("address", "127.0.0.1"),
        given.get("port"),
        "no_browser" not in given,
        args.memory,
        given.get("url"),
    )
