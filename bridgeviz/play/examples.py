"""Deals that the app shows as examples, and their stored counts."""

import json
from functools import cache
from pathlib import Path

from bridgeviz.cards.deals import Deal
from bridgeviz.play.laws import Start

FILE = Path(__file__).parent / "stored" / "examples.json"  # from `bridgeviz examples`


def _start(pbn: str, trump: str, leader: str) -> Start:
    return Start(Deal.parse(pbn), trump, leader)


FLAT = _start("N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62", "NT", "W")
ORDINARY = _start(
    "N:J854.K84.QT6.Q52 AK.A96.98543.KJ9 6.QT52.J2.AT8763 QT9732.J73.AK7.4", "NT", "W"
)
FREAK = _start("N:QT765.J654..AQ93 2..K98543.KJT874 AKJ83.QT98.T6.62 94.AK732.AQJ72.5", "D", "S")
WHOLE_SUITS = _start(
    "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432", "S", "W"
)
EXAMPLES = {"Flat": FLAT, "Ordinary": ORDINARY, "Freak": FREAK, "Four whole suits": WHOLE_SUITS}

# The fewest play orders that a search has found. Nothing proves that no deal has fewer.
FEWEST = _start("N:JT9.JT9.AKQ.5432 AKQ.5432.JT9.JT9 432.876.5432.AKQ 8765.AKQ.876.876", "S", "E")
FEWEST_IN_NOTRUMP = _start(
    "N:5432.AKQ.JT9.876 AKQ.5432.876.JT9 JT9.876.5432.AKQ 876.JT9.AKQ.5432", "NT", "N"
)
FEWEST_NOT_ALL_FLAT = _start(
    "N:5432.JT9.QJT.JT9 876.AKQ.5432.AKQ AKQ.876.9876.876 JT9.5432.AK.5432", "NT", "N"
)

STORED = EXAMPLES | {
    "Fewest found": FEWEST,
    "Fewest found in notrump": FEWEST_IN_NOTRUMP,
    "Fewest found, not all flat": FEWEST_NOT_ALL_FLAT,
}


def stored_count(start: Start) -> int | None:
    """The exact play orders of one of the deals above; None for any other."""
    return _stored_counts().get(start)


@cache
def _stored_counts() -> dict[Start, int]:
    rows = json.loads(FILE.read_text(encoding="utf-8"))
    return {_start(row["deal"], row["trump"], row["leader"]): int(row["count"]) for row in rows}
