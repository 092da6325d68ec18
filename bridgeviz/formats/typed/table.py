"""A bidding table: calls in columns under the seats' names."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise

from bridgeviz.bidding.calls import PASS, Calls
from bridgeviz.errors import BridgeError
from bridgeviz.formats.records import ALL_PASS
from bridgeviz.formats.typed.seating import by_seats, by_sides, closed
from bridgeviz.formats.typed.words import Kind, Line, Word
from bridgeviz.seats import seat_after

_RULES = "\t|;,"  # what stands between cells copied from a spreadsheet or a forum


def read_table(heading: Line, rows: Sequence[Line]) -> tuple[str | None, Calls]:
    """The dealer, if the table shows it, and the calls."""
    seats = [word.text for word in heading.only(Kind.SEAT)]
    partners = seats[1:] == [seat_after(seats[0], 2)]
    if not partners and seats != [seat_after(seats[0], turn) for turn in range(4)]:
        raise BridgeError("A table's headings are four seats in clockwise order, or two partners.")
    written = [word for row in rows for word in row.only(Kind.CALL)]
    # Under two partners' headings, the opponents' bracketed calls take up no column.
    opposed = partners and any(word.bracketed for word in written)
    rows = [row._replace(words=cells) for row in rows if (cells := _cells(row, seats, opposed))]
    if not any(row.only(Kind.CALL) for row in rows):
        return None, by_sides(written)

    cells = [cell for row in rows for cell in row.words]
    columns = _columns(heading, rows, len(seats))
    placed = zip(columns or range(len(cells)), cells, strict=True)
    # Before the first call a dash is an empty cell; after it, a pass.
    seated = [
        (seats[column % len(seats)], PASS if cell.kind is Kind.DASH else cell.text)
        for column, cell in dropwhile(lambda pair: pair[1].kind is Kind.DASH, placed)
    ]
    dealer = seated[0][0] if columns or cells[0].kind is Kind.DASH else None
    if opposed:
        first = next(n for n, word in enumerate(written) if not word.bracketed)
        earlier = len(by_sides(written[: first + 1])) - 1
        return dealer and seat_after(dealer, -earlier), by_sides(written)
    dashes = next(n for n, cell in enumerate(reversed(cells)) if cell.kind is Kind.CALL)
    calls = by_seats(seated)
    if dashes and (ALL_PASS in calls or calls[-4:] == (PASS,) * 4):
        calls = (*by_seats(seated[:-dashes]), ALL_PASS)  # some only fill the last row
    return dealer, closed(calls) if partners else calls


def _cells(row: Line, seats: list[str], opposed: bool) -> list[Word]:
    cells = [word for word in row.only(Kind.CALL, Kind.DASH) if not (opposed and word.bracketed)]
    calls = [cell for cell in cells if cell.kind is Kind.CALL]
    if not calls and any(len(cell.text) > 2 for cell in cells):
        return []  # a ruled line
    # More cells than columns means that the dashes only part the calls.
    return calls if len(cells) > len(seats) and cells[0].kind is Kind.CALL else cells


def _columns(heading: Line, rows: Sequence[Line], width: int) -> Sequence[int]:
    """Each cell's column, counting on round the table; nothing if the layout is lost."""
    count = sum(len(row.words) for row in rows)
    places = [_places(row, heading) for row in rows]
    if all(places) and any(right - left > 1 for row in places for left, right in pairwise(row)):
        return [column for row in places for column in row]  # blank cells are passes
    if len(rows) == 1:
        start = places[0][0] if places[0] and count < width else 0
    elif count == len(rows) > 2 or not heading.text:
        return []  # one cell to a line, as web pages paste, and the empty ones gone
    else:
        start = max(0, width - len(rows[0].words))  # a short first row ends at the last column
        for row in rows[1:-1]:
            if len(row.words) % width:
                raise BridgeError(f"Line {row.number} does not have one call for each heading.")
    return range(start, start + count)


def _places(row: Line, heading: Line) -> list[int]:
    """The column that each cell stands in, if all of them plainly stand in one."""
    seats = heading.only(Kind.SEAT)
    rule = next((mark for mark in _RULES if mark in heading.text), None)
    if len(row.words) > len(seats) or not heading.text:
        return []

    def is_under(cell: Word, seat: Word) -> bool:
        if rule:
            return row.text.count(rule, 0, cell.start) == heading.text.count(rule, 0, seat.start)
        return cell.start < seat.end and seat.start < cell.end

    under = [[n for n, seat in enumerate(seats) if is_under(cell, seat)] for cell in row.words]
    places = [columns[0] for columns in under if len(columns) == 1]
    return places if len(set(places)) == len(row.words) else []
