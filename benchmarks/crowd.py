"""A room full of visitors on one server, while a deal is being counted.

    python -m benchmarks.crowd [--visitors 30] [--clicks 5000]

Timed from a click's request to the page's last message, so without the browser's drawing.
"""

import argparse
import asyncio
import random
import sys
import time
from itertools import permutations, product
from statistics import median, quantiles
from urllib.parse import urlencode

import psutil

from benchmarks.serving import streamlit
from benchmarks.visitor import visiting
from bridgeviz.bidding.calls import BIDS

PAUSE, PATIENCE = 3, 120  # seconds: between one visitor's clicks, and before a click has failed
SLOWER, MEMORY_MB, GROWTH = 3, 690, 1.1  # the targets
HANDS = ["52.J8432.J.AK864", "AQJ98.765.KT2.J3", "KT763.KQ9.A9.T75", "4.AT.Q876543.Q92"]
VIEWS = (
    ("", "?by=length", "?top=6NT", "?working=1"),
    ("transitions", "transitions?route=15", "transitions?after=1NT-P"),
    ("magnitudes", "magnitudes?landmarks=chess,stars", "magnitudes?linear=1"),
    ("samples", "samples?page=2", "samples?contract=3NT", "samples?max-calls=12"),
    ("plays", "plays?chart=tricks"),
    ("auction", "auction?calls=1NT-P", "auction?calls=1NT-P-3NT-P-P-P"),
    ("deals", "deals?topic=patterns", "deals?topic=breaks"),
    ("claims", "claims?about=play"),
    ("talk", "talk?step=4&reveal=3", "talk?step=10&reveal=4", "talk?step=12&reveal=2"),
)


def next_link(rng):
    if rng.random() >= 1 / 5:
        return rng.choice(rng.choice(VIEWS))
    if rng.random() < 1 / 2:
        return f"samples?seed={rng.randrange(10**6)}"
    ladder = ",".join(bid for bid in BIDS if rng.random() < 0.8)
    return f"{rng.choice(VIEWS[:4])[0]}?bids={ladder}"


def disguises():
    """One deal with its seats, suits and leader changed, so that the server counts it afresh."""
    for trump, leader, first, order in product(("NT", "D"), "NESW", "NESW", permutations(range(4))):
        hands = (".".join(hand.split(".")[suit] for suit in order) for hand in HANDS)
        deal = f"{first}:{' '.join(hands)}"
        yield "plays?" + urlencode({"deal": deal, "trump": trump, "leader": leader})


async def count(visitor, link):
    await visitor.click(link)
    while 'class="badge exact"' not in visitor.html:
        await asyncio.sleep(0.05)


class Room:
    def __init__(self, server):
        self.url, self.process = server.url, psutil.Process(server.pid)
        self.seconds, self.errors, self.counts, self.peak = [], 0, 0, 0
        self.sizes, self.due = [], []  # megabytes at rest, and the clicks at which to take them

    def megabytes(self):
        return self.process.memory_info().rss / 2**20

    async def browse(self, seed, clicks, pause):
        rng = random.Random(seed)
        await asyncio.sleep(rng.uniform(0, pause))
        async with visiting(self.url) as visitor:
            while len(self.seconds) < clicks:
                try:
                    took = await asyncio.wait_for(visitor.click(next_link(rng)), PATIENCE)
                except TimeoutError:
                    took, self.errors = PATIENCE, self.errors + 1
                self.seconds.append(took)
                await asyncio.sleep(max(pause * rng.uniform(0.8, 1.2) - took, 0))
            self.errors += visitor.errors

    async def keep_counting(self):
        async with visiting(self.url) as visitor:
            for link in disguises():
                await count(visitor, link)
                self.counts += 1
                # Between two counts, as their arrays come and go.
                if self.due and len(self.seconds) >= self.due[0]:
                    self.due.pop(0)
                    self.sizes.append(self.megabytes())

    async def watch_memory(self):
        while True:
            self.peak = max(self.peak, self.megabytes())
            await asyncio.sleep(0.05)


def p95(seconds):
    return 1000 * quantiles(seconds, n=20)[-1]


async def measure(server, visitors, clicks):
    async with visiting(server.url) as first:
        await count(first, "plays")
        for link in (link for page in VIEWS for link in page):
            await first.click(link)
        await count(
            first,
            "plays?deal=N:AT62.J73.Q84.K95+K95.AT62.J73.Q84+Q84.K95.AT62.J73+J73.Q84.K95.AT62",
        )
    alone, room = Room(server), Room(server)
    await alone.browse(0, 500, pause=0.15)

    room.due = [clicks // 5, clicks - 2 * visitors]
    jobs = [asyncio.create_task(job) for job in (room.keep_counting(), room.watch_memory())]
    start, cpu = time.perf_counter(), sum(room.process.cpu_times()[:2])
    await asyncio.gather(*(room.browse(seed, clicks, PAUSE) for seed in range(1, visitors + 1)))
    took, cpu = time.perf_counter() - start, sum(room.process.cpu_times()[:2]) - cpu
    assert not jobs[0].done(), "the counting stopped before the clicking"
    for job in jobs:
        job.cancel()

    early, late = [*room.sizes, room.megabytes(), room.megabytes()][:2]
    for name, seconds in (
        ("alone, no count", alone.seconds),
        (f"{visitors} visitors", room.seconds),
    ):
        print(f"{name:16} median {1000 * median(seconds):5.0f} ms, p95 {p95(seconds):5.0f} ms")
    print(f"{len(room.seconds) / took:.1f} clicks a second of {visitors / PAUSE:.0f} wanted")
    print(f"{room.counts} counts finished; the server used {cpu / took:.2f} cores")
    slower = p95(room.seconds) / p95(alone.seconds)
    checks = {
        f"{alone.errors + room.errors} errors": not alone.errors + room.errors,
        f"p95 {slower:.1f} times a lone visitor's": slower <= SLOWER,
        f"peak {room.peak:.0f} MB": room.peak < MEMORY_MB,
        f"{early:.0f} MB after {clicks // 5:,} clicks, {late:.0f} MB after {clicks:,}": (
            late <= GROWTH * early
        ),
    }
    for words, met in checks.items():
        print(words, "" if met else "MISSED")
    return not all(checks.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=30)
    parser.add_argument("--clicks", type=int, default=5000)
    with streamlit(log=None) as server:
        sys.exit(asyncio.run(measure(server, **vars(parser.parse_args()))))
