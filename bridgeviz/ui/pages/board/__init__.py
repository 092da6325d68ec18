"""Your board: one board to step through, call by call and card by card, and to take home."""

from dataclasses import replace
from typing import NamedTuple

from htpy import Node, a, div

from bridgeviz.board.board import Board
from bridgeviz.board.column import column_text
from bridgeviz.board.line import Line
from bridgeviz.board.picture import card
from bridgeviz.errors import BridgeError
from bridgeviz.formats.links import viewer_link
from bridgeviz.formats.pbn.writer import file_name, write_pbn
from bridgeviz.numerals import counted, spoken
from bridgeviz.play.laws import Start
from bridgeviz.scale import AUCTIONS, Quantity
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import LENT
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Download, Page, csv_downloads
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.board import changing, falling, makes, numbers, offers, stepping, words
from bridgeviz.ui.pages.board.counts import LineCounts, counted_line
from bridgeviz.ui.pages.board.felt import felt
from bridgeviz.ui.parts import board_address, entry, explanation, params, play_count, share
from bridgeviz.ui.parts.entry.bringing import YOUR_BOARD


class YourBoard(NamedTuple):
    """All that the page shows."""

    line: Line
    entry: entry.Entry
    counts: LineCounts | None  # none, for a board with no hands
    by_tricks: Status | None
    countdown: Chart
    home: str  # the app's address
    is_lent: bool


def read(visit: Visit) -> YourBoard:
    """The line that the address holds, with as many of its counts as have arrived."""
    if deal := visit[changing.RANDOM_DEAL]:
        visit.settle(board_address.showing(Board(deal=deal)) | {changing.RANDOM_DEAL: None})
    line, counts, by_tricks = _line(visit), None, None
    if start := line.board.start:
        line, counts = counted_line(visit, line, start)
        by_tricks = makes.read(visit, start)
    countdown = falling.countdown(line, offers.auctions_left(line.calls), counts)
    brought, is_lent = entry.read(visit, YOUR_BOARD), "board" in visit[LENT]
    return YourBoard(line, brought, counts, by_tricks, countdown, visit.session.home, is_lent)


def _line(visit: Visit) -> Line:
    """The line, less any move that cannot have been made."""
    try:
        line = board_address.checked_line_at(visit.address)
    except BridgeError as error:
        visit.overrule(board_address.BRANCH, error)
        line = board_address.checked_line_at(visit.address)
    start, cards = line.record.start, line.record.cards
    if start and len(visit[params.CARDS]) > len(cards):
        for fault in start.faults(visit[params.CARDS]):
            if fault.place > len(cards):
                visit.remark(f"{fault} The play is shown up to that card.")
        visit.settle({params.CARDS: cards})
    return line


def draw(page: YourBoard) -> Node:
    """The answer, the table beside what is left of the count, and under them the folds."""
    line, counts = page.line, page.counts
    offer, finish = offers.offer_in(line, counts), counts.finish if counts else None
    answer = _deals_answer(counts.start, counts.best) if counts else _auctions_answer(line.board)
    will_bid = not (line.calls or line.is_playing)  # so the dealer is chosen at the table
    dealer = line.board.dealer or ("N" if will_bid else None)
    dealers = not line.board.is_ending and changing.dealers(dealer)
    folds = (
        changing.examples(line.record.deal),
        counts and changing.contracts(line),
        _take_home(*_counted(page)),
    )
    return (
        div(data_see="answer")[answer],
        entry.draw(page.entry, *folds, dealers=None if will_bid else dealers),
        page.is_lent and changing.on_loan(),
        div(".viewer")[
            div(".at-table")[
                div(data_see="table")[felt(line, offer), stepping.buttons(line, finish)],
                offers.draw(line, offer, counts),
            ],
            div(".remarks")[
                changing.whose_line(line, finish),
                changing.irregularities(line.board),
                changing.bid_or_play(line),
                will_bid and dealers,
            ],
            offers.ways_left(line, counts),
            div(".pictures")[
                figures.draw(page.countdown), counts and makes.draw(line, page.by_tricks)
            ],
            counts and bool(line.board.cards) and stepping.tricks(line, counts.start),
        ],
        counts and explanation.draw(counts.start, counts.best),
        numbers.numbers(line, counts),
    )


@html.cached
def _deals_answer(start: Start, plays: Quantity) -> Node:
    (deal, trump, _), count = start, plays.value
    is_exact, ways = plays.kind == "exact", spoken(count, "way")
    if not is_exact and not ways.startswith("about"):
        ways = f"about {ways}"
    estimate = None if is_exact else "The count is only an estimate."
    if deal.tricks < 13:
        lead = "That is every order in which its cards can legally be played."
        return html.answer(f"{ways.capitalize()} to play this ending", estimate or lead)
    margin = counted(len(str(AUCTIONS)) - len(str(count)), "digit")
    lead = f"{play_count.standing(count, trump)} {estimate or f'The bidding wins by {margin}.'}"
    record = is_exact and words.against_the_record(count, trump)
    return html.answer(f"{ways.capitalize()} to play this deal", record or lead)


def _auctions_answer(board: Board) -> Node:
    """It stays the same while calls are tapped in, so that the bidding box stays where it is."""
    if not board.contract:
        lead = "Tap in your auction, and watch each call cut down those that are left."
        return html.answer("How many auctions begin like yours?", lead)
    lead = f"{board.contract_in_words}. Step back through it, and see what each call left."
    return html.answer(f"This auction is one of {spoken(AUCTIONS)}", lead)


def _counted(page: YourBoard) -> tuple[Board, int | None, bool]:
    """The board on show, its count of plays if it has hands, and whether that is exact."""
    counts = page.counts
    return page.line.board, counts and counts.best.value, bool(counts and counts.total.answer)


@html.cached
def _take_home(board: Board, plays: int | None, exact: bool) -> Node:
    # With no contract, the viewer needs the trumps and the leader that the count is for.
    played = replace(board, trump=board.terms.trump, leader=board.terms.leader)
    viewer = a(href=viewer_link(played), target="_blank", rel="noreferrer")
    ways = div(".controls.take-home")[
        controls.download("picture", "Save picture"),
        html.copy_button(column_text(board, plays, exact), "Copy as text", style=""),
        controls.download("pbn", "Save PBN"),
        bool(board.deal) and viewer["Open in BBO's hand viewer, for double dummy"],
    ]
    return controls.fold("take-home", "Take it home", ways)


def _picture(page: YourBoard) -> Download:
    name = file_name(page.line.board).removesuffix(".pbn")
    home = None if share.is_local(page.home) else page.home
    return Download(f"{name}.png", card(*_counted(page), home))


def _pbn(page: YourBoard) -> Download:
    return Download(file_name(page.line.board), write_pbn([page.line.board]).encode())


PAGE = Page(
    "board",
    "Your board",
    (
        *board_address.RECORD,
        *board_address.LINE,
        *entry.PARAMS,
        numbers.DEAL_NUMBER,
        changing.RANDOM_DEAL,
    ),
    read,
    draw,
    lambda page: [page.countdown],
    forms={
        **entry.forms(YOUR_BOARD),
        **changing.FORMS,
        "deal-number": numbers.find_deal,
        "play-number": numbers.find_play,
    },
    downloads={
        "picture": _picture,
        "pbn": _pbn,
        **csv_downloads(
            makes.NAME,
            lambda page: makes.table(makes.for_declarer(page.line.board, page.by_tricks)),
            lambda page: words.about(page.line.board),
        ),
    },
    scripts=entry.SCRIPTS,
)
