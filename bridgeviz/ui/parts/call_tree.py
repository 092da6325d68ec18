"""The tree of the calls that can follow a bid, with its routes to the next bid or its endings.

It is drawn downwards, as a phone and a saved picture have it. Where there is the width,
call_tree.css turns it across, and turns each `.upright` part back.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from htpy import Element, Node, div, g, path, rect, svg, text, tspan

from bridgeviz.bidding.calls import DOUBLE, PASS, REDOUBLE, Calls, show
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.bidding.routes import FAMILIES, Links, doubles_in, links
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.charts.base import COLOURS, INK, MUTED, PAPER, RED
from bridgeviz.ui.kit.html import cached

_WIDTH, _MARGIN = 480, 60  # of the picture, and for the names of the seats
_LANE, _TURN = 103, 108  # the width and the height of a call's cell
_CARD_COLOURS = {PASS: "#17694a", DOUBLE: "#bb1f2c", REDOUBLE: "#1f5aa6"}
_RUN_COLOURS = (COLOURS["bid"], RED, COLOURS["deal"])  # undoubled, doubled and redoubled
_RED_ON_INK = "light-dark(#ff9d9d, #b01c28)"


def call_tree(
    rules: Rules = FULL_GAME,
    low: str = "1C",
    high: str = "1D",
    *,
    seat: str = "N",
    lit: Calls | None = None,
    buttons: Sequence[Node] = (),
) -> Element:
    """The routes from `seat`'s bid `low` to the bid `high`, or with no `high` the endings.

    `lit` is a route or ending as `links` has it, and `buttons` lie over them in order. Each of the
    `FAMILIES` is a group with that class, for a slide to uncover.
    """
    pieces = links(rules)
    lanes = _lanes(pieces)
    turns = max(map(len, lanes)) + 1
    marks = _seats(seat, turns), _calls(pieces, low, high, lit)
    picture = svg(viewBox=f"0 0 {_WIDTH} {turns * _TURN}", height=turns * _TURN)[
        g(font_size=22, text_anchor="middle")[marks]
    ]
    cells = [
        div(style=f"grid-area:{len(calls) + 1}/{lanes[calls] + 2}")[button]
        for calls, button in zip(_numbers(pieces, high), buttons, strict=False)
    ]
    what = f"routes from {show(low)} to {show(high)}" if high else f"endings after {show(low)}"
    whole = div[div(role="img", aria_label=f"A tree of the {what}")[picture], div(".cells")[cells]]
    size = f"--turns:{turns};--lanes:{max(lanes.values()) + 1}"
    return div(".call-tree", style=size)[div[whole]]


def _lanes(pieces: Links) -> dict[Calls, int]:
    """The lane of each call, by the calls up to it. A pass keeps to the lane that it is in."""
    nodes = {ending[:turn] for ending in pieces.endings for turn in range(len(ending))}
    lanes = {Calls(): 0}
    for before, calls in pairwise(sorted(nodes)):  # "P" sorts before "X"
        lanes[calls] = lanes[before] + (calls[:-1] != before)
    return lanes


def _numbers(pieces: Links, high: str) -> dict[Calls, int]:
    """The numbers, by the calls that they hang from. An ending's last pass is on its tag."""
    leaves = pieces.routes if high else [ending[:-1] for ending in pieces.endings]
    return {calls: number for number, calls in enumerate(leaves, 1)}


@cached
def _seats(first: str, turns: int) -> Iterator[Node]:
    """A row for each turn, with the name of its seat."""
    for turn in range(turns):
        if turn % 2 == 0:
            yield rect(y=str(turn * _TURN), width=_WIDTH, height=_TURN, rx=8, fill="var(--panel)")
        name = text(".upright", fill=MUTED, font_size=20)[SEAT_NAMES[seat_after(first, turn)]]
        yield g(transform=f"translate(33 {turn * _TURN + 36})")[name]


@cached
def _calls(pieces: Links, low: str, high: str, lit: Calls | None) -> Iterator[Node]:
    """Each call with the line that leads to it, and the tag of its route or ending."""
    lanes, numbers = _lanes(pieces), _numbers(pieces, high)
    last = lit if high or lit is None else lit[:-1]
    on_the_way = [calls for calls in lanes if last is not None and calls == last[: len(calls)]]

    def place(calls: Calls) -> tuple[int, int]:
        return _MARGIN + lanes[calls] * _LANE + 16, len(calls) * _TURN + 23

    def line(calls: Calls) -> str:
        (x, y), (to_x, to_y) = place(calls[:-1]), place(calls)
        return f"M{x} {y}V{to_y}" if x == to_x else f"M{x} {y}H{to_x - 16}q16 0 16 16V{to_y}"

    def lines(nodes: Iterable[Calls], colour: str, width: int) -> Node:
        return path(d="".join(map(line, nodes)), fill="none", stroke=colour, stroke_width=width)

    def call(calls: Calls) -> Node:
        x, y = place(calls)
        card = _card(calls[-1] if calls else low, calls in on_the_way)
        tag = calls in numbers and _tag(high, numbers[calls], doubles_in(calls), calls == last)
        return g(transform=f"translate({x} {y})")[g(".upright")[tag, card]]

    # A family's lines run under the cards of the one that it branches from.
    for doubles, family in reversed(list(enumerate(FAMILIES))):
        nodes = [calls for calls in lanes if doubles_in(calls) == doubles]
        yield g(class_=family)[
            lines(nodes, COLOURS["other"], 2),
            lines((calls for calls in nodes if calls[-1:] == (PASS,)), _RUN_COLOURS[doubles], 7),
            lines((calls for calls in nodes if calls in on_the_way), INK, 7),
            map(call, nodes),
        ]


@cached
def _card(call: str, is_lit: bool) -> Node:
    """A call as a bidding box has it: Pass green, X red, XX blue, and a bid plain."""
    colour = _CARD_COLOURS.get(call)
    ring = {"stroke": INK if is_lit else colour or MUTED, "stroke-width": 5 if is_lit else 1}
    return g(class_=["call", {"lit": is_lit}])[
        rect(ring, x=-12, y=-20, width=74, height=40, rx=8, fill=colour or PAPER),
        text(x=25, y=8, fill="#fff" if colour else INK)[_bold(call, RED)],
    ]


def _tag(high: str, number: int, doubles: int, is_lit: bool) -> Element:
    """The call that makes a route or an ending, with its number. It hangs from a card."""
    words, red = (PAPER, _RED_ON_INK) if is_lit else (INK, RED)
    label = _bold(high, red) if high else show(PASS), f" · {number}"
    size = 20 if high and not high.endswith("NT") else 18
    return g(class_=["tag", {"lit": is_lit}])[
        _pill(doubles, is_lit), text(x=51, y=55, fill=words, font_size=size)[label]
    ]


@cached
def _pill(doubles: int, is_lit: bool) -> Node:
    edge, fill = (INK, INK) if is_lit else (_RUN_COLOURS[doubles], PAPER)
    return (
        path(d="M46 0v30", stroke=edge, stroke_width=7 if is_lit else 2),
        rect(x=9, y=28, width=84, height=40, rx=18, fill=fill, stroke=edge, stroke_width=2),
    )


@cached
def _bold(call: str, red: str) -> Node:
    name = show(call)
    parts = [name[0], tspan(fill=red)[name[1]]] if name.endswith(("♥", "♦")) else name
    return tspan(font_weight="bold")[parts]
