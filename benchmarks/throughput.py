"""The clicks a second that one copy serves at saturation, against a one-button app.

python -m benchmarks.throughput
"""

import asyncio
import random
import sys
import time

from benchmarks.visitor import visiting
from bridgeviz.bidding.calls import BIDS
from tests.serving import ROOT, streamlit

VISITORS, SECONDS, ROUNDS, TARGET = 40, 6, 3, 0.2
VIEWS = (
    ("", "?by=length", "?top=6NT", "?working=1"),
    ("transitions", "transitions?route=15", "transitions?after=1NT-P"),
    ("magnitudes", "magnitudes?landmarks=chess,stars", "magnitudes?linear=1"),
    ("samples", "samples?page=2", "samples?contract=3NT", "samples?max-calls=12"),
    ("plays", "plays?chart=tricks"),
    ("auction", "auction?calls=1NT-P", "auction?calls=1NT-P-3NT-P-P-P"),
    ("deals", "deals?topic=patterns", "deals?topic=breaks"),
    ("claims", "claims?about=play"),
)


def next_link(rng):
    """Any of the eight pages. One click in five has a ladder and a seed that are new."""
    views = rng.choice(VIEWS)
    if rng.random() >= 1 / 5:
        return rng.choice(views)
    ladder = ",".join(bid for bid in BIDS if rng.random() < 0.8)
    seed = f"&seed={rng.randrange(10**6)}" if views[0] == "samples" else ""
    return f"{views[0]}?bids={ladder}{seed}"


async def warm_up(url):
    async with visiting(url) as visitor:
        for link in (link for views in VIEWS for link in views):
            await visitor.wait_for_counts(link)


async def saturate(url, links, rng):
    """Clicks served in a round, each visitor clicking as soon as the last click is answered."""
    ready = asyncio.Barrier(VISITORS)

    async def browse():
        async with visiting(url) as visitor:
            await visitor.click("")
            await ready.wait()
            clicks, end = -1, time.perf_counter() + SECONDS  # the last click ends too late
            while time.perf_counter() < end:
                await visitor.click(links(rng))
                clicks += 1
            assert not visitor.errors
            return clicks

    return sum(await asyncio.gather(*(browse() for _ in range(VISITORS))))


async def measure(app, plain):
    await warm_up(app.url)
    rng, ours, theirs = random.Random(0), 0, 0
    for _ in range(ROUNDS):  # in turns, so that both see the same machine
        ours += await saturate(app.url, next_link, rng)
        theirs += await saturate(plain.url, lambda _: "", rng)
    rates = (f"{clicks / SECONDS / ROUNDS:.0f}" for clicks in (ours, theirs))
    print(f"{' against '.join(rates)} clicks a second: {ours / theirs:.2f} (target {TARGET})")
    return ours < TARGET * theirs


if __name__ == "__main__":
    with streamlit() as app, streamlit(ROOT / "benchmarks" / "one_button.py") as plain:
        sys.exit(asyncio.run(measure(app, plain)))
