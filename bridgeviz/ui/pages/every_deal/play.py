"""The first topic: how much deals differ in their ways to play, and where the visitor's stands."""

from fractions import Fraction
from typing import NamedTuple

from htpy import Node, b, div, h2, p

from bridgeviz.numerals import roughly
from bridgeviz.play import census
from bridgeviz.play.bounds import MOST_PLAYS
from bridgeviz.play.laws import Start
from bridgeviz.scale import AUCTIONS, Quantity, so_many
from bridgeviz.seats import GLYPHS, SEAT_NAMES
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, figures, html
from bridgeviz.ui.kit.address import SEE, Param, href, one_of
from bridgeviz.ui.kit.figures import Chart
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.every_deal import charts, fewest, total
from bridgeviz.ui.parts import diagrams, params, play_count
from bridgeviz.ui.parts.play_count import in_strain

_STRAINS = {"notrump": "Notrump", "trumps": "With trumps"}
STRAIN = Param("strain", "", one_of(_STRAINS))  # without it, as the visitor's deal is played
_WHY = (
    b["Long suits and voids make the difference."],
    " A long suit can be played in any order, and a player with a void may discard anything. So "
    "each step away from flat hands multiplies the count. Compare the two deals below.",
)


class Yours(NamedTuple):
    """The visitor's deal, with its own trumps and leader, and its count so far."""

    start: Start
    status: Status
    plays: Quantity

    def is_like(self, trump: str) -> bool:
        """Whether its count can be set among deals with these trumps. Any suit is like another."""
        return in_strain(self.start.trump) == in_strain(trump)


class Play(NamedTuple):
    """What the topic shows."""

    trump: str  # "NT", or the census's suit, which stands for any
    yours: Yours | None
    spread: Chart
    known: Chart
    shuffle: total.Shuffle
    see: str  # the part to bring into view


def read(visit: Visit) -> Play:
    is_notrump = visit[STRAIN] == "notrump" if visit[STRAIN] else visit[params.TRUMP] == "NT"
    trump = "NT" if is_notrump else census.TRUMP
    yours = _read_yours(visit)
    flagged = [yours.plays] if yours and yours.is_like(trump) else []
    spread = charts.spread(trump, *flagged)
    return Play(trump, yours, spread, fewest.chart(trump), total.read_shuffle(visit), visit[SEE])


def _read_yours(visit: Visit) -> Yours | None:
    deal = visit[params.DEAL]
    if not deal or deal.tricks < 13:
        return None
    start = Start(deal, visit[params.TRUMP], visit[params.LEADER])
    status = play_count.count(visit, start)
    return Yours(start, status, play_count.best_known("Your deal", start, status))


def draw(play: Play) -> Node:
    trump = play.trump
    rows = sorted(census.rows(), key=lambda row: row.count(trump))
    least, most = rows[0], rows[-1]
    gap = roughly(Fraction(most.count(trump), least.count(trump)))
    typical, ceiling, auctions = map(len, map(str, (census.typical(trump), MOST_PLAYS, AUCTIONS)))
    strains = controls.options(STRAIN, _STRAINS, "notrump" if trump == "NT" else "trumps")
    return (
        html.answer(
            f"One deal can have {gap} times as many ways to play as another",
            f"That is the gap among {len(rows):,} random deals, {in_strain(trump)}. A typical "
            f"deal's count has {typical} digits, and none can have over {ceiling}. The count of "
            f"auctions has {auctions}, so ",
            b["bidding wins on every deal."],
        ),
        html.split(
            controls.group("Strain", strains, "joined"),
            figures.draw(play.spread),
            (_yours(play.yours, trump), p[_WHY]),
        ),
        div(".halves")[
            _example(f"The fewest of the {len(rows):,}", least, trump),
            _example(f"The most of the {len(rows):,}", most, trump),
        ],
        fewest.draw(trump, play.known, is_sought=play.see == "fewest"),
        total.draw(trump, play.shuffle),
    )


def _yours(yours: Yours | None, trump: str) -> Node:
    if not yours:
        return p[html.link("Bring a deal of your own", "board"), " to see it marked here."]
    start, status, plays = yours
    terms = "in notrump" if start.trump == "NT" else f"with {GLYPHS[start.trump]} as trumps"
    return (
        p[
            [b["Your deal"], f", {terms}, {SEAT_NAMES[start.leader]} on lead"],
            ":" if yours.is_like(trump) else f", is not marked: the chart is {in_strain(trump)}.",
        ],
        play_count.count_card(start, status, p[play_count.standing(plays.value, start.trump)]),
    )


@html.cached
def _example(heading: str, row: census.Row, trump: str) -> Node:
    start = Start(row.deal, trump, census.LEADER)
    return div[
        h2[heading],
        p[
            f"{so_many(row.count(trump), 'way').capitalize()}. ",
            html.link("Play it →", href("board", play_count.values(start))),
        ],
        diagrams.compass(start),
    ]


TOPIC = Page(
    "play",
    "The play",
    (STRAIN, total.SHUFFLE, *params.START),
    read,
    draw,
    charts=lambda play: [play.spread, play.known],
)
