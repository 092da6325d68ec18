"""`read`: the boards of a file."""

import sys
from argparse import Namespace
from pathlib import Path

from bridgeviz.commands.flags import SEAT, Commands
from bridgeviz.commands.output import print_json_list
from bridgeviz.formats.board import Board
from bridgeviz.formats.notation import LANGUAGES
from bridgeviz.formats.reader import MAX_FILE_BYTES, read_boards
from bridgeviz.table import BridgeError, quoted


def declare(commands: Commands) -> None:
    add = commands.add("read", _read, "read typed calls, PBN, LIN or a link").add_argument
    add("file", metavar="FILE", help="a file, or - for standard input")
    add("--language", default="en", help=f"of typed calls: {', '.join(LANGUAGES)} (default en)")
    add("--dealer", type=SEAT, metavar="SEAT", help="where the input names none")


def _read(args: Namespace) -> None:
    try:
        with sys.stdin.buffer if args.file == "-" else Path(args.file).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)  # enough to see that it is too big
    except OSError as error:
        why = f"Cannot open {quoted(args.file, 80)}: {error.strerror}."
        if isinstance(error, FileNotFoundError):
            why += " Calls or a link go on standard input, with - for the file."
        raise BridgeError(why) from None
    boards = read_boards(data, language=args.language, dealer=args.dealer)
    if args.json:
        print_json_list(board.as_json() for board in boards)
    else:
        print("\n\n".join(map(_describe, boards)))


def _describe(board: Board) -> str:
    facts = {
        "Board": board.board,
        "Dealer": board.dealer,
        "Deal": board.deal,
        "Calls": " ".join(board.calls),
        "Contract": board.contract,
        "Declarer": board.declarer,
        "Reading": board.reading,
        "Or else": board.other and " ".join(board.other.calls),
        "Warning": board.warning,
        "Error": board.error,
    }
    return "\n".join(f"{name:<9}{fact}" for name, fact in facts.items() if fact)
