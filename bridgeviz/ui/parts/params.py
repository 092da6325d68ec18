"""The settings that several pages read. One that a page alone reads is declared with that page."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from bridgeviz.bidding.calls import BIDS, Calls, parse_bid, parse_calls, show, show_calls
from bridgeviz.bidding.laws import IllegalCall, Rules, parse_doubling, replay
from bridgeviz.cards.deals import Deal
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.formats.labels import number_in, vulnerable_or_none
from bridgeviz.formats.typed.notation import LANGUAGES
from bridgeviz.numerals import parse_number
from bridgeviz.play.laws import parse_cards
from bridgeviz.seats import parse_seat, parse_strain
from bridgeviz.ui.kit.address import Param, Values, between, on_or_off, one_of
from bridgeviz.ui.kit.visit import Visit

Params = tuple[Param[Any], ...]


def _legal_calls(text: str) -> Calls:
    calls = parse_calls(text)
    replay(calls)
    return calls


def _without_last_stops(deal: Deal) -> str:
    """A deal's PBN, less the stops before West's last voids: chats cut those off a link."""
    return str(deal).rstrip(".")


@lru_cache(maxsize=64)  # read many times in a run
def _deal(text: str) -> Deal:
    """The deal in a PBN string, whose last hand may lack its last full stops."""
    last_hand = re.search(r" [AKQJT0-9.]+$", text, re.IGNORECASE)
    return Deal.parse(text + "." * (3 - last_hand[0].count(".")) if last_hand else text)


def _label(name: str, read: Callable[[str], str | None], wanted: str) -> Param[str | None]:
    def parse(text: str) -> str:
        if label := read(text):
            return label
        raise BridgeError(f"{quoted(text)} is not {wanted}.")

    return Param(name, None, parse)


def _table(text: str) -> str | None:
    if text.title() in ("Open", "Closed"):
        return text.title()
    return (number := number_in(text)) and f"Table {number}"


# The ladder and rules
TOP = Param("top", BIDS[-1], parse_bid)
LADDER: Param[tuple[str, ...]] = Param("bids", BIDS, lambda text: Rules(text).bids, ",".join)
DOUBLING = Param("doubling", "redouble", parse_doubling)
UNCONTESTED = on_or_off("uncontested")
DEALER = Param("dealer", "N", parse_seat, spelt_by_default=True)  # a board may have none
RULES: Params = (TOP, LADDER, DOUBLING, UNCONTESTED, DEALER)

# A place among many auctions, deals or plays
AFTER: Param[Calls] = Param("after", (), _legal_calls, "-".join)
SEED = Param("seed", 1, parse_number, spelt_by_default=True)
LAST_PAGE = 10**48
PAGE = Param("page", 1, between(1, LAST_PAGE))
NUMBER: Param[int | None] = Param("number", None, parse_number)

# A board
DEAL: Param[Deal | None] = Param("deal", None, _deal, _without_last_stops)
# Where these two are absent, an auction may settle them.
TRUMP = Param("trump", "NT", parse_strain, spelt_by_default=True)
LEADER = Param("leader", "W", parse_seat, spelt_by_default=True)
CALLS: Param[Calls] = Param("calls", (), _legal_calls, "-".join)
LANGUAGE = Param("language", "en", one_of(LANGUAGES))
CARDS: Param[tuple[str, ...]] = Param("cards", (), parse_cards, "-".join)
LEVEL: Param[int | None] = Param("level", None, between(1, 7))
BOARD_NUMBER = _label("board", number_in, "a board's number, such as 47")
TABLE = _label("table", _table, "Open, Closed or a table's number")
VUL = _label("vul", vulnerable_or_none, "None, NS, EW or All")
RESULT: Param[int | None] = Param("result", None, between(0, 13))
# These two are for a contract that has no auction.
DOUBLED = Param("doubled", "", lambda text: one_of(("x", "xx"))(text).upper())
DECLARER: Param[str | None] = Param("declarer", None, parse_seat)
SWAPPED = on_or_off("swapped")  # dummy played the hand
START: Params = (DEAL, TRUMP, LEADER)
_CONTRACT: Params = (LEVEL, DOUBLED, DECLARER, SWAPPED)
BOARD: Params = (*START, CALLS, CARDS, *_CONTRACT, BOARD_NUMBER, TABLE, VUL, RESULT)
# The place in the visitor's file of the board last picked. It outlives the file, to say it is lost.
ITEM: Param[int | None] = Param("item", None, between(1, 10**7))

# The club's auction, in the talk and the Story
OUR_CALLS: Param[Calls] = Param("our-calls", (), _legal_calls, "-".join)
OUR_DEALER = Param("our-dealer", "N", parse_seat)

CARRIED: Params = (*RULES, *BOARD, ITEM)


def rules(visit: Visit) -> Rules:
    """The ladder and rules in the address."""
    read = Rules(visit[LADDER], visit[DOUBLING], visit[UNCONTESTED], top=visit[TOP])
    above = [bid for bid in visit[LADDER] if bid not in read.bids]
    if above and LADDER in visit.address:
        visit.remark(
            f"The address has both “top” and “bids”. Its top bid, {show(visit[TOP])}, "
            f"leaves out {show_calls(above)}."
        )
    return read


def legal_opening(visit: Visit, rules: Rules) -> Calls:
    """The opening calls in the address, as far as these rules allow them."""
    try:
        replay(visit[AFTER], rules)
    except IllegalCall as error:
        visit.overrule(AFTER, error, visit[AFTER][: error.place - 1])
    return visit[AFTER]


def of_ladder(bids: tuple[str, ...]) -> Values:
    """The changes that choose this ladder. An unbroken one is spelt by its top alone."""
    if bids and bids == BIDS[: len(bids)]:
        return {TOP: bids[-1], LADDER: None}
    return {TOP: None, LADDER: bids}
