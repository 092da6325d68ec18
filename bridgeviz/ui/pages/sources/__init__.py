"""What three sources printed, beside what the library computes."""

from collections import Counter
from fractions import Fraction

from htpy import Node, b, cite, div, h2, p, sup

from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.bidding.routes import links
from bridgeviz.numerals import scientific
from bridgeviz.scale import AUCTIONS
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import SEE, Param, cleared, on_or_off, one_of
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.sources import bidding, comparisons
from bridgeviz.ui.pages.sources.claim import HOLDS, ROUGH, SLIP

TOPICS = {
    "total": ("The total", bidding.total),
    "steps": ("Routes and endings", bidding.steps),
    "silent": ("Silent opponents", bidding.silent),
    "play": ("The play", comparisons.play),
    "cards": ("Deals and breaks", comparisons.cards),
    "size": ("Analogies", comparisons.size),
}
ABOUT = Param("about", "total", one_of(TOPICS))
WRONG_STARTS = on_or_off("wrong-starts", True)
WRONG_ENDINGS = on_or_off("wrong-endings", True)
PARAMS = (ABOUT, WRONG_STARTS, WRONG_ENDINGS)

_SIGNS = {HOLDS: "✓", ROUGH: "≈", SLIP: "✗"}
_SOURCES = html.rendered(
    p[
        ["The sources are the blog post ", cite["Friday bridge math puzzle!"]],
        [", the forum thread ", cite["A numbers game"], ", and Ted Muller's article "],
        [cite["How Many Auctions Are There?"], " The words below are ours, and the printed "],
        "figures are theirs. A slip while thinking aloud is no scandal.",
    ],
    p(".muted")[
        "The verdicts are model-labelled, from the computed values. Not checked: the article's "
        "astronomy, and its remark that other pages give wrong totals."
    ],
)


def show(visit: Visit) -> Node:
    verdicts = Counter(claim.verdict for _, claims in TOPICS.values() for claim in claims())
    topic = visit[ABOUT]
    about_mistakes = (
        topic == "total" or WRONG_STARTS in visit.address or WRONG_ENDINGS in visit.address
    )
    return (
        html.answer(
            f"{verdicts[HOLDS]} of {verdicts.total()} published claims hold",
            f"Of the rest, {verdicts[ROUGH]} are rough (≈) and {verdicts[SLIP]} are slips (✗). "
            "All three sources reach the right total, and we learnt the puzzle from them.",
        ),
        div(".halves")[_scorecard(topic), div[_SOURCES]],
        h2(data_show="about" in visit.changed and not visit[SEE] and topic)[TOPICS[topic][0]],
        _cards(topic, visit[SEE]),
        about_mistakes and _two_mistakes(visit),
    )


@html.cached
def _scorecard(showing: str) -> Node:
    """A row for each topic, and a square for each claim. Each can be tapped."""

    def row(topic: str) -> Node:
        (name, claims), to_topic = TOPICS[topic], {ABOUT: topic} | cleared(*PARAMS[1:])
        squares = [
            controls.button(
                _SIGNS[claim.verdict],
                to_topic | {SEE: f"{topic}-{n}"},
                style=claim.verdict,
                label=f"{name}, claim {n}: {claim.verdict}",
            )
            for n, claim in enumerate(claims(), 1)
        ]
        return controls.button(name, to_topic, topic == showing), div[squares]

    return controls.group("Topic", map(row, TOPICS), "scorecard")


@html.cached
def _cards(topic: str, spotlit: str) -> Node:
    named = {f"{topic}-{n}": claim for n, claim in enumerate(TOPICS[topic][1](), 1)}
    cards = [claim.card(name if name == spotlit else None) for name, claim in named.items()]
    return div(".cards.wide")[cards]


def _two_mistakes(visit: Visit) -> Node:
    starts, routes, endings = map(len, links(FULL_GAME))
    starts = 3 if visit[WRONG_STARTS] else starts
    endings = routes if visit[WRONG_ENDINGS] else endings
    base, rungs = factor(FULL_GAME), len(FULL_GAME.bids)
    answer = starts * endings * (base**rungs - 1) // routes + 1
    off = Fraction(answer - 1, AUCTIONS - 1)  # the pass-out aside
    return div(".card", data_show=visit.spotlight("mistakes"))[
        h2["The answer that came out 9/4 times too large"],
        p[
            "One attempt in the forum thread had the right idea and two small mistakes, which "
            "pulled in opposite directions. Mending both multiplies it by 4/9. Switch them off, "
            "one at a time."
        ],
        controls.switch(visit, "Mistake 1: only 3 starts, forgetting three passes", WRONG_STARTS),
        controls.switch(visit, "Mistake 2: as many endings as there are routes", WRONG_ENDINGS),
        p[
            [b[starts], " starts × ", b[endings], f" endings × ({base}", sup[rungs]],
            f" − 1) ÷ {routes} + 1 = {scientific(answer)}",
        ],
        p(".headline", aria_live="polite")[
            "The right answer" if off == 1 else f"{off} times the right answer"
        ],
    ]
