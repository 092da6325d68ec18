"""Every way from one bid to the next, and the tree of whole auctions."""

import streamlit as st

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls, show, show_calls
from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import replay
from bridgeviz.bidding.routes import links
from bridgeviz.numerals import counted
from bridgeviz.table import SEAT_NAMES, BridgeError, seat_after
from bridgeviz.ui.charts.tree import by_doubles, call_tree
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.figures import draw
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.pages.transitions.branches import auction_tree
from bridgeviz.ui.parts.ladder_picker import ladder_button

rules, dealer = address.rules(), address.read(p.DEALER)
problems: list[str] = []


def one_of(param: p.Param[str | None], bids: Calls, what: str) -> str | None:
    bid = address.read(param)
    if bid and bid not in bids:
        problems.append(address.ignored(param, f"{show(bid)} is not {what}."))
    return bid if bid in bids else next(iter(bids), None)


lows = rules.bids[:-1] or rules.bids
low = one_of(p.FROM, lows, "on the ladder with a bid above it")
highs = rules.bids[rules.bids.index(low) + 1 :] if low else ()
high = one_of(p.TO, highs, "on the ladder above the first bid")

starts, all_routes, all_endings = links(rules)
routes = [(*route, high) for route in all_routes] if high else []
endings = list(all_endings) if low else []
paths = dict(enumerate(routes + endings, 1))
if (picked := address.read(p.ROUTE)) not in (*paths, 1):
    problems.append(address.ignored(p.ROUTE, f"This tree has {counted(len(paths), 'path')}."))
    picked = 1
try:
    replay(branch := address.read(p.AFTER), rules)
except BridgeError as error:
    problems.append(address.ignored(p.AFTER, error))
    branch = ()

if high:
    heading = f"{counted(len(routes), 'way')} from one bid to the next"
    doubles = ("", " and a double", ", a double and a redouble")[len(by_doubles(routes)) - 1]
    lead = (
        f"Between two bids there can only be passes{doubles}. So an auction reaches "
        f"a rung by {counted(len(routes), 'route')}, or skips it: <b>{len(routes)} + 1 = "
        f"{factor(rules)} choices</b>. That is why each rung multiplies the count by about "
        f"{factor(rules)}."
    )
elif low:
    heading = f"One bid, {counted(len(endings), 'ending')}"
    lead = (
        f"A route joins two bids, and this ladder has only {show(low)}. What is left is "
        f"{len(starts)} starts × {counted(len(endings), 'ending')}, and the pass-out."
    )
else:
    heading = "No bids, one auction"
    lead = "A route joins two bids, and this ladder has none. All that is left is the pass-out."
say(*map(markup.notice, problems), f'<h1>{heading}</h1><p class="lead">{lead}</p>')

ladder_button(rules)
if low and high:
    say(
        controls.row(
            controls.menu("From", p.FROM, {bid: show(bid) for bid in lows}, low, p.TO),
            controls.menu("To", p.TO, {bid: show(bid) for bid in highs}, high),
        )
    )

if low:
    left, right = st.columns(2, gap="medium")
    if high:
        groups = by_doubles(routes)
        title = " + ".join(str(len(group)) for group in groups.values()) + " = "
        title = title * (len(groups) > 1) + counted(len(routes), "route")
        with left:
            title = f"{title} from {show(low)} to {show(high)}"
            draw(call_tree(title, low, dealer, groups, picked), "routes")
    with right:
        calls = (low, *paths[picked])
        is_route = picked <= len(routes)
        outcome = f"Route {picked}" if is_route else f"An ending: {markup.result(calls, dealer)}"
        openers = (
            f"<li>{markup.run_of((*start, low))} "
            f'<span class="muted">({SEAT_NAMES[seat_after(dealer, len(start))]} opens)</span></li>'
            for start in starts
        )
        names = {n: f"{n}. {show_calls((low, *path))}" for n, path in paths.items()}
        say(
            controls.menu("Pick a path here, or tap it in the tree", p.ROUTE, names, picked),
            f'<div class="card picked"><p class="label">{outcome}</p>',
            markup.bidding_table(calls, dealer),
            f'</div><p class="chart-title">{len(starts)} starts before the first bid</p>',
            f"<ol>{''.join(openers)}</ol>",
        )
    with right if high else left:
        title = f"{counted(len(endings), 'ending')} if {show(low)} is the last bid"
        draw(call_tree(title, low, dealer, by_doubles(endings), picked, len(routes) + 1), "endings")

say(
    "<h2>The tree of whole auctions</h2>",
    "<p>Tap a call to open its branch, or an earlier one to climb back. "
    "Each shows how many finished auctions lie under it.</p>",
    auction_tree(memo.shared(Auctions(rules)), branch, dealer),
)
