"""The ways to step through a line: a row of buttons, and the table of tricks."""

from dataclasses import replace

from htpy import Element, Node, div, h2, p, section, table, td, th, tr

from bridgeviz.bidding.calls import CALLS
from bridgeviz.board.line import Line, Trial
from bridgeviz.play import laws
from bridgeviz.play.laws import Start, Trick, show_card
from bridgeviz.seats import COLUMNS, SEAT_NAMES, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import FRESH, SEE, Values, cleared
from bridgeviz.ui.pages.board.counts import Finish
from bridgeviz.ui.parts.board_address import TRIAL, VIEW, place_in
from bridgeviz.ui.parts.params import NUMBER, SEED

_HEADINGS = html.rendered(
    tr[(th(scope="col")[name] for name in ("Trick", *map(SEAT_NAMES.get, COLUMNS)))]
)


def choosing(line: Line, move: str) -> Values:
    """The changes that make a move: a step forward if it is the line's next, or else a new line."""
    made = (*line.moves[: line.place], move)
    if line.moves[: len(made)] == made:
        return place_in(line, len(made))
    if move not in CALLS:
        return place_in(Line.along(line.record, line.trial, made), len(made))
    # A new auction has a contract of its own, and is bid to its end.
    changes = place_in(Line.along(line.record, Trial(), made), len(made)) | cleared(*TRIAL)
    return changes | {VIEW: None} if line.view == "play" else changes


def buttons(line: Line, finish: Finish | None) -> Element:
    """Start, back, forward and end, and a random finish."""

    def to(place: int) -> Values:
        is_elsewhere = 0 <= place <= len(line.moves) and place != line.place
        return place_in(line, place) if is_elsewhere else {}

    back = to(line.place - 1)
    if line.own_moves and line.place == len(line.moves) and not (line.has_left or finish):
        shorter = Line.along(line.record, line.trial, line.moves[:-1])
        back = place_in(shorter, shorter.place)  # it takes away what was just tapped in
    steps = (
        ("Start", to(0), "Home"),
        ("Back", back, "ArrowLeft"),
        ("Forward", to(line.place + 1), "ArrowRight"),
        ("End", to(len(line.moves)), "End"),
    )
    arrows = [
        controls.button("", changes, style=name.lower(), label=name, shortcut=key)
        for name, changes, key in steps
    ]
    return div(".steps")[
        controls.group("Step through the board", arrows, "arrows"),
        bool(line.record.deal) and _at_random(line, finish),
    ]


def _at_random(line: Line, finish: Finish | None) -> Node:
    changes: Values = {NUMBER: None, SEED: FRESH}
    if finish and not finish.number:
        return controls.button("Another finish", changes, key="random")
    if finish or line.is_played_out:
        return controls.button(
            "Random play", place_in(line, len(line.calls)) | changes, key="random"
        )
    return controls.button("Finish at random", changes if line.is_playing else {}, key="random")


def tricks(line: Line, start: Start) -> Element:
    """The whole play, a trick to a row. Each card leads to the place just after it."""
    whole = replace(line, place=0)  # so that a row is drawn once for the whole line
    rows = []
    for before, trick in enumerate(laws.tricks_of(line.board.cards, start.trump, start.leader)):
        latest = len(line.played) - 1 - 4 * before
        rows.append(_row(whole, before, trick, latest if 0 <= latest < 4 else None))
    return section(".tricks")[
        h2["The play, trick by trick"],
        table(aria_label="The play")[_HEADINGS, rows],
        p(".muted")["Leads are underlined, and winners are bold."],
    ]


@html.cached
def _row(line: Line, tricks_before: int, trick: Trick, latest: int | None) -> Node:
    """A trick, of which the `latest` card may be the last one played. None follows a revoke."""
    cells = dict.fromkeys(COLUMNS, td)
    for turn, card in enumerate(trick.cards):
        seat, place = seat_after(trick.leader, turn), len(line.calls) + 4 * tricks_before + turn + 1
        shown: Node = show_card(card)
        if place <= len(line.moves):
            changes, style = place_in(line, place) | {SEE: "table"}, "now" if turn == latest else ""
            shown = controls.button(shown, changes, style=style, key=f"move-{place}")
        cells[seat] = td(class_=[turn == 0 and "led", seat == trick.winner and "won"])[shown]
    return tr[th(scope="row")[tricks_before + 1], list(cells.values())]
