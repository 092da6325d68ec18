"""The card table: the board's particulars, the four hands and the trick.

The hand to play offers its legal cards, each with the ways that it leaves.
"""

from htpy import Element, Node, b, div, i, p, small, span

from bridgeviz.bidding.calls import show
from bridgeviz.board.board import Board
from bridgeviz.play import laws
from bridgeviz.play.laws import Cards, Start, show_card
from bridgeviz.seats import GLYPHS, SEAT_NAMES, SEATS, SUITS, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.pages.board import words
from bridgeviz.ui.pages.board.counts import Counts
from bridgeviz.ui.pages.board.line import Line
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.diagrams import STYLES

_VULNERABLE = {"None": "Nobody", "NS": "N-S", "EW": "E-W", "All": "Both"}


def felt(line: Line, counts: Counts | None) -> Element:
    """The table as it stands. When the play is over, the hands are put back as they were dealt."""
    if not counts:
        return div(".felt.bare")[_particulars(line)]
    dealt = laws.start(*counts.start)
    now = laws.replay(dealt, line.cards)
    turn = now.turn if line.is_playing and not line.is_played_out else None
    gone = () if line.is_played_out else line.cards

    def hand(seat: str) -> Node:
        if seat == turn:
            return _hand_to_play(line, _figures(line, counts, now), now, dealt.hand(seat))
        return _hand(seat, dealt.hand(seat), tuple(c for c in gone if c in dealt.hand(seat)))

    score = p(".score")["N-S ", b[now.north_south], " · E-W ", b[now.east_west]]
    return div(class_=["felt", line.is_playing and "playing"], data_key="felt")[
        _particulars(line),
        div(class_=["hands", turn and f"turn-{turn}"])[
            map(hand, SEATS),
            div(".centre")[
                (_trick(line, counts.start), score) if line.is_playing else _calls(line)
            ],
        ],
    ]


@html.cached
def _particulars(line: Line) -> Element:
    """What a hand viewer has in its corners."""
    board = line.board
    name = board.name or ("Ending" if board.is_ending else None)
    dealer = f"{SEAT_NAMES[board.dealer]} deals" if board.deal and board.dealer else None
    vulnerable = board.vulnerable and f"{_VULNERABLE[board.vulnerable]} vulnerable"
    result = "Your own line" if line.is_branch else not board.as_if and board.result_in_words
    contract = board.contract_in_words or (line.is_playing and _terms(board))
    return div(".particulars")[
        p[name and b[name], name and dealer and " · ", dealer, vulnerable and small[vulnerable]],
        p[contract and b[contract], result and small[result]],
    ]


def _terms(board: Board) -> str | None:
    return play_count.terms(board.start) if board.start else None


@html.cached
def _hand(seat: str, cards: Cards, gone: Cards) -> Node:
    holdings = (_holding(suit, cards, gone) for suit in SUITS)
    return div(class_=["held", seat])[p(".seat")[SEAT_NAMES[seat]], holdings]


def _holding(suit: str, cards: Cards, gone: Cards) -> Element:
    """A suit as it was dealt. Its played cards are hidden on screen, and print."""
    held = [card for card in cards if card[0] == suit]
    ranks = [span(".gone")[_rank(card)] if card in gone else _rank(card) for card in held]
    is_void = all(card in gone for card in held)
    return p(".holding")[i[GLYPHS[suit]], " ", span[ranks, is_void and span(".void")["—"]]]


def _rank(card: str) -> str:
    return f"{show_card(card)[1:]} "


def _figures(line: Line, counts: Counts, now: laws.Position) -> tuple[str, ...]:
    """The ways that each legal card leaves, or a sign that they are not known."""
    table = counts.steps[len(line.cards)].table
    lacking = "?" if counts.here.refusal else "…"
    return tuple(words.short(table[card]) if table else lacking for card in laws.legal_cards(now))


@html.cached
def _hand_to_play(line: Line, figures: tuple[str, ...], now: laws.Position, dealt: Cards) -> Node:
    legal = dict(zip(laws.legal_cards(now), figures, strict=True))

    def suit(name: str) -> Node:
        offers = [
            offer(line, card, show_card(card), figure)
            for card, figure in legal.items()
            if card[0] == name
        ]
        return _holding(name, dealt, line.cards), bool(offers) and div(".offers")[offers]

    return div(
        class_=["held", now.turn, "to-play", len({card[0] for card in legal}) > 1 and "any-suit"]
    )[p(".seat")[f"{SEAT_NAMES[now.turn]} to {'play' if now.trick else 'lead'}"], map(suit, SUITS)]


def offer(line: Line, move: str, name: str, figure: str | None, style: str = "") -> Node:
    """A call or a card to tap, over the ways that it leaves. With no figure, it is not legal."""
    if figure is None:
        return controls.button(name, {}, style=f"offer {style}", key=move)
    is_real = move == line.really_made
    return controls.button(
        [name, " ", small[figure]],
        line.choosing(move),
        style=f"offer {style}{' real' if is_real else ''}",
        label=f"{name} {figure} left{', as in the record' if is_real else ''}",
        key=move,
    )


def legend(line: Line, move: str) -> Element:
    """What the figure and the tick on an offer mean."""
    said = f"Each {move} shows the ways it leaves."
    if line.really_made:
        said += " ✓ is the record's."
    elif line.cards and line.board.result is not None:
        said += " The record stops here, as at a claim."
    return p(".muted.legend")[said]


def _calls(line: Line) -> Element:
    """The last three calls, each before the player who made it, and whose turn it is."""
    dealer, made = line.board.dealer or "N", len(line.calls)
    latest = [
        p(class_=[seat_after(dealer, turn), STYLES.get(call)])[show(call)]
        for turn, call in list(enumerate(line.calls))[-3:]
    ]
    is_over = line.board.contract and made == len(line.board.calls)
    return div(".trick", aria_hidden="true")[
        latest, not is_over and p(class_=[seat_after(dealer, made), "to-call"])["?"]
    ]


def _trick(line: Line, start: Start) -> Element:
    """The cards on the table. A finished trick stays until the next lead."""
    if not line.cards:
        return div(".trick")[p(".middle")["Tap a card"]]
    last = laws.tricks_of(line.cards, start.trump, start.leader)[-1]
    seats = (seat_after(last.leader, turn) for turn in range(4))
    played = (
        p(class_=[seat, seat == last.winner and "won"])[show_card(card)]
        for seat, card in zip(seats, last.cards, strict=False)
    )
    label = f"The trick, won by {SEAT_NAMES[last.winner]}" if last.winner else "The trick"
    return div(class_=["trick", last.winner and "gathered"], role="group", aria_label=label)[played]
