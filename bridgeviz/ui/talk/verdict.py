"""The steps that put the question, weigh the play and give the answer."""

from fractions import Fraction
from urllib.parse import urljoin

import htpy as h
from htpy import Node, b, br, div, p, span

from bridgeviz import scale
from bridgeviz.numerals import counted, roughly, scientific, spoken
from bridgeviz.play.bounds import MOST_PLAYS
from bridgeviz.play.laws import Start
from bridgeviz.scale import AUCTIONS, BRIDGE, Quantity
from bridgeviz.ui.kit.html import digits
from bridgeviz.ui.parts import diagrams, share
from bridgeviz.ui.talk import pictures
from bridgeviz.ui.talk.step import Step, big, held, line, passage, reveal, tile

QUESTION = "Are there more ways to bid a hand or to play it?"
MARGIN = roughly(Fraction(AUCTIONS, MOST_PLAYS))
MOST_VOTES = 9999


def _deal(start: Start) -> Node:
    longest = max(len(holding) for hand in start.deal.hands for holding in hand)
    suits = {"short-suits": longest <= 5, "long-suits": longest >= 7}
    return div(class_=["the-deal", suits])[diagrams.compass(start)]


def vote(start: Start) -> Step:
    """The question, and a show of hands."""

    def box(side: str) -> Node:
        tally = h.input(
            inputmode="numeric",
            autocomplete="off",
            data_tally=f"{side}-votes",
            data_most=MOST_VOTES,
        )
        refusal = span(".refusal", role="status")[f"Whole numbers only, up to {MOST_VOTES:,}"]
        return h.label(".tally-box")[f"More ways to {side}", tally, refusal]

    def asked(shown: int) -> Node:
        hands_up = held(shown > 0, line("Hands up:", br, big("bid or play?")))
        tallies = held(shown > 1, box("bid")), held(shown > 1, box("play"))
        return div(".beside")[_deal(start), div(".about-deal")[hands_up, tallies]]

    return Step(
        QUESTION,
        (
            reveal("A deal, and no hint. Everything legal counts, however silly.", asked(0)),
            reveal("Ask for a show of hands.", asked(1)),
            reveal("Type in the two tallies. They return at the verdict.", asked(2)),
        ),
    )


def the_play(start: Start, plays: Quantity) -> Step:
    """The ways to play the club's deal, and the most that any deal allows."""
    exact = plays.kind == "exact"
    ways = "way to play" if plays.value == 1 else "ways to play"
    figure = ["exactly ", digits(plays.value)] if exact else f"estimated at {plays.figure}"
    most = b(".whole")[spoken(MOST_PLAYS)]
    facts: tuple[Node, ...] = (
        line("Following suit limits the choices."),
        [line("Ways to play this deal: ", big(spoken(plays.value))), p(".digits")[figure]],
        line("The most that any deal allows: ", most, f" ({scientific(MOST_PLAYS)})"),
    )

    def told(shown: int) -> Node:
        so_far = (held(n < shown, fact) for n, fact in enumerate(facts))
        return div(".beside")[_deal(start), div(".about-deal.facts")[so_far]]

    words = (
        "Having to follow suit cuts the choices down. Count every legal order in which these "
        "cards can be played, and you get ",
        b[f"a number with {counted(len(str(plays.value)), 'digit')}"],
        "." if exact else ", by an estimate.",
    )
    total = exact and line(b(".digits")[digits(plays.value)], f" {ways}")
    return Step(
        "Now the play",
        (
            reveal("The opening deal again. In how many orders can its cards fall?", told(0)),
            reveal("Players must follow suit, so the cards matter now.", told(1)),
            reveal("The exact count." if exact else "An estimate, from random plays.", told(2)),
            reveal("The most is reached when each player holds a whole suit.", told(3)),
        ),
        (passage("And the play?", words, _deal(start), total),),
    )


def verdict(plays: Quantity, votes: tuple[int, int]) -> Step:
    """The play, the deals and the auctions side by side, and how the room voted."""
    ours = plays._replace(name="Ways to play this deal")
    most = BRIDGE["ceiling"]
    auctions = BRIDGE["auctions"]._replace(name="Ways to bid")
    rivals = ours, BRIDGE["deals"]._replace(name="Different deals"), most, auctions
    bid, play = (
        b(data_votes=f"{side}-votes")[n] for side, n in zip(("bid", "play"), votes, strict=True)
    )
    voted = p(".line.voted", hidden=not any(votes))[
        "The room voted ", bid, " for bidding and ", play, " for play."
    ]
    result = line("Bidding wins at least ", big(MARGIN), " times over"), voted
    notes = (
        "Recall the vote. These numbers are so big that we compare their lengths.",
        "Our deal's play.",
        "All the deals, for scale.",
        "No deal has more ways to play than this.",
        "The auctions, and the room's vote.",
    )
    words = (
        "A deal has the most ways to play when each player holds a whole suit, and so never has "
        "to follow. Bidding beats even that ",
        b[f"{MARGIN} times over"],
        ".",
    )
    return Step(
        "The verdict",
        tuple(
            reveal(note, pictures.digit_bars(rivals, shown), held(shown == len(rivals), result))
            for shown, note in enumerate(notes)
        ),
        (
            passage(
                "There are more ways to bid",
                words,
                pictures.digit_bars((ours, most, auctions), 3, figures=False),
                p(".line.if-bid")["You guessed bidding, and you were right."],
                p(".line.if-play")["You guessed the play, but bidding has it."],
            ),
        ),
    )


def analogies() -> Step:
    """Three of Ted Muller's comparisons, uncovered one by one."""
    three = [scale.analogies(AUCTIONS)[key] for key in ("sand", "roulette", "computers")]

    def pile(shown: int) -> Node:
        cards = (
            tile(headline, explanation) if n < shown else p(".tile.covered")[big(name)]
            for n, (name, headline, explanation) in enumerate(three)
        )
        return div(".pile")[cards], p(".key")["Estimates, after Ted Muller"]

    notes = (
        "Three comparisons from Ted Muller's article.",
        "Sand: every grain on all those Earths, for every star in the universe.",
        "Roulette: one number, backed every time.",
        "Computers: the time that they would take to list the auctions.",
    )
    return Step("How big is that?", tuple(reveal(note, pile(n)) for n, note in enumerate(notes)))


def story_link(home: str) -> str:
    """The whole address of the story, in the app at `home`."""
    return urljoin(home, "story")


def take_home(home: str | None) -> Step:
    """The verdict once more, and a QR code if there is an app to lead to."""
    answer = tile("There are more ways to bid it", f"at least {MARGIN} times more, on every deal")
    reveals = [reveal("The verdict, once more.", div(".answer")[answer])]
    if home:
        link = story_link(home)
        wins = line(big("Bidding wins"), br, f"at least {MARGIN}", br, "times over")
        reveals.append(
            reveal(
                "The code leads to the three-minute story. Leave it up for questions.",
                div(".beside")[share.qr_code(link), wins],
                line(b(".link")[link]),
                share.warning(link),  # with one of these, deck.css prints no code and no link
            )
        )
    return Step("Take it home", tuple(reveals))
