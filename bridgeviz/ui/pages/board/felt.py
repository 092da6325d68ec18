"""The card table: four hands that never move, the trick between them, and four corners."""

from htpy import Element, Node, b, div, i, p, span

from bridgeviz.bidding.calls import Calls
from bridgeviz.board.board import Board
from bridgeviz.board.line import Line
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, Trick, show_card
from bridgeviz.seats import GLYPHS, SEAT_NAMES, SEATS, SUITS, seat_after
from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import delta
from bridgeviz.ui.pages.board import words
from bridgeviz.ui.pages.board.offers import Offer
from bridgeviz.ui.pages.board.stepping import choosing
from bridgeviz.ui.parts.diagrams import bidding_table

_CALLS_IN_VIEW = 12  # whoever deals

LitCards = tuple[tuple[str, str], ...]  # each legal card, and the change of address that plays it


def felt(line: Line, offer: Offer) -> Element:
    """The table as it stands, with the seat whose turn it is marked."""
    board, turn = line.board, offer.turn
    whose = "What if" if line.is_trying else "Your own line" if line.has_left else None
    corners = (
        _particulars(board, whose, line.is_playing),
        _auction(line.called, board.dealer or "N", bool(turn) and not line.is_playing),
    )
    if not board.start:
        return div(".felt.no-hands")[corners]
    dealt = board.start.after()
    gone = () if line.is_played_out else line.played  # at the end, the hands are as they were dealt

    def hand(seat: str) -> Node:
        cards = dealt.hand(seat)
        lit = tuple((card, delta(choosing(line, card))) for card in cards if card in offer.ways)
        played = tuple(card for card in cards if card in gone)
        return _hand(seat, cards, played, lit, board.is_vulnerable(seat), seat == turn)

    tricks = laws.tricks_of(line.played, dealt.trump, dealt.leader)
    trick = tricks[-1] if tricks else Trick(dealt.leader, (), None)
    play = line.is_playing and (_trick(trick, turn), _tally(tricks, line.is_played_out))
    return div(".felt")[corners, map(hand, SEATS), play]


def _particulars(board: Board, whose: str | None, is_playing: bool) -> Node:
    """The two corners on the left: which board this is, and its contract and result."""
    name = board.name or ("Ending" if board.is_ending else None)
    contract = words.contract(board) if is_playing else board.contract_in_words
    dealt = div(".particulars")[name and p[b[name]], (p[fact] for fact in board.particulars)]
    return dealt, div(".contract")[
        whose and p(".whose")[whose],
        contract and p[b[contract]],
        board.result_in_words and p[board.result_in_words],
    ]


def _auction(calls: Calls, dealer: str, is_waiting: bool) -> Node:
    """The calls so far. A long auction scrolls, with its latest calls in view."""
    table = bidding_table(calls, dealer, waiting=is_waiting)
    corner = div(".calls", tabindex=len(calls) > _CALLS_IN_VIEW and "0")[table]
    return corner if calls or is_waiting else None


@html.cached
def _hand(
    seat: str, cards: Cards, played: Cards, lit: LitCards, is_vulnerable: bool, is_on_turn: bool
) -> Node:
    """A hand as it was dealt. Its lit cards are a short cut for a mouse: the tray has them too."""
    changes = dict(lit)

    def rank(card: str) -> Node:
        text = show_card(card)[1:]
        if card in changes:
            return span(".lit", data_change=changes[card], data_key=card)[text], " "
        return span(class_=card in played and "gone")[text], " "

    def holding(suit: str) -> Element:
        ranks = [rank(card) for card in cards if card[0] == suit]
        return p(class_=["holding", len(ranks) > 5 and "long"])[
            i[GLYPHS[suit]], " ", span[ranks or "—"]
        ]

    return div(class_=["held", seat, is_vulnerable and "vulnerable", is_on_turn and "on-turn"])[
        p(".seat")[SEAT_NAMES[seat]], div[map(holding, SUITS)]
    ]


def _trick(trick: Trick, turn: str | None) -> Element:
    """The cards on the table, and a space for the next. A finished trick stays until a lead."""
    seats = [seat_after(trick.leader, place) for place in range(4)]
    cards = [
        p(class_=[seat, seat == trick.winner and "won"])[show_card(card)]
        for seat, card in zip(seats, trick.cards, strict=False)
    ]
    label = f"The trick, won by {SEAT_NAMES[trick.winner]}" if trick.winner else "The trick"
    space = not trick.winner and p(class_=[turn, "space"])
    return div(".trick", role="group", aria_label=label)[cards, space]


def _tally(tricks: list[Trick], is_over: bool) -> Element:
    won = [trick.winner in ("N", "S") for trick in tricks if trick.winner]
    return div(".tally")[
        p["Tricks won" if is_over else f"Trick {len(won) + 1}"],
        p[b[f"N-S {won.count(True)} · E-W {won.count(False)}"]],
    ]
