"""What the entry says of a board: what it understood, skipped and dropped, and the ways back."""

from htpy import Node, div, p

from bridgeviz.bidding.calls import Calls, show_calls
from bridgeviz.board.board import Board
from bridgeviz.errors import quoted
from bridgeviz.numerals import counted
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import SEE, Values, href
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts.board_address import showing
from bridgeviz.ui.parts.entry.bringing import Alternatives, Destination, Outcome

_MOST_SKIPPED, _MOST_CALLS = 6, 16  # that are quoted


def leave(
    to: Destination, visit: Visit, outcome: Outcome, others: Alternatives, read: Board | None = None
) -> Values:
    """Leaves a receipt for the outcome and each alternative, and gives the outcome's changes."""

    def undo(changes: Values) -> Node:
        return controls.button("Undo", {name: visit.address.given(name) for name in changes})

    ways = [controls.button(words, other.changes) for words, other in others.items()]
    if outcome.changes:
        ways.append(undo(outcome.changes))
    elif read and not any(other.changes for other in others.values()):  # this page shows no board
        ways = [html.link("Open this board", href("board", showing(read)), "button")]
    receipts = [
        (changes, _draw(remark, undo(changes), None)) for changes, remark in others.values()
    ]
    receipts.append((outcome.changes, _draw(outcome.remark, ways, read)))
    visit.session.receipts = {
        (visit.address.path, to.after(visit.address, changes)): html.rendered(receipt)
        for changes, receipt in receipts
    }
    return {**outcome.changes, SEE: "receipt"}


def _draw(remark: str, ways: Node, read: Board | None) -> Node:
    """A remark and its buttons, after whatever the reader has to say of a board."""
    warning, skipped = (read.warning, read.skipped) if read else (None, ())
    sentences = f"{_contents(read)} {read.reading or ''} {remark}" if read else remark
    return div(class_=["notice receipt", warning and "problem"], role="status", data_see="receipt")[
        div[
            warning and p[warning],
            p[" ".join(sentences.split()) or "Done."],
            bool(skipped) and p(".muted")[_skipped(skipped)],
        ],
        ways,
    ]


def _contents(board: Board) -> str:
    parts = [
        board.deal and f"four hands of {counted(board.deal.tricks, 'card')}",
        board.calls and f"the calls {in_brief(board.calls)}",
        board.stated_contract and board.contract_in_words,
        board.cards and f"{counted(len(board.cards), 'card')} played",
    ]
    return f"Understood: {'; '.join(map(str, filter(None, parts))) or 'no cards and no calls'}."


def in_brief(calls: Calls) -> str:
    more = len(calls) - _MOST_CALLS
    return show_calls(calls[:_MOST_CALLS]) + (f" and {more} more" if more > 0 else "")


def _skipped(pieces: tuple[str, ...]) -> str:
    more = len(pieces) - _MOST_SKIPPED
    listed = ", ".join(quoted(piece, 40) for piece in pieces[:_MOST_SKIPPED])
    return f"Skipped: {listed}{f' and {more} more' if more > 0 else ''}."
