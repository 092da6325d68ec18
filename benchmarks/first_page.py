"""A shared link opened on a slow phone connection, against a one-button Streamlit app.

    python -m benchmarks.first_page [LINK]

Each visit is a new browser's, at 1.6 Mbit/s and 150 ms. The page counts as live once its presses
are answered and its charts are drawn.
"""

import sys
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.serving import ROOT, chromium, command, streamlit

RATE = 1.6e6 / 8  # bytes a second
LINK = {"offline": False, "latency": 150, "downloadThroughput": RATE, "uploadThroughput": RATE / 2}
HEADLINE, LIVE, VISITS = 1 / 10, 2 / 3, 3
IS_LIVE = "() => document.querySelector('.live') && !document.querySelector('[data-chart]:empty')"
FETCHED = """() => [...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource")].reduce((sum, each) => sum + each.transferSize, 0)"""


def visit(browser, url, *stages):
    """The seconds until each stage is reached, and then the megabytes fetched."""
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", LINK)
        start, seconds = time.perf_counter(), []
        page.goto(url, wait_until="commit")
        for stage in stages:
            page.wait_for_function(stage, timeout=120_000)
            seconds.append(time.perf_counter() - start)
        return *seconds, page.evaluate(FETCHED) / 1e6


def painted(selector):
    return f"""() => document.querySelector("{selector}")
      && performance.getEntriesByName("first-contentful-paint").length"""


def main(link=""):
    with (
        command() as app,
        streamlit(ROOT / "benchmarks" / "one_button.py") as plain,
        sync_playwright() as playwright,
    ):
        browser = chromium(playwright)
        visits = [
            (
                *visit(browser, app.url + link, painted("h1"), IS_LIVE),
                *visit(browser, plain.url, painted(".stButton button")),
            )
            for _ in range(VISITS)
        ]
    headline, live, ours, button, theirs = map(median, zip(*visits, strict=True))
    print(f"the one-button app: {button:.1f} s, {theirs:.1f} MB; ours: {ours:.1f} MB")
    print(f"the headline: {headline:.2f} s, {headline / button:.3f} of it (target {HEADLINE:.3f})")
    print(f"the live page: {live:.1f} s, {live / button:.2f} of it (target {LIVE:.2f})")
    return headline > HEADLINE * button or live > LIVE * button


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
