"""The ways to another board: an example, a random deal, or these hands in another contract."""

from htpy import Element, Node

from bridgeviz.board.board import Board, Terms
from bridgeviz.cards.deals import Deal
from bridgeviz.play import census
from bridgeviz.play.examples import EXAMPLES
from bridgeviz.seats import GLYPHS, SEAT_NAMES
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import cleared
from bridgeviz.ui.pages.board.line import Line
from bridgeviz.ui.parts import play_count
from bridgeviz.ui.parts.board_address import SAMPLE, showing

_EXAMPLES = {
    name: Board(deal=deal, trump=trump, leader=leader)
    for name, (deal, trump, leader) in EXAMPLES.items()
}
_SHORTER = {"Four whole suits": "Whole suits"}  # so that a phone has the buttons in two rows
_LEVELS = {level: str(level) for level in range(1, 8)}


def examples(record: Board, seed: int) -> Element:
    """The sample board, the example deals, and a deal of the census, whose count is known."""
    random = Board(deal=census.rows()[seed % len(census.SEEDS)].deal)
    buttons = _named(record.deal), controls.button("Random", showing(random))
    return controls.group("Example deals", buttons)


@html.cached
def _named(now: Deal | None) -> Node:
    return controls.button("Sample", cleared(*showing(SAMPLE)), now == SAMPLE.deal), [
        controls.button(_SHORTER.get(name, name), showing(board), now == board.deal)
        for name, board in _EXAMPLES.items()
    ]


def terms(line: Line) -> Node:
    """A fold with the trumps, the opening leader and the level."""
    now = line.board.terms

    def button(text: str, wanted: Terms) -> Node:
        if wanted == now:
            return controls.button(text, line.to(line.place), True)
        return controls.button(text, line.keeping(line.board.with_terms(wanted)), False)

    def inside() -> Node:
        trumps = [button(text, now._replace(trump=trump)) for trump, text in GLYPHS.items()]
        leaders = [button(text, now._replace(leader=seat)) for seat, text in SEAT_NAMES.items()]
        levels = [button(text, now._replace(level=level)) for level, text in _LEVELS.items()]
        return controls.row(
            controls.titled("Trumps", trumps, "joined"),
            controls.titled("Opening leader", leaders, "joined"),
            not line.board.is_ending and controls.titled("Level", levels, "joined"),
        )

    label = "Change the trumps or the leader"
    return controls.fold("terms", label, controls.lazily("terms", inside), style="quiet")


def as_if_notice(line: Line) -> Node:
    """Says so, if the play is not the one that the auction calls for."""
    board = line.board
    if not (board.start and board.contract):
        return None
    if board.as_if:
        level = f", at level {board.as_if.level}" if board.as_if.level != board.level else ""
        back = controls.button("Play it as bid", line.keeping(board.as_bid()), style="small")
        said = f"The board is shown as if played so: {play_count.terms(board.start)}{level}. "
        return html.aside([said, back])
    if board.lawful_leader in (None, board.leader) or board.is_ending:
        return None
    return html.aside(
        f"The board is shown as if played so: {play_count.terms(board.start)}, out of turn."
    )
