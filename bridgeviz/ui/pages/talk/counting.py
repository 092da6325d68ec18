"""The steps that count the auctions."""

from bridgeviz.bidding.calls import BIDS, PASS, RUNG, Calls, show
from bridgeviz.bidding.formulas import closed_form, factor, growth, overtaking_bid
from bridgeviz.bidding.laws import FULL_GAME, Rules
from bridgeviz.bidding.routes import links
from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import scientific, superscript
from bridgeviz.scale import AUCTIONS
from bridgeviz.ui.charts.auctions import growth_chart
from bridgeviz.ui.charts.tree import by_doubles, call_tree
from bridgeviz.ui.kit import markup
from bridgeviz.ui.kit.figures import project
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.pages.talk.slide import big, line, lines, row, tile

STARTS, ROUTES, ENDINGS = links(FULL_GAME)
FACTOR, FRAMES = factor(FULL_GAME), len(STARTS) * len(ENDINGS)


def _count(rungs: int) -> int:
    return closed_form(Rules(BIDS[:rungs]))


def _rungs(bids: Calls, style: str) -> str:
    return f'<div class="rungs {style}">{"".join(f"<i>{show(bid)}</i>" for bid in bids)}</div>'


def one_club(reveal: int) -> None:
    filled = (0, 0, 1, len(STARTS), len(STARTS))[reveal]
    head = "".join(f"<th>{markup.run_of(ending)}</th>" for ending in ENDINGS)
    rows = ""
    for i, start in enumerate(STARTS):
        numbers = (i * len(ENDINGS) + j + 2 if i < filled else "" for j in range(len(ENDINGS)))
        cells = "".join(f"<td>{number}</td>" for number in numbers)
        rows += f"<tr><th>{markup.run_of((*start, '1C'))}</th>{cells}</tr>"
    corner = f"{markup.run_of((PASS,) * 4)}<br>counts as 1" if reveal else ""
    say(
        f'<table class="frames"><tr><td>{corner}</td>{head}</tr>{rows}</table>',
        line(f"1 + {len(STARTS)} starts × {len(ENDINGS)} endings = {big(_count(1))}")
        * (reveal == 4),
    )


def more_rungs(reveal: int) -> None:
    counts = [f"{_count(rungs):,}" for rungs in range(4)]
    figures = [counts[:2], counts[:3], [*counts[:3], "?"], counts][reveal]
    ladders = (
        _rungs(BIDS[:rungs], "upright") + tile(figure, "auctions" if rungs else "pass-out")
        for rungs, figure in enumerate(figures)
    )
    say(f'<div class="stairs">{row(ladders)}</div>', line("Any guesses?") * (reveal == 2))


def between_bids(reveal: int) -> None:
    groups = by_doubles([(*route, "1D") for route in ROUTES])
    if not reveal:
        say(
            markup.bidding_table(("1C",), "N", waiting=True),
            line("North bids 1♣. What can happen before someone bids 1♦?"),
        )
    elif reveal <= len(groups):
        name = list(groups)[reveal - 1]
        who = ("routes", "by East or West", "by South or North")[reveal - 1]
        tree = call_tree(f"{name} {who}", "1C", "N", {f"{name} {who}": groups[name]})
        project(tree, height=42 * (len(groups[name]) + 1))
    else:
        sizes = [len(group) for group in groups.values()]
        say(
            row(tile(*name.split()) for name in groups),
            line(
                f"{' + '.join(map(str, sizes))} = {big(sum(sizes))} routes from any bid to the next"
            ),
        )


def both_ends(reveal: int) -> None:
    if reveal == 0:
        say(_rungs(("1C",), "upright"), line("One lone bid. What can come after it? And before?"))
    elif reveal == 1:
        say(line(f"{len(ENDINGS)} endings"))
        project(call_tree("The endings", "1C", "N", by_doubles(ENDINGS)), height=450)
    else:
        say(
            row(markup.bidding_table((*start, "1C"), "W") for start in STARTS),
            lines(
                reveal - 1,
                f"{len(STARTS)} starts: 0 to {len(STARTS[-1])} passes before the bid",
                f"{len(STARTS)} starts × {len(ENDINGS)} endings = {big(FRAMES)} frames",
            ),
        )


def one_rung(reveal: int) -> None:
    ways = [
        f'<p class="dots">{"<i></i>" * len(ROUTES)}</p>' + tile(len(ROUTES), "routes reach it"),
        '<p class="dots skip"><i></i></p>' + tile(1, "way to skip it"),
    ]
    say(
        _rungs(("2H",), "upright"),
        row(ways[:reveal])
        if reveal
        else line("Take any one rung. What can an auction do with it?"),
        line(f"{big(FACTOR)} choices for each rung") * (reveal == 3),
    )


def formula(reveal: int) -> None:
    power, ratio = f"{FACTOR}{superscript(len(BIDS))}", f"{FRAMES}/{len(ROUTES)}"
    stages = (
        (f"{len(BIDS)} rungs", "from 1♣ to 7NT"),
        (power, f"{FACTOR} choices for each of {len(BIDS)} rungs"),
        (f"{power} − 1", "less the one that skips everything"),
        (
            f"({power} − 1) × {ratio}",
            f"the first bid has no route, but the auction has {FRAMES} frames",
        ),
        (f"(4 × {power} − 1) ÷ 3", "with the pass-out put back"),
        (scientific(AUCTIONS), f"(4 × {power} − 1) ÷ 3 =<br>{markup.digits(AUCTIONS)}"),
    )
    say(_rungs(BIDS, "box"), tile(*stages[reveal]))


def overtaking(reveal: int) -> None:
    counts = growth(FULL_GAME)
    rung = RUNG[overtaking_bid(FULL_GAME, DEALS) or ""]
    below, above = BIDS[rung - 2 : rung]
    words = (
        f"There are {scientific(DEALS)} deals. Each power of ten is an equal step up.",
        f"Up to {show(below)} there are {scientific(counts[below])} auctions: still short.",
        f"{big(show(above))} passes the deals, with {scientific(counts[above])}.",
    )
    project(growth_chart(FULL_GAME, up_to=(0, rung - 1, rung)[reveal]), height=460)
    say(line(words[reveal]))
