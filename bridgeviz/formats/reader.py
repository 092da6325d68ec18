"""The one way in: bytes or text of any supported kind, told apart by content."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bridgeviz import arguments
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.formats import lin, links, other_formats
from bridgeviz.formats.pbn import reader as pbn
from bridgeviz.formats.records import noting
from bridgeviz.formats.typed.notation import notation
from bridgeviz.formats.typed.reader import read_typed
from bridgeviz.seats import parse_seat

MAX_FILE_BYTES = 5 * 2**20
MAX_TYPED_CHARS = 20_000
NOTHING = (
    "Found no calls or cards. Give an auction, a deal, a PBN or LIN file, or a handviewer link."
)

_MAX_TYPED_LINES, _MAX_TYPED_WORDS = 500, 4000  # more than prose of that length has
_SPARE_BOARDS, _LEAST_CHARS_A_BOARD = 200, 45  # the shortest saved auction takes 48
# What word processors and mail programs do to text on its way here.
_UNDONE = str.maketrans("“”„\xa0\x85\u2028\f", '""" \n\n\n', "\ufeff\u200b\x1a")
# UTF-16 with no mark arrives with a NUL by each letter, and dashes, quotes and suits in halves.
_UNDONE |= str.maketrans("\x13\x14\x18\x19\x1c\x1d", "--''\"\"", "\0")
_SPLIT_GLYPH = re.compile(r"(?<=\0)([`cef])&|&([`cef])(?![^\0])")
# ftfy takes quadratic time over these two bytes. No card or call needs them.
_SLOW_BYTES = bytes.maketrans(b"\xc0\xed", b"\xc1\xec")


def read_boards(
    source: bytes | str, *, language: str = "en", dealer: str | None = None
) -> list[Board]:
    """The boards in typed text, PBN, LIN or handviewer links; BridgeError if none is sound.

    `language` is that of typed text. `dealer` applies where the input names none.

    >>> read_boards("1NT-(2S)-X")[0].calls
    ('1NT', '2S', 'X')
    """
    if not isinstance(source, str | bytes | bytearray):
        raise arguments.wrong_type(source, "source", "a file's bytes or its text")
    notation(arguments.text(language, "language"))  # a bad setting is refused whatever the format
    dealer = None if dealer in (None, "") else parse_seat(arguments.text(dealer, "dealer"))
    boards = _boards(_text(source), language, dealer)
    if all(board.error for board in boards):
        several = f"None of the {len(boards):,} boards can be read. The first: "
        raise BridgeError(f"{several if len(boards) > 1 else ''}{boards[0].error}")
    if not dealer:
        return boards
    return [board if board.dealer else replace(board, dealer=dealer) for board in boards]


def _boards(text: str, language: str, dealer: str | None) -> list[Board]:
    is_pbn = pbn.MARK.search(text)
    if is_pbn and (boards := _listed(pbn.read_pbn(text), text)):
        if lin.MARK.search(text) and lin.MARK.search(pbn.TAG_OR_COMMENT.sub("", text)):
            boards[0] = noting(boards[0], "The file also holds LIN, which must be read by itself.")
        return boards
    if why := other_formats.refusal(text):
        raise BridgeError(why)
    # A link may hold LIN, and the commentary in a LIN file may hold a link.
    is_lin = lin.MARK.search(text) and lin.MARK.search(links.QUERY.sub("", text))
    if boards := _listed(lin.read_lin(text) if is_lin else links.read_links(text), text):
        return boards
    if is_pbn:
        raise BridgeError("The file holds no deal and no auction.")
    if lin.MARK.search(text) or lin.TEXT_MARK.search(text):
        raise BridgeError("That is LIN with no deal and no calls in it.")
    return [_typed(text, language, dealer)]


def _typed(text: str, language: str, dealer: str | None) -> Board:
    if not other_formats.is_text(text):
        raise BridgeError("That is not plain text. Save the boards as a PBN or LIN file.")
    for size, most, unit in (
        (len(text), MAX_TYPED_CHARS, "characters"),
        (text.count("\n"), _MAX_TYPED_LINES, "lines"),
        (len(re.findall(r"\w+", text[:MAX_TYPED_CHARS])), _MAX_TYPED_WORDS, "words"),
    ):
        if size > most:
            raise BridgeError(
                f"That is not PBN or LIN, and typed text is limited to {most:,} {unit}."
            )
    if board := read_typed(text, language, dealer):
        return board
    raise BridgeError(links.NO_HAND if links.MARK.search(text) else NOTHING)


def _listed(boards: Iterator[Board], text: str) -> list[Board]:
    """A board costs time however little it holds, so a flood of empty ones is refused."""
    most = _SPARE_BOARDS + len(text) // _LEAST_CHARS_A_BOARD
    listed = list(islice(boards, most + 1))
    if len(listed) > most:
        raise BridgeError(f"The file has over {most:,} boards, with next to nothing in each.")
    return listed


def _text(source: bytes | bytearray | str) -> str:
    if len(source) > MAX_FILE_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_FILE_BYTES
    ):
        raise BridgeError(f"That is too large: the limit is {MAX_FILE_BYTES // 2**20} MB.")
    text = source if isinstance(source, str) else _decoded(bytes(source))
    text = _SPLIT_GLYPH.sub(lambda half: chr(0x2600 + ord(half[1] or half[2])), text)
    text = re.sub(r"\r{1,2}\n|\r", "\n", text.translate(_UNDONE))
    return re.sub(
        r"(?m)^>[> ]*|\x1b\[[0-9;]*+m", "", text
    )  # a reply's quoting, a terminal's colours


def _decoded(data: bytes) -> str:
    import ftfy  # not before now, as it is slow to import

    try:
        return ftfy.guess_bytes(data.translate(_SLOW_BYTES))[0]
    except UnicodeDecodeError:
        raise BridgeError("The file is damaged or cut short. Save it again.") from None
