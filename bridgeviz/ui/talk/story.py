"""The talk for someone reading alone."""

from htpy import Node, div

from bridgeviz.play.examples import FLAT
from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import params, play_count
from bridgeviz.ui.talk import saved
from bridgeviz.ui.talk.step import Talk
from bridgeviz.ui.talk.article import article

PARAMS = params.START


def show(visit: Visit) -> Node:
    start = play_count.in_address(visit, FLAT)
    status = play_count.count(visit, start)
    talk = Talk(start, play_count.best_known("Our deal", start, status), visit.session.home)
    save = saved.offer(
        visit, talk, status, {"story": "Save it as one file, for a club's website"}
    )
    return _told(talk), div(".keep")[save]


@html.cached  # a whole room opens it at once
def _told(talk: Talk) -> Node:
    return tale(talk, html.link)
