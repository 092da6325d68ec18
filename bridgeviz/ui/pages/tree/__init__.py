"""Every route from one bid to the next, and the tree of whole auctions."""

from typing import NamedTuple

from htpy import Node, b, div, p

from bridgeviz.bidding.calls import Calls, parse_bid, show, show_calls
from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import Rules
from bridgeviz.bidding.routes import by_doubles, links
from bridgeviz.numerals import counted, parse_number
from bridgeviz.seats import seat_after
from bridgeviz.ui.charts.tree import call_tree
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import Param
from bridgeviz.ui.kit.page import Page, csv_downloads
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.tree import branches
from bridgeviz.ui.parts import diagrams, ladder_picker, params

FROM: Param[str | None] = Param("from", None, parse_bid)
TO: Param[str | None] = Param("to", None, parse_bid)
ROUTE: Param[int | None] = Param("route", None, parse_number)  # the routes, and then the endings


class Tree(NamedTuple):
    """What the page shows."""

    rules: Rules
    dealer: str
    low: str  # the bid at the root: none, on a ladder with no bids
    high: str  # the bid at the leaves: none, in the tree of endings
    leaves: dict[int, Calls]  # the calls after the root, by their values of `route`
    picked: int | None
    opened: branches.Opened


def read(visit: Visit) -> Tree:
    rules = params.rules(visit)
    low = _one_of(visit, FROM, rules.bids[:-1] or rules.bids, "on the ladder with a bid above it")
    high = _one_of(visit, TO, _above(low, rules), "on the ladder above the first bid")
    routes = {n: (*route, high) for n, route in enumerate(links(rules).routes, 1) if high}
    endings = dict(enumerate(links(rules).endings, len(routes) + 1))
    if low and visit[ROUTE] not in (None, *routes, *endings):
        has = f"{counted(len(routes), 'route')} and {counted(len(endings), 'ending')}"
        visit.overrule(ROUTE, f"This tree has {has}.")
    high, leaves = ("", endings) if visit[ROUTE] in endings or not high else (high, routes)
    opened = branches.read(visit, rules)
    return Tree(rules, visit[params.DEALER], low, high, leaves, visit[ROUTE], opened)


def _above(low: str, rules: Rules) -> Calls:
    return rules.bids[rules.bids.index(low) + 1 :] if low else ()


def _one_of(visit: Visit, param: Param[str | None], bids: Calls, what: str) -> str:
    """The bid that a setting names if it is one of these, or else the first of them."""
    if (bid := visit[param]) and bid not in bids:
        visit.overrule(param, f"{show(bid)} is not {what}.")
    return visit[param] or next(iter(bids), "")


def draw(tree: Tree) -> Node:
    ladder = ladder_picker.ladder_fold(tree.rules, tree.dealer)
    return (
        _answer(tree.rules),
        div(".fan")[ladder, tree.low and [_figure(tree), _picked(tree), _choices(tree)]],
        branches.draw(tree.opened, tree.dealer),
    )


def _answer(rules: Rules) -> Node:
    starts, routes, endings = links(rules)
    if len(rules.bids) > 1:
        doubles = ("", " and a double", ", a double and a redouble")[len(by_doubles(routes)) - 1]
        return html.answer(
            f"{counted(len(routes), 'route')} from one bid to the next",
            f"Between two bids there can only be passes{doubles}. A bid can also be skipped, which "
            f"makes {factor(rules)} choices. So each bid multiplies the auctions by ",
            [b[f"about {factor(rules)}"], "."],
        )
    if rules.bids:
        return html.answer(
            f"One bid, {counted(len(endings), 'ending')}",
            f"A route joins two bids, and this ladder has only {show(rules.bids[0])}. That leaves "
            f"{len(starts)} starts × {counted(len(endings), 'ending')}, and the pass-out.",
        )
    return html.answer("No bids, one auction", "With nothing to bid, all four players pass.")


def _figure(tree: Tree) -> Node:
    routes = tuple(tree.leaves.values())
    families = by_doubles(routes)
    title = counted(len(tree.leaves), "route" if tree.high else "ending")
    if len(families) > 1:
        title = f"{' + '.join(str(len(family)) for family in families.values())} = {title}"
    low = show(tree.low)
    title += f" from {low} to {show(tree.high)}" if tree.high else f" if {low} is the last bid"
    named = _names(tree).items()
    taps = [controls.button(None, {ROUTE: n}, n == tree.picked, label=name) for n, name in named]
    picture = call_tree(tree.low, routes, taps, tree.leaves.get(tree.picked or 0))
    caption = "Read from left to right, and down each stack of calls." if len(families) > 1 else ""
    showing = f"Showing {ladder_picker.describe(tree.rules)}"
    return figures.framed("tree", title, picture, _table(tree), caption, showing)


def _names(tree: Tree) -> dict[int | None, str]:
    """Each leaf's number and calls, by its value of `route`."""
    numbered = enumerate(tree.leaves.items(), 1)
    return {route: f"{n}. {show_calls((tree.low, *calls))}" for n, (route, calls) in numbered}


def _picked(tree: Tree) -> Node:
    """The menu of leaves, and the picked one as it would be bid."""
    can_be_unpicked = 1 in tree.leaves  # with no `route`, the page shows the tree that starts at 1
    names = ({None: "Choose, or tap a leaf"} if can_be_unpicked else {}) | _names(tree)
    calls = (tree.low, *tree.leaves[tree.picked]) if tree.picked else ()
    return div(".card.picked")[
        controls.menu("Route" if tree.high else "Ending", ROUTE, names, tree.picked),
        calls and diagrams.bidding_table(calls, tree.dealer),
        calls and not tree.high and p[b[diagrams.result(calls, tree.dealer)]],
    ]


def _choices(tree: Tree) -> Node:
    """The menus of bids, and the way between the routes and the endings."""
    if len(bids := tree.rules.bids) < 2:
        return None
    starts, routes, endings = links(tree.rules)
    pieces = f"{len(starts)} starts and {counted(len(endings), 'ending')}"
    highs = {bid: show(bid) for bid in _above(tree.low, tree.rules)}
    views = (
        controls.button("Routes", {ROUTE: None}, bool(tree.high)),
        controls.button("Endings", {ROUTE: len(routes) + 1}, not tree.high),
    )
    return div(".stack")[
        controls.row(
            controls.menu("From", FROM, {bid: show(bid) for bid in bids[:-1]}, tree.low),
            tree.high and controls.menu("To", TO, highs, tree.high),
            controls.group("Tree", views, "tabs"),
        ),
        p[f"Routes join up the bids of an auction. Before and after them, there are {pieces}."],
    ]


def _table(tree: Tree) -> html.Rows:
    """The leaves, with the seat of each call."""
    rows: list[dict[str, object]] = []
    for family, routes in by_doubles(tree.leaves.values()).items():
        for route in routes:
            turns = enumerate((tree.low, *route))
            calls = ", ".join(f"{seat_after(tree.dealer, n)} {show(call)}" for n, call in turns)
            rows.append({"Number": len(rows) + 1, "Group": family, "Calls": calls})
    return rows


PAGE = Page(
    "transitions",
    "Bidding tree",
    (*params.RULES, FROM, TO, ROUTE, params.AFTER),
    read,
    draw,
    downloads=csv_downloads("tree", _table),
)
