"""The places that a browser remembers, and so where a link within the app leads.

A page's address holds only what that page shows. The browser keeps the last address of each page,
and the ladder, and sends them with every link that is followed. So no page can alter another's
board, and no page's links need to carry anything. A board that a link names is only lent, until
the visitor takes it or brings another.
"""

from bridgeviz.ui.frame import moved, site
from bridgeviz.ui.kit.address import LENT, SEE, Address, Values
from bridgeviz.ui.parts import board_address, params

Places = dict[str, str]  # links, by their keys

_LADDER = "ladder"  # its key among the places, where a page's is its path after a slash
_OURS: Values = {params.OUR_CALLS: params.CALLS, params.OUR_DEALER: params.DEALER}  # in the Story
_GIVEN = (*params.START, *_OURS)


def to_remember(address: Address) -> Places:
    """The places that this address sets: its own, and any ladder or board that it holds."""
    if _is_example(address):
        return {}
    places = {f"/{address.path}": _read_by_page(address)}
    if address.path in site.SHARE_THE_LADDER or _ladder_in(address):
        places[_LADDER] = Address("", _ladder_in(address))
    if address.path != site.BOARD and "board" not in address[LENT] and _board_in(address):
        places[f"/{site.BOARD}"] = moved.followed(Address(site.BOARD, _board_in(address)))
    return {key: str(place) for key, place in places.items()}


def arrival(link: Address, here: Address, places: Places) -> Address:
    """Where a link leads: to its page as that was left, or else to what the link asks for."""
    if LENT in link:
        return link
    board = here if here.path == site.BOARD else _recalled(site.BOARD, places)
    if link.texts:
        return _asked_for(link, here, board, places)
    left = _recalled(link.path, places)
    if link.path in site.SHARE_THE_LADDER and left.only(params.RULES) != _ladder(places):
        # A place among one ladder's auctions means nothing in another's.
        left = left.without(*params.RULES, params.PAGE, params.NUMBER).beside(_ladder(places))
    if link.path in site.GIVEN_THE_BOARD:
        left = _given(left.without(*_GIVEN), board)
    return left


def _asked_for(link: Address, here: Address, board: Address, places: Places) -> Address:
    """A link's address, with the ladder and the board on show unless it names its own."""
    if link.path in site.SHARE_THE_LADDER:
        if not link.only(params.RULES):
            is_on_show = here.path in site.SHARE_THE_LADDER
            link = link.beside(here.only(params.RULES) if is_on_show else _ladder(places))
        if link.only(params.RULES) != _ladder(places):
            link = _lent(link, "ladder")
    if _has_board(link):
        is_brought = link.path == site.BOARD and here.path in site.BRING_BOARDS
        return link if is_brought else _lent(link, "board")
    if link.path == site.BOARD:
        return link.beside(board.texts)
    return _given(link, board) if link.path in site.GIVEN_THE_BOARD else link


def own_part(address: Address) -> Address:
    """An address less all that its page does not show, such as a board that it has delivered."""
    own = _read_by_page(address).beside(address.only([LENT]))
    return _lent(own, "board") if own.path != site.BOARD and _board_in(own) else own


def claimed(address: Address, before: Address) -> Address:
    """The address after a press. A lent ladder is the visitor's once they change it."""
    if address.path == site.BOARD or address.values(params.RULES) == before.values(params.RULES):
        return address
    return address.changed({LENT: address[LENT] - {"ladder"}})


def carrying(link: Address, here: Address) -> Address:
    """A link with this page's ladder and board in it, for a tab that remembers no places."""
    if LENT in link or site.TALK in (link.path, here.path):
        return link
    if not link.only(params.RULES):
        link = link.beside(_ladder_in(here))
    if _has_board(link) or not _board_in(here):
        return link
    board = Address(site.BOARD, _board_in(here))
    if link.path in site.GIVEN_THE_BOARD:
        link = _given(link, board).without(LENT)
    return link.beside(board.texts)


def _read_by_page(address: Address) -> Address:
    return Address(address.path, address.only(site.AT[address.path].params)).without(SEE)


def _recalled(path: str, places: Places) -> Address:
    """A page as it was left. The browser may have kept it from before an upgrade."""
    return Address(path, Address.parse(places.get(f"/{path}", "")).texts)


def _ladder(places: Places) -> dict[str, str]:
    return Address.parse(places.get(_LADDER, "")).only(params.RULES)


def _ladder_in(address: Address) -> dict[str, str]:
    """The ladder in an address. Away from the ladder's pages, a dealer is the board's."""
    if address.path in site.SHARE_THE_LADDER:
        return address.only(params.RULES)
    return address.without(params.DEALER).only(params.RULES)


def _has_board(address: Address) -> bool:
    """Whether an address holds a board. The talk's is its own affair."""
    return address.path != site.TALK and not board_address.is_sample(address)


def _board_in(address: Address) -> dict[str, str]:
    """The record in an address, as Your board spells it."""
    if not _has_board(address):
        return {}
    ours = {_OURS[param]: value for param, value in address.values(_OURS).items()}
    return address.changed(ours).only((*board_address.RECORD, params.ITEM))


def _given(address: Address, board: Address) -> Address:
    """An address with as much as its page reads of what is on show at Your board's address."""
    if board_address.is_sample(board) or not (shown := board_address.line_at(board).board).start:
        return address
    settings = dict(zip(params.START, shown.start, strict=True))
    if shown.calls and params.OUR_CALLS in site.AT[address.path].params:
        settings |= {params.OUR_CALLS: shown.calls, params.OUR_DEALER: shown.dealer}
    return _lent(address.changed(settings), "board")


def _lent(address: Address, what: str) -> Address:
    return address.changed({LENT: address[LENT] | {what}})


def _is_example(address: Address) -> bool:
    """Whether the ladder or board that this page is about is only lent to it."""
    if address.path == site.BOARD:
        return "board" in address[LENT]
    return address.path in site.SHARE_THE_LADDER and "ladder" in address[LENT]
