"""Every way from one bid to the next, and the tree of whole auctions."""

from functools import lru_cache

from htpy import Node, b, div, h2, li, ol, p, span

from bridgeviz.bidding.calls import Calls, parse_bid, show_calls
from bridgeviz.bidding.calls import show as named
from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import Rules
from bridgeviz.bidding.routes import links
from bridgeviz.numerals import counted, parse_number
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.charts.tree import by_doubles, call_tree
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param
from bridgeviz.ui.kit.figures import Figure, chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.tree.branches import auction_tree
from bridgeviz.ui.parts import diagrams, params
from bridgeviz.ui.parts.ladder_picker import describe, ladder_fold

FROM: Param[str | None] = Param("from", None, parse_bid)
TO: Param[str | None] = Param("to", None, parse_bid)
ROUTE = Param("route", 1, parse_number)
PARAMS = (*params.RULES, FROM, TO, ROUTE, params.AFTER)


def show(visit: Visit) -> Node:
    rules = params.rules(visit)
    lows = rules.bids[:-1] or rules.bids
    low = _one_of(visit, FROM, lows, "on the ladder with a bid above it")
    highs = rules.bids[rules.bids.index(low) + 1 :] if low else ()
    high = _one_of(visit, TO, highs, "on the ladder above the first bid")
    menus = high and [
        controls.menu("From", FROM, {bid: named(bid) for bid in lows}, low or ""),
        controls.menu("To", TO, {bid: named(bid) for bid in highs}, high),
    ]
    return (
        _answer(rules, low, high),
        ladder_fold(visit, rules),
        low and _trees(visit, rules, low, high, menus),
        h2["The tree of whole auctions"],
        p[
            "Tap a call to open its branch, or an earlier one to climb back. "
            "Each shows how many finished auctions lie under it."
        ],
        auction_tree(visit, rules),
    )


def _one_of(visit: Visit, param: Param[str | None], bids: Calls, what: str) -> str | None:
    if (bid := visit[param]) and bid not in bids:
        visit.overrule(param, f"{named(bid)} is not {what}.")
    return visit[param] or next(iter(bids), None)


def _answer(rules: Rules, low: str | None, high: str | None) -> Node:
    starts, routes, endings = links(rules)
    if high:
        kinds = len(by_doubles([(*route, high) for route in routes]))
        doubles = ("", " and a double", ", a double and a redouble")[kinds - 1]
        return html.answer(
            f"{counted(len(routes), 'way')} from one bid to the next",
            f"Between two bids there can only be passes{doubles}. An auction reaches a rung by "
            f"{counted(len(routes), 'route')}, or skips it: ",
            b[f"{len(routes)} + 1 = {factor(rules)} choices"],
            f". So each rung multiplies the count by about {factor(rules)}.",
        )
    if low:
        return html.answer(
            f"One bid, {counted(len(endings), 'ending')}",
            f"A route joins two bids, and this ladder has only {named(low)}. What is left is "
            f"{len(starts)} starts × {counted(len(endings), 'ending')}, and the pass-out.",
        )
    return html.answer(
        "No bids, one auction",
        "A route joins two bids, and this ladder has none. All that is left is the pass-out.",
    )


def _trees(visit: Visit, rules: Rules, low: str, high: str | None, menus: Node) -> Node:
    starts, between, endings = links(rules)
    routes = tuple((*route, high) for route in between) if high else ()
    paths = dict(enumerate(routes + endings, 1))
    if visit[ROUTE] not in paths:
        visit.overrule(ROUTE, f"This tree has {counted(len(paths), 'path')}.")
    picked, dealer, showing = visit[ROUTE], visit[params.DEALER], f"Showing {describe(rules)}"
    calls, is_route = (low, *paths[picked]), picked <= len(routes)
    names = {n: f"{n}. {show_calls((low, *path))}" for n, path in paths.items()}
    openers = [
        li[
            diagrams.run_of((*start, low)),
            span(".muted")[f" ({SEAT_NAMES[seat_after(dealer, len(start))]} opens)"],
        ]
        for start in starts
    ]
    lit_route, lit_ending = (picked, 0) if is_route else (0, picked)
    return (
        controls.row(menus, controls.menu("Path (or tap one)", ROUTE, names, picked)),
        div(".trees")[
            bool(routes)
            and chart(visit, _routes(low, dealer, routes, lit_route), "routes", None, showing),
            div[
                chart(
                    visit,
                    _endings(low, dealer, endings, lit_ending, len(routes)),
                    "endings",
                    None,
                    showing,
                ),
                p(".chart-title")[f"{len(starts)} starts before the first bid"],
                ol[openers],
            ],
            div(".card.picked", aria_live="polite")[
                b[
                    f"Route {picked}"
                    if is_route
                    else f"An ending: {diagrams.result(calls, dealer)}"
                ],
                diagrams.bidding_table(calls, dealer),
            ],
        ],
    )


@lru_cache(maxsize=64)
def _routes(low: str, dealer: str, routes: tuple[Calls, ...], lit: int) -> Figure:
    groups, total = by_doubles(routes), counted(len(routes), "route")
    if len(groups) > 1:
        total = f"{' + '.join(str(len(group)) for group in groups.values())} = {total}"
    title = f"{total} from {named(low)} to {named(routes[0][-1])}"
    return call_tree(title, low, dealer, groups, lit)


@lru_cache(maxsize=64)
def _endings(low: str, dealer: str, endings: tuple[Calls, ...], lit: int, skip: int) -> Figure:
    title = f"{counted(len(endings), 'ending')} if {named(low)} is the last bid"
    return call_tree(title, low, dealer, by_doubles(endings), lit, skip + 1)
