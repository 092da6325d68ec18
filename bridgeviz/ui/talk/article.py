"""The story as one piece of HTML, for the live page and the saved file alike."""

import htpy as h
from htpy import Element, Node, div, h2, p, section

from bridgeviz.ui.kit import html
from bridgeviz.ui.parts import share
from bridgeviz.ui.parts.credit import credit
from bridgeviz.ui.talk import verdict
from bridgeviz.ui.talk.deck import Linker
from bridgeviz.ui.talk.running_order import steps
from bridgeviz.ui.talk.step import Talk

SCRIPTS = ("talk/story.js",)
_WAYS_IN = {
    "See an auction picked at random": "samples",
    "Try the auction from your last game": "board?view=bidding",
    "Count the play of your own board": "board",
    "Build a bid ladder of your own": "./",
}


def article(talk: Talk, link: Linker) -> Element:
    """The question and a guess, the passages of the short talk, and the ways on from them."""
    told = steps(talk._replace(cut="short")).values()
    return h.article(".story")[
        _question(),
        (
            section[h2[heading], p[words], div(".scene")[picture]]
            for step in told
            for heading, words, picture in step.passages
        ),
        talk.home and _ways_in(talk.home, link),
        p(".credit")[credit()],
        div(".keep")[h.button(type="button", data_handout=True)["Print it as a handout"]],
    ]


def _question() -> Element:
    """The opening, which a link's preview also shows. It must not spoil the guess."""
    guesses = (
        h.label[h.input(type="radio", name="guess", id=f"guess-{side}"), f"More ways to {side}"]
        for side in ("bid", "play")
    )
    return section(".opening")[
        html.answer(
            verdict.QUESTION,
            "Count every auction that the laws of bridge allow, however silly. Then count "
            "every legal order in which the cards of one deal can be played.",
        ),
        h.fieldset[h.legend["What is your guess?"], guesses],
        p(".key")["The answer is three minutes down this page, and needs no algebra."],
    ]


def _ways_in(home: str, link: Linker) -> Node:
    """Links into the app for a screen, and for paper a code that leads back to them."""
    story = verdict.story_link(home)
    return section(".ways-in")[
        h2["Try it yourself"],
        h.ul[(h.li[link(words, to)] for words, to in _WAYS_IN.items())],
        not share.is_local(home) and div(".on-paper")[share.qr_code(story), p[story]],
    ]
