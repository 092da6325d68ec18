"""How many deals there are, how hands are shaped and how suits break."""

from bridgeviz.ui import address, controls, deal_numbers, odds, params
from bridgeviz.ui.widgets import say

TOPICS = {"count": "Deals", "patterns": "Hand patterns", "breaks": "Suit breaks"}
SECTIONS = {"count": deal_numbers.section, "patterns": odds.patterns, "breaks": odds.breaks}

say(controls.views("Topic", params.TOPIC, TOPICS))
SECTIONS[address.read(params.TOPIC)]()
