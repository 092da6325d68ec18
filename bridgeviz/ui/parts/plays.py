"""Play counts as the pages use them: the estimate at once, and the exact count when it comes."""

import os
import subprocess
import sys
import uuid
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import streamlit as st

from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import counted, scientific
from bridgeviz.play.estimate import Estimate, estimate_plays
from bridgeviz.play.exact import Progress, count_plays
from bridgeviz.scale import Quantity
from bridgeviz.table import GLYPHS, SEAT_NAMES
from bridgeviz.ui.host import settings
from bridgeviz.ui.host.counter import Counter, Play, Status
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import entry, say

GALLERY = {
    name: Play(Deal.parse(pbn), trump, leader)
    for name, pbn, trump, leader in (
        (
            "Flat",
            "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62",
            "NT",
            "W",
        ),
        (
            "Ordinary",
            "N:J854.K84.QT6.Q52 AK.A96.98543.KJ9 6.QT52.J2.AT8763 QT9732.J73.AK7.4",
            "NT",
            "W",
        ),
        (
            "Freak",
            "N:QT765.J654..AQ93 2..K98543.KJT874 AKJ83.QT98.T6.62 94.AK732.AQJ72.5",
            "D",
            "S",
        ),
        (
            "Four whole suits",
            "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432",
            "S",
            "W",
        ),
    )
}
FLAT, ORDINARY = GALLERY["Flat"], GALLERY["Ordinary"]


@cache
def _compile() -> None:
    """numba compiles under the GIL, which would slow every visitor for as long as that took. So
    another process does it and leaves the result in numba's cache."""
    tiny = ["plays", "N:AK... .AK.. ..AK. ...AK", "--trump=S", "--leader=N"]
    home = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-m", "bridgeviz", *tiny], cwd=home, capture_output=True)


def _count(play: Play, progress: Progress) -> int:
    _compile()
    # Leave a core for the pages. A shared host shows many more cores than it gives.
    threads = min(max((os.cpu_count() or 1) - 1, 1), 4)
    return count_plays(*play, memory_mb=settings.memory_mb(), threads=threads, progress=progress)


_COUNTER = Counter(_count)


def ask(plays: Sequence[Play]) -> list[Status]:
    return _COUNTER.ask(st.session_state.setdefault("visitor", uuid.uuid4().hex), plays)


@lru_cache(maxsize=256)
def estimate(play: Play) -> Estimate:
    return estimate_plays(*play)


def in_address(otherwise: Play) -> Play:
    deal = address.read(p.DEAL) or otherwise.deal
    return Play(deal, address.read(p.TRUMP), address.read(p.LEADER))


def values(play: Play) -> address.Values:
    return dict(zip(p.PLAY, play, strict=True))


def best_known(name: str, play: Play, status: Status) -> Quantity:
    noun = f"the count for {name.lower()}"
    if status.exact is None:
        return Quantity(name, estimate(play).count, "play", "estimate", noun)
    return Quantity(name, status.exact, "play", "exact", noun)


def watch(plays: Sequence[Play], statuses: Sequence[Status], shown: bool = True) -> None:
    """Shows the progress of the first unsettled count, and redraws the page as each one ends."""
    settled = [status.settled for status in statuses]

    def poll() -> None:
        now = ask(plays)
        if [status.settled for status in now] != settled:
            st.rerun()
        first = settled.index(False)
        say(_progress(plays[first], now[first]) * shown)

    if not all(settled):
        st.fragment(poll, run_every=0.3 if statuses[settled.index(False)].place == 0 else 1)()


def _progress(play: Play, status: Status) -> str:
    if status.place is None:
        doing = "The queue for exact counts is full. This one will join it when there is room."
    elif status.place:
        doing = f"The exact count is waiting behind {counted(status.place, 'other')}."
    elif status.fraction:
        trick = min(status.tricks + 1, play.deal.tricks)
        doing = f"Counting exactly: trick {trick} of {play.deal.tricks}."
    else:
        doing = "Getting ready to count exactly. The first count after installing takes longest."
    bar = f'<progress value="{status.fraction:.2f}"></progress>'
    return f'<label class="progress">{doing}{bar}</label>'


def count_card(play: Play, status: Status) -> str:
    if status.exact is not None:
        return markup.count_card("Play orders", status.exact, topic="play")
    guess = estimate(play)
    refusal = markup.notice(f"{status.refusal} So here is an estimate.", "aside")
    return (
        '<div class="card play estimate">'
        f'<p class="label">Play orders {markup.badge("estimate")}</p>'
        f'<p class="figure">≈ {scientific(guess.count, 2)}</p>'
        f"<p>95% interval: {scientific(guess.low)} to {scientific(guess.high)}</p></div>"
        + refusal
        * bool(status.refusal)
    )


def conditions(play: Play) -> str:
    trumps = "Notrump" if play.trump == "NT" else f"{GLYPHS[play.trump]} trumps"
    return f"{trumps}<br>{SEAT_NAMES[play.leader]} leads"


def deal_controls() -> None:
    entry(
        "Paste a deal or an ending, in PBN",
        "pasted-deal",
        "Use it",
        lambda text: address.change({p.DEAL: Deal.parse(text)}),
        "N:AK52.Q9.T63.J874 …",
    )
    trumps = controls.choice("Trumps", p.TRUMP, GLYPHS)
    say(controls.row(trumps, controls.seat_choice("Opening leader", p.LEADER)))
