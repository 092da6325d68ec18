"""How often the contract makes: the plays by the tricks that they win, with the result marked."""

from fractions import Fraction

from htpy import Element, Node, div, g, h2, p, rect, section, svg, text
from htpy import line as rule

from bridgeviz.board.board import BOOK, Board
from bridgeviz.board.line import Line
from bridgeviz.numerals import counted, part
from bridgeviz.play.examples import stored_tricks
from bridgeviz.play.laws import Start
from bridgeviz.seats import GLYPHS, SEAT_NAMES, seat_after
from bridgeviz.ui.charts.base import COLOURS, INK, MUTED
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.html import Rows
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.board import words
from bridgeviz.ui.pages.board.counts import ByTricks
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.board_address import MAKES

NAME = "tricks-won"
GAME_LEVELS = {"NT": 3, "S": 4, "H": 4, "D": 5, "C": 5}  # for a board that has none
_FLOOR, _TALLEST, _HEIGHT = 158, 112, 200  # px, down from the top of the picture


def read(visit: Visit, start: Start) -> Status | None:
    """The plays by North-South's tricks, if they are stored or have been asked for."""
    if stored := stored_tricks(start):
        return Status(stored)
    return play_count.ask(visit, ByTricks(start)) if visit[MAKES] else None


def draw(line: Line, status: Status | None) -> Element:
    """The question, and its answer or the way to it."""
    board = line.board
    question = "Who wins the tricks?" if board.is_ending else f"How often does {_bid(board)} make?"
    return section(".makes", data_see="makes")[h2[question], _answer(line, status)]


def _answer(line: Line, status: Status | None) -> Node:
    if status is None:
        ask = controls.button("Count them", {MAKES: True})
        return p["Count every legal play by the tricks that it wins."], ask
    if status.refusal:
        return html.aside(f"{status.refusal} So the tricks cannot be counted here.")
    if not status.settled:
        doing = "Counting every play by its tricks. That takes about a dozen counts of the deal."
        return play_count.progress_bar(status, doing)
    board, plays = line.board, for_declarer(line.board, status)
    caption = "Each bar is a percentage of the plays."
    if board.is_ending:
        needed, commonest = 0, counted(plays.index(max(plays)), "trick")
        title = f"{_side(board)} most often win {commonest}"
    else:
        needed, declarer = BOOK + int(_bid(board)[0]), SEAT_NAMES[_declarer(board)]
        title = f"{_bid(board)} by {declarer} makes in {_share(plays, needed)} the legal plays"
        caption += " The filled ones make the contract."
    caption += " Every play counts once, however foolish, so this is not the chance of a result."
    whose = "Your line" if line.own_moves else "This table"
    picture = _bars(plays, needed, _side(board), board.result, whose)
    return figures.framed(NAME, title, picture, table(plays), caption, words.about(board))


def table(plays: tuple[int, ...]) -> Rows:
    """The exact numbers of plays, and their shares."""
    return [
        {"Tricks": won, "Plays": ways, "Share": part(Fraction(ways, sum(plays)))}
        for won, ways in enumerate(plays)
        if ways
    ]


def _bid(board: Board) -> str:
    trump, _, level = board.terms
    return f"{level or GAME_LEVELS[trump]}{GLYPHS[trump]}"


def _declarer(board: Board) -> str:
    return seat_after(board.lawful_terms.leader, 3)


def _side(board: Board) -> str:
    return "North-South" if _declarer(board) in ("N", "S") else "East-West"


def for_declarer(board: Board, status: Status | None) -> tuple[int, ...]:
    """The plays that win declarer's side each number of tricks, from none to all."""
    if not (board.deal and status and status.answer):
        return ()
    plays = tuple(status.answer.get(won, 0) for won in range(board.deal.tricks + 1))
    return plays if _side(board) == "North-South" else plays[::-1]


def _share(plays: tuple[int, ...], needed: int) -> str:
    share = Fraction(sum(plays[needed:]), sum(plays))
    if share in (0, 1):
        return "all" if share else "none of"
    return f"all but {part(1 - share)} of" if share > Fraction(99, 100) else f"{part(share)} of"


@html.cached
def _bars(plays: tuple[int, ...], needed: int, side: str, result: int | None, whose: str) -> Node:
    """A bar for each number of tricks. It is plain SVG, which costs a step nothing to redraw."""
    width, brown = 100 / len(plays), COLOURS["play"]
    marks: list[Node] = []
    for won, ways in enumerate(plays):
        x, height = f"{(won + 0.5) * width:.1f}%", round(_TALLEST * ways / max(plays))
        top, per_cent = _FLOOR - height, round(100 * ways / sum(plays))
        bar = rect(
            x=f"{(won + 0.1) * width:.1f}%",
            y=top,
            width=f"{0.8 * width:.1f}%",
            height=max(height, 1),
            fill=brown if won >= needed else "transparent",
            stroke=brown,
            stroke_width="1.5",
            data_tip=f"{counted(won, 'trick')}: {ways:,}",
        )
        marks.append(text(x=x, y=_FLOOR + 17)[str(won)])
        if ways:
            marks += [bar, text(x=x, y=top - 5)[str(per_cent) if per_cent else "<1"]]
        if won == result:
            anchor = "start" if won < 2 else "end" if won > len(plays) - 3 else "middle"
            marks.append(text(x=x, y=13, text_anchor=anchor, font_weight="700")[whose])
            marks.append(rule(x1=x, x2=x, y1=18, y2=top - 19, stroke=INK, stroke_width="2"))
    marks.append(text(x="50%", y=_HEIGHT - 5, fill=MUTED)[f"Tricks won by {side}"])
    picture = svg(width="100%", height=_HEIGHT)[
        g(text_anchor="middle", font_size=13, fill=INK)[marks]
    ]
    said = "Plays by tricks won. The figures are under “Numbers and downloads”, below."
    return div(role="img", aria_label=said)[picture]
