"""Your board: one board to step through, call by call and card by card, and to take home."""

from typing import NamedTuple

from htpy import Node, b, div, h2, p, section

from bridgeviz.bidding.calls import show
from bridgeviz.board.board import Board
from bridgeviz.board.column import column_picture, column_text
from bridgeviz.formats.pbn.writer import file_name, write_pbn
from bridgeviz.numerals import spoken
from bridgeviz.play.laws import show_card
from bridgeviz.scale import so_many
from bridgeviz.seeds import new_seed
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import SEE
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Download, Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.board import bidding, changing, charts, more, numbers, stepping, words
from bridgeviz.ui.pages.board.counts import Counts, counted_line
from bridgeviz.ui.pages.board.felt import felt, legend
from bridgeviz.ui.pages.board.line import Line, line_in
from bridgeviz.ui.parts import board_address, entry, params, play_count


class View(NamedTuple):
    """All that the page shows."""

    line: Line
    entry: entry.Entry
    counts: Counts | None  # none, for a board with no hands
    auctions: list[int]  # those left before the first call, and after each
    chart: str  # the name of the second chart, if one is asked for
    more: more.More
    countdown: Chart
    wanted: str  # the part to bring into view
    seed: int  # for whatever is next drawn at random


def read(visit: Visit) -> View:
    """The line that the address holds, with as many of its counts as have arrived."""
    if deal := visit[numbers.DEAL_NUMBER]:
        visit.settle(board_address.showing(Board(deal=deal)) | {numbers.DEAL_NUMBER: None})
    line, counts, extra = line_in(visit), None, more.More()
    if line.board.start:
        line, counts = counted_line(visit, line, line.board.start)
        extra = more.read(visit, line.board, counts)
    auctions = bidding.auctions_left(line.board.calls)
    said = ", ".join(filter(None, (line.board.name, line.board.contract_in_words)))
    countdown = charts.countdown(line, auctions, counts)._replace(showing=said)
    extra = extra._replace(chart=extra.chart and extra.chart._replace(showing=said))
    chart, wanted = visit[more.CHART], visit[SEE]
    if chart and (more.CHART.name in visit.changed or PAGE.path not in visit.session.left_at):
        wanted = "chart"
    return View(
        line, entry.read(visit), counts, auctions, chart, extra, countdown, wanted, new_seed()
    )


def draw(view: View) -> Node:
    """The answer, the hand viewer, and under them the numbers."""
    line, counts = view.line, view.counts
    return (
        _deals_answer(counts) if counts else _auctions_answer(view),
        div(".choose")[entry.draw(view.entry), changing.examples(line.record, view.seed)],
        changing.as_if_notice(line),
        div(class_=["viewer", not counts and "no-hands"])[
            div(".bar")[
                stepping.buttons(line, counts, view.seed), p(".left", role="status")[_left(view)]
            ],
            div(".table")[
                felt(line, counts), counts and line.is_playing and _waiting(line, counts)
            ],
            div(".choices")[
                not line.is_playing and bidding.bidding_box(line),
                counts
                and (line.is_playing or bool(line.board.cards))
                and stepping.tricks(line, counts),
            ],
            div(".calls")[stepping.branch_notice(line, counts), bidding.auction(line)],
            div(".falling")[figures.draw(view.countdown)],
        ],
        counts and _more(view),
        numbers.numbers(line, counts, view.wanted == "numbers"),
        _take_home(view),
    )


def _deals_answer(counts: Counts) -> Node:
    (deal, trump, _), count = counts.start, counts.best.value
    is_exact = counts.total.answer is not None
    ways = so_many(count, "way")
    if not is_exact and "digit" not in ways:
        ways = f"about {ways}"
    badge = None if is_exact else (html.badge("estimate"), " ")
    if deal.tricks < 13:
        lead = "That is every order in which its cards can legally be played."
        return html.answer(f"This ending can be played in {ways}", badge, lead)
    record = is_exact and words.against_the_record(count, trump)
    rival = f"The ways to bid it make {spoken(bidding.GAME.count)}."
    lead = f"{play_count.standing(count, trump)} {record or rival}"
    return html.answer(f"This deal can be played in {ways}", badge, lead)


def _auctions_answer(view: View) -> Node:
    board, left = view.line.board, view.auctions[-1]
    if board.contract:
        heading = f"{board.contract_in_words}: one auction in {spoken(bidding.GAME.count)}"
        return html.answer(heading, "Step back through it, and see what each call left.")
    heading = f"{so_many(left, 'auction').capitalize()} {'remains' if left == 1 else 'remain'}"
    return html.answer(heading, "Tap in your auction, and watch each call cut down those left.")


def _left(view: View) -> Node:
    """What the last move has left."""
    line, counts = view.line, view.counts
    if line.is_played_out:
        return "The play is over: ", b["1 way"], " of them all."
    if not (counts and line.is_playing):
        when = f"After {show(line.calls[-1])}" if line.calls else "At first"
        return f"{when}: ", b[so_many(view.auctions[line.place], "auction")]
    when = f"After {show_card(line.cards[-1])}" if line.cards else "At the lead"
    if left := counts.left(len(line.cards)):
        return f"{when}: ", b[so_many(left, "way")]
    return f"{when}: {'not counted' if counts.here.refusal else 'counting…'}"


def _waiting(line: Line, counts: Counts) -> Node:
    """What the cards' figures mean, or why they have none yet."""
    if counts.here.refusal:
        lacking = "that play cannot be found" if counts.finish else "these cards have no figures"
        return html.aside(f"{counts.here.refusal} So {lacking}. You can still tap a card.")
    doing = "Counting the ways that each card leaves. You can tap on."
    if counts.finish:
        doing = "Finding the play, card by card. The first tricks take longest."
    bar = play_count.progress_bar(counts.here, doing)
    return div(".under")[bar or (not line.is_played_out and legend(line, "card"))]


def _charts(view: View) -> list[Chart]:
    return [chart for chart in (view.countdown, view.more.chart) if chart]


def _more(view: View) -> Node:
    is_open = view.chart == "makes"
    changes = {more.CHART: None if is_open else "makes"}
    return section(".more", data_show=view.wanted == "chart" and view.chart)[
        controls.row(
            controls.button(more.question(view.line.board), changes, is_open, key="makes"),
            changing.terms(view.line),
        ),
        view.more.words,
        view.more.chart and figures.draw(view.more.chart),
    ]


def _column(view: View) -> tuple[Board, int | None, bool]:
    counts = view.counts
    return view.line.board, counts and counts.best.value, bool(counts and counts.total.answer)


def _take_home(view: View) -> Node:
    return section(".take-home")[
        h2["Take it home"],
        controls.row(
            html.copy_button(column_text(*_column(view)), "Copy as text", style=""),
            controls.download("picture", "Save picture"),
            controls.download("pbn", "Save PBN"),
        ),
    ]


def _picture(view: View) -> Download:
    name = file_name(view.line.board).removesuffix(".pbn")
    return Download(f"{name}.png", column_picture(*_column(view)))


def _pbn(view: View) -> Download:
    """The line on show. A file's own board may hold more than an address can, such as a revoke."""
    line, source = view.line, view.entry.source
    board = source if source and not line.is_branch else line.board.as_bid()
    return Download(file_name(board), write_pbn([board]).encode())


PAGE = Page(
    "board",
    "Your board",
    (
        params.DEALER,
        *params.BOARD,
        *board_address.OWN,
        *entry.PARAMS,
        params.SEED,
        params.NUMBER,
        more.CHART,
        numbers.DEAL_NUMBER,
    ),
    read,
    draw,
    _charts,
    forms={**entry.FORMS, "deal-number": numbers.find_deal, "play-number": numbers.find_play},
    downloads={"picture": _picture, "pbn": _pbn},
    scripts=entry.SCRIPTS,
)
