"""The deal's count in full, and the board's three numbers: the deal's, auction's and play's."""

from htpy import Element, Node, b, div, p

from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.bidding.calls import Calls, show
from bridgeviz.bidding.formulas import overtaking_bid
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.board.board import Board
from bridgeviz.board.line import Line
from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import compact, counted, parse_number
from bridgeviz.play.laws import Start
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import SEE, Param, Values
from bridgeviz.ui.kit.page import Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.board.counts import LineCounts, no_such_play
from bridgeviz.ui.parts import params, play_count
from bridgeviz.ui.parts.board_address import line_at, place_in, showing

DEAL_NUMBER: Param[Deal | None] = Param(
    "deal-number", None, lambda text: Deal.at(parse_number(text))
)

_NUMBERING = (
    "Each list is in dictionary order. For a deal, write down who holds each card, from the ♠A to "
    "the ♣2, with N before E before S before W. For an auction, Pass comes before X, XX and the "
    "bids. For a play, the ♠A comes first and the ♣2 last. A random play is one with a random "
    "number, so all are equally likely."
)


def numbers(line: Line, counts: LineCounts | None) -> Element:
    """A fold with the cards of numbers, and the ways to find a deal or a play by its number."""
    board = line.board
    cards = div(".cards.wide", data_see="numbers")[
        counts and counts.total.answer and _count(counts.start, counts.total.answer),
        _deal(board.deal) if board.deal and not board.is_ending else None,
        line.as_bid.contract and _auction(line.calls, line.as_bid.contract),
        counts and _play(len(line.cards), counts.steps[-1].numbers, counts.rest.refusal),
    ]
    return controls.fold("board-numbers", "The board's numbers", cards, _finding(counts))


def _in_full(number: int) -> Node:
    return b[html.digits(number)], " ", html.copy_button(number)


def _card(topic: str, label: str, *lines: Node) -> Element:
    return div(class_=["card", topic])[p(".label")[label], lines]


@html.cached
def _deal(deal: Deal) -> Node:
    return _card(
        "deal",
        "The deal",
        p["Deal number ", _in_full(deal.number)],
        p["There are ", html.digits(DEALS), " deals."],
    )


@html.cached
def _count(start: Start, count: int) -> Element:
    said = f"{play_count.terms(start)}."
    if bid := overtaking_bid(FULL_GAME, count):
        said += f" Even with no bid above {show(bid)}, bidding would win."
    return _card("play", "The ways to play", p["Exactly ", _in_full(count)], p[said])


@html.cached
def _auction(calls: Calls, contract: str) -> Element:
    same = memo.breakdown(ALL_AUCTIONS, "contract")[contract]
    ending = " auction is passed out" if same == 1 else f" auctions end in {show(contract)}"
    number = p["Auction number ", _in_full(ALL_AUCTIONS.number(calls))]
    return _card("bid", "The auction", number, p["Exactly ", html.digits(same), ending, "."])


def _play(cards: int, span: tuple[int, int] | None, refusal: str | None) -> Element:
    said: Node
    if not cards:
        said = "Tap out the play, or finish it at random, and it gets a number."
    elif refusal:
        said = f"{refusal} So this play's number cannot be found."
    elif not span:
        said = "Counting at every card, to find this play's number…"
    elif span[0] == span[1]:
        said = "Play number ", _in_full(span[0])
    else:
        first, last = (b[html.digits(number)] for number in span)
        stop = f"The play stops after {counted(cards, 'card')}."
        said = stop, " The ways to finish it are plays ", first, " to ", last, "."
    belongs = "A play's number belongs to this deal, with these trumps and this leader."
    return _card("play", "The play", p[said], p(".muted")[belongs])


def _finding(counts: LineCounts | None) -> Node:
    total = counts and counts.total.answer
    hint = f"1 to {compact(total)}" if total else ""
    return (
        div(data_edits=True)[
            controls.entry("deal-number", "A deal's number", "Show", f"1 to {compact(DEALS)}")
        ],
        counts and controls.entry("play-number", "A play's number, on this deal", "Show", hint),
        p(".muted")[_NUMBERING],
    )


def find_deal(_: Visit, fields: Fields) -> Values:
    """Shows the deal whose number was typed."""
    deal = DEAL_NUMBER.read(fields.get("deal-number", ""))
    return showing(Board(deal=deal)) | {SEE: "table"}


def find_play(visit: Visit, fields: Fields) -> Values:
    """Shows the play whose number was typed."""
    number, line = parse_number(fields.get("play-number", "")), line_at(visit.address)
    total = play_count.count(visit, line.board.start).answer if line.board.start else None
    if why_not := no_such_play(number, total):
        raise BridgeError(why_not)
    return place_in(line, line.place) | {params.NUMBER: number, SEE: "table"}
