"""`read` and `boards`: the boards of a file, and their ways to play ranked."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import bridgeviz
from bridgeviz.board import ranking
from bridgeviz.board.board import Board
from bridgeviz.board.ranking import Row
from bridgeviz.commands.flags import SEAT, STRAIN, Commands, add_memory, memory_mb
from bridgeviz.commands.output import print_json_list, progress_bar, remark
from bridgeviz.errors import BridgeError, NoCompiler, quoted
from bridgeviz.formats.reader import MAX_FILE_BYTES, read_boards
from bridgeviz.formats.spreadsheet import write_csv
from bridgeviz.formats.typed.notation import LANGUAGES
from bridgeviz.numerals import compact
from bridgeviz.play.exact import OverBudget, count_plays
from bridgeviz.play.laws import Start
from bridgeviz.seats import GLYPHS


def declare(commands: Commands) -> None:
    _add_input(commands.add("read", _read, "read typed calls or hands, PBN, LIN or a link"))

    boards = commands.add("boards", _boards, "rank a file's boards by their ways to play")
    _add_input(boards)
    add, unstated = boards.add_argument, "where a board states no contract (default %(default)s)"
    add("--trump", type=STRAIN, default=ranking.TRUMP, help=unstated)
    add("--leader", type=SEAT, default=ranking.LEADER, metavar="SEAT", help=unstated)
    add("--csv", action="store_true", help="print CSV")
    add("--semicolon", action="store_true", help="print CSV with semicolons and decimal commas")
    add_memory(boards)


def _add_input(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a file, or - for standard input")
    add("--language", default="en", help=f"of typed text: {', '.join(LANGUAGES)} (default en)")
    add("--dealer", type=SEAT, metavar="SEAT", help="where the input names none")


def _input(args: Namespace) -> list[Board]:
    if args.file != "-" and not os.path.exists(args.file):  # noqa: PTH110, which never raises
        hint = "Calls or a link go on standard input, with - for the file."
        raise BridgeError(f"Cannot open {quoted(args.file, 80)}: there is no such file. {hint}")
    source = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if args.file == "-" else Path(args.file)
    return read_boards(source, language=args.language, dealer=args.dealer)


def _read(args: Namespace) -> None:
    boards = _input(args)
    if args.json:
        print_json_list(board.as_json() for board in boards)
    else:
        print("\n\n".join(map(_describe, boards)))


def _describe(board: Board) -> str:
    facts = {
        "Board": board.board,
        "Dealer": board.dealer,
        "Vul": board.vulnerable,
        "Deal": board.deal,
        "Calls": " ".join(board.calls),
        "Contract": board.final_contract,
        "Declarer": board.final_declarer,
        "Trumps": board.trump,
        "Leader": board.leader,
        "Play": " ".join(board.cards),
        "Result": board.result_in_words,
        "Reading": board.reading,
        "Or else": board.other and " ".join(board.other.calls),
        "Warning": board.warning,
        "Error": board.error,
    }
    return "\n".join(f"{name:<9}{fact}" for name, fact in facts.items() if fact)


def _boards(args: Namespace) -> None:
    if args.json and (args.csv or args.semicolon):
        raise BridgeError("Choose either JSON or CSV.")
    rows = _counted(ranking.rows_of(_input(args), args.trump, args.leader), memory_mb(args))
    if args.json:
        print_json_list(map(_as_json, rows))
    elif args.csv or args.semicolon:
        cells = [row.as_cells() for row in rows]
        sys.stdout.buffer.write(write_csv(cells, ";" if args.semicolon else ","))
    else:
        ways = ranking.merged(rows)
        print("\n\n".join(filter(None, (_table(ways), _extremes(ways), _remarks(rows)))))


def _counted(rows: list[Row], memory_mb: int) -> list[Row]:
    """The rows with their exact counts, or else with estimates and a remark that says why."""
    starts = ranking.starts_of(rows)
    counts: dict[Start | None, int] = {}
    refusals: dict[Start, BridgeError] = {}

    def report(_tricks: int, fraction: float) -> None:
        bar(len(counts), (len(counts) + fraction) / len(starts))

    with progress_bar(len(starts), "deals", logged=True) as bar:
        for start in starts:
            try:
                counts[start] = count_plays(*start, memory_mb=memory_mb, progress=report)
            except (OverBudget, NoCompiler) as refusal:
                report(0, 0)
                counts[start], refusals[start] = bridgeviz.estimate_plays(*start).count, refusal
    if needs := [each.needed_mb for each in refusals.values() if isinstance(each, OverBudget)]:
        most = max(needs)
        remark(f"bridgeviz: Some counts are estimates. Exact ones need up to --memory {most}.")
    elif refusals:
        remark(f"bridgeviz: {NoCompiler()}")
    return [
        row._replace(plays=counts.get(row.start), exact=row.start not in refusals) for row in rows
    ]


def _as_json(row: Row) -> dict[str, object]:
    deal, trump, leader = row.start or (None, None, None)
    number = row.auction_number
    extras = {
        "table": row.board.table,
        "contract": row.board.final_contract,
        "declarer": row.board.final_declarer,
        "auction_length": row.auction_length,
        "auction_number": str(number) if number else None,
        "warning": row.board.warning,
        "error": row.error,
    }
    return {
        "board": row.board.board,
        "deal": str(deal) if deal else None,
        "trump": trump,
        "leader": leader,
        "count": str(row.plays) if row.plays else None,
        "exact": row.exact if row.plays else None,
    } | {key: value for key, value in extras.items() if value}


def _table(rows: list[Row]) -> str:
    """The ranking as a table. A column that no board fills is left out."""
    lines = [
        {
            "Board": row.name.removeprefix("Board "),
            "Contract": row.contract,
            "Trumps": GLYPHS[row.start.trump] if row.start else "",
            "Leader": row.start.leader if row.start else "",
            "Ways to play": _plays(row),
            "Calls": " and ".join(str(n) for table in row.tables if (n := table.auction_length)),
        }
        for row in ranking.ranked(rows)
    ]
    columns = [[name, *(line[name] for line in lines)] for name in lines[0]]
    padded = [_padded(column) for column in columns if any(column[1:])]
    return "\n".join("  ".join(cells).rstrip() for cells in zip(*padded, strict=True))


def _padded(column: list[str]) -> list[str]:
    width = max(map(len, column))
    return [cell.ljust(width) for cell in column]


def _plays(row: Row) -> str:
    if not row.plays:
        return ""
    return compact(row.plays) if row.exact else f"about {compact(row.plays)} (estimate)"


def _title(row: Row) -> str:
    return f"{row.name} ({row.contract})" if row.contract else row.name


def _extremes(rows: list[Row]) -> str:
    return "\n".join(
        f"{title}: {_title(row)}, {_plays(row)}. {ranking.why(row.start.deal)}"
        for title, row in zip(("Most", "Fewest"), ranking.extremes(rows) or (), strict=False)
        if row.start
    )


def _remarks(rows: list[Row]) -> str:
    return "\n".join(
        f"{_title(row)}: {text}" for row in rows for text in (row.error, row.board.warning) if text
    )
