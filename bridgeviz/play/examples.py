"""Deals that the app shows as examples, and their stored counts."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from bridgeviz.cards.deals import Deal
from bridgeviz.play.choices import Table
from bridgeviz.play.laws import Cards, Start, parse_cards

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

# A board made up for the app: South's 4♠, which makes with a diamond ruff after three top hearts.
SAMPLE = _start("N:QJ74.852.K6.A963 95.J7.QT732.JT54 AKT83.964.A85.K7 62.AKQT3.J94.Q82", "S", "W")
SAMPLE_PLAY = parse_cards(
    "HA H2 HJ H4  HK H5 H7 H6  HQ H8 D2 H9  S2 S4 S9 ST  SA S6 S7 S5  D5 D4 DK D3  D6 D7 DA D9 "
    "D8 DJ SJ DT  C3 C4 CK C2  C7 C8 CA C5  C6 CT S3 CQ  S8 H3 SQ DQ  C9 CJ SK HT"
)

STORED = EXAMPLES | {
    "Fewest found": FEWEST,
    "Fewest found in notrump": FEWEST_IN_NOTRUMP,
    "Fewest found, not all flat": FEWEST_NOT_ALL_FLAT,
    "Sample board": SAMPLE,
}


def stored_plays(start: Start) -> list[Cards]:
    """The cards after which a table is stored: none yet played, and each step of the sample."""
    cards = SAMPLE_PLAY if start == SAMPLE else ()
    return [cards[:played] for played in range(len(cards) + 1)]


def fewest_found(trump: str) -> Start:
    """The deal with the fewest play orders found in notrump, or else with trumps."""
    return FEWEST_IN_NOTRUMP if trump == "NT" else FEWEST


def stored_count(start: Start) -> int:
    """The exact number of plays of one of the deals above; 0 for any other."""
    return sum(stored_tables().get((start, ()), {}).values())


def stored_tricks(start: Start) -> dict[int, int] | None:
    """The plays that give North-South each number of tricks, which are stored for the sample."""
    stored = stored_rows().get(start, {}).get("by_tricks")
    return {int(tricks): int(plays) for tricks, plays in stored.items()} if stored else None


@cache
def stored_rows() -> dict[Start, dict[str, Any]]:
    """What `bridgeviz examples --json` prints of each deal."""
    rows = json.loads(FILE.read_text(encoding="utf-8"))
    return {_start(row["deal"], row["trump"], row["leader"]): row for row in rows}


@cache
def stored_tables() -> dict[tuple[Start, Cards], Table]:
    """The plays that each legal card leaves, by the deal and the cards that come before it."""
    tables = {}
    for start, row in stored_rows().items():
        for cards, table in zip(stored_plays(start), row["next_cards"], strict=False):
            tables[start, cards] = {card: int(count) for card, count in table.items()}
    return tables
