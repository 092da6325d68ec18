"""The visitor's own auction: tapped, typed, pasted or uploaded. Always the full game."""

from htpy import Node, b, br, div, li, p, ul

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import show as named
from bridgeviz.board.board import Board
from bridgeviz.numerals import compact, counted
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.charts.auctions import countdown_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import href
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import brought, diagrams, params
from bridgeviz.ui.parts.bidding_box import bidding_box
from bridgeviz.ui.parts.deal_entry import deal_entry, pbn_button, picker

PARAMS = (params.DEALER, params.CALLS, *params.START, params.LANGUAGE)

_LEAD = "Tap in your auction, in the full game, and watch each call cut down those that remain."


def show(visit: Visit) -> Node:
    game = memo.shared(Auctions())
    calls, dealer, deal = visit[params.CALLS], visit[params.DEALER], visit[params.DEAL]
    visit.settle(brought.bidding(visit, calls))  # so the menu leads to the play of this contract
    board, left = Board(dealer=dealer, deal=deal, calls=calls), game.next_calls(calls)
    remaining = sum(left.values())
    return (
        html.answer(_heading(game, board, remaining), _LEAD),
        div(".halves")[
            div(".stack")[
                deal_entry(visit),
                picker(visit, shows_example=False),
                div(".at-table")[bidding_box(calls), _so_far(board)],
            ],
            div(".stack")[
                chart(visit, countdown_chart(game, calls), "auctions-left"),
                _outcome(game, board, remaining),
            ],
        ],
        div(".halves")[
            bool(calls or deal) and _cards(visit, board),
            bool(left) and _next_counts(seat_after(dealer, len(calls)), tuple(left.items())),
        ],
    )


def _heading(game: Auctions, board: Board, remaining: int) -> str:
    if board.contract:
        return f"{brought.contract_of(board)}: one auction in {compact(game.count)}"
    if not board.calls:
        return f"{compact(remaining)} possible auctions"
    return "Only 1 auction remains" if remaining == 1 else f"{compact(remaining)} auctions remain"


@html.cached
def _so_far(board: Board) -> Node:
    dealer, calls = board.dealer or "N", board.calls
    turn = f"{SEAT_NAMES[seat_after(dealer, len(calls))]} to call"
    return div(".so-far")[
        controls.menu("Dealer", params.DEALER, SEAT_NAMES, dealer),
        div(".calls", tabindex="0", role="group", aria_label="The calls")[
            diagrams.bidding_table(calls, dealer, blocks=1, waiting=not board.contract)
        ],
        p(".turn", role="status")[brought.contract_of(board) or turn],
    ]


def _outcome(game: Auctions, board: Board, remaining: int) -> Node:
    if not board.contract:
        finishes = href("samples", {params.DEALER: board.dealer, params.AFTER: board.calls})
        label = f"Auctions left after {counted(len(board.calls), 'call')}"
        ways = "See how it ends" if remaining == 1 else "See ways to finish it"
        return html.count_card(label, remaining, p[html.link(ways, finishes)])
    same, number = memo.breakdown(game, "contract")[board.contract], game.number(board.calls)
    ending = " auction is passed out" if same == 1 else f" auctions end in {named(board.contract)}"
    return div(".card")[
        p["This is auction number ", html.digits(number), " ", html.copy_button(number)],
        p["Exactly ", html.digits(same), ending, "."],
    ]


def _cards(visit: Visit, board: Board) -> Node:
    if not board.deal:
        return div[pbn_button(visit, "auction", [brought.on_show(visit)])]
    to_play = href("plays", params.carried(visit))
    return div(".stack")[
        controls.row(
            html.link("Count the ways to play this deal", to_play, "button"),
            pbn_button(visit, "board", [board]),
        ),
        diagrams.compass(board.deal, [SEAT_NAMES[visit[params.DEALER]], br, "deals"]),
    ]


@html.cached
def _next_counts(seat: str, left: tuple[tuple[str, int], ...]) -> Node:
    cells = [li[b[diagrams.run_of((call,))], " ", compact(n)] for call, n in left]
    title = f"Auctions left after each call open to {SEAT_NAMES[seat]}"
    return div[p(".chart-title")[title], ul(".next-counts")[cells]]
