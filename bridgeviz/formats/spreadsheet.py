"""Tables as CSV that a spreadsheet opens without changing a value."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

TEXT_MARK = "'"  # a spreadsheet's own sign for "this is text"
_EXACT_BELOW = 10**15  # spreadsheets keep 15 digits

_FORMULA = re.compile(r"\s*[=+\-@#＝＋－＠]|[\t\r\n]")
_SMALL_NUMBER = re.compile(r"0|[1-9][0-9]{0,14}")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
# Digits among the marks and words of numbers, dates and times. "1 P" is one in the afternoon.
_CONVERTIBLE = re.compile(
    rf"(?=.*\d)(?:[\d\s.,:/%$€£()'+-]|{_MONTH}|(?:[ap]m?|e|t)(?![a-z]))+|true|false",
    re.IGNORECASE | re.DOTALL,
)


def write_csv(rows: Sequence[Mapping[str, object]]) -> bytes:
    """A heading row of every key, then the rows. The byte order mark tells Excel it is UTF-8."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    if columns:
        writer.writerow(map(_cell, columns))
        writer.writerows([_cell(row.get(name)) for name in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _cell(value: object) -> object:
    if isinstance(value, float) or (isinstance(value, int) and abs(value) < _EXACT_BELOW):
        return value
    text = "" if value is None else str(value)
    if _SMALL_NUMBER.fullmatch(text):
        return int(text)
    return TEXT_MARK + text if _FORMULA.match(text) or _CONVERTIBLE.fullmatch(text) else text
