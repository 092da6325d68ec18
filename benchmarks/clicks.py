"""Click to redraw on every page, against a one-button app with the same settings.

    python -m benchmarks.clicks [PAGE ...]

Two clocks stop at the frame after the last change that a click causes. The driver's starts when
Playwright is told to click, and so has its delay on both sides. The page's starts as the button
comes up. Each click on our page is followed by one on the yardstick, so both see the same load.
"""

import sys
import time
from itertools import cycle
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.serving import ROOT, chromium, streamlit
from bridgeviz.bidding.calls import BIDS

SEEN, UNSEEN = 3, 8  # the targets, in one-button clicks
CLICKS, WARM_UP = 20, 4

STOPWATCH = """
window.watch = { start: 0, end: 0 };
addEventListener("pointerup", () => (watch = { start: performance.now(), end: 0 }), true);
new MutationObserver(() =>
  requestAnimationFrame(() => setTimeout(() => (watch.end = performance.now())))
).observe(document, {
  subtree: true, childList: true, characterData: true,
  attributeFilter: ["d", "transform", "stroke"],
});
"""
SETTLED = """() => watch.end && performance.now() - watch.end > 250
  && document.querySelector("[data-test-script-state=notRunning]")"""


def named(*names):
    """Clicks these controls in turn, for ever."""
    return (f'button:text-is("{name}")' for name in cycle(names))


def ladder_bids():
    """Each tap takes out another bid, so each ladder is new to the server."""
    return (f".bids button >> nth={BIDS.index(bid)}" for bid in BIDS)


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
    in_popover = opening(".st-key-ladder-button button", lambda _: ladder_bids())
    in_filters = opening("summary:has-text('More filters')", new_lengths)
    routes = (f".st-key-figure-routes .mark-text text >> nth={n}" for n in cycle((9, 30)))
    return [
        ("", "a preset", SEEN, lambda _: named("No grand slams", "The full game")),
        ("", "another chart", SEEN, lambda _: named("Length", "Growth")),
        ("", "new rules", UNSEEN, lambda _: ladder_bids()),
        ("?by=length", "new rules", UNSEEN, lambda _: ladder_bids()),
        ("transitions", "a route", SEEN, lambda _: routes),
        (
            "transitions",
            "a branch",
            SEEN,
            lambda _: cycle((".twigs a >> nth=1", ".trunk a >> nth=0")),
        ),
        ("transitions", "new rules", UNSEEN, in_popover),
        ("magnitudes", "a landmark", SEEN, lambda _: named("Stars")),
        ("magnitudes", "new rules", UNSEEN, in_popover),
        ("samples", "Next", SEEN, lambda _: named("Next")),
        ("samples", "a filter", SEEN, lambda _: named("12 calls at most", "3NT undoubled")),
        ("samples", "new rules", UNSEEN, in_popover),
        ("samples", "a new length", UNSEEN, in_filters),
        ("plays", "a counted deal", SEEN, lambda _: named("Flat", "Ordinary")),
        ("auction", "a call", SEEN, lambda _: named("1NT", "Pass", "3NT", "Clear")),
        ("deals", "a random deal", SEEN, lambda _: named("Deal at random")),
        ("claims", "a topic", SEEN, lambda _: named("Analogies", "The total")),
        ("talk?step=7", "Next and Back", SEEN, lambda _: named("Next →", "← Back")),
    ]


def timed_click(page, selector):
    """Milliseconds by the driver's clock and by the page's."""
    control = page.locator(selector).first.element_handle()
    control.hover()
    time.sleep(0.15)
    told = 1000 * time.time()
    control.click()
    time.sleep(0.2)  # so that looking does not share the cores with the click
    page.wait_for_function(SETTLED, polling=50)
    start, end, origin = page.evaluate("[watch.start, watch.end, performance.timeOrigin]")
    return origin + end - told, end - start


def tab(browser, url):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.add_init_script(STOPWATCH)
    page.goto(url)
    page.wait_for_selector(".onward, .clicker, .stButton")
    page.wait_for_selector("progress", state="detached", timeout=180_000)
    page.wait_for_function(SETTLED)
    return page


def main(only):
    missed = False
    with (
        streamlit() as app,
        streamlit(ROOT / "benchmarks" / "one_button.py") as plain,
        sync_playwright() as playwright,
    ):
        browser = chromium(playwright)
        tab(browser, app.url + "magnitudes").close()  # lets the gallery's counts finish
        yardstick = tab(browser, plain.url)
        print(f"{'page':14}{'click':16}{'target':>6}   {'driver: ms / one button':30}page")
        for path, what, target, clicks in cases():
            if only and f"/{path.partition('?')[0]}" not in only:
                continue
            page = tab(browser, app.url + path)
            pairs = [
                (timed_click(page, selector), timed_click(yardstick, ".stButton button"))
                for _, selector in zip(range(WARM_UP + CLICKS), clicks(page), strict=False)
            ]
            page.close()
            row = f"/{path:13}{what:16}{target:6}"
            for clock in (0, 1):
                ours, theirs = (median(p[side][clock] for p in pairs[WARM_UP:]) for side in (0, 1))
                missed |= (miss := ours > target * theirs)
                row += f"{ours:6.0f} /{theirs:4.0f} ={ours / theirs:5.1f} {'MISSED' * miss:10}"
            print(row, flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
