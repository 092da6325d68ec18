"""Boards from LIN, Bridge Base Online's format: a stream of key|value| pairs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bridgeviz.board.board import Board
from bridgeviz.formats.labels import contract_or_none, number_in, vulnerable_or_none
from bridgeviz.formats.played import with_play, with_result
from bridgeviz.formats.records import filled

MARK = re.compile(r"\bm[db]\|", re.IGNORECASE)
TEXT_MARK = re.compile(r"\bpg\|\||^(?:st|nt|qx|pn|vg)\|", re.MULTILINE)  # of a lesson with no board
REMARK = re.compile(r"\([^()]*\)|\{[^{}]*\}")

_SEATS = ("S", "W", "N", "E")  # the order of the hands, and of the dealer's digit
_DEALERS = dict(zip("1234", _SEATS, strict=True))
_ROOMS = {"o": "Open", "c": "Closed"}
_LONGEST_VALUE = 255  # more than any deal needs; keeps a value that is used twice cheap
# Mail programs break a long line anywhere, even inside a key.
_PAIR = re.compile(r"(?<![A-Za-z0-9])([A-Za-z])\n?([A-Za-z])\n?\|([^|]*)\|?")
_CALL = re.compile(r"[0-9](?:NT|[A-Z])|PASS|R?DBL|AP|XX|[PDRX]|[^\s!?*,.)-]", re.IGNORECASE)
_CARD = re.compile(r"[SHDC](?:10|[^\WSHDC])|[^\s!?*,.)-]", re.IGNORECASE)
_PLACE = re.compile(r"([oc]?)([0-9]{1,9})")
_RESULT = re.compile(r"([1-7](?:NT|[CDHSN]))(X{0,2})([NESW])(X{0,2})(.*)", re.IGNORECASE)


@dataclass
class _Match:
    """The header of a vugraph file: results from the first board on, open room then closed."""

    first_board: str | None = None
    results: list[str] = field(default_factory=list)

    def result(self, room: str | None, number: str | None) -> str:
        if not (room and number and self.first_board and self.first_board.isdigit()):
            return ""
        index = 2 * (int(number) - int(self.first_board)) + (1 if room == "Closed" else 0)
        return self.results[index] if 0 <= index < len(self.results) else ""


@dataclass
class _Record:
    match: _Match
    values: dict[str, str] = field(default_factory=dict)
    calls: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    claim: str = ""  # declarer's tricks in all


def split_calls(text: str) -> list[str]:
    """Calls that may be run together and explained, as in "1n(15-17)p3nppp"."""
    return _CALL.findall(REMARK.sub("", text).replace("\n", ""))


def split_cards(text: str) -> list[str]:
    """Cards that may be run together and explained, as in "SKC6{discard}S3"."""
    return _CARD.findall(REMARK.sub("", text).replace("\n", ""))


def lettered(hand: str) -> str:
    """The hand with its first S, which lessons may leave out."""
    return f"S{hand}" if re.fullmatch("(?i)[AKQJTX1-9][AKQJTX0-9HDC ]*+", hand) else hand


def stated_result(text: str) -> tuple[str | None, str | None, str]:
    """The contract, the declarer and the "-1" in a result such as "4SWx-1"."""
    found = _RESULT.match(text.strip())
    if not found:
        return None, None, ""
    return contract_or_none(found[1] + found[2] + found[4]), found[3].upper(), found[5]


def read_lin(text: str) -> Iterator[Board]:
    number_before, before = None, {"md": ""}
    for record in _records(text):
        place = _PLACE.match(record.values.get("qx", "").lower())
        room, placed = (_ROOMS.get(place[1]), place[2]) if place else (None, None)
        number = number_in(record.values["ah"]) or placed if "ah" in record.values else placed
        # The closed room may leave out the deal that the open room has just given.
        same_board = number and number == number_before
        values = before | record.values if same_board else record.values
        number_before, before = number, values
        deal = values.get("md", "")
        if not deal and not record.calls:
            continue
        contract, declarer, margin = stated_result(record.match.result(room, placed))
        board = Board(
            board=number,
            dealer=_DEALERS.get(deal[:1]),
            stated_contract=None if record.calls else contract,
            stated_declarer=None if record.calls else declarer,
            table=room,
            vulnerable=vulnerable_or_none(values.get("sv", "")),
        )
        board = with_play(filled(board, _hands(deal), record.calls), record.cards)
        # The match's result counts only if it is that of the contract which was bid.
        agrees = (contract or "").rstrip("X") == (board.final_contract or "").rstrip("X")
        yield with_result(board, record.claim or (margin if agrees else ""))


def _hands(deal: str) -> dict[str, str]:
    """The hands after the dealer's digit. A lesson hides one by writing 0."""
    hands = (lettered(hand.strip()) for hand in re.sub("^[0-4]", "", deal).split(",", 4))
    return {seat: hand for seat, hand in zip(_SEATS, hands, strict=False) if hand not in ("", "0")}


def _records(text: str) -> Iterator[_Record]:
    record = _Record(match := _Match())
    openers = {"qx", "md"}
    for pair in _PAIR.finditer(text):
        key, value = (pair[1] + pair[2]).lower(), pair[3]
        if key == "mb":
            record.calls += split_calls(value)
        elif key == "pc":
            record.cards += split_cards(value)
        elif key == "mc":
            record.claim = value
        elif key in ("ub", "up"):
            record.claim = ""
            _take_back(record.calls if key == "ub" else record.cards, value)
        elif key == "vg":
            match = _Match(number_in(",".join(value[:_LONGEST_VALUE].split(",")[3:4])))
        elif key == "rs":
            match.results = [result[:_LONGEST_VALUE] for result in value.split(",")]
        elif key in ("qx", "md", "ah", "sv"):
            value = value[:_LONGEST_VALUE].replace("\n", "").strip()
            known = record.values
            if key == "md" and "md" in known and (fuller := _revealed(known["md"], value)):
                known["md"] = fuller
                continue
            if key == "ah" and "md" not in known:
                openers.add("ah")  # this file puts the heading before the deal
            if key in openers and (key in known or (key == "qx" and "md" in known)):
                yield record
                record = _Record(match)
            record.match = match
            record.values.setdefault(key, value)
    yield record


def _take_back(made: list[str], how_many: str) -> None:
    count = int(how_many) if re.fullmatch("[0-9]{1,4}", how_many) else 1
    del made[max(0, len(made) - count) :]


def _revealed(deal: str, later: str) -> str | None:
    """Both together, if `later` keeps the dealer (its digit is 0) and shows the same deal."""
    if not later.startswith("0"):
        return None
    hands = _hands(deal)
    for seat, hand in _hands(later).items():
        fewer, more = sorted((hands.get(seat, ""), hand), key=len)
        if fewer and fewer != more and not _cards(fewer) <= _cards(more):
            return None
        hands[seat] = more
    return (deal[:1] if deal[:1] in _DEALERS else "0") + ",".join(hands.get(s, "") for s in _SEATS)


def _cards(hand: str) -> set[str]:
    suits = re.findall("([SHDC])([^SHDC]*)", hand.upper().replace("10", "T"))
    return {suit + rank for suit, ranks in suits for rank in ranks if rank != "X"}
