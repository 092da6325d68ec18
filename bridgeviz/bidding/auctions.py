"""A set of auctions, which can be counted, numbered and drawn from."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property

from bridgeviz import arguments
from bridgeviz.bidding import calls as call_names
from bridgeviz.bidding.calls import BIDS, PASS, PASSED_OUT, RUNG, Calls, as_calls, show
from bridgeviz.bidding.graph import SLOT, Graph, graph, total, unpack
from bridgeviz.bidding.laws import FULL_GAME, Rules, is_over, replay
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.numerals import compact, counted, quoted_number
from bridgeviz.seeds import check_seed, draw

BREAKDOWNS = ("length", "bids", "contract", "opening")
_TOO_LONG = 320  # calls: more than any auction has


@dataclass(frozen=True, init=False)
class Auctions:
    """The auctions under some rules that pass every filter given.

    They are numbered from 1 in dictionary order, with P < X < XX < 1C < … < 7NT.
    """

    rules: Rules
    after: Calls
    contract: str | None
    min_calls: int | None
    max_calls: int | None

    def __init__(
        self,
        rules: Rules = FULL_GAME,
        *,
        after: str | Iterable[str] = (),
        contract: str | None = None,
        min_calls: int | None = None,
        max_calls: int | None = None,
    ) -> None:
        if not isinstance(rules, Rules):
            raise arguments.wrong_type(rules, "rules", "Rules, such as Rules(top='3NT')")
        vars(self).update(
            rules=rules,
            after=as_calls(after),
            contract=None if contract is None else call_names.parse_contract(contract),
            min_calls=_length_limit(min_calls, "min_calls"),
            max_calls=_length_limit(max_calls, "max_calls"),
        )
        replay(self.after, rules)

    def __repr__(self) -> str:
        """The ladder, the filters and the count, in one line."""
        bids = self.rules.bids
        if len(bids) > 2 and bids == BIDS[RUNG[bids[0]] - 1 : RUNG[bids[-1]]]:
            parts = [f"{bids[0]} to {bids[-1]}"]
        else:
            parts = [" ".join(bids) or "no bids"]
        if self.rules.doubling != "redouble":
            parts.append("no doubles" if self.rules.doubling == "none" else "no redoubles")
        if self.rules.uncontested:
            parts.append("uncontested")
        if self.after:
            parts.append(f"after {' '.join(self.after)}")
        if self.contract:
            parts.append(f"contract {self.contract}")
        if self.min_calls is not None:
            parts.append(f"at least {quoted_number(self.min_calls)} calls")
        if self.max_calls is not None:
            parts.append(f"at most {quoted_number(self.max_calls)} calls")
        about = "" if compact(self.count) == f"{self.count:,}" else "about "
        return f"<Auctions on {', '.join(parts)}: {about}{compact(self.count)}>"

    def __getstate__(self) -> dict[str, object]:
        """What a pickle keeps: the rules and filters, and nothing counted from them."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __contains__(self, auction: str | Iterable[str]) -> bool:
        try:
            self._check_member(as_calls(auction))
        except (BridgeError, TypeError):
            return False
        return True

    @cached_property
    def count(self) -> int:
        """How many auctions the set holds."""
        return self._ways(self._start, len(self.after))

    def at(self, number: int) -> Calls:
        """The auction with this number."""
        number = arguments.whole_number(number, "number")
        if not 1 <= number <= self.count:
            raise BridgeError(
                self.why_empty()
                or f"There is no auction {quoted_number(number)}: "
                f"numbers run from 1 to {self.count:,}."
            )
        moves, ways = self._graph.moves, self._ways
        calls, here = list(self.after), self._start
        while options := moves[here]:
            length = len(calls) + 1
            for call, here in options.items():
                if number <= (under := ways(here, length)):
                    calls.append(call)
                    break
                number -= under
        return tuple(calls)

    def number(self, auction: str | Iterable[str]) -> int:
        """The number of this auction: `at` walked backwards."""
        calls = as_calls(auction)
        self._check_member(calls)
        number, here = 1, self._start
        for length, made in enumerate(calls[len(self.after) :], len(self.after) + 1):
            for call, there in self._graph.moves[here].items():
                if call == made:
                    here = there
                    break
                number += self._ways(there, length)
        return number

    def listing(self, start: int = 1) -> Iterator[Calls]:
        """The auctions in order, from this number to the last, one at a time."""
        start = arguments.whole_number(start, "start")
        if start != 1:
            self.at(start)
        return map(self.at, range(start, self.count + 1))

    def __iter__(self) -> Iterator[Calls]:
        return self.listing()

    def samples(self, seed: int, skip: int = 0) -> Iterator[Calls]:
        """Auctions drawn independently and uniformly, without end. `skip` costs nothing."""
        check_seed(seed)
        if (skip := arguments.whole_number(skip, "skip")) < 0:
            raise BridgeError(f"skip must be 0 or more, not {quoted_number(skip)}.")
        if why := self.why_empty():
            raise BridgeError(why)
        return (self.at(draw("auction", seed, i, self.count)) for i in itertools.count(skip))

    def next_calls(self, calls: str | Iterable[str] = ()) -> dict[str, int]:
        """How many auctions each legal call would leave, after `after` and then these calls."""
        made = self.after + as_calls(calls)
        moves = self._graph.moves[self._walk(made)]
        return {call: self._ways(there, len(made) + 1) for call, there in moves.items()}

    def by(self, what: str) -> dict[int, int] | dict[str, int]:
        """Counts by "length", "bids", "contract" or "opening"; empty groups are left out."""
        if arguments.text(what, "A breakdown") not in BREAKDOWNS:
            raise BridgeError(f"{quoted(what)} is not a breakdown: use {', '.join(BREAKDOWNS)}.")
        groups = getattr(self, f"_by_{what}")()
        return {key: count for key, count in groups.items() if count}

    def why_empty(self) -> str | None:
        """A sentence that says which filter leaves no auctions; None if there are some."""
        if self.count:
            return None
        lengths = replace(self, min_calls=None, max_calls=None)._by_length()
        lengths = {length: count for length, count in lengths.items() if count}
        these = "No auction"
        if self.after:
            these += f" that begins {call_names.show_calls(self.after)}"
        if self.contract and not lengths:
            return f"{these} ends in {show(self.contract)}: {self._why_not(self.contract)}."
        if self.contract:
            these += f" {'and' if self.after else 'that'} ends in {show(self.contract)}"
        least, most = self.min_calls or 0, self.max_calls
        if most is not None and least > most:
            return f"No auction has at least {counted(least, 'call')} and at most {most:,}."
        if most is not None and most < min(lengths):
            return f"{these} has at most {counted(most, 'call')}: the shortest has {min(lengths)}."
        if least > max(lengths):
            return f"{these} has at least {least:,} calls: the longest has {max(lengths)}."
        span = f"exactly {least}" if least == most else f"from {least} to {most}"
        return f"{these} has {span} calls."

    def _why_not(self, contract: str) -> str:
        """Why no auction of any length ends in this contract."""
        if contract != PASSED_OUT and contract.rstrip("X") not in self.rules.bids:
            return "that bid is not on the ladder"
        if contract in self._graph.contracts.values():
            if reached := self._graph.contracts.get(self._start):
                return f"those calls already end in {show(reached)}"
            return "those calls have already gone past it"
        return (
            "nobody doubles when uncontested"
            if self.rules.uncontested
            else "the doubling rule forbids it"
        )

    def _check_member(self, calls: Calls) -> None:
        if not is_over(replay(calls, self.rules)):
            raise BridgeError("The auction is not finished: it needs its closing passes.")
        if calls[: len(self.after)] != self.after:
            raise BridgeError(f"The auction does not begin {call_names.show_calls(self.after)}.")
        if self.contract and self.contract != (reached := call_names.contract(calls)):
            raise BridgeError(f"The auction ends in {show(reached)}, not {show(self.contract)}.")
        if not self._shortest <= len(calls) <= self._longest:
            raise BridgeError(f"The auction has {len(calls)} calls, outside the lengths asked for.")

    @cached_property
    def _graph(self) -> Graph:
        return graph(self.rules)

    def _walk(self, calls: Calls) -> int:
        """The position in the graph that these calls reach, or IllegalCall."""
        here = 0
        for call in calls:
            if call not in self._graph.moves[here]:
                replay(calls, self.rules)  # raises, naming the law
            here = self._graph.moves[here][call]
        return here

    @cached_property
    def _start(self) -> int:
        return self._walk(self.after)

    @cached_property
    def _goals(self) -> dict[int, str]:
        """The final positions that pass the contract filter, and their contracts."""
        contracts = self._graph.contracts.items()
        return {end: reached for end, reached in contracts if self.contract in (None, reached)}

    @property
    def _shortest(self) -> int:
        return min(self.min_calls or 0, _TOO_LONG)

    @property
    def _longest(self) -> int:
        return _TOO_LONG if self.max_calls is None else min(self.max_calls, _TOO_LONG)

    @property
    def _per_call(self) -> int:
        """The bits that a call shifts a tally by: none, unless a filter needs the lengths."""
        return 0 if self.min_calls is None and self.max_calls is None else SLOT

    def _in_range(self, tally: int, length: int) -> int:
        """How many of a tally's auctions have the right length, after so many earlier calls."""
        if not self._per_call:
            return tally
        return total(tally, self._shortest - length, self._longest - length)

    @cached_property
    def _ways(self) -> Callable[[int, int], int]:
        """A function: how many of the set run on from a position reached in so many calls."""
        ahead = self._graph.ahead(self._goals, self._per_call)
        if not self._per_call:
            return lambda here, _: ahead[here]
        shortest, longest = self._shortest, self._longest
        return lambda here, length: total(ahead[here], shortest - length, longest - length)

    def _by_length(self) -> dict[int, int]:
        row = unpack(self._graph.ahead(self._goals, SLOT)[self._start])
        lengths = enumerate(row, len(self.after))
        return {n: count for n, count in lengths if self._shortest <= n <= self._longest}

    def _by_bids(self) -> dict[int, int]:
        # Under a length filter, each number of bids holds a whole row of lengths.
        per_bid = self._per_call * _TOO_LONG or SLOT
        behind = self._graph.behind(self._start, self._per_call, per_bid)
        row = unpack(sum(behind[end] for end in self._goals), per_bid)
        made = sum(call in RUNG for call in self.after)
        return {n: self._in_range(tally, len(self.after)) for n, tally in enumerate(row, made)}

    def _by_contract(self) -> dict[str, int]:
        behind = self._graph.behind(self._start, self._per_call)
        groups: Counter[str] = Counter()
        for end, reached in self._goals.items():
            groups[reached] += self._in_range(behind[end], len(self.after))
        return groups

    def _by_opening(self) -> dict[str, int]:
        if opening := next((call for call in self.after if call in RUNG), None):
            return {opening: self.count}
        groups = Counter(dict.fromkeys((PASSED_OUT, *self.rules.bids), 0))
        for passes in range(4 - len(self.after)):
            groups.update(self.next_calls((PASS,) * passes))
        del groups[PASS]
        groups[PASSED_OUT] = self.count - groups.total()
        return groups


def _length_limit(calls: int | None, name: str) -> int | None:
    if isinstance(calls, float) and calls >= 2**53:  # such as infinity: its digits do not matter
        return _TOO_LONG
    return None if calls is None else arguments.whole_number(calls, name)


ALL_AUCTIONS = Auctions()
