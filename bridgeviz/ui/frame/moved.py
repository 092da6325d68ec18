"""Where the addresses of earlier releases lead now. A bad value goes along, to get its message."""

from bridgeviz.bidding.calls import PASSED_OUT
from bridgeviz.board.board import Board
from bridgeviz.play.examples import ORDINARY
from bridgeviz.ui.kit.address import SEE, Address, Values, cleared, delta
from bridgeviz.ui.pages.board.more import CHART, GAME_LEVELS
from bridgeviz.ui.pages.board.numbers import DEAL_NUMBER
from bridgeviz.ui.parts import board_address, params
from bridgeviz.ui.parts.board_address import AT, VIEW
from bridgeviz.ui.parts.params import CALLS, CARDS, DEAL, LEADER, LEVEL, NUMBER, SEED, TRUMP

PATHS = ("plays", "auction", "deals")  # of the pages that have moved


def followed(address: Address) -> Address:
    """The address that shows today what this one asks for."""
    match address.path:
        case "plays":
            return _plays(address)
        case "auction":
            return _auction(address)
        case "deals":
            return _deals(address)
    return address


def _board(address: Address, changes: Values) -> Address:
    return Address("board", address.texts).changed(delta(changes))


def _unless_given(address: Address, values: Values) -> Values:
    return {param: value for param, value in values.items() if param not in address}


def _usual_terms(address: Address) -> Values:
    """Notrump and West, spelt out, since on `/board` an auction would overrule their absence."""
    usual = {board_address.TRUMP: TRUMP.default, board_address.LEADER: LEADER.default}
    return _unless_given(address, usual) if address[CALLS] else {}


def _plays(address: Address) -> Address:
    changes = {**_unless_given(address, {DEAL: ORDINARY.deal}), **_usual_terms(address)}
    if address[CALLS]:
        changes[VIEW] = "play"
        if address[CHART] == "makes":
            changes |= _unless_given(address, {LEVEL: GAME_LEVELS[address[TRUMP]]})
    return _board(address, changes)


def _auction(address: Address) -> Address:
    """On that page alone a contract settled the play, and took back cards played to another."""
    bid = Board(dealer=address[params.DEALER], deal=address[DEAL], calls=address[CALLS])
    changes = cleared(SEED, NUMBER, CHART) | {VIEW: "bidding"}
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
