"""In what share of all the legal plays does the contract make?"""

from collections.abc import Mapping
from fractions import Fraction

from htpy import Node, p

from bridgeviz.numerals import counted, part
from bridgeviz.play import laws
from bridgeviz.play.laws import Start
from bridgeviz.seats import GLYPHS, SEAT_NAMES, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.plays.charts import by_tricks
from bridgeviz.ui.pages.plays.questions import ByTricks
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.params import LEVEL

_BOOK = 6  # the tricks before those that a bid names
_GAME = {"NT": 3, "S": 4, "H": 4, "D": 5, "C": 5}  # the level, unless the address has one


def question(visit: Visit, start: Start) -> str:
    if start.deal.tricks < 13:
        return "Who wins the tricks?"
    return f"How often does {_level(visit, start)}{GLYPHS[start.trump]} make?"


def show(visit: Visit, start: Start) -> Node:
    """An ending has no contract to make, so it gets the chart alone."""
    status = play_count.ask(visit, ByTricks(laws.start(*start)))
    if status.refusal:
        return html.aside(f"{status.refusal} So the tricks cannot be counted here.")
    if not status.settled:
        doing = "Counting every play by its tricks. That takes about a dozen counts of the deal."
        return play_count.progress_bar(status, doing)
    tricks, declarer = start.deal.tricks, seat_after(start.leader, 3)
    side = "North-South" if declarer in ("N", "S") else "East-West"
    won = {n if side == "North-South" else tricks - n: ways for n, ways in status.answer.items()}
    caution = p[
        "This measures legal play, not good play. Every legal play counts once, however foolish, "
        "so it is not the chance of a result at the table."
    ]
    title = f"Tricks won by {side}, in per cent of all the legal plays"
    if tricks < 13:
        return caution, chart(visit, by_tricks(title, won, tricks, 0), "tricks-won")
    level = _level(visit, start)
    contract = f"{level}{GLYPHS[start.trump]} by {SEAT_NAMES[declarer]}"
    levels = [controls.button(str(n), {LEVEL: n}, n == level) for n in range(1, 8)]
    note = f"The filled bars, from {counted(level + _BOOK, 'trick')} up, make {contract}."
    return (
        p(".headline")[f"{contract} makes in {_share(won, level + _BOOK)} the legal plays"],
        caution,
        controls.titled("The contract's level", levels, "joined"),
        chart(visit, by_tricks(title, won, tricks, level + _BOOK), "tricks-won", note, note),
    )


def _level(visit: Visit, start: Start) -> int:
    return visit[LEVEL] or _GAME[start.trump]


def _share(won: Mapping[int, int], needed: int) -> str:
    making = sum(ways for tricks, ways in won.items() if tricks >= needed)
    share = Fraction(making, sum(won.values()))
    if share in (0, 1):
        return "all" if share else "none of"
    return f"all but {part(1 - share)} of" if share > Fraction(99, 100) else f"{part(share)} of"
