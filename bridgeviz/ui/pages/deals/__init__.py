"""How many deals there are, how hands are shaped and how suits break."""

from htpy import Node

from bridgeviz.ui.kit import controls
from bridgeviz.ui.kit.address import Param, one_of
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.deals import numbers, odds
from bridgeviz.ui.parts import params

_TOPICS = {"count": "Deals", "patterns": "Hand patterns", "breaks": "Suit breaks"}
_SECTIONS = {"count": numbers.section, "patterns": odds.patterns, "breaks": odds.breaks}

TOPIC = Param("topic", "count", one_of(_TOPICS))
PARAMS = (TOPIC, params.DEAL, params.NUMBER, params.LANGUAGE, odds.MISSING, odds.WEST, odds.EAST)


def show(visit: Visit) -> Node:
    topics = controls.group("Topic", controls.options(visit, TOPIC, _TOPICS))
    return topics, _SECTIONS[visit[TOPIC]](visit)
