"""A board as a landscape card for a newsletter, with its ways to play against the auctions.

The letters are Pillow's own, so the card is the same on any machine. They have no suits, which
are drawn as shapes.
"""

import io
import re
from math import cos, sin, tau

from PIL import Image, ImageDraw, ImageFont

from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.bidding.calls import show
from bridgeviz.board.board import Board
from bridgeviz.board.column import STRAIN_NAMES
from bridgeviz.cards.compass import spaced
from bridgeviz.numerals import counted
from bridgeviz.play.bounds import MOST_PLAYS
from bridgeviz.seats import COLUMNS, GLYPHS, SEAT_NAMES, SUITS

_SIZE, _DOTS_PER_INCH = (1800, 1200), 300  # six inches by four
_LEFT, _RIGHT = 70, 1730
_HAND_WIDTH, _HAND_HEIGHT = 370, 262
_AUCTION_ROWS = 11

_INK, _MUTED, _RED, _BLUE = "#1d2622", "#515b56", "#bb1f2c", "#1f5aa6"
_FELT, _PANEL, _BID, _PLAY = "#14553b", "#e9e6da", "#17694a", "#9c4a06"

Outline = list[tuple[float, float]]  # in a square from -1 to 1, with y downward


def _heart(x: float, y: float, width: float, height: float) -> Outline:
    angles = [tau * step / 60 for step in range(60)]
    rises = (13 * cos(a) - 5 * cos(2 * a) - 2 * cos(3 * a) - cos(4 * a) for a in angles)
    return [
        (x + width * sin(angle) ** 3, y - height * (rise + 2.5) / 14.5)
        for angle, rise in zip(angles, rises, strict=True)
    ]


def _disc(x: float, y: float, radius: float) -> Outline:
    return [(x + radius * cos(tau * n / 30), y + radius * sin(tau * n / 30)) for n in range(30)]


_STEM: Outline = [(0.2, -0.2), (0.08, 0.55), (0.36, 1), (-0.36, 1), (-0.08, 0.55), (-0.2, -0.2)]
_SUITS: dict[str, list[Outline]] = {
    "♠": [_heart(0, -0.24, 0.9, -0.88), _STEM],
    "♥": [_heart(0, 0.06, 0.94, 1.02)],
    "♦": [[(0, -1.04), (0.8, 0), (0, 1.04), (-0.8, 0)]],
    "♣": [_disc(0, -0.56, 0.44), _disc(-0.52, 0.2, 0.44), _disc(0.52, 0.2, 0.44), _STEM],
}


def card(board: Board, plays: int | None, exact: bool, home: str | None) -> bytes:
    """The card as a PNG. `plays` is the count of `board.start`, and `home` the app's address."""
    image = Image.new("RGB", _SIZE, "white")
    question = "Are there more ways to bid a bridge hand, or to play it?"
    _write(image, (_LEFT, 125), question, 64, bold=True)
    _table(image, board)
    if board.calls:
        _auction(image, board)
    _counts(image, board, plays, exact)
    credit = f"Count your own board at {home.rstrip('/')}" if home else "Counted by bridgeviz"
    _write(image, (_LEFT, 1150), credit, 34, _MUTED)
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH))
    return file.getvalue()


def _table(image: Image.Image, board: Board) -> None:
    """The compass, with the board's particulars in its corners."""
    right = 1270 if board.calls else _RIGHT
    ImageDraw.Draw(image).rounded_rectangle((_LEFT, 175, right, 773), 24, _FELT)
    x = (_LEFT + right - _HAND_WIDTH) // 2
    places = {"N": (x, 200), "W": (x - 390, 343), "E": (x + 390, 343), "S": (x, 486)}
    for seat, place in places.items():
        _hand(image, place, board, seat)
    outcome = board.contract_in_words, *(board.result_in_words or "").split(", ")
    for top, facts in ((230, (board.name, *board.particulars)), (660, outcome)):
        for row, fact in enumerate(filter(None, facts)):
            _write(image, (100, top + 42 * row), fact, 34, "white", room=_HAND_WIDTH)


def _hand(image: Image.Image, at: tuple[int, int], board: Board, seat: str) -> None:
    (x, y), pen = at, ImageDraw.Draw(image)
    band, name = (_RED, "white") if board.is_vulnerable(seat) else (_PANEL, _INK)
    top_only = True, True, False, False
    pen.rounded_rectangle((x, y, x + _HAND_WIDTH, y + _HAND_HEIGHT), 14, "white")
    pen.rounded_rectangle((x, y, x + _HAND_WIDTH, y + 48), 14, band, corners=top_only)
    _write(image, (x + 16, y + 36), SEAT_NAMES[seat], 32, name, bold=True)
    for row, suit in enumerate(SUITS):
        ranks = spaced(board.deal.holding(seat, suit) or "-") if board.deal else ""
        baseline = y + 95 + 49 * row
        _write(image, (x + 14, baseline), GLYPHS[suit], 42)
        _write(image, (x + 56, baseline), ranks, 42, room=_HAND_WIDTH - 66)


def _auction(image: Image.Image, board: Board) -> None:
    """The calls under their seats. A very long auction loses its middle."""
    x, y = 1310, 215
    cells = [""] * COLUMNS.index(board.dealer or "N") + list(map(show, board.calls))
    rows = [cells[first : first + 4] for first in range(0, len(cells), 4)]
    if len(rows) > _AUCTION_ROWS:
        left_out = 4 * (len(rows) - _AUCTION_ROWS + 1)
        rows[_AUCTION_ROWS - 4 : -3] = [[f"... {left_out} more calls ..."]]
    for column, seat in enumerate(COLUMNS):
        _write(image, (x + 110 * column, y), SEAT_NAMES[seat], 32, _MUTED, bold=True)
    for row in rows:
        y += 50
        for column, call in enumerate(row):
            colour = {"Pass": _BID, "X": _RED, "XX": _BLUE}.get(call, _INK)
            _write(image, (x + 110 * column, y), call, 38, colour)


def _counts(image: Image.Image, board: Board, plays: int | None, exact: bool) -> None:
    """The two numbers written out one above the other, so that each is its own bar."""
    if not (plays and board.start):
        plays, label = MOST_PLAYS, "Ways to play the wildest deal, of four whole suits"
    else:
        _, trump, leader = board.start
        cards, strain = "ending" if board.is_ending else "deal", STRAIN_NAMES[trump]
        label = f"Ways to play this {cards} in {strain}, with {SEAT_NAMES[leader]} on lead"
        if not exact:
            plays, label = round(plays, 2 - len(str(plays))), f"{label} (an estimate)"
    counts = (label, plays, _PLAY), ("Ways to bid it", ALL_AUCTIONS.count, _BID)
    for y, (words, count, colour) in zip((838, 958), counts, strict=True):
        _write(image, (_LEFT, y), f"{words}: {counted(len(str(count)), 'digit')}", 34)
        _write(image, (_LEFT, y + 58), f"{count:,}", 52, colour, bold=True)
    margin = len(str(ALL_AUCTIONS.count)) - len(str(plays))
    _write(image, (_LEFT, 1092), f"The bidding wins by {margin} digits.", 48, bold=True)


def _write(
    image: Image.Image,
    at: tuple[float, int],
    text: str,
    size: float,
    colour: str = _INK,
    *,
    bold: bool = False,
    room: int = _RIGHT - _LEFT,
) -> None:
    """Writes a line from this point of its baseline, in smaller type if it needs more room."""
    runs = re.findall("[♠♥♦♣ ]|[^♠♥♦♣ ]+", text)
    font = ImageFont.load_default(size)
    # The font's own space would run a holding's cards together.
    own = dict.fromkeys(_SUITS, 0.8 * size) | {" ": 0.28 * size}
    widths = [own.get(run) or font.getlength(run) for run in runs]
    if sum(widths) > room:
        smaller = min(size - 1, size * room / sum(widths))
        _write(image, at, text, smaller, colour, bold=bold, room=room)
        return
    (x, baseline), pen = at, ImageDraw.Draw(image)
    for run, width in zip(runs, widths, strict=True):
        if run in _SUITS:
            paint = _RED if run in "♥♦" and colour == _INK else colour
            shape = _suit(run, round(0.76 * size))
            image.paste(paint, (round(x), baseline - shape.height + 1), shape)
        else:
            pen.text((x, baseline), run, colour, font, anchor="ls", stroke_width=int(bold))
        x += width


def _suit(suit: str, size: int) -> Image.Image:
    """A suit's shape, drawn large and then shrunk, which smooths its edges."""
    shape = Image.new("L", (220, 220))
    for outline in _SUITS[suit]:
        ImageDraw.Draw(shape).polygon([(110 + 100 * dx, 110 + 100 * dy) for dx, dy in outline], 255)
    return shape.resize((size, size))
