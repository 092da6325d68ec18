"""The Story: the talk for someone reading alone."""

from typing import NamedTuple

from htpy import Node, div

from bridgeviz.play.examples import FLAT
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.page import Page
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params, play_count
from bridgeviz.ui.talk import saved
from bridgeviz.ui.talk.article import SCRIPTS, article
from bridgeviz.ui.talk.step import Talk


class Story(NamedTuple):
    """The talk that the story tells, and how far its deal's count has got."""

    talk: Talk
    status: Status


def read(visit: Visit) -> Story:
    """The story of the deal in the address, or of a flat one."""
    start = play_count.in_address(visit, FLAT)
    status = play_count.count(visit, start)
    plays = play_count.best_known("Our deal", start, status)
    return Story(Talk(start, plays, visit.session.home), status)


def draw(story: Story) -> Node:
    """The story, and a button that saves it."""
    save = controls.download("story", "Save it as one file, for a club's website")
    return article(story.talk, html.link), div(".keep")[saved.once_counted(story.status, save)]


PAGE = Page(
    "story",
    "Story",
    params.START,
    read,
    draw,
    downloads={"story": lambda story: saved.download(story.talk, "story")},
    scripts=SCRIPTS,
)
