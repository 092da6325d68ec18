"""The ways to another board or contract, the edits on this page, and the way back to the record."""

from functools import partial

from htpy import Node, button, div, p

from bridgeviz.board.board import Board, Terms
from bridgeviz.board.line import Line, Trial, dropped
from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import parse_number
from bridgeviz.play import census
from bridgeviz.play.examples import EXAMPLES
from bridgeviz.seats import GLYPHS, SEAT_NAMES, STRAINS, seat_after
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import FRESH, LENT, Param, Values, cleared, href
from bridgeviz.ui.kit.page import Action, Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.board import words
from bridgeviz.ui.pages.board.counts import Finish, counted_line
from bridgeviz.ui.parts import board_address
from bridgeviz.ui.parts.board_address import AT, PLACE, TRIAL, VIEW, place_in, replacing, showing
from bridgeviz.ui.parts.entry import receipt
from bridgeviz.ui.parts.entry.bringing import YOUR_BOARD, Outcome, edit

# A deal of the census, whose count is known. Reading the page puts it in place of the board.
RANDOM_DEAL: Param[Deal | None] = Param(
    "random-deal", None, lambda text: census.rows()[parse_number(text) % len(census.SEEDS)].deal
)


@html.cached
def examples(now: Deal | None) -> Node:
    """A fold with the sample board, the example deals and a random one."""
    no_board = cleared(*showing(Board()))
    buttons = [controls.button("Sample", no_board, now == board_address.SAMPLE.deal)]
    for name, (deal, trump, leader) in EXAMPLES.items():
        board = Board(deal=deal, trump=trump, leader=leader)
        buttons.append(controls.button(name, showing(board), now == deal))
    buttons.append(controls.button("Random", no_board | {RANDOM_DEAL: FRESH}))
    deals = div(data_edits=True)[controls.group("Example deals", buttons)]
    return controls.fold("examples", "Examples", deals)


def contracts(line: Line) -> Node:
    """A fold in which to try another level, strain or declarer."""
    return _contracts(Line(line.record, line.trial, line.calls, (), 0))


@html.cached
def _contracts(line: Line) -> Node:
    now, is_ending = line.terms, line.record.is_ending

    def choice(text: str, terms: Terms) -> Node:
        trial = Trial.between(line.as_bid.lawful_terms, terms)
        changes = dict(zip(TRIAL, trial, strict=True))
        if (terms.trump, terms.leader) != (now.trump, now.leader):  # so the play starts afresh
            unplayed = Line.along(line.record, trial, line.calls)
            changes |= place_in(unplayed, len(line.calls)) | {VIEW: None}
        return controls.button(text, changes, terms == now)

    levels = [choice(str(level), now._replace(level=level)) for level in range(1, 8)]
    strains = [choice(GLYPHS[strain], now._replace(trump=strain)) for strain in STRAINS]
    # An ending has no declarer, only a player on lead.
    seats = [
        choice(name, now._replace(leader=seat if is_ending else seat_after(seat)))
        for seat, name in SEAT_NAMES.items()
    ]
    inside = controls.row(
        not is_ending and controls.titled("Level", levels, "joined"),
        controls.titled("Trumps", strains, "joined"),
        controls.titled("On lead" if is_ending else "Declarer", seats, "joined"),
    )
    return controls.fold("contracts", "Try another contract", inside)


def whose_line(line: Line, finish: Finish | None) -> Node:
    """Says how the line differs from the record, and offers to keep it or to go back."""
    if not (line.own_moves or line.is_trying or finish):
        return None
    back = cleared(*TRIAL, *PLACE) | {AT: min(line.fork, line.place)}
    keep = div(data_edits=True)[controls.form("keep", button["Keep this line"])]
    if not (line.has_left or finish):
        return controls.row(controls.button("Clear", back), keep)
    undo = controls.button("Back to the record" if line.has_left else "Take it back", back)
    return div(".notice.branch", role="note")[p[_departure(line, finish)], controls.row(undo, keep)]


def _departure(line: Line, finish: Finish | None) -> str:
    said = []
    if line.is_trying:
        instead = f", in place of {line.as_bid.contract_in_words}" if line.as_bid.level else ""
        said.append(f"You are trying {words.contract(line.board)}{instead}.")
        if line.as_bid.contract:
            said.append("Kept or saved, it has no auction.")
    if finish and finish.number:
        said.append("This is the play with that number.")
    elif finish:
        said.append(f"This play is finished at random, with seed {finish.seed}.")
    return " ".join(said) or "You have left the record."


def irregularities(board: Board) -> Node:
    """Remarks on a lead out of turn and on a revoke."""
    said = []
    if board.terms != board.lawful_terms:
        said.append(f"{SEAT_NAMES[board.terms.leader]} led out of turn.")
    if board.revoke_at and board.start and (revoke := next(board.start.faults(board.cards), None)):
        said.append(f"{revoke} The play is counted only up to this revoke.")
    return bool(said) and html.aside(" ".join(said))


def bid_or_play(line: Line) -> Node:
    """Hands with no contract can be bid, or played as they are."""
    is_settled = line.is_playing and (line.as_bid.contract or line.record.is_ending)
    if not line.record.deal or line.record.declarer or line.as_bid.declarer or is_settled:
        return None
    text, view = ("Bid it", "bidding") if line.is_playing else ("Just play it", "play")
    return controls.row(controls.button(text, place_in(line, len(line.calls)) | {VIEW: view}))


@html.cached  # its forms never complain
def dealers(now: str | None) -> Node:
    """The buttons that change the dealer."""
    seats = [
        controls.form(f"dealer-{seat}", button(aria_pressed=str(seat == now).lower())[name])
        for seat, name in SEAT_NAMES.items()
    ]
    return div(".dealers", data_edits=True)[controls.titled("This board's dealer", seats)]


def on_loan() -> Node:
    """Says that a board from another page's link has not taken the place of the visitor's."""
    back = html.link("Back to your board", href("board", {}))
    take = controls.button("Make this your board", {LENT: None}, style="small")
    said = p["This board came with a link. Your own is as you left it. ", back]
    return div(".notice.receipt", role="note", data_edits=True)[said, take]


def _keep(visit: Visit, _: Fields) -> Values:
    line = board_address.line_at(visit.address)
    if line.board.start:
        line, _counts = counted_line(visit, line, line.board.start)
    remark = f"This line is now the record. {dropped(line, line.kept())}"
    return receipt.leave(YOUR_BOARD, visit, Outcome(replacing(line.kept()), remark), {})


def _deal_from(seat: str, visit: Visit, _: Fields) -> Values:
    if seat == board_address.board_at(visit.address).dealer:
        return {}
    changes, remark = edit(YOUR_BOARD, visit.address, Board(dealer=seat))
    outcome = Outcome(changes, f"{SEAT_NAMES[seat]} now deals. {remark}")
    return receipt.leave(YOUR_BOARD, visit, outcome, {})


FORMS: dict[str, Action] = {
    "keep": _keep,
    **{f"dealer-{seat}": partial(_deal_from, seat) for seat in SEAT_NAMES},
}
