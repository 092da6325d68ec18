"""What may come next: the bidding box or a tray of cards, and the ways that are left."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from htpy import Element, Node, b, div, h2, p, section
from markupsafe import Markup

from bridgeviz.bidding.auctions import ALL_AUCTIONS
from bridgeviz.bidding.calls import BIDS, CALLS, DOUBLE, PASS, REDOUBLE, Calls, show
from bridgeviz.board.line import Line
from bridgeviz.numerals import counted, scientific
from bridgeviz.play import laws
from bridgeviz.scale import AUCTIONS
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.pages.board import words
from bridgeviz.ui.pages.board.counts import LineCounts
from bridgeviz.ui.pages.board.stepping import choosing
from bridgeviz.ui.parts import play_count

_FACE = Markup("%s <small>%s</small>")


class Offer(NamedTuple):
    """Whose turn it is, and the ways that each legal move leaves: 0 for any not yet counted."""

    turn: str | None
    ways: Mapping[str, int]


def offer_in(line: Line, counts: LineCounts | None) -> Offer:
    if counts and line.is_playing:
        now = counts.start.after(line.played)
        ways = counts.steps[len(line.played)].table or dict.fromkeys(laws.legal_cards(now), 0)
        return Offer(now.turn if ways else None, ways)
    ways = ALL_AUCTIONS.next_calls(line.called)
    return Offer(seat_after(line.board.dealer or "N", line.place) if ways else None, ways)


@lru_cache(maxsize=64)  # the longest auction takes a tenth of a second
def auctions_left(calls: Calls) -> list[int]:
    """The auctions that remain before the first call, and after each."""
    later = (ALL_AUCTIONS.next_calls(calls[:made])[call] for made, call in enumerate(calls))
    return [AUCTIONS, *later]


def draw(line: Line, offer: Offer, counts: LineCounts | None) -> Element:
    """The legal moves, each over its share of the ways left."""
    if not offer.turn:
        return div(".offers")[
            p(".prompt")[b[f"The {'play' if line.played else 'auction'} is over."]]
        ]
    lacking = "?" if counts and counts.here.refusal else "…"
    exact = controls.lazily("exact", lambda: _exact(line, offer))
    return div(".offers")[
        _prompt(line, offer.turn),
        _buttons(line, tuple(offer.ways.items()), lacking),
        controls.fold("exact", "The exact figures", exact, style="quiet"),
    ]


@html.cached  # a bidding box takes as long as the rest of its page
def _buttons(line: Line, moves: tuple[tuple[str, int], ...], lacking: str) -> Node:
    ways = dict(moves)
    total = sum(ways.values())

    def button(move: str) -> Node:
        style = f"offer {move}" if move in (PASS, DOUBLE, REDOUBLE) else "offer"
        if move not in ways:
            return controls.button(show(move), {}, style=style, key=move)
        share = words.share(ways[move], total) if total else lacking
        label = f"{_name(move)} {share}"
        if move == line.really_made:
            style, label = f"{style} real", f"{label}, as in the record"
        face = _FACE % (_name(move), share)
        return controls.button(face, choosing(line, move), style=style, label=label, key=move)

    if line.is_playing:
        return controls.group("Legal cards", map(button, ways), "tray")
    return controls.group("Bidding box", map(button, (PASS, DOUBLE, REDOUBLE, *BIDS)), "box")


def _name(move: str) -> str:
    return show(move) if move in CALLS else laws.show_card(move)


def _prompt(line: Line, turn: str) -> Element:
    noun, verb, past = "call", "call", "bid"
    if line.is_playing:
        noun, verb, past = "card", "play" if len(line.played) % 4 else "lead", "played"
    said = f" Each {noun} shows its share of the ways left."
    if line.really_made:
        said += f" ✓ was {past}."
    elif line.played and line.played == line.board.cards and line.board.result is not None:
        said += " The record stops here, as at a claim."
    return p(".prompt")[b[f"{SEAT_NAMES[turn]} to {verb}."], said]


def _exact(line: Line, offer: Offer) -> Node:
    heading = "Card" if line.is_playing else "Call"
    rows = [
        {heading: _name(move), "Ways left": n or "not counted"} for move, n in offer.ways.items()
    ]
    return html.table(rows, "The ways that each leaves")


def ways_left(line: Line, counts: LineCounts | None) -> Element:
    """The ways to finish the auction or the hand, written out in full."""
    if counts and line.is_playing:
        heading, topic, said = "Ways left to finish the hand", "play", _plays_left(line, counts)
    else:
        left = auctions_left(line.calls)[line.place]
        heading, topic = "Ways left to finish the auction", "bid"
        said = _in_full(line, left, AUCTIONS if line.called else None, "before the first call")
    return section(class_=["ways-left", topic])[h2[heading], said, counts and _waiting(counts)]


def _plays_left(line: Line, counts: LineCounts) -> Node:
    if left := counts.left(len(line.played)):
        first = counts.best.value if line.played else None
        return _in_full(line, left, first, "at the opening lead")
    if not line.played:
        guess = f"≈ {scientific(counts.best.value, 2)}"
        return p(".number")[guess], p(role="status")[html.badge("estimate"), " at the opening lead"]
    said = "not counted" if counts.here.refusal else "counting"
    return p(".number")["…"], p(role="status")[f"After {_name(line.played[-1])}: {said}"]


def _in_full(line: Line, left: int, first: int | None, when: str) -> Node:
    """A count and its length, beside the length that it had at `first`."""
    size = counted(len(str(left)), "digit")
    if first:
        said = f"After {_name(line.moves[line.place - 1])}: {size}, from {len(str(first))} {when}"
    else:
        said = f"{size}, {when}"
    return p(".number")[html.digits(left)], p(role="status")[said]


def _waiting(counts: LineCounts) -> Node:
    """How far the count that the table waits for has got, or why it cannot come."""
    if counts.here.refusal:
        lacking = "that play cannot be found" if counts.finish else "these cards have no figures"
        return html.aside(f"{counts.here.refusal} So {lacking}. You can still tap a card.")
    if counts.total.refusal:
        return html.aside(f"{counts.total.refusal} So the count stays an estimate.")
    if not counts.total.settled:
        return play_count.progress_bar(counts.total)
    doing = "Counting the ways that each card leaves. You can tap on."
    if counts.finish:
        doing = "Finding the play, card by card. The first tricks take longest."
    return play_count.progress_bar(counts.here, doing)
