"""The visitor's own auction: tapped, typed, pasted or uploaded. Always the full game."""

from collections.abc import Mapping

from htpy import Node, b, br, div, li, p, ul

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import show as named
from bridgeviz.formats.board import Board
from bridgeviz.numerals import compact, counted
from bridgeviz.table import SEAT_NAMES, seat_after
from bridgeviz.ui.charts.auctions import countdown_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import deal_entry, diagrams, params
from bridgeviz.ui.parts.bidding_box import bidding_box

PARAMS = (params.DEALER, params.CALLS, *params.START, params.LANGUAGE)


def show(visit: Visit) -> Node:
    game = memo.shared(Auctions())
    calls, dealer, deal = visit[params.CALLS], visit[params.DEALER], visit[params.DEAL]
    board, left = Board(dealer=dealer, deal=deal, calls=calls), game.next_calls(calls)
    remaining = sum(left.values())
    if board.contract:
        heading = f"{diagrams.result(calls, dealer)}: one auction in {compact(game.count)}"
    elif remaining == 1:
        heading = "Only 1 auction can still follow"
    else:
        heading = f"{compact(remaining)} auctions can still follow"
    play = {**params.carried(visit), **deal_entry.play_of(board.contract, board.declarer)}
    return (
        html.answer(
            heading, "Put in your auction, and watch each call cut down those that remain."
        ),
        div(".halves")[
            div(".stack")[
                deal_entry.picker(visit),
                diagrams.bidding_table(calls, dealer, waiting=not board.contract),
                bidding_box(calls),
                controls.titled(
                    "Dealer", controls.options(visit, params.DEALER, SEAT_NAMES), "joined"
                ),
                deal_entry.deal_entry(visit),
            ],
            div(".stack")[
                chart(visit, countdown_chart(game, calls), "auctions-left"),
                _outcome(game, board, remaining),
                deal is not None
                and p[html.link("Count the ways to play this deal", href("plays", play), "button")],
                deal is not None and diagrams.compass(deal, [SEAT_NAMES[dealer], br, "deals"]),
                bool(calls or deal) and deal_entry.pbn_button(visit, "board", [board]),
                bool(left) and _next_counts(seat_after(dealer, len(calls)), left),
            ],
        ],
    )


def _outcome(game: Auctions, board: Board, remaining: int) -> Node:
    if not board.contract:
        finishes = href("samples", {params.DEALER: board.dealer, params.AFTER: board.calls})
        label = f"Auctions left after {counted(len(board.calls), 'call')}"
        return html.count_card(label, remaining, p[html.link("See ways to finish it", finishes)])
    same, number = memo.breakdown(game, "contract")[board.contract], game.number(board.calls)
    ending = " auction is passed out" if same == 1 else f" auctions end in {named(board.contract)}"
    return div(".card")[
        p["This is auction number ", html.digits(number), " ", html.copy_button(number)],
        p["Exactly ", html.digits(same), ending, "."],
    ]


def _next_counts(seat: str, left: Mapping[str, int]) -> Node:
    cells = [li[b[diagrams.run_of((call,))], " ", compact(n)] for call, n in left.items()]
    title = f"Auctions left after each call open to {SEAT_NAMES[seat]}"
    return p(".chart-title")[title], ul(".next-counts")[cells]
