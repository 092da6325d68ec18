"""How many deals there are, how hands are shaped and how suits break."""

from bridgeviz.ui.kit import address, controls, params
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.pages.deals import deal_numbers
from bridgeviz.ui.parts import odds

TOPICS = {"count": "Deals", "patterns": "Hand patterns", "breaks": "Suit breaks"}
SECTIONS = {"count": deal_numbers.section, "patterns": odds.patterns, "breaks": odds.breaks}

say(controls.views("Topic", params.TOPIC, TOPICS))
SECTIONS[address.read(params.TOPIC)]()
