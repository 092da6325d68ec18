"""How many deals there are, how hands are shaped and how suits break."""

from bridgeviz.ui import deal_numbers, odds, params
from bridgeviz.ui.widgets import views

TOPICS = {"count": "Deals", "patterns": "Hand patterns", "breaks": "Suit breaks"}
SECTIONS = {"count": deal_numbers.section, "patterns": odds.patterns, "breaks": odds.breaks}

SECTIONS[views("Topic", params.TOPIC, TOPICS)]()
