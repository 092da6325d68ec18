"""Everything that an address can hold. Shared links rely on these names, values and defaults."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bridgeviz.bidding.auctions import BREAKDOWNS
from bridgeviz.bidding.calls import BIDS, Calls, parse_bid, parse_calls, parse_contract, words
from bridgeviz.bidding.laws import Rules, parse_doubling, replay
from bridgeviz.cards.deals import Deal
from bridgeviz.formats.notation import LANGUAGES
from bridgeviz.numerals import parse_number
from bridgeviz.scale import LANDMARKS, QUANTITIES
from bridgeviz.table import BridgeError, parse_seat, parse_strain, quoted

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Param(Generic[T]):
    name: str
    default: T
    parse: Callable[[str], T]
    spell: Callable[[Any], str] = str


def _between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not least <= (n := parse_number(text)) <= most:
            raise BridgeError(f"{n:,} is not from {least:,} to {most:,}.")
        return n

    return parse


def _one_of(options: Iterable[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if (word := text.strip().lower()) not in options:
            raise BridgeError(f"{quoted(text)} is not one of {', '.join(options)}.")
        return word

    return parse


def _list_of(parse: Callable[[str], str]) -> Callable[[str], tuple[str, ...]]:
    return lambda text: tuple(dict.fromkeys(map(parse, words(text))))


def _switch(name: str, default: bool = False) -> Param[bool]:
    def parse(text: str) -> bool:
        on, off = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
        return not text or _one_of(on + off)(text) in on

    return Param(name, default, parse, lambda on: str(int(on)))


def _legal_calls(text: str) -> Calls:
    calls = parse_calls(text)
    replay(calls)
    return calls


# The ladder and rules
TOP = Param("top", BIDS[-1], parse_bid)
LADDER: Param[tuple[str, ...]] = Param("bids", BIDS, lambda text: Rules(text).bids, ",".join)
DOUBLING = Param("doubling", "redouble", parse_doubling)
UNCONTESTED = _switch("uncontested")
DEALER = Param("dealer", "N", parse_seat)
BY = Param("by", "rung", _one_of(("rung", *BREAKDOWNS)))
WORKING = _switch("working")

# Transitions
FROM: Param[str | None] = Param("from", None, parse_bid)
TO: Param[str | None] = Param("to", None, parse_bid)
ROUTE = Param("route", 1, parse_number)

# Magnitudes
SHOWN_LANDMARKS: Param[tuple[str, ...]] = Param(
    "landmarks", (), _list_of(_one_of(LANDMARKS)), ",".join
)
LINEAR = _switch("linear")
COMPARE = Param("compare", "auctions", _one_of(QUANTITIES))
WITH = Param("with", "ceiling", _one_of(QUANTITIES))

# Samples
AFTER: Param[Calls] = Param("after", (), _legal_calls, "-".join)
CONTRACT: Param[str | None] = Param("contract", None, parse_contract)
MIN_CALLS: Param[int | None] = Param("min-calls", None, _between(0, 9999))
MAX_CALLS: Param[int | None] = Param("max-calls", None, _between(0, 9999))
ORDER: Param[str | None] = Param("order", None, _one_of(("random", "number")))
SEED = Param("seed", 1, parse_number)
LAST_PAGE = 10**48
PAGE = Param("page", 1, _between(1, LAST_PAGE))
NUMBER: Param[int | None] = Param("number", None, parse_number)

# A board
DEAL: Param[Deal | None] = Param("deal", None, Deal.parse)
TRUMP = Param("trump", "NT", parse_strain)
LEADER = Param("leader", "W", parse_seat)
CHART = Param("chart", "rivals", _one_of(("rivals", "tricks")))
CALLS: Param[Calls] = Param("calls", (), _legal_calls, "-".join)
LANGUAGE = Param("language", "en", _one_of(LANGUAGES))

# Deals
TOPIC = Param("topic", "count", _one_of(("count", "patterns", "breaks")))
MISSING = Param("missing", 5, _between(1, 13))
WEST = Param("west", 13, _between(0, 13))
EAST = Param("east", 13, _between(0, 13))

# Claims
ABOUT = Param("about", "total", _one_of(("total", "steps", "silent", "play", "cards", "size")))
WRONG_STARTS = _switch("wrong-starts", True)
WRONG_ENDINGS = _switch("wrong-endings", True)

# The talk
STEP = Param("step", 1, _between(1, 14))
REVEAL = Param("reveal", 0, _between(0, 99))
MOST_VOTES = 9999
BID_VOTES = Param("bid-votes", 0, _between(0, MOST_VOTES))
PLAY_VOTES = Param("play-votes", 0, _between(0, MOST_VOTES))

ALL: dict[str, Param[Any]] = {p.name: p for p in list(globals().values()) if isinstance(p, Param)}
RULES: tuple[Param[Any], ...] = (TOP, LADDER, DOUBLING, UNCONTESTED, DEALER)
PLAY: tuple[Param[Any], ...] = (DEAL, TRUMP, LEADER)
FILTERS: tuple[Param[Any], ...] = (AFTER, CONTRACT, MAX_CALLS, MIN_CALLS)
