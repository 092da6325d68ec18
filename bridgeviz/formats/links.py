"""Boards from handviewer links. A link is only ever taken apart, never fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, unquote_plus

from bridgeviz.board.board import Board
from bridgeviz.formats import lin
from bridgeviz.formats.labels import dealer_of, number_in, seat_or_none, vulnerable_or_none
from bridgeviz.formats.played import with_play, with_result
from bridgeviz.formats.records import filled
from bridgeviz.seats import SEATS

MARK = re.compile(r"https?://|www\.|handviewer|tinyurl\.com|myhand=", re.IGNORECASE)
NO_HAND = (
    "That link holds no cards or calls, and links are never fetched. Open it in a browser, save "
    "the hand as a LIN or PBN file (on BBO, the “Lin” link in My Hands) and read that file."
)

# A query may hold spaces, so it runs to the next link or the end of its line. It goes on over
# further lines that look like more of it, because mail programs break long links.
QUERY = re.compile(
    r"""
    (?: \? \w{1,20} | ^lin ) = [^"<>]*?
    (?= ["<>] | \Z | \? \w{1,20} =
      | \n (?: lin= | .{0,200}? \? \w{1,20} = )
      | \n (?! .{0,80}? \| | \S{0,80}? (?: %[0-9A-F]{2} | \w= ) | [0-9CDHSNTPXR]++ $
             | (?=.) [AKQJT0-9]? (?: [SHDC] (?: 10 | [AKQJT2-9] ) )*+ [SHDC]? $ )
    )
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_PARAMETER = re.compile(r"(?:^|[?&])(?:amp;)?(\w{1,20})=")
_HAND = re.compile(r"(?:[SHDC][AKQJTX0-9]*+){2,4}", re.IGNORECASE)
_ONLY_POINTS = {"myhand", "linurl", "linlocal"}


def read_links(text: str) -> Iterator[Board]:
    for query in QUERY.finditer(text):
        parameters = _parameters(query[0])
        # Mail scanners and search engines wrap a link inside one of their own.
        for value in list(parameters.values()):
            if "handviewer.html?" in value:
                parameters = _parameters(value.partition("handviewer.html")[2])
        yield from _boards(parameters)


def _parameters(query: str) -> dict[str, str]:
    # Not parse_qs: an explanation inside a pasted link often holds a bare "&".
    _, *parts = _PARAMETER.split(query.replace("\n", ""))
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {name.lower(): unquote_plus(value) for name, value in pairs}


def _boards(parameters: dict[str, str]) -> Iterator[Board]:
    first_words = {name: _first_word(value) for name, value in parameters.items()}
    hands = {seat: lin.lettered(first_words.get(seat.lower(), "")) for seat in SEATS}
    auction = first_words.get("a", "")
    if "lin" in parameters:
        record = parameters["lin"] if "|" in parameters["lin"] else unquote(parameters["lin"])
        boards = lin.read_lin(record)
        yield next(boards, None) or Board(error=NO_HAND)
        yield from boards
    elif any(map(_HAND.fullmatch, hands.values())) or re.match(
        r"(?i)[-p]*[1-7][cdhsn]|pp", auction
    ):
        # "a=-4se" gives a contract and its declarer in place of an auction.
        is_result = re.fullmatch(r"(?i)-[1-7](?:nt|[cdhsn])x*[nesw]x*", auction)
        contract, declarer, _ = lin.stated_result(auction[1:] if is_result else "")
        number = number_in(first_words.get("b", ""))
        board = Board(
            board=number,
            dealer=seat_or_none(first_words.get("d", "")) or dealer_of(number),
            vulnerable=vulnerable_or_none(first_words.get("v", "")),
            stated_contract=contract,
            stated_declarer=declarer,
        )
        board = filled(board, hands, [] if is_result else lin.split_calls(auction))
        board = with_play(board, lin.split_cards(first_words.get("p", "")))
        yield with_result(board, first_words.get("c", ""))
    elif _ONLY_POINTS & parameters.keys():
        yield Board(error=NO_HAND)


def _first_word(value: str) -> str:
    """A value without its explanations, or the sentence that goes on after the link."""
    return re.split(r"[\s#'\]]", lin.REMARK.sub("", value).strip(), maxsplit=1)[0].rstrip(".,;:)!")
