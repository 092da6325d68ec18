"""The page's second chart: how often the contract makes, or one of three that old links ask for."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from htpy import Node, b, p

from bridgeviz.board.board import BOOK, Board
from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import compact, counted, part
from bridgeviz.play.bounds import MOST_PLAYS, own_floor, play_bounds
from bridgeviz.play.laws import Start
from bridgeviz.scale import BRIDGE, Quantity
from bridgeviz.seats import GLYPHS, SEAT_NAMES, seat_after
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.charts.series import stems
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import Param, href, one_of
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.board.charts import by_tricks
from bridgeviz.ui.pages.board.counts import ByTricks, Counts
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.board_address import showing

CHART = Param("chart", "", one_of(("makes", "why", "rivals", "tricks")))

GAME_LEVELS = {"NT": 3, "S": 4, "H": 4, "D": 5, "C": 5}  # for a board that has none
_SMALL_ENDING = Board(deal=Deal.parse("N:AQ... 2.A.. .K.2. K.3.."))


class More(NamedTuple):
    """Some words, and the chart under them if there is one."""

    words: Node = None
    chart: Chart | None = None


def read(visit: Visit, board: Board, counts: Counts) -> More:
    """What `chart` asks for. Nothing is worked out until it does."""
    match visit[CHART]:
        case "makes":
            return _makes(
                counts.start, _level(board), play_count.ask(visit, ByTricks(counts.start))
            )
        case "why":
            return More(_why(counts.start.deal))
        case "rivals":
            return More(chart=_rivals(counts))
        case "tricks":
            return More(chart=_growth(counts.start))
    return More()


def question(board: Board) -> str:
    """The words on the button for the chart of tricks won."""
    if board.is_ending:
        return "Who wins the tricks?"
    return f"How often does {_level(board)}{GLYPHS[board.terms.trump]} make?"


def _level(board: Board) -> int:
    return board.terms.level or GAME_LEVELS[board.terms.trump]


def _makes(start: Start, level: int, status: Status) -> More:
    if status.refusal:
        return More(html.aside(f"{status.refusal} So the tricks cannot be counted here."))
    if not status.settled:
        doing = "Counting every play by its tricks. That takes about a dozen counts of the deal."
        return More(play_count.progress_bar(status, doing))
    tricks, declarer = start.deal.tricks, seat_after(start.leader, 3)
    side = "North-South" if declarer in ("N", "S") else "East-West"
    won = {n if side == "North-South" else tricks - n: ways for n, ways in status.answer.items()}
    caption = f"Tricks won by {side}, in per cent of all the legal plays."
    if tricks < 13:  # an ending has no contract to make
        needed, commonest = 0, max(won, key=won.__getitem__)
        title = f"{side} most often win {counted(commonest, 'trick')}"
    else:
        needed, contract = level + BOOK, f"{level}{GLYPHS[start.trump]} by {SEAT_NAMES[declarer]}"
        title = f"{contract} makes in {_share(won, needed)} the legal plays"
        caption += " The filled bars make the contract."
    caption += (
        " This measures legal play, not good play: every play counts once, however foolish, so it "
        "is not the chance of a result at the table."
    )
    return More(chart=Chart("tricks-won", by_tricks(title, won, tricks, needed), caption))


def _share(won: Mapping[int, int], needed: int) -> str:
    making = sum(ways for tricks, ways in won.items() if tricks >= needed)
    share = Fraction(making, sum(won.values()))
    if share in (0, 1):
        return "all" if share else "none of"
    return f"all but {part(1 - share)} of" if share > Fraction(99, 100) else f"{part(share)} of"


def _why(deal: Deal) -> Node:
    ending = html.link("a small ending", href("board", showing(_SMALL_ENDING)))
    return (
        p[
            b["Why so many? "],
            "With no need to follow suit, you could play your 13 cards in 13 × 12 × … × 1 orders, "
            "which is written 13!. So could each of the other three, which makes "
            f"13!⁴ = {compact(MOST_PLAYS)} the most that any deal allows.",
        ],
        p[
            b["Why so few? "],
            "Following suit cuts off most of those. But a player may always choose within a suit, "
            "so a holding of four cards still has 4! = 24 orders. These holdings multiply to a "
            f"floor of {compact(own_floor(deal))}. To count by eye, tap through ",
            ending,
            ".",
        ],
    )


def _rivals(counts: Counts) -> Chart:
    deal = counts.start.deal
    bars = [
        Quantity("Its own floor", own_floor(deal), "play", "bound"),
        counts.best,
        Quantity("The most that any deal allows", play_bounds(deal.tricks)[1], "play", "bound"),
        BRIDGE["deals"],
        BRIDGE["auctions"],
    ]
    bars.sort(key=lambda quantity: quantity.value)
    caption = "The floor counts only the orders of the cards within each holding."
    return Chart("play-orders", magnitudes("The auctions outnumber the play", bars), caption)


def _growth(start: Start) -> Chart:
    steps = [(str(n), ways) for n, ways in enumerate(play_count.estimate(start).by_trick, 1)]
    title = "Each trick multiplies the ways by the choices that it offers"
    caption = f"Ways to play the first 1, 2, … {counted(start.deal.tricks, 'trick')} (estimate)."
    figure = stems(title, steps, "Tricks played", "Estimated ways", topic="play")
    return Chart("tricks", figure, caption)
