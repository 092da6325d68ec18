"""A room full of visitors on one server: clicking during a count, and asking for freak deals.

    python -m benchmarks.crowd [--visitors 30] [--clicks 5000]

Timed from a click's request to the page's last message, so without the browser's drawing.
"""

import argparse
import asyncio
import random
import sys
from contextlib import AsyncExitStack
from itertools import islice, permutations, product
from statistics import median, quantiles
from urllib.parse import urlencode

import psutil

from benchmarks.throughput import next_link, warm_up
from benchmarks.visitor import POLL, visiting
from tests.serving import streamlit

PAUSE = 3  # seconds between one visitor's clicks
SLOWER, MEMORY_MB, GROWTH, FREAKS = 3, 690, 1.1, 20
ORDINARY = ["52.J8432.J.AK864", "AQJ98.765.KT2.J3", "KT763.KQ9.A9.T75", "4.AT.Q876543.Q92"]
FREAK = ["AJ852.KT743.Q96.", ".AJ852.KT743.Q96", "Q96..AJ852.KT743", "KT743.Q96..AJ852"]  # 5-5-3-0


def disguises(hands, trumps):
    """One deal with its seats, suits and leader changed, so that the server counts it afresh."""
    for order, trump, leader, first in product(permutations(range(4)), trumps, "NESW", "NESW"):
        turned = (".".join(hand.split(".")[suit] for suit in order) for hand in hands)
        deal = f"{first}:{' '.join(turned)}"
        yield "?" + urlencode({"deal": deal, "trump": trump, "leader": leader})


class Room:
    def __init__(self, server):
        self.url, self.process = server.url, psutil.Process(server.pid)
        self.ordinary, self.freaks = disguises(ORDINARY, ["NT", "D"]), disguises(FREAK, ["NT"])
        self.errors, self.peak, self.sizes = 0, 0, []

    def megabytes(self):
        return self.process.memory_info().rss / 2**20

    async def watch_memory(self):
        while True:
            self.peak = max(self.peak, self.megabytes())
            await asyncio.sleep(0.05)

    async def count(self, deals, page="plays"):
        """Seconds that a new visitor waits for the next of these."""
        async with visiting(self.url) as visitor:
            return await visitor.wait_for_counts(page + next(deals))

    async def keep_counting(self):
        while True:
            await self.count(self.ordinary)
            self.sizes.append(self.megabytes())  # between counts, as their arrays come and go

    async def browse(self, seed, seconds, clicks, pause):
        rng = random.Random(seed)
        await asyncio.sleep(rng.uniform(0, pause))
        async with visiting(self.url) as visitor:
            while len(seconds) < clicks:
                seconds.append(took := await visitor.click(next_link(rng)))
                await asyncio.sleep(max(pause * rng.uniform(0.8, 1.2) - took, 0))
            self.errors += visitor.errors

    async def clicking(self, visitors, clicks):
        alone, together = [], []
        await self.browse(0, alone, 300, pause=0.1)
        counting = asyncio.create_task(self.keep_counting())
        await asyncio.gather(
            *(self.browse(n + 1, together, clicks, PAUSE) for n in range(visitors))
        )
        assert not counting.done(), "the counting stopped before the clicking"
        counting.cancel()
        slower, early, late = (
            p95(together) / p95(alone),
            self.sizes[len(self.sizes) // 5],
            self.sizes[-1],
        )
        print(f"median {1000 * median(together):.0f} ms, p95 {1000 * p95(together):.0f} ms")
        return {
            f"{self.errors} errors": not self.errors,
            f"p95 {slower:.1f} times a lone visitor's": slower <= SLOWER,
            f"{early:.0f} MB early and {late:.0f} MB at the end": late <= GROWTH * early,
        }

    async def freak_deals(self):
        """An ordinary deal may wait for the one count that is under way, and for no other."""
        own = await self.count(self.ordinary)
        freak = await self.count(self.freaks, "magnitudes")  # one count, with no table of leads
        print(
            f"alone, an ordinary deal's page takes {own:.1f} s and one freak's count {freak:.1f} s"
        )
        checks = {}
        for they in ("leave", "stay"):
            async with AsyncExitStack() as connected:
                for link in islice(self.freaks, FREAKS):
                    await (await connected.enter_async_context(visiting(self.url))).click(
                        f"plays{link}"
                    )
                if they == "leave":
                    await connected.aclose()
                waited = await self.count(self.ordinary)
            words = f"{waited:.1f} s after {FREAKS} freaks whose visitors {they}"
            checks[words] = waited <= own + freak + POLL
        return checks


def p95(seconds):
    return quantiles(seconds, n=20)[-1]


async def measure(server, visitors, clicks):
    await warm_up(server.url)
    room = Room(server)
    watching = asyncio.create_task(room.watch_memory())
    checks = await room.clicking(visitors, clicks) | await room.freak_deals()
    watching.cancel()
    checks[f"peak {room.peak:.0f} MB"] = room.peak < MEMORY_MB
    for words, met in checks.items():
        print(words, "" if met else "MISSED")
    return not all(checks.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=30)
    parser.add_argument("--clicks", type=int, default=5000)
    with streamlit(log=None) as server:
        sys.exit(asyncio.run(measure(server, **vars(parser.parse_args()))))
