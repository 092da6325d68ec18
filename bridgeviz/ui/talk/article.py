"""The story as one piece of HTML, for the live page and the saved file alike."""

import htpy as h
from htpy import Element, Node, article, div, fieldset, h1, h2, label, legend, li, p, section, ul

from bridgeviz.ui.parts import share
from bridgeviz.ui.talk import verdict
from bridgeviz.ui.talk.deck import Linker
from bridgeviz.ui.talk.step import Talk
from bridgeviz.ui.talk.running_order import steps

_WAYS_IN = {
    "See an auction picked at random": "samples",
    "Try the auction from your last game": "auction",
    "Count the play of another deal": "plays",
    "Build a ladder of your own": "./",
}


def tale(talk: Talk, link: Linker) -> Element:
    told = steps(talk._replace(cut="short")).values()
    guesses = (
        label[h.input(type="radio", name="guess", id=f"guess-{side}"), f"More ways to {side}"]
        for side in ("bid", "play")
    )
    return article(".tale")[
        section(".opening")[
            h1[verdict.QUESTION],
            p[
                "Count every auction that the laws of bridge allow, however silly. Then count "
                "every legal order in which the cards of one deal can be played."
            ],
            fieldset[legend["What is your guess?"], guesses],
            p(".key")["The answer is three minutes down this page, and needs no algebra."],
        ],
        (
            section[h2[heading], p[words], div(".scene")[picture]]
            for step in told
            for heading, words, picture in step.passages
        ),
        talk.home and _ways_in(talk.home, link),
        div(".keep")[h.button(type="button", data_handout=True)["Print it as a handout"]],
    ]


def _ways_in(home: str, link: Linker) -> Node:
    """Links for a screen, and for paper a code that leads back to them."""
    story = verdict.story_link(home)
    return section(".ways-in")[
        h2["Try it yourself"],
        ul[(li[link(words, to)] for words, to in _WAYS_IN.items())],
        not share.is_local(home) and div(".on-paper")[share.qr_code(story), p[story]],
    ]
