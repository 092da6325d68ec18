"""The club talk, live. The browser turns the slides, and tells the server where it has got to."""

from urllib.parse import urlencode

from htpy import Node, div, p

from bridgeviz.play.examples import FLAT
from bridgeviz.seats import GLYPHS, SEAT_NAMES
from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, between, cleared, one_of
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import deal_entry, params, play_count, share
from bridgeviz.ui.talk import saved
from bridgeviz.ui.talk.deck import deck, panel
from bridgeviz.ui.talk.step import Talk
from bridgeviz.ui.talk.running_order import CUTS, steps
from bridgeviz.ui.talk.verdict import MOST_VOTES

CUT = Param("cut", "full", one_of(CUTS))
STEP = Param("step", 1, between(1, len(CUTS["full"])))
REVEAL = Param("reveal", 0, between(0, 99))
BID_VOTES = Param("bid-votes", 0, between(0, MOST_VOTES))
PLAY_VOTES = Param("play-votes", 0, between(0, MOST_VOTES))
# What the browser changes as the talk goes on.
_PLACE: params.Params = (CUT, STEP, REVEAL, BID_VOTES, PLAY_VOTES, params.CALLS)
PARAMS: params.Params = (*_PLACE, *params.START, params.SEED, params.DEALER, params.LANGUAGE)

_FILES = {
    "full": "Save the full talk",
    "short": "Save the five-minute talk",
    "story": "Save the story",
}


def show(visit: Visit) -> Node:
    if visit[STEP] not in CUTS[visit[CUT]]:
        visit.settle({CUT: None})
    start = play_count.in_address(visit, FLAT)
    status = play_count.count(visit, start)  # from the first step, so that it is ready in time
    talk = Talk(
        start,
        play_count.best_known("Our deal", start, status),
        visit.session.home,
        visit[CUT],
        visit[params.SEED],
        visit[params.DEALER],
        visit[params.CALLS],
        (visit[BID_VOTES], visit[PLAY_VOTES]),
    )
    running = steps(talk)
    if visit[REVEAL] > (presses := len(running[visit[STEP]].reveals) - 1):
        visit.overrule(REVEAL, f"Step {visit[STEP]} has {presses} reveals.")
    place = urlencode({param.name: param.spell(visit[param]) for param in _PLACE})
    panels = (
        _our_deal(visit, status),
        _save(visit, talk, status),
        controls.fold(visit, "share", "Share", lambda: share.panel(visit, PARAMS), "panel"),
    )
    return deck(talk, running, html.link, place, _ways_out(visit), panels)


def _ways_out(visit: Visit) -> Node:
    other, name = ("short", "five-minute") if visit[CUT] == "full" else ("full", "full")
    switch = controls.button(f"The {name} talk", {CUT: other, **cleared(STEP, REVEAL)})
    return switch, html.link("Leave the talk", "./")


def _our_deal(visit: Visit, status: Status) -> Node:
    return panel(
        "Our deal",
        deal_entry.deal_entry(visit),
        deal_entry.picker(visit),
        controls.row(
            controls.titled("Trumps", controls.options(visit, params.TRUMP, GLYPHS), "joined"),
            controls.titled(
                "Opening leader", controls.options(visit, params.LEADER, SEAT_NAMES), "joined"
            ),
        ),
        play_count.progress_bar(status),
        status.refusal and html.aside(f"{status.refusal} So the talk gives an estimate."),
        style="our-deal",
    )


def _save(visit: Visit, talk: Talk, status: Status) -> Node:
    home = visit.session.home
    links = "It has no QR code, as this copy of the app is on this computer only."
    return panel(
        "Save",
        p["One file with our deal in it. It opens in any browser, with no server or network."],
        div(".stack")[saved.offer(visit, talk, status, _FILES)],
        p[links if share.is_local(home) else f"Its QR code and links lead to {home}"],
        style="save",
    )
