"""Does the worst that visitors may do fit a small host? Run: python -m benchmarks.memory

The server has the defaults of `streamlit run`, and has shown every page. Uploads of 5 MB fill its
budget for files. Then as many visitors as may do so upload the densest and bulkiest files at once,
during the largest count that the budget allows, with other counts waiting. A second server,
whose files expire sooner, shows that their memory comes back.
"""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import suppress
from itertools import chain, cycle, islice, product
from pathlib import Path

import psutil

from benchmarks.visitor import visiting
from bridgeviz.formats.reader import MAX_FILE_BYTES, each_board
from bridgeviz.play.laws import CARDS
from bridgeviz.ui.host import counter, files
from tests.serving import ROOT, streamlit

HOST_MB = 690
GIVEN_BACK = 0.9  # of what the files weigh, once they expire
LEFT_OVER = 1.05  # the server's size by then, against that before the uploads
EXPIRY = 120  # seconds, on the second server: longer than its uploads take
HASTY = f"""
from bridgeviz.ui.frame.app import run
from bridgeviz.ui.host import files

if not hasattr(files, "is_hasty"):  # this script runs again at every press
    files.UPLOADS, files.is_hasty = files.Uploads(expiry={EXPIRY}), True
run()
"""
PAGES = ["", "transitions", "samples", "magnitudes", "board", "boards", "all-deals", "claims"]
PAGES += ["story", "talk", "board?deal=N:AK...+.AK..+..AK.+...AK"]
# This 5-4-4-0 deal needs 243 MB in notrump, and the 5-4-3-1 one 123 MB.
LARGEST = "AQ962.8632.KQT5.+.K9754.AJ42.AK74+T843..98763.8532+KJ75.AQJT..QJT96"
SMALLER = "AKQJ3.K732.QJ7.5+2.AQJT4.A986.J98+T65.6.KT532.QT73+9874.985.4.AK642"


def filled(lines):
    """A file of as many of these lines as the limit on its size allows."""
    data = bytearray()
    for line in map(str.encode, lines):
        if len(data) + len(line) > MAX_FILE_BYTES:
            return bytes(data)
        data += line
    raise AssertionError("too few lines")


def deals():
    """Random deals in LIN, which are the boards that pack worst."""
    chance = random.Random(1)
    yield "nt|🂡|\n"  # one such letter makes Python hold the whole text at four bytes a letter
    while True:
        pack = chance.sample(CARDS, 39)
        hands = (pack[first : first + 13] for first in (0, 13, 26))
        held = (
            "".join(s + "".join(c[1] for c in hand if c[0] == s) for s in "SHDC") for hand in hands
        )
        yield f"md|1{','.join(held)}|\n"


DEALS = filled(deals())
WEIGHT = files.File(each_board(DEALS)).weight
DENSEST = filled(cycle(["md|1|"]))  # a million empty boards
LONGEST = filled(chain(['[Auction "N"]\nAP\n\n[Auction "N"]\n'], cycle(["1C "])))  # the most words


class Server:
    """A running server, and the most memory that it and its children have held."""

    def __init__(self, running):
        self.url, self.process, self.peak = running.url, psutil.Process(running.pid), 0

    def megabytes(self):
        size = self.process.memory_info().rss
        for child in self.process.children():  # which compiles the counter
            with suppress(psutil.NoSuchProcess):
                size += child.memory_info().rss
        return size / 10**6

    async def watch(self):
        while True:
            self.peak = max(self.peak, self.megabytes())
            await asyncio.sleep(0.02)

    def report(self, stage):
        print(f"{stage}: {self.megabytes():.0f} MB, peak so far {self.peak:.0f} MB", flush=True)

    async def show(self, *links):
        for link in links:
            async with visiting(self.url) as visitor:
                await visitor.wait_for_counts(link)

    async def upload(self, data):
        """A visitor uploads a file, sees its first board, and leaves."""
        async with visiting(self.url) as visitor:
            await visitor.click("board")
            await visitor.upload("upload", data)
            assert "item=1" in visitor.page["address"], "the file was refused"

    async def keep_counting(self, hands):
        """Has one deal counted again and again, in disguises, so that each count is afresh."""
        for first, leader in cycle(product("NESW", repeat=2)):
            await self.show(f"magnitudes?deal={first}:{hands}&leader={leader}")


async def worst_mix(server):
    watching = asyncio.create_task(server.watch())
    await server.show(*PAGES)
    server.report("Every page shown")
    for _ in range(files.BUDGET // WEIGHT + 1):
        await server.upload(DEALS)
    await asyncio.sleep(10)
    server.report(f"As many files as are kept, {WEIGHT / 10**6:.1f} MB each")
    crowd = list(islice(cycle([DEALS, LONGEST, DENSEST, DEALS]), counter.MOST_READINGS))
    counts = [asyncio.create_task(server.keep_counting(hands)) for hands in (LARGEST, SMALLER)]
    idle, patience = server.megabytes(), time.monotonic() + 120
    while server.megabytes() < idle + 100:  # until the count is at its widest
        assert time.monotonic() < patience, "the largest count never ran"
        await asyncio.sleep(0.05)
    await asyncio.gather(*map(server.upload, crowd))
    for task in (*counts, watching):
        assert task.cancel(), task.exception()
    server.report(f"{len(crowd)} uploads at once, during the largest count")
    return server.peak < HOST_MB


async def after_expiry(server):
    await server.show("board", f"magnitudes?deal=N:{SMALLER}")  # loads what counting needs
    await server.upload(DEALS[: DEALS.index(b"\n", 10_000)])  # and reading
    await asyncio.sleep(10)
    before = server.megabytes()
    for _ in range(4):
        await server.upload(DEALS)
    await asyncio.sleep(10)
    held = server.megabytes()
    await asyncio.sleep(EXPIRY + 5)
    after = server.megabytes()
    print(f"Four uploads: {before:.0f} MB before, {held:.0f} MB after, {after:.0f} MB once expired")
    return held - after >= GIVEN_BACK * 4 * WEIGHT / 10**6 and after <= LEFT_OVER * before


def main():
    with streamlit() as running:
        fits = asyncio.run(worst_mix(Server(running)))
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "hasty.py"
        script.write_text(HASTY)
        with streamlit(script, env={"PYTHONPATH": str(ROOT)}) as running:
            comes_back = asyncio.run(after_expiry(Server(running)))
    if not (fits and comes_back):
        print("MISS")
    return 0 if fits and comes_back else 1


if __name__ == "__main__":
    sys.exit(main())
