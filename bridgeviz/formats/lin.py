"""Boards from LIN, Bridge Base Online's format: a stream of key|value| pairs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bridgeviz.formats.board import Board
from bridgeviz.formats.records import contract_or_none, filled, number_in

MARK = re.compile(r"\bm[db]\|", re.IGNORECASE)

_SEATS = ("S", "W", "N", "E")  # the order of the hands, and of the dealer's digit
_DEALERS = dict(zip("1234", _SEATS, strict=True))
_ROOMS = {"o": "Open", "c": "Closed"}
_LONGEST_VALUE = 255  # more than any deal needs; keeps a value that is used twice cheap
# Mail programs break a long line anywhere, even inside a key.
_PAIR = re.compile(r"(?<![A-Za-z0-9])([A-Za-z])\n?([A-Za-z])\n?\|([^|]*)\|?")
REMARK = re.compile(r"\([^()]*\)|\{[^{}]*\}")
_CALL = re.compile(r"[0-9](?:NT|[A-Z])|PASS|R?DBL|AP|XX|[PDRX]|[^\s!?*,.)-]", re.IGNORECASE)
_RESULT = re.compile(r"([1-7](?:NT|[CDHSN]))(X{0,2})([NESW])(X{0,2})", re.IGNORECASE)


@dataclass
class _Record:
    values: dict[str, str] = field(default_factory=dict)
    calls: list[str] = field(default_factory=list)
    result: str = ""


def split_calls(text: str) -> list[str]:
    """Calls that may be run together and explained, as in "1n(15-17)p3nppp"."""
    return _CALL.findall(REMARK.sub("", text).replace("\n", ""))


def stated_result(text: str) -> tuple[str | None, str | None]:
    """The contract and declarer in a result such as "4SWx-1"."""
    found = _RESULT.match(text.strip())
    if not found:
        return None, None
    return contract_or_none(found[1] + found[2] + found[4]), found[3].upper()


def read_lin(text: str) -> Iterator[Board]:
    number_before, deal_before = None, ""
    for record in _records(text):
        room, number = _place(record.values.get("qx", ""))
        number = number_in(record.values.get("ah", "")) or number
        # The closed room may leave out the deal that the open room has just given.
        same_board = number and number == number_before
        deal = record.values.get("md", deal_before if same_board else "")
        number_before, deal_before = number, deal
        if not deal and not record.calls:
            continue
        contract, declarer = stated_result("" if record.calls else record.result)
        board = Board(
            board=number,
            dealer=_DEALERS.get(deal[:1]),
            stated_contract=contract,
            stated_declarer=declarer,
            table=room,
        )
        hands = deal.lstrip("01234").split(",")
        yield filled(board, dict(zip(_SEATS, hands, strict=False)), record.calls)


def _place(label: str) -> tuple[str | None, str | None]:
    """The room and board number in a label such as "o12"."""
    found = re.match(r"([oc]?)([0-9]{1,9})", label.lower())
    return (_ROOMS.get(found[1]), found[2]) if found else (None, None)


def _records(text: str) -> Iterator[_Record]:
    record, match = _Record(), _Match()
    openers = {"qx", "md"}
    for pair in _PAIR.finditer(text):
        key, value = (pair[1] + pair[2]).lower(), pair[3]
        if key == "ah" and "md" not in record.values:
            openers.add("ah")  # this file puts the heading before the deal
        if key in openers and (key in record.values or (key == "qx" and "md" in record.values)):
            yield record
            record = _Record()
        if key == "mb":
            record.calls += split_calls(value)
        elif key in ("qx", "md", "ah"):
            record.values.setdefault(key, value[:_LONGEST_VALUE].replace("\n", "").strip())
            record.result = match.result(record.values.get("qx", ""))
        elif key == "vg":
            match = _Match(number_in(",".join(value.split(",")[3:4])))
        elif key == "rs":
            match.results = [result[:_LONGEST_VALUE] for result in value.split(",")]
    yield record


@dataclass
class _Match:
    """The header of a vugraph file: results from the first board on, open room then closed."""

    first_board: str | None = None
    results: list[str] = field(default_factory=list)

    def result(self, label: str) -> str:
        room, number = _place(label)
        if not (room and number and self.first_board and self.first_board.isdigit()):
            return ""
        index = 2 * (int(number) - int(self.first_board)) + (room == "Closed")
        return self.results[index] if 0 <= index < len(self.results) else ""
