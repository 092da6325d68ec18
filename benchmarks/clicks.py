"""Click to redraw on every page, against a one-button app with the same settings.

    python -m benchmarks.clicks [PAGE ...]

The clock runs in the page, from the mouse button coming up to the frame after the last change that
the click causes. Each click on our page is followed by one on the yardstick, so both see the same
load. "The same again" presses a button that is already lit: a plain rerun.
"""

import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bridgeviz.bidding.calls import BIDS
from bridgeviz.cli import main as bridgeviz
from tests.serving import ROOT, chromium, streamlit

RERUN, FILE = 3, 1  # the targets, in one-button clicks
CLICKS, WARM_UP = 12, 4

STOPWATCH = """
window.watch = { start: 0, end: 0 };
addEventListener("pointerup", () => (watch = { start: performance.now(), end: 0 }), true);
new MutationObserver(() =>
  requestAnimationFrame(() => setTimeout(() => (watch.end = performance.now())))
).observe(document, {
  subtree: true, childList: true, characterData: true,
  attributeFilter: ["d", "transform", "stroke", "class", "data-at", "data-test-script-state"],
});
"""
SETTLED = """() => watch.end && performance.now() - watch.end > 250
  && !document.querySelector("[data-test-script-state=running], .busy")"""


def named(*names):
    """Clicks these controls in turn, for ever."""
    return (f'button:text-is("{name}")' for name in cycle(names))


def ladder_bids():
    """Each tap takes out another bid, so each ladder is new to the server."""
    return (f".bids button >> nth={BIDS.index(bid)}" for bid in BIDS)


def turns():
    return (f"[data-turn='{by}']" for by in cycle((1, -1)))


def new_lengths(page):
    for most in range(100, 320):
        page.get_by_label("At most so many calls").fill(str(most))
        yield "button:has-text('Apply')"


def opening(selector, then):
    def clicks(page):
        page.locator(selector).click()
        yield from then(page)

    return clicks


def cases():
    def in_fold(clicks):
        return opening("summary:has-text('Change the ladder')", lambda _: clicks)

    in_filters = opening("summary:has-text('More filters')", new_lengths)
    routes = (f".st-key-chart-0 [aria-label='change route={n}'] >> nth=-1" for n in cycle((5, 15)))
    branches = cycle((".twigs button >> nth=1", ".trunk button >> nth=0"))
    return [
        ("", "the same again", RERUN, lambda _: named("The full game")),
        ("transitions", "the same again", RERUN, in_fold(named("The full game"))),
        ("magnitudes", "the same again", RERUN, in_fold(named("The full game"))),
        ("samples", "the same again", RERUN, lambda _: named("No filter")),
        ("", "a preset", None, lambda _: named("No grand slams", "The full game")),
        ("", "another chart", None, lambda _: named("Length", "Growth")),
        ("", "new rules", None, lambda _: ladder_bids()),
        ("?by=length", "new rules", None, lambda _: ladder_bids()),
        ("transitions", "a route", None, lambda _: routes),
        ("transitions", "a branch", None, lambda _: branches),
        ("transitions", "new rules", None, in_fold(ladder_bids())),
        ("magnitudes", "a landmark", None, lambda _: named("Stars")),
        ("magnitudes", "new rules", None, in_fold(ladder_bids())),
        ("samples", "Next", None, lambda _: named("Next")),
        ("samples", "a filter", None, lambda _: named("12 calls at most", "3NT undoubled")),
        ("samples", "new rules", None, in_fold(ladder_bids())),
        ("samples", "a new length", None, in_filters),
        ("plays", "a counted deal", None, lambda _: named("Flat", "Ordinary")),
        ("auction", "a call", None, lambda _: named("1NT", "Pass", "3NT", "Clear")),
        ("deals", "a random deal", None, lambda _: named("Deal at random")),
        ("claims", "a topic", None, lambda _: named("Analogies", "The total")),
        ("talk?step=7", "Next and Back", None, lambda _: turns()),
        ("talk.html#step=7", "the saved file", FILE, lambda _: turns()),
    ]


def timed_click(page, selector):
    """In milliseconds."""
    control = page.locator(selector).first.element_handle()
    control.hover()
    time.sleep(0.15)
    control.click()
    time.sleep(0.2)  # so that looking does not share the cores with the click
    page.wait_for_function(SETTLED, polling=50)
    return page.evaluate("watch.end - watch.start")


def tab(browser, url):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.add_init_script(STOPWATCH)
    page.goto(url)
    page.wait_for_selector("h1:visible, .stButton")
    page.wait_for_selector("progress", state="detached", timeout=180_000)
    page.wait_for_function(SETTLED)
    return page


def main(only):
    missed = False
    with (
        streamlit() as app,
        streamlit(ROOT / "benchmarks" / "one_button.py") as plain,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
    ):
        bridgeviz(["talk", "--save", str(Path(folder, "talk.html"))])
        browser = chromium(playwright)
        yardstick = tab(browser, plain.url)
        print(f"{'page':18}{'click':16}   ms / one button")
        for path, what, target, clicks in cases():
            if only and f"/{path.partition('?')[0]}" not in only:
                continue
            page = tab(browser, (f"{Path(folder).as_uri()}/" if target == FILE else app.url) + path)
            pairs = [
                (timed_click(page, selector), timed_click(yardstick, ".stButton button"))
                for _, selector in zip(range(WARM_UP + CLICKS), clicks(page), strict=False)
            ]
            page.close()
            ours, theirs = (median(pair[side] for pair in pairs[WARM_UP:]) for side in (0, 1))
            row = f"/{path:17}{what:16}{ours:5.0f} /{theirs:4.0f} ={ours / theirs:5.1f}"
            if target:
                missed |= (miss := ours > target * theirs)
                row += f"  target {target}, {'MISSED' if miss else 'met'}"
            print(row, flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
