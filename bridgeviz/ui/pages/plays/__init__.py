"""One deal's play: counted, tapped through card by card, numbered and drawn at random."""

from collections.abc import Callable
from math import floor

from htpy import Node, b, div, p

from bridgeviz.bidding.calls import RUNG
from bridgeviz.bidding.calls import show as named
from bridgeviz.bidding.formulas import overtaking_bid
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.board.board import Board
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import compact, counted, parse_number
from bridgeviz.play import census
from bridgeviz.play.bounds import own_floor
from bridgeviz.play.examples import ORDINARY
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.seeds import new_seed
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, Values, href, one_of
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.plays import charts, deals, makes, size, why
from bridgeviz.ui.pages.plays.felt import felt
from bridgeviz.ui.pages.plays.line import Line, in_address, no_such_play, showing
from bridgeviz.ui.pages.plays.record import record
from bridgeviz.ui.parts import deal_entry, params, play_count
from bridgeviz.ui.parts.params import CARDS, LEVEL, NUMBER, SEED

CHART = Param("chart", "", one_of(("makes", "why", "rivals", "tricks")))
PARAMS = (*params.START, CARDS, LEVEL, SEED, NUMBER, CHART, params.LANGUAGE)


def show(visit: Visit) -> Node:
    start = play_count.in_address(visit, ORDINARY)
    line = in_address(visit, start)
    this = "deal" if start.deal.tricks == 13 else "ending"
    known = play_count.best_known(f"This {this}'s play", start, line.total)
    about = "about " if known.kind == "estimate" else ""
    all_deals = href("all-deals", {**params.carried(visit), **play_count.values(start)})
    at_random = _at_random(visit, start)
    another = at_random if line.name and SEED in visit.address else None
    news = str(visit.address) if visit.changed & {SEED.name, NUMBER.name} else None
    return (
        html.answer(
            f"This {this} can be played in {about}{_ways(known.value, known.figure)}",
            about and [html.badge("estimate"), " "],
            _standing(start, known, all_deals),
        ),
        deals.chooser(visit, start),
        div(".halves.board")[
            div[_buttons(line, at_random), _left(line), felt(line), _waiting(line)],
            div[_falling(visit, line, known), record(line, another, news)],
        ],
        _more(visit, start, known),
        div(".halves.details")[_count(start, line.total, known), _keeping(visit, line)],
    )


def _ways(count: int, figure: str) -> str:
    return "1 way" if count == 1 else f"{figure} ways"


@html.cached
def _standing(start: Start, known: Quantity, all_deals: str) -> Node:
    if start.deal.tricks < 13:
        return "That is every order in which its cards can legally be played."
    share = census.standing(known.value, start.trump)
    if known.value < min(census.counts(start.trump)):
        than = "fewer ways to play than any of"
    elif share == 1:
        than = "more ways to play than any of"
    elif 100 * share < 1:
        than = f"more ways to play than only {share * len(census.SEEDS)} of"
    else:
        than = f"more ways to play than {floor(100 * share)}% of"
    return f"That is {than} ", html.link(f"{len(census.SEEDS):,} random deals", all_deals), "."


def _at_random(visit: Visit, start: Start) -> Values:
    """A random play finishes the cards that the visitor chose, if they leave it anything to do."""
    begun = visit[CARDS] if len(visit[CARDS]) < 4 * start.deal.tricks else ()
    return {**showing(begun), SEED: new_seed()}


def _buttons(line: Line, at_random: Values) -> Node:
    words = "Finish at random" if at_random[CARDS] else "Random play"
    return controls.row(
        controls.button("Undo", showing(line.cards[:-1]) if line.cards else {}),
        controls.button("Start again", showing(()) if line.cards or line.name else {}),
        controls.button(words, at_random, style="primary"),
    )


def _left(line: Line) -> Node:
    left = line.counts[-1]
    if line.is_over:
        words: Node = "The play is over. Here are the hands as dealt."
    elif line.cards and left:
        words = b[_ways(left, compact(left)), " left"], f" after {counted(len(line.cards), 'card')}"
    elif line.status.refusal:
        words = "No exact counts here: see below the table."
    elif line.tables[-1]:
        words = "Each card shows how many ways it leaves."
    else:
        words = "Counting how many ways each card leaves…"
    return p(".left", role="status")[words]


def _waiting(line: Line) -> Node:
    if line.status.refusal:
        lacking = "that play cannot be found" if line.name else "these cards have no figures"
        return html.aside(f"{line.status.refusal} So {lacking}. You can still tap a card.")
    doing = "Counting the ways that each card leaves. You can tap on."
    return div(".waiting")[not line.name and play_count.progress_bar(line.status, doing)]


def _falling(visit: Visit, line: Line, known: Quantity) -> Node:
    title = "The ways left fall with each card, down to one"
    figure = charts.falling(title, line.cards, line.counts, line.start.deal.tricks, known.value)
    note = not line.is_over and "The dotted line only points to the last card."
    return chart(visit, figure, "ways-left", note)


def _more(visit: Visit, start: Start, known: Quantity) -> Node:
    """Each is worked out only while its button is lit."""
    views: dict[str, tuple[str, Callable[[], Node]]] = {
        "makes": (makes.question(visit, start), lambda: makes.show(visit, start)),
        "why": ("Why so many?", lambda: why.show(start)),
        "rivals": ("Against the auctions", lambda: size.rivals(visit, start, known)),
        "tricks": ("How the count grows", lambda: size.growth(visit, start)),
    }
    now = visit[CHART]
    buttons = [
        controls.button(words, {CHART: None if name == now else name}, name == now)
        for name, (words, _) in views.items()
    ]
    is_news = CHART.name in visit.changed or visit.address.path not in visit.session.left_at
    return div(class_=["more", now], data_key="more", data_show=now if now and is_news else None)[
        controls.group("More about this deal", buttons), now and div[views[now][1]()]
    ]


@html.cached
def _count(start: Start, total: Status, known: Quantity) -> Node:
    overtaking = overtaking_bid(FULL_GAME, known.value) or ""
    return div[
        play_count.count_card(start, total),
        p[
            "A play order is the order in which all the cards are played. These hands have at "
            f"least {compact(own_floor(start.deal))}, whatever the trumps. ",
            [
                "Bidding overtakes this play at ",
                b[named(overtaking)],
                f", rung {RUNG[overtaking]}.",
            ],
        ],
    ]


def _keeping(visit: Visit, line: Line) -> Node:
    """A play can be kept as its number or as a file."""
    deal, trump, leader = line.start
    total = line.total.answer

    def find(text: str) -> Values:
        if why_not := no_such_play(number := parse_number(text), total):
            raise BridgeError(why_not)
        return {**showing(()), NUMBER: number}

    hint = f"1 to {compact(total)}" if total else ""
    board = Board(deal=deal, trump=trump, leader=leader, cards=line.cards)
    return div(".stack")[
        controls.entry(visit, "find", "Find a play by its number", "Show", find, hint),
        p(".muted")[
            "Plays are numbered in dictionary order, from ♠A down to ♣2. A random play is one "
            "with a random number, so all are equally likely."
        ],
        deal_entry.pbn_button(visit, "play" if line.cards else "deal", [board]),
    ]
