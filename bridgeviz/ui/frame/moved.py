"""Where the addresses of earlier releases lead now. A bad value goes along, to get its message."""

from bridgeviz.bidding.calls import PASSED_OUT
from bridgeviz.board.board import Board
from bridgeviz.board.line import Line, Trial
from bridgeviz.play import laws
from bridgeviz.play.examples import ORDINARY
from bridgeviz.ui.kit.address import SEE, Address, Param, Values, cleared
from bridgeviz.ui.pages.board.makes import GAME_LEVELS
from bridgeviz.ui.pages.board.numbers import DEAL_NUMBER
from bridgeviz.ui.parts import params
from bridgeviz.ui.parts.board_address import (
    AT,
    BACK,
    BRANCH,
    MAKES,
    TRIAL,
    VIEW,
    board_at,
    place_in,
    showing,
)
from bridgeviz.ui.parts.params import CALLS, CARDS, DEAL, LEADER, LEVEL, NUMBER, SEED, TRUMP
from bridgeviz.ui.talk.live import REVEAL, STEP

PATHS = ("plays", "auction", "deals")  # of the pages that have moved

_CHART = Param("chart", "", lambda text: text.strip().lower())
_TERMS: params.Params = (TRUMP, LEADER, LEVEL)
# For each merged step of the talk, the step and reveal that hold each of its reveals.
_SLIDES = {
    5: ((2, 0), (2, 2), (2, 3), (2, 4)),
    6: ((4, 0), (4, 4), (4, 5), (4, 5), (7, 5)),
    9: ((16, 2), (16, 2), (17, 2), (18, 1)),
}


def followed(address: Address) -> Address:
    """The address that shows today what this one asks for. Today's own are left as they are."""
    match address.path:
        case "plays":
            return followed(_plays(address))
        case "auction":
            return followed(_auction(address))
        case "deals":
            return followed(_deals(address))
        case "board":
            return _tried(_charted(_numbered(address)))
        case "talk":
            return _slide(address)
    return address


def _numbered(address: Address) -> Address:
    """`deal-number` is another way to spell a deal, in place of any other board."""
    deal = address[DEAL_NUMBER]
    return _board(address, showing(Board(deal=deal)) | {DEAL_NUMBER: None}) if deal else address


def _slide(address: Address) -> Address:
    if not (slides := _SLIDES.get(address[STEP])):
        return address
    step, reveal = slides[min(address[REVEAL], len(slides) - 1)]
    return address.changed({STEP: step, REVEAL: reveal})


def _charted(address: Address) -> Address:
    """`chart` named a second chart. Each is now a part of the page, of the same name."""
    if (chart := address[_CHART]) not in ("makes", "why", "rivals", "tricks"):
        return address
    return _board(address, {_CHART: None, SEE: chart, MAKES: chart == "makes"})


def _tried(address: Address) -> Address:
    """A `trump`, `leader` or `level` that differs from the auction's was a contract being tried."""
    if not address.only(_TERMS):
        return address
    record = board_at(address)
    wanted = Trial(address.given(TRUMP), address.given(LEADER), address.given(LEVEL))
    trial = Trial.between(record.terms, wanted.over(record.terms))
    if not any(trial):
        return address
    starts_otherwise = record.deal and (trial.trump or trial.leader)
    moved = _played_otherwise(address, wanted) if starts_otherwise else _trying(address, trial)
    is_rebid = any(move not in laws.CARDS for move in address[BRANCH])  # which ended the trial
    return moved.without(*TRIAL) if is_rebid else moved


def _trying(address: Address, trial: Trial) -> Address:
    tried = [param for param, value in zip(_TERMS, trial, strict=True) if value]
    return _board(address, cleared(*tried) | dict(zip(TRIAL, trial, strict=True)))


def _played_otherwise(address: Address, wanted: Trial) -> Address:
    """The link's cards were played in those other terms, so they become the line."""
    unplayed = address.without(CARDS)
    record = board_at(unplayed)
    trial = Trial.between(record.terms, wanted.over(record.terms))
    at, branch = address[AT], address[BRANCH]
    start = record.with_terms(trial.over(record.terms)).start
    moves = record.calls + (start.legal_part(address[CARDS]) if start else ())
    place = len(moves[:at])
    if branch:
        moves = moves[:at] + branch
        place = max(len(moves) - address[BACK], 0)
    line = Line.along(record, trial, moves)
    moved = _board(_trying(unplayed, trial), place_in(line, place))
    return moved.beside(address.only((SEED, NUMBER)))


def _board(address: Address, changes: Values) -> Address:
    return Address("board", address.texts).changed(changes)


def _unless_given(address: Address, values: Values) -> Values:
    return {param: value for param, value in values.items() if param not in address}


def _usual_terms(address: Address) -> Values:
    """Notrump and West, spelt out, since on `/board` an auction would overrule their absence."""
    usual = {TRUMP: TRUMP.default, LEADER: LEADER.default}
    return _unless_given(address, usual) if address[CALLS] else {}


def _plays(address: Address) -> Address:
    changes = {**_unless_given(address, {DEAL: ORDINARY.deal}), **_usual_terms(address)}
    if address[CALLS]:
        changes[VIEW] = "play"
        if address[_CHART] == "makes":
            changes |= _unless_given(address, {LEVEL: GAME_LEVELS[address[TRUMP]]})
    return _board(address, changes)


def _auction(address: Address) -> Address:
    """On that page alone a contract settled the play, and took back cards played to another."""
    bid = Board(dealer=address[params.DEALER], deal=address[DEAL], calls=address[CALLS])
    changes = cleared(SEED, NUMBER, _CHART) | {VIEW: "bidding"}
    if bid.contract in (None, PASSED_OUT) or bid.is_ending:
        changes |= _usual_terms(address) if address[CARDS] else {}
    else:
        changes |= cleared(TRUMP, LEADER, LEVEL)
        if (bid.trump, bid.leader) != (address[TRUMP], address[LEADER]):
            changes[CARDS] = None
    return _board(address, changes | {AT: len(bid.calls) if address[CARDS] else None})


def _deals(address: Address) -> Address:
    if address.texts.get("topic", "").strip().lower() in ("patterns", "breaks"):
        return Address("all-deals", address.texts).without(NUMBER.name)
    address = address.without("topic")
    if NUMBER in address:
        numbered = {DEAL_NUMBER.name: address.texts[NUMBER.name]}
        return _board(Address("", {**address.texts, **numbered}), cleared(NUMBER, SEED))
    if DEAL in address:
        return _board(address, {**_usual_terms(address), SEED: None, SEE: "numbers"})
    return Address("all-deals", {**address.texts, "topic": "count"})
