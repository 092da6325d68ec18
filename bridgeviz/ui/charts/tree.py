"""Trees of calls, as SVG. Places across are percentages, so a tree fills any width."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple

from htpy import Element, Node, defs, div, g, path, rect, svg, text, tspan, use

from bridgeviz.bidding.calls import DOUBLE, PASS, REDOUBLE, Calls, show
from bridgeviz.bidding.routes import by_doubles
from bridgeviz.ui.charts.base import INK, MUTED, PAPER, RED
from bridgeviz.ui.kit.html import cached

_ROW, _HEADING, _GAP = 25, 21, 3  # px
_CARD = 12  # a call's width
_FORKS = (0.0, 20.0, 38.0)  # the left edges of the first bid, the double and the redouble
_TAIL = (56, 68.5, 81)  # and of two passes and the leaf
_BOX_COLOURS = {PASS: "#17694a", DOUBLE: "#bb1f2c", REDOUBLE: "#1f5aa6"}
_LINE_COLOURS = {PASS: "var(--bid)", DOUBLE: RED, REDOUBLE: "var(--deal)"}


class _Leaf(NamedTuple):
    """A route, cut at its forks, and how far down it ends."""

    family: str
    double: Calls
    redouble: Calls
    tail: Calls
    y: float


def call_tree(bid: str, routes: tuple[Calls, ...], taps: Sequence[Node], lit: Calls | None) -> Node:
    """The tree that fans out from a bid to numbered leaves, with a button over each."""
    leaves = list(_leaves(routes))
    height = f"{leaves[-1].y + _ROW / 2 + _GAP:.0f}"
    marked: Node = None
    if lit:
        leaf = leaves[routes.index(lit)]
        forks = _forks(leaf, leaves)
        rings = [_box(x, y, stroke=INK, stroke_width=6) for _, x, y in _cards(bid, leaf, forks)]
        marked = _stretched(height, _line(forks, INK, "6")), rings
    picture = svg(height=height, width="100%", overflow="visible", aria_hidden="true")
    return div(".call-tree")[
        picture[marked, _unlit(bid, routes, height)],
        [div(style=f"top: {leaf.y}px")[tap] for leaf, tap in zip(leaves, taps, strict=True)],
    ]


@cached  # this saves 4 ms a click
def _unlit(bid: str, routes: tuple[Calls, ...], height: str) -> Node:
    leaves = list(_leaves(routes))
    lines, cards, labels = [], set[tuple[str, float, float]](), []
    for n, leaf in enumerate(leaves):
        forks = _forks(leaf, leaves)
        colour = _LINE_COLOURS[(PASS, *leaf.double, *leaf.redouble)[-1]]
        lines.append(_line(forks, colour, "1.5"))
        cards.update(_cards(bid, leaf, forks))
        labels.append(text(x="97%", y=f"{leaf.y + 5}", fill=INK)[n + 1])
        if n == 0 or leaf.family != leaves[n - 1].family:
            place = {"x": "74%", "y": f"{leaf.y - 17}"}
            labels.append(text(place, fill=colour, font_size=16, font_weight="bold")[leaf.family])
    return g(font_size=14, text_anchor="middle")[
        defs[map(_card, sorted({call for call, _, _ in cards}))],
        _stretched(height, lines),
        [use(href=f"#call-{call}", x=f"{x}%", y=f"{y}") for call, x, y in sorted(cards)],
        labels,
    ]


def _leaves(routes: Sequence[Calls]) -> Iterator[_Leaf]:
    """The leaves from top to bottom, with room for each heading and each stack of calls."""

    def cut(route: Calls) -> tuple[Calls, Calls, Calls]:
        doubled = route.index(DOUBLE) + 1 if DOUBLE in route else 0
        redoubled = route.index(REDOUBLE) + 1 if REDOUBLE in route else doubled
        return route[:doubled], route[doubled:redoubled], route[redoubled:]

    top = 0
    for family, members in by_doubles(routes).items():
        top += _HEADING
        for (double, redouble), limb in groupby(map(cut, members), key=lambda runs: runs[:2]):
            tails = [tail for _, _, tail in limb]
            rows = max(len(tails), len(double), len(redouble))
            first = top + _ROW * (rows - len(tails) + 1) / 2
            for row, tail in enumerate(tails):
                yield _Leaf(family, double, redouble, tail, first + _ROW * row)
            top += _ROW * rows + _GAP


def _forks(leaf: _Leaf, leaves: Sequence[_Leaf]) -> tuple[float, ...]:
    """How far down a route's bid, double, redouble and tail stand: each amid its own leaves."""
    limb = [other for other in leaves if (other.family, other.double) == (leaf.family, leaf.double)]
    twig = [other for other in limb if other.redouble == leaf.redouble]
    return tuple((kin[0].y + kin[-1].y) / 2 for kin in (leaves, limb, twig, [leaf]))


def _cards(bid: str, leaf: _Leaf, forks: Sequence[float]) -> Iterator[tuple[str, float, float]]:
    """Each call of a route, and its place. The calls that lead to a fork are stacked."""
    for run, x, middle in zip(((bid,), leaf.double, leaf.redouble), _FORKS, forks, strict=False):
        for n, call in enumerate(run):
            yield call, x, middle + 23 * (n - (len(run) - 1) / 2)
    for call, x in (*zip(leaf.tail[:-1], _TAIL, strict=False), (leaf.tail[-1], _TAIL[-1])):
        yield call, x, leaf.y


def _line(forks: Sequence[float], colour: str, width: str) -> Element:
    """A route's line, which runs under its calls and curves from each fork to the next."""
    steps = f"M{2 * _CARD} {forks[0]}"
    for (x, y), (to_x, to_y) in pairwise(zip((*_FORKS, _TAIL[0]), forks, strict=True)):
        start, end = 4 * (x + _CARD), 4 * to_x
        bend = (start + end) / 2
        steps += f"H{start}C{bend} {y} {bend} {to_y} {end} {to_y}"
    return path(d=f"{steps}H{4 * _TAIL[-1]}", fill="none", stroke=colour, stroke_width=width)


def _stretched(height: str, inside: Node) -> Element:
    """A drawing that is 400 units across, whatever its width: four to each per cent."""
    return svg(viewBox=f"0 0 400 {height}", height=height, preserveAspectRatio="none")[inside]


def _box(x: float, y: float, **looks: str | int) -> Element:
    return rect(x=f"{x}%", y=f"{y - 11}", width=f"{_CARD}%", height=22, rx=4, **looks)


def _card(call: str) -> Element:
    """A call as a bidding box has it: Pass green, X red, XX blue, and a bid plain."""
    words = text(x=f"{_CARD / 2}%", y=5, font_weight=None if call == PASS else "bold")
    if colour := _BOX_COLOURS.get(call):
        return g(id=f"call-{call}", fill="#fff")[_box(0, 0, fill=colour), words[show(call)]]
    bid = words[call[0], tspan(fill=RED if call[1] in "HD" else INK)[show(call)[1:]]]
    return g(id=f"call-{call}", fill=INK)[_box(0, 0, fill=PAPER, stroke=MUTED), bid]


def limbs(shares: Mapping[str, Fraction]) -> Element:
    """A trunk that parts into a row for each call, by limbs as wide as their shares."""
    trunk = float(80 / max(shares.values()))  # so the widest limb takes 80 of its row's 100
    top, drawn = 50 * len(shares) - trunk / 2, []
    for row, (call, share) in enumerate(shares.items()):
        width = trunk * share
        end = 100 * row + 50 - width / 2
        upper = f"M0 {top:.1f}H40C220 {top:.1f} 220 {end:.1f} 400 {end:.1f}v{width:.1f}"
        top, end, colour = top + width, end + width, _LINE_COLOURS.get(call, MUTED)
        outline = f"{upper}C220 {end:.1f} 220 {top:.1f} 40 {top:.1f}H0Z"
        drawn.append(path(d=outline, fill=colour, stroke=colour, stroke_width=3))
    return _stretched(str(100 * len(shares)), drawn)
