"""What the entry's forms do."""

from base64 import b64decode
from dataclasses import replace
from functools import partial

from bridgeviz.board.board import Board
from bridgeviz.ui.host import files
from bridgeviz.ui.kit.address import SEE, Values, on_or_off
from bridgeviz.ui.kit.page import Action, Fields
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts.entry import bringing, hand_by_hand, picker, receipt
from bridgeviz.ui.parts.entry.bringing import Alternatives, Destination, Outcome
from bridgeviz.ui.parts.params import LANGUAGE

EDIT = on_or_off("edit")  # keeps Hand by hand open, for one try after another


def forms(to: Destination) -> dict[str, Action]:
    """The entry's forms, for a page that holds its board in this way."""
    actions = {"upload": _upload, "typed": _typed, "hands": _hands, "pick": picker.pick}
    return {"file": picker.forget, **{name: partial(act, to) for name, act in actions.items()}}


def _upload(to: Destination, visit: Visit, fields: Fields) -> Values:
    file = files.read(b64decode(fields.get("upload", "")), visit[LANGUAGE])
    if file.size > 1:
        return _several(to, visit, file)
    changes, remark = bringing.another(to, visit.address, file.at(1))
    if earlier := files.UPLOADS.use(visit.session.file_key):
        remark += f" Your file of {earlier.size:,} boards is still here."
    return _one(to, visit, file.at(1), Outcome(changes, remark), {})


def _typed(to: Destination, visit: Visit, fields: Fields) -> Values:
    file = files.read(fields.get("typed", ""), visit[LANGUAGE])
    if file.size > 1:
        return _several(to, visit, file)
    read = file.at(1)
    outcome, others = bringing.pasted(to, visit.address, read)
    if read.other:
        other = replace(read.with_calls(read.other.calls), warning=None)
        words = f"Read it the other way: {receipt.in_brief(other.calls)}"
        others[words], _ = bringing.pasted(to, visit.address, other)
    return _one(to, visit, read, outcome, others)


def _hands(to: Destination, visit: Visit, fields: Fields) -> Values:
    deal, filled = hand_by_hand.deal_in(fields)
    read = Board(deal=deal)
    (changes, remark), others = bringing.pasted(to, visit.address, read)
    if visit[EDIT] and not to.line_at(visit.address).calls:  # each try has the same trumps
        changes, remark = bringing.edit(to, visit.address, read)
    outcome = Outcome(changes, f"{filled} {remark}")
    return {**_one(to, visit, read, outcome, others), EDIT: visit[EDIT]}


def _several(to: Destination, visit: Visit, file: files.File) -> Values:
    """Keeps a file in place of the visitor's last, and shows its first sound board."""
    item, first = next((item, board) for item, board in enumerate(file, 1) if not board.error)
    changes, session = to.showing(first, item), visit.session
    session.file_key, session.receipts = files.UPLOADS.keep(file, session.file_key), {}
    return _closing(visit, changes)


def _one(
    to: Destination, visit: Visit, read: Board, outcome: Outcome, others: Alternatives
) -> Values:
    """Shows one board with its receipt. After a warning the box stays open, for a correction."""
    changes = receipt.leave(to, visit, outcome, others, read)
    return changes if read.warning else _closing(visit, changes)


def _closing(visit: Visit, changes: Values) -> Values:
    visit.session.entries += 1
    return {**changes, EDIT: None, SEE: "answer"}
