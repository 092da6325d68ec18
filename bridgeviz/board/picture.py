"""A column's lines drawn as a PNG, for a newsletter.

The letters are Pillow's own, so the picture is the same on any machine. They have no suits, which
are drawn as shapes.
"""

import io
import re
from collections.abc import Iterable, Iterator
from math import cos, sin, tau

from PIL import Image, ImageDraw, ImageFont

from bridgeviz.cards.compass import Line

# In pixels as drawn. The picture is then shrunk, which smooths the suits' edges.
_SHRINK = 2
_EM, _LINE_HEIGHT, _COLUMN_WIDTH, _MARGIN = 100, 122, 50, 80
_SUIT_SIZE = 76
_SUIT_WIDTH, _SPACE_WIDTH = 80, 32  # the font's own space runs a holding's cards together
_LEAST_WIDTH = 36 * _COLUMN_WIDTH
_DOTS_PER_INCH = 400  # which makes it about 62 mm wide, in 9-point type
_INK, _RED = "#111111", "#bb1f2c"
_FONT = ImageFont.load_default(_EM)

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
_SUITS: dict[str, tuple[str, list[Outline]]] = {
    "♠": (_INK, [_heart(0, -0.24, 0.9, -0.88), _STEM]),
    "♥": (_RED, [_heart(0, 0.06, 0.94, 1.02)]),
    "♦": (_RED, [[(0, -1.04), (0.8, 0), (0, 1.04), (-0.8, 0)]]),
    "♣": (_INK, [_disc(0, -0.56, 0.44), _disc(-0.52, 0.2, 0.44), _disc(0.52, 0.2, 0.44), _STEM]),
}


def png(lines: Iterable[Line]) -> bytes:
    """The lines in black and red on white, with the sentences wrapped to the diagram's width."""
    lines = list(lines)
    tabled = (line for line in lines if any(line.pieces))  # a piece lies beyond column 0
    width = max([_LEAST_WIDTH, *map(_line_width, tabled)])
    rows = [row for line in lines for row in _wrapped(line, width)]
    heights = [_LINE_HEIGHT if row.pieces else _LINE_HEIGHT // 2 for row in rows]

    image = Image.new("RGB", (width + 2 * _MARGIN, sum(heights) + 2 * _MARGIN), "white")
    pen, y = ImageDraw.Draw(image), _MARGIN
    for row, height in zip(rows, heights, strict=True):
        for column, text in row.pieces.items():
            _write(pen, _MARGIN + column * _COLUMN_WIDTH, y + _EM, text, row.is_heading)
        y += height

    file = io.BytesIO()
    image.reduce(_SHRINK).save(file, "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH))
    return file.getvalue()


def _wrapped(line: Line, width: int) -> Iterator[Line]:
    """The line in rows that fit. A number too long for one row breaks between digit groups."""
    if _line_width(line) <= width:
        yield line
        return
    row = ""
    for word in re.findall(r"[^ ]+ ?", line.pieces[0]):
        for part in re.findall(r"[^,]+,? ?", word) if _width(word) > width else [word]:
            if _width(row + part.rstrip()) > width:
                yield line._replace(pieces={0: row})
                row = ""
            row += part
    yield line._replace(pieces={0: row})


def _write(pen: ImageDraw.ImageDraw, x: float, baseline: int, text: str, is_bold: bool) -> None:
    for run in _runs(text):
        if run in _SUITS:
            colour, outlines = _SUITS[run]
            half = _SUIT_SIZE / 2
            across, down = x + _SUIT_WIDTH / 2, baseline - half + 2
            for outline in outlines:
                pen.polygon([(across + half * dx, down + half * dy) for dx, dy in outline], colour)
        else:
            pen.text((x, baseline), run, _INK, _FONT, anchor="ls", stroke_width=2 * is_bold)
        x += _width(run)


def _runs(text: str) -> list[str]:
    """Each suit and space by itself, and the words between them."""
    return re.findall("[♠♥♦♣ ]|[^♠♥♦♣ ]+", text)


def _width(text: str) -> int:
    own = dict.fromkeys(_SUITS, _SUIT_WIDTH) | {" ": _SPACE_WIDTH}
    return sum(own.get(run) or round(_FONT.getlength(run)) for run in _runs(text))


def _line_width(line: Line) -> int:
    ends = (column * _COLUMN_WIDTH + _width(text) for column, text in line.pieces.items())
    return max(ends, default=0)
