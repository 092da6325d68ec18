"""Sources: credit for three articles, and what they printed beside what the library computes."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from htpy import Node, b, div, h2, i, p, span, sup

from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.bidding.routes import links
from bridgeviz.numerals import scientific
from bridgeviz.scale import AUCTIONS
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import SEE, Param, cleared, on_or_off, one_of
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.sources import bidding, comparisons
from bridgeviz.ui.pages.sources.claim import HOLDS, VERDICTS, Claim, badge
from bridgeviz.ui.parts.credit import credit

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
_SWITCHES = (WRONG_STARTS, WRONG_ENDINGS)


class Sources(NamedTuple):
    """What the page shows."""

    topic: str
    mistakes: tuple[bool, bool] | None  # the two switches, where they are on show
    see: str  # the part to bring into view: a topic, a claim such as "play-2", or "mistakes"


def read(visit: Visit) -> Sources:
    topic = visit[ABOUT]
    is_switched = any(switch in visit.address for switch in _SWITCHES)
    switches = visit[WRONG_STARTS], visit[WRONG_ENDINGS]
    if is_switched and not visit.pressed:
        sought = "mistakes"
    else:
        sought = topic if ABOUT.name in visit.changed else ""
    mistakes = switches if topic == "total" or is_switched else None
    return Sources(topic, mistakes, visit[SEE] or sought)


@html.cached
def draw(sources: Sources) -> Node:
    topic, see = sources.topic, sources.see
    verdicts = Counter(claim.verdict for _, claims in TOPICS.values() for claim in claims())
    scores = (
        p(".chart-title")["Most claims hold. Tap a topic:"],
        controls.group("Topic", [_score(each, each == topic) for each in TOPICS], "scorecard"),
        p(".tally")[[badge(each, f": {verdicts[each]}") for each in VERDICTS]],
        p(".muted")[
            "These checks are model-labelled: the figures are computed, and a language model "
            "worded the verdicts. Each claim is in our words, with its author's figures. A slip "
            "while thinking aloud is no scandal. Not checked: Muller's astronomy, and his remark "
            "that other pages give wrong totals."
        ],
    )
    claims = (
        h2(data_show=see == topic and see)[TOPICS[topic][0]],
        [claim.card(name if name == see else None) for name, claim in _best_first(topic)],
        sources.mistakes and _two_mistakes(*sources.mistakes, is_sought=see == "mistakes"),
    )
    return (
        html.answer(
            f"All three sources reach the right total, and {verdicts[HOLDS]} of their "
            f"{verdicts.total()} claims hold",
            credit(),
        ),
        div(".halves")[div(".scores")[scores], div(".claims")[claims]],
    )


def _best_first(topic: str) -> list[tuple[str, Claim]]:
    """A topic's claims in order of verdict. Links name each by its place in the unsorted list."""
    named = [(f"{topic}-{n}", claim) for n, claim in enumerate(TOPICS[topic][1](), 1)]
    return sorted(named, key=lambda pair: list(VERDICTS).index(pair[1].verdict))


def _score(topic: str, is_open: bool) -> Node:
    """A topic's button, with a square for each of its claims."""
    name, verdicts = TOPICS[topic][0], [claim.verdict for _, claim in _best_first(topic)]
    squares = span[[i(class_=verdict)[VERDICTS[verdict][0]] for verdict in verdicts]]
    label = f"{name}: {verdicts.count(HOLDS)} of {len(verdicts)} hold"
    changes = {ABOUT: topic} | cleared(*_SWITCHES)
    return controls.button([name, squares], changes, is_open, label=label)


def _two_mistakes(wrong_starts: bool, wrong_endings: bool, is_sought: bool) -> Node:
    starts, routes, endings = map(len, links(FULL_GAME))
    starts = 3 if wrong_starts else starts
    endings = routes if wrong_endings else endings
    base, rungs = factor(FULL_GAME), len(FULL_GAME.bids)
    answer = starts * endings * (base**rungs - 1) // routes + 1
    off = Fraction(answer - 1, AUCTIONS - 1)  # the pass-out aside
    return div(".card", data_show=is_sought and "mistakes")[
        h2["The answer that came out 9/4 times too large"],
        p[
            "One attempt in the forum thread had the right idea and two small mistakes, which "
            "pulled in opposite directions. Mending both multiplies it by 4/9. Switch them off, "
            "one at a time."
        ],
        controls.switch(
            "Mistake 1: only 3 starts, forgetting three passes", WRONG_STARTS, wrong_starts
        ),
        controls.switch(
            "Mistake 2: as many endings as there are routes", WRONG_ENDINGS, wrong_endings
        ),
        p[
            [b[starts], " starts × ", b[endings], f" endings × ({base}", sup[rungs]],
            f" − 1) ÷ {routes} + 1 = {scientific(answer)}",
        ],
        p(".headline", aria_live="polite")[
            "The right answer" if off == 1 else f"{off} times the right answer"
        ],
    ]


PAGE = Page("claims", "Sources", (ABOUT, *_SWITCHES), read, draw)
