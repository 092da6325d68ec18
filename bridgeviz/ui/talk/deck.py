"""The talk as one piece of HTML, for the live page and the saved file alike. deck.js turns it."""

from collections.abc import Callable, Mapping
from urllib.parse import urljoin

from htpy import (
    Element,
    Node,
    a,
    b,
    button,
    details,
    div,
    h1,
    kbd,
    li,
    nav,
    ol,
    p,
    section,
    span,
    summary,
)
from markupsafe import Markup

from bridgeviz.ui.kit import html
from bridgeviz.ui.talk import floor
from bridgeviz.ui.talk.questions import questions
from bridgeviz.ui.talk.step import Talk, Step
from bridgeviz.ui.talk.running_order import CUTS

Linker = Callable[[str, str], Node]  # from words and a relative link into the app

_TURNS = html.rendered(button(data_turn="-1")["← Back"], button(data_turn="1")["Next →"])
_TOOLS = html.rendered(
    button(data_tool="n")["Notes in a second window ", kbd["N"]],
    button(data_tool="f")["Full screen ", kbd["F"]],
    button(data_tool="b")["Blank the screen ", kbd["B"]],
    button(data_tool="print")["Print the slides"],
)


def links_from_afar(home: str | None) -> Linker:
    """For a file. If it knows of no copy of the app, it has no links."""
    return lambda words, link: home and a(href=urljoin(home, link), target="_blank")[words]


def panel(name: Node, *inside: Node, style: str = "") -> Element:
    return details(class_=["panel", style])[summary[name], div[inside]]


def deck(
    talk: Talk,
    steps: Mapping[int, Step],
    link: Linker,
    place: str | None = None,
    in_outline: Node = None,
    panels: Node = None,
) -> Element:
    """The app adds the `place` that its address names, and controls of its own."""
    titles = _titles(tuple((number, step.title) for number, step in steps.items()))
    outline = panel(
        span(data_own="place")["Outline"],
        titles,
        div(".tools")[_TOOLS, in_outline],
        style="outline",
    )
    slides = (_slides(number, step, CUTS[talk.cut][number]) for number, step in steps.items())
    # What is on the stage is copied afresh only when this changes.
    edition = place and str(hash(talk._replace(calls=(), votes=(0, 0))))
    return div(".deck", data_place=place, data_edition=edition)[
        div(".stage", data_own="stage", aria_live="polite", tabindex="-1"),
        nav(".clicker", aria_label="The talk")[_TURNS, outline, _questions(link), panels],
        div(".slides")[Markup().join(slides)],
        talk.cut == "full" and _positions(),
    ]


@html.cached
def _positions() -> Node:
    return div(data_positions=floor.positions())


@html.cached
def _titles(titles: tuple[tuple[int, str], ...]) -> Node:
    return ol[(li[button(data_jump=str(number))[title]] for number, title in titles)]


@html.cached
def _questions(link: Linker) -> Node:
    answers = (
        details(name="question")[
            summary[asked], p[b[figure], " ", rest, " ", link("See it in the app", to)]
        ]
        for asked, figure, rest, to in questions()
    )
    return panel("Questions", answers, style="questions")


@html.cached
def _slides(number: int, step: Step, minutes: float) -> Node:
    return section(data_step=str(number), data_minutes=str(minutes))[
        (
            div(".slide", data_note=note)[h1[step.title], div(".scene")[shown]]
            for note, shown in step.reveals
        )
    ]
