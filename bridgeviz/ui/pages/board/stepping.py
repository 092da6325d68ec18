"""The ways to step through a line: a row of buttons, and the calls and cards themselves."""

from dataclasses import replace

from htpy import Element, Node, div, p, table, td, th, tr

from bridgeviz.play import laws
from bridgeviz.play.laws import Trick, show_card
from bridgeviz.seats import SEAT_NAMES, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.pages.board.counts import Counts
from bridgeviz.ui.pages.board.line import Line
from bridgeviz.ui.parts.board_address import Changes
from bridgeviz.ui.parts.diagrams import COLUMNS
from bridgeviz.ui.parts.params import NUMBER, SEED

_HEADINGS = html.rendered(
    tr[(th(scope="col")[name] for name in ("Trick", *map(SEAT_NAMES.get, COLUMNS)))]
)


def buttons(line: Line, counts: Counts | None, seed: int) -> Element:
    """Start, back, forward and end, and a random finish with this seed."""
    steps = (
        ("Start", 0, "Home"),
        ("Back", line.place - 1, "ArrowLeft"),
        ("Forward", line.place + 1, "ArrowRight"),
        ("End", len(line.moves), "End"),
    )
    arrows = [
        controls.button(
            "",
            line.to(place) if place != line.place else {},
            style=name.lower(),
            label=name,
            shortcut=key,
        )
        for name, place, key in steps
    ]
    return div(".steps")[
        controls.group("Step through the board", arrows, "joined"),
        counts and _at_random(line, counts, seed),
    ]


def _at_random(line: Line, counts: Counts, seed: int) -> Node:
    changes: Changes = {NUMBER: None, SEED: seed}
    if counts.finish and not counts.finish.number:
        return controls.button("Another finish", changes, key="random")
    if counts.finish or line.is_played_out:
        changes = line.to(len(line.board.calls)) | changes
        return controls.button("Random play", changes, key="random")
    return controls.button("Finish at random", changes if line.is_playing else {}, key="random")


def move_button(line: Line, place: int, name: str) -> Node:
    """A call or card of the line, which leads to the place just after it."""
    style = "move now" if place == line.place else "move"
    return controls.button(name, line.to(place), style=style, key=f"move-{place}")


def branch_notice(line: Line, counts: Counts | None) -> Node:
    """Says that the line is not the record, and offers to keep it or to go back."""
    if not line.is_branch:
        return None
    finish = counts and counts.finish
    if not finish:
        text = "You have left the record."
    elif finish.number:
        text = "This is the play with that number."
    else:
        text = f"This play is finished at random, with seed {finish.seed}."
    has_record = line.fork < len(line.record.calls + line.record.cards)
    back = "Back to the record" if has_record or not finish else "Take it back"
    return div(".notice.branch", role="note")[
        p[text],
        controls.row(
            controls.button(back, line.leaving_the_branch()),
            controls.button("Keep this line", line.keeping(line.board)),
        ),
    ]


def tricks(line: Line, counts: Counts) -> Element:
    """The whole play, a trick to a row."""
    _, trump, leader = counts.start
    played = laws.tricks_of(line.board.cards, trump, leader)
    # Only the trick in hand depends on the place, so the others are drawn once for a whole line.
    in_hand, elsewhere = (len(line.cards) + 3) // 4, replace(line, place=0)
    rows: list[Node] = [
        _row(line if number == in_hand else elsewhere, number, trick)
        for number, trick in enumerate(played, 1)
    ]
    rows += [
        tr(".unplayed")[th(scope="row")[number + 1], td(colspan=4)]
        for number in range(len(played), counts.start.deal.tricks)
    ]
    return div(class_=["tricks", not played and "unplayed"])[
        table(aria_label="The play")[_HEADINGS, rows],
        bool(played) and p(".muted")["Leads underlined, winners in bold."],
    ]


@html.cached
def _row(line: Line, number: int, trick: Trick) -> Node:
    before = len(line.board.calls) + 4 * (number - 1)
    cells = dict.fromkeys(COLUMNS, td)
    for turn, card in enumerate(trick.cards):
        seat = seat_after(trick.leader, turn)
        styles = [turn == 0 and "led", seat == trick.winner and "won"]
        cells[seat] = td(class_=styles)[move_button(line, before + turn + 1, show_card(card))]
    return tr[th(scope="row")[number], list(cells.values())]
