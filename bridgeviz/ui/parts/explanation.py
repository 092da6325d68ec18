"""How the play is counted: four lessons for any deal, which serve slides, the Story and a page."""

from math import factorial, prod
from typing import NamedTuple

from htpy import Element, Node, b, div, h3, li, ol, p, section, small, span, table, td, th, tr, ul

from bridgeviz.cards.compass import spaced
from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.numerals import compact, counted, spoken
from bridgeviz.play import laws
from bridgeviz.play.bounds import MOST_PLAYS, own_floor, play_bounds
from bridgeviz.play.estimate import Estimate
from bridgeviz.play.examples import WHOLE_SUITS
from bridgeviz.play.laws import Cards, Position, Start, show_card, show_cards
from bridgeviz.scale import AUCTIONS, Quantity
from bridgeviz.seats import GLYPHS, SEAT_NAMES, SEATS, SUITS, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.diagrams import compass
from bridgeviz.ui.parts.written_out import number_bar, written_out

ENDING = Start(Deal.parse("N:AQ... 2.A.. .K.2. K.3.."), "NT", "W")


class Lesson(NamedTuple):
    """A finding, the words that explain it, and its picture."""

    heading: str
    words: str
    picture: Node


def ending() -> Lesson:
    """The plays of a two-card ending, as a tree that can be counted by eye."""
    position = ENDING.after()
    plays = list(laws.finishes(position))

    def branches(here: Position, played: Cards) -> Element:
        if len(played) == 4:
            [last_trick] = laws.finishes(here)
            return p[
                span(".last-trick")[show_cards(last_trick)], b[plays.index(played + last_trick) + 1]
            ]
        return ul[
            (
                li[span[show_card(card)], branches(laws.advance(here, card), (*played, card))]
                for card in laws.legal_cards(here)
            )
        ]

    names = (span[SEAT_NAMES[seat]] for seat in _in_turn(ENDING))
    tree = div(".play-tree")[p[names, span(".last-trick")["Last trick"]], branches(position, ())]
    return Lesson(
        f"This two-card ending has {len(plays)} ways to play",
        "To count the play, start small. Every legal card starts a branch, wise or foolish, and "
        "the last trick plays itself. Count the tips of the branches.",
        div(".deal-beside")[compass(ENDING), tree],
    )


def _in_turn(start: Start) -> list[str]:
    return [seat_after(start.leader, turn) for turn in range(4)]


def _first_tricks(start: Start) -> dict[str, int]:
    """The ways to play the first trick, by the suit led. Whoever cannot follow has every card."""
    deal, _, leader = start
    return {
        suit: prod(len(deal.holding(seat, suit)) or deal.tricks for seat in SEATS)
        for suit in SUITS
        if deal.holding(leader, suit)
    }


def first_trick(start: Start) -> Lesson:
    """The ways to play the first trick: the leads, times the cards that may follow."""
    deal, seats, by_suit = start.deal, _in_turn(start), _first_tricks(start)

    def choices(seat: str, suit: str) -> Element:
        if ranks := deal.holding(seat, suit):
            return td[b[len(ranks)], small[spaced(ranks)]]
        return td(".void")[b[deal.tricks], small["any card"]]

    names, total = [SEAT_NAMES[seat] for seat in seats], sum(by_suit.values())
    rows = (
        tr[th(scope="row")[GLYPHS[suit]], [choices(seat, suit) for seat in seats], td[f"{ways:,}"]]
        for suit, ways in by_suit.items()
    )
    heading = tr[(th(scope="col")[name] for name in ("Suit", *names, "Ways"))]
    foot = tr[th(scope="row", colspan=5)["In all"], td[f"{total:,}"]]
    return Lesson(
        f"The first trick of this deal can go {counted(total, 'way')}",
        f"{names[0]} has {counted(deal.tricks, 'card')} to lead from. The others must follow "
        "suit if they can, so multiply their choices in each suit, and add up the suits.",
        div(".deal-beside")[compass(start), table(".first-trick")[heading, rows, foot]],
    )


def trick_by_trick(start: Start, plays: Quantity, estimate: Estimate | None = None) -> Lesson:
    """The ways to play the first trick, the first two, and so on to the whole count."""
    estimate = estimate or play_count.first_guess(start)
    exact = {1: sum(_first_tricks(start).values())}
    if plays.kind == "exact":  # the last trick offers no choice, so the count comes a trick early
        exact |= dict.fromkeys((start.deal.tricks - 1, start.deal.tricks), plays.value)

    def stair(trick: int, guess: int) -> Element:
        if trick in exact:
            return li[b[html.digits(exact[trick])]]
        ways = plays.value if trick >= start.deal.tricks - 1 else min(guess, plays.value)
        return li(".estimate")[span["≈"], b[html.digits(round(ways, 2 - len(str(ways))))]]

    stairs = [stair(*each) for each in enumerate(estimate.by_trick, 1)]
    key = p["Ways so far: solid is exact, dashed is an estimate. The last trick is forced."]
    return Lesson(
        f"{spoken(plays.value, 'way').capitalize()} to play it all",
        "Every way to play one trick leaves its own choices at the next, so the ways multiply. "
        "A computer adds up the whole tree, and saves time where branches are alike.",
        div(".tricks-so-far", style=f"--width:{len(f'{plays.value:,}')}")[ol[stairs], key],
    )


def wildest() -> Lesson:
    """Four whole suits, and why no deal has more ways to play."""
    working = div(".working-out")[
        p["Each player has ", b["13 × 12 × … × 1"], " = ", b[f"{factorial(13):,}"], " orders."],
        written_out(number_bar("All four, multiplied together", MOST_PLAYS, "play")),
    ]
    return Lesson(
        "Nothing beats the wildest deal",
        "Each player holds a whole suit, so nobody can ever follow, and every card is legal "
        "at every turn. Nobody can have more choices than cards.",
        div(".wildest")[compass(WHOLE_SUITS), working],
    )


def draw(start: Start, plays: Quantity) -> Node:
    """A fold with the whole explanation of this deal's count, and the count among its rivals."""

    def slowly() -> Node:
        return _section(trick_by_trick(start, plays, play_count.estimate(start)))

    stairs = controls.lazily("tricks", slowly)
    lessons = _opening(start), div(data_see="tricks")[stairs], _closing(start.deal, plays)
    return controls.fold("explanation", "How the play is counted", div(".explanation")[lessons])


@html.cached  # it is sent with every card that is tapped
def _opening(start: Start) -> Node:
    return div(data_see="why")[_section(ending()), _section(first_trick(start))]


@html.cached
def _closing(deal: Deal, plays: Quantity) -> Node:
    floor, (_, most) = own_floor(deal), play_bounds(deal.tricks)
    rivals = [
        (floor, "Its own floor", "play", "bound"),
        (plays.value, "Ways to play it", "play", plays.kind),
        (most, "The most that so many cards allow", "play", "exact"),
        (DEALS, "Deals", "deal", "exact"),
        (AUCTIONS, "Ways to bid", "bid", "exact"),
    ]
    compared = Lesson(
        "The auctions still outnumber the play",
        "A player may always choose within a suit, so a holding of four cards has at least "
        f"4 × 3 × 2 × 1 = 24 orders. These holdings multiply to a floor of {compact(floor)}, "
        f"and the most is {deal.tricks}!⁴ = {compact(most)}.",
        written_out(*(number_bar(name, n, topic, kind) for n, name, topic, kind in sorted(rivals))),
    )
    return _section(wildest()), div(data_see="rivals")[_section(compared)]


def _section(lesson: Lesson) -> Element:
    return section[h3[lesson.heading], p[lesson.words], lesson.picture]
