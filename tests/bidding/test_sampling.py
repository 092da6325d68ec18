"""Numbers and auctions are inverses, and so a random number is a uniform auction."""

import random
from collections import Counter
from itertools import islice
from math import sqrt

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bridgeviz import Auctions, Rules, contract
from bridgeviz.bidding.calls import BIDS, CALLS

seeded = settings(max_examples=60, derandomize=True, database=None, deadline=None)
any_rules = st.builds(
    Rules,
    st.sets(st.sampled_from(BIDS)) | st.just(BIDS),
    st.sampled_from(["redouble", "double", "none"]),
    st.booleans(),
)


def bid_at_random(auctions, rng):
    """A biased sampler: each call that can still lead to an auction is equally likely."""
    calls = ()
    while options := [call for call, n in auctions.next_calls(calls).items() if n]:
        calls += (rng.choice(options),)
    return auctions.after + calls


@st.composite
def sets_with_a_member(draw):
    rules = draw(any_rules)
    calls = bid_at_random(Auctions(rules), random.Random(draw(st.integers())))
    auctions = Auctions(
        rules,
        after=calls[: draw(st.integers(0, 3))],
        contract=draw(st.sampled_from([None, contract(calls)])),
        min_calls=draw(st.none() | st.integers(0, len(calls))),
        max_calls=draw(st.none() | st.integers(len(calls), 400)),
    )
    return auctions, calls


@seeded
@given(sets_with_a_member())
def test_an_auction_comes_back_from_its_number(pair):
    auctions, calls = pair
    assert auctions.at(auctions.number(calls)) == calls


@seeded
@given(sets_with_a_member(), st.integers())
def test_numbers_come_back_from_their_auctions_and_follow_dictionary_order(pair, seed):
    auctions, _ = pair
    assume(auctions.count > 1)
    middle = random.Random(seed).randrange(1, auctions.count)
    numbers = sorted({1, middle, middle + 1, auctions.count})
    found = [auctions.at(number) for number in numbers]
    assert [auctions.number(calls) for calls in found] == numbers
    assert found == sorted(found, key=lambda calls: [CALLS.index(call) for call in calls])


def fits(seen, shares):
    """Pearson's test at about one in a thousand, with the rarest groups pooled."""
    draws, whole = seen.total(), sum(shares.values())
    cells = [(seen[key], draws * share / whole) for key, share in shares.items()]
    if rare := [cell for cell in cells if cell[1] < 5]:
        cells = [cell for cell in cells if cell[1] >= 5] + [
            tuple(map(sum, zip(*rare, strict=True)))
        ]
    chi_squared = sum((got - due) ** 2 / due for got, due in cells)
    spread = 2 / (9 * (len(cells) - 1))  # Wilson and Hilferty's normal approximation
    return (chi_squared / (len(cells) - 1)) ** (1 / 3) < 1 - spread + 3.09 * sqrt(spread)


@pytest.mark.parametrize(
    "auctions",
    [Auctions(Rules(top="1C")), Auctions(Rules(top="1H"), after="P", contract="1HX", max_calls=10)],
    ids=["one bid", "filtered"],
)
def test_every_auction_is_equally_likely(auctions):
    shares, draws, rng = dict.fromkeys(auctions, 1), 100 * auctions.count, random.Random(1)
    assert fits(Counter(islice(auctions.samples(seed=1), draws)), shares)
    assert not fits(Counter(bid_at_random(auctions, rng) for _ in range(draws)), shares)


def test_a_slight_bias_is_caught():
    """A byte taken modulo 29 favours some auctions by nine to eight."""
    rng = random.Random(1)
    seen = Counter(byte % 29 for byte in rng.randbytes(50_000))
    assert not fits(seen, dict.fromkeys(range(29), 1))
    auctions = Auctions(Rules(top="1C"))
    assert fits(Counter(islice(auctions.samples(seed=2), 50_000)), dict.fromkeys(auctions, 1))


def test_draws_from_the_full_game_follow_the_exact_distributions():
    auctions = Auctions()
    draws = list(islice(auctions.samples(seed=1), 4000))
    assert fits(Counter(map(len, draws)), auctions.by("length"))
    assert fits(Counter(map(contract, draws)), auctions.by("contract"))
    # A number scaled up from a float would have no randomness in its last bits.
    assert fits(Counter(auctions.number(calls) % 4 for calls in draws[:400]), Counter(range(4)))


def test_skipping_reaches_the_same_draws():
    auctions = Auctions(max_calls=12)
    assert list(islice(auctions.samples(7, skip=20), 5)) == list(
        islice(auctions.samples(7), 20, 25)
    )
