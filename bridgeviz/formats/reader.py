"""The one way in: bytes or text of any supported kind, told apart by content."""

import codecs
import re
from dataclasses import replace

from bridgeviz.formats import lin, links, pbn
from bridgeviz.formats.board import Board
from bridgeviz.formats.notation import notation
from bridgeviz.formats.typed import NOTHING, read_typed
from bridgeviz.table import BridgeError, parse_seat

MAX_FILE_BYTES = 5 * 2**20
MAX_TYPED_CHARS = 20_000

# What word processors and mail programs do to text on its way here.
_UNDONE = str.maketrans("“”„\xa0\x85\u2028\f", '""" \n\n\n', "\ufeff\u200b\x1a")


def read_boards(
    source: bytes | str, *, language: str = "en", dealer: str | None = None
) -> list[Board]:
    """The boards in typed calls, PBN, LIN or handviewer links; BridgeError if none is sound.

    `language` is that of typed calls. `dealer` applies where the input names none.

    >>> read_boards("1NT-(2S)-X")[0].calls
    ('1NT', '2S', 'X')
    """
    notation(language)  # a bad setting is refused whatever the format
    dealer = parse_seat(dealer) if dealer else None
    boards = _boards(_text(source), language, dealer)
    if not boards:
        raise BridgeError("The file holds no deal and no auction.")
    if all(board.error for board in boards):
        several = f"None of the {len(boards):,} boards can be read. The first: "
        raise BridgeError(f"{several if len(boards) > 1 else ''}{boards[0].error}")
    return [board if board.dealer else replace(board, dealer=dealer) for board in boards]


def _boards(text: str, language: str, dealer: str | None) -> list[Board]:
    if pbn.MARK.search(text) and (boards := list(pbn.read_pbn(text))):
        return boards
    # A link may hold LIN, and the commentary in a LIN file may hold a link.
    if not lin.MARK.search(links.QUERY.sub("", text)) and (boards := list(links.read_links(text))):
        return boards
    if lin.MARK.search(text) or pbn.MARK.search(text):
        return list(lin.read_lin(text))
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BridgeError("That is not plain text. Save the boards as a PBN or LIN file.")
    if len(text) > MAX_TYPED_CHARS:
        raise BridgeError(
            f"That is not PBN or LIN, and typed text is limited to {MAX_TYPED_CHARS:,} characters."
        )
    try:
        return [read_typed(text, language, dealer)]
    except BridgeError as fault:
        if str(fault) == NOTHING and links.MARK.search(text):
            raise BridgeError(links.NO_HAND) from None
        raise


def _text(source: bytes | str) -> str:
    if len(source) > MAX_FILE_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_FILE_BYTES
    ):
        raise BridgeError(f"That is too large: the limit is {MAX_FILE_BYTES // 2**20} MB.")
    text = source if isinstance(source, str) else _decoded(source)
    text = re.sub(r"\r{0,2}\n|\r", "\n", text).translate(_UNDONE)
    text = re.sub(r"(?m)^>[> ]*", "", text)  # quoted in a reply
    double_spaced = "\n" not in text.strip().replace("\n\n", "")
    return text.replace("\n\n", "\n") if double_spaced and pbn.MARK.search(text) else text


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data[:2].count(0) == 1:  # UTF-16 with no mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # Latin-1, with Windows' dashes and quotes
