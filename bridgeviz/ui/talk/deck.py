"""The talk as one piece of HTML, for the live page and the saved file alike. deck.js turns it."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import htpy as h
from htpy import Element, Node, button, details, div, summary

from bridgeviz.ui.kit.address import example
from bridgeviz.ui.parts import share
from bridgeviz.ui.talk import club, floor
from bridgeviz.ui.talk.questions import questions
from bridgeviz.ui.talk.running_order import CUTS, Slot, steps
from bridgeviz.ui.talk.step import Step, Talk

SCRIPTS = ("talk/deck.js", "talk/votes.js", "talk/floor.js", "talk/moving.js", "talk/presenter.js")
Linker = Callable[[str, str], Node]  # from words and a relative link into the app

_OPENING = {"step": 1, "reveal": 0, "bid-votes": 0, "play-votes": 0, "calls": ""}
_IF_LOCAL = (
    "The last slide's code leads to this computer only. For the room to open it, start the app "
    "with --address and its address on the room's network, or with --url and a hosted copy's."
)


def deck(
    talk: Talk,
    link: Linker,
    place: Mapping[str, Any] | None = None,
    tools: Node = None,
    panels: Node = None,
) -> Element:
    """Every slide, out of sight, and a stage to show one on, over the speaker's controls.

    The live page gives the `place` at which to open, and adds `tools` and `panels`.
    """
    every = steps(talk)
    running = {number: every[number] for number in CUTS[talk.cut]}
    stage = div(".stage", data_own="stage", aria_live="polite", tabindex="-1")
    return div(".deck", data_place=json.dumps(place or _OPENING))[
        stage[place and _slide(running[place["step"]], place["reveal"])],
        h.nav(".clicker", aria_label="The talk")[
            button(data_stands_for="PageUp")["← Back"],
            button(data_stands_for="PageDown")["Next →"],
            _outline(running, tools),
            _questions(talk, link),
            panels,
        ],
        _slides(talk, running),
        talk.cut == "full" and div(data_positions=floor.positions()),
    ]


def panel(name: Node, *inside: Node, style: str) -> Element:
    """A button under the stage, and what it opens over it."""
    return details(class_=["panel", style])[summary[name], div[inside]]


def _slide(step: Step, reveal: int, sent: str = "") -> Element:
    """A slide. If its picture is the one that is `sent` anyway, deck.js copies that in."""
    note, picture, under, title = step.reveals[reveal]
    scene = div(".scene")[h.template if picture == sent else picture, under]
    return div(".slide", data_reveal=str(reveal), data_note=note)[h.h1[title or step.title], scene]


def _slides(talk: Talk, running: dict[int, Step]) -> Element:
    def section(number: int, slot: Slot) -> Element:
        step = running[number]
        *earlier, last = slot.reveals(step)
        slides = [_slide(step, n, step.reveals[last].picture) for n in earlier], _slide(step, last)
        return h.section(data_step=number, data_minutes=str(slot.minutes))[slides]

    # While this holds, the server does not redraw slides that have the exact count.
    edition = f"{club.story_link(talk)} {talk.cut} {talk.seed} {talk.dealer}"
    advice = _IF_LOCAL if share.is_local(talk.home or "") else None
    slides = div(".slides", data_own=edition, data_plays=talk.plays.kind, data_advice=advice)
    return slides[(section(number, slot) for number, slot in CUTS[talk.cut].items())]


def _outline(running: dict[int, Step], tools: Node) -> Element:
    return panel(
        ["Outline ", h.span(data_own="progress")],
        h.ol[(h.li[button(data_jump=number)[step.title]] for number, step in running.items())],
        div(".tools")[
            button(data_stands_for="n")["Notes in a second window ", h.kbd["N"]],
            button(data_stands_for="f")["Full screen ", h.kbd["F"]],
            button(data_stands_for="b")["Blank the screen ", h.kbd["B"]],
            button(data_stands_for="Print")["Print the slides"],
            tools,
        ],
        style="outline",
    )


def _questions(talk: Talk, link: Linker) -> Element:
    answers = (
        details(name="question")[summary[asked], h.p[answer, " ", link("See it →", example(to))]]
        for asked, (answer, to) in questions(talk).items()
    )
    return panel("Questions", answers, style="questions")
