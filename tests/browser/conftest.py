import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.slow_link import SlowLink
from tests.serving import HOST, chromium, streamlit

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser(need):
    with sync_playwright() as playwright:
        try:
            launched = chromium(playwright)
        except Error:
            launched = None
        yield need(launched, "Chromium: run `playwright install chromium`")


@pytest.fixture(scope="session")
def app(browser):
    with streamlit() as server:
        yield server.url


@pytest.fixture
def slow(app):
    """A link to the app that adds 300 ms to each press. See `SlowLink`."""
    link = SlowLink(app, delay=0.3)
    yield link
    link.close()


class Tab:
    """A browser's tab with the app in it."""

    def __init__(self, page):
        self.page = page

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)
        return self.settle()

    def settle(self):
        self.page.wait_for_function(
            """() => document.querySelector(".bridgeviz.live:not(.busy) main")
              && !document.querySelector("[data-chart]:empty, [open] [data-lazy]:empty")"""
        )
        return self

    def tap(self, name):
        label = re.compile(rf"^\s*{re.escape(name)}\s*$")
        controls = self.page.locator("a, button, summary")
        named = controls.filter(has_text=label).or_(
            controls.filter(has=self.page.get_by_text(label))
        )
        named.locator("visible=true").first.click()
        return self

    def poke(self, name):
        """Taps as a finger does: at once, and whether or not the control is ready for it."""
        control = self.page.get_by_role("button", name=name, exact=True).first
        control.click(force=True)
        return self

    def go(self, link):
        """Follows a link within the app, which is far quicker than loading it afresh."""
        follow = """(href) => {
          const link = Object.assign(document.createElement("a"), { className: "go", href });
          document.querySelector(".bridgeviz").appendChild(link).click();
          link.remove();
        }"""
        self.page.evaluate(follow, link or "./")
        return self.settle()

    def at(self, ending):
        expect(self.page).to_have_url(re.compile(f"{re.escape(ending)}$"))
        return self.settle()

    def upload(self, text):
        file = {"name": "club.dat", "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator("input[type=file]").set_input_files(file)
        return self

    def download(self, name):
        with self.page.expect_download() as started:
            self.tap(name)
        self.saved_as = started.value.suggested_filename
        return started.value.path().read_bytes()

    def shared_link(self):
        return self.tap("Share").page.locator(".share .link").inner_text()


@pytest.fixture
def open_tab(browser):
    """Tabs that cannot reach another host. Trying to, or any script error, fails the test."""
    contexts, faults = [], []

    def elsewhere(url):
        return urlsplit(url).hostname != HOST and not url.startswith(("blob:", "data:"))

    def open_(url, width=1280, height=800, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.on("request", lambda request: elsewhere(request.url) and faults.append(request.url))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("websocket", lambda socket: elsewhere(socket.url) and faults.append(socket.url))
        page.goto(url)
        return Tab(page).settle()

    yield open_
    for context in contexts:
        for page in context.pages:
            faults += page.locator(
                "[data-testid=stException], :text('fault is ours')"
            ).all_inner_texts()
        context.close()
    assert faults == []
