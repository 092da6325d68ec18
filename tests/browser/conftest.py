import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.slow_link import SlowLink
from tests.serving import HOST, chromium, streamlit

expect.set_options(timeout=20_000)
FAILURES = "[data-testid=stException], :text('fault is ours')"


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


@pytest.fixture(scope="session")
def warm(browser, app):
    """A context whose process keeps Streamlit's scripts compiled, which halves a tab's loading.

    Its tabs share nothing else that the app uses: each has its own history and sessionStorage.
    """
    context = browser.new_context()
    context.new_page().goto(f"{app}_stcore/health")
    return context


@pytest.fixture
def open_tab(browser, warm):
    """Tabs that cannot reach another host. Trying to, or any script error, fails the test."""
    contexts, faults = [warm], []

    def check_host(sent):
        if urlsplit(sent.url).hostname != HOST and not sent.url.startswith(("blob:", "data:")):
            faults.append(sent.url)

    def open_(url, width=1280, height=800, color_scheme="light", **options):
        if options:
            contexts.append(browser.new_context(**options))
            contexts[-1].on("request", check_host)
        page = (contexts[-1] if options else warm).new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=color_scheme)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("websocket", check_host)
        page.goto(url)
        return Tab(page).settle()

    keeper = warm.pages[0]
    warm.on("request", check_host)
    yield open_
    warm.remove_listener("request", check_host)
    for page in (page for context in contexts for page in context.pages if page is not keeper):
        faults += page.locator(FAILURES).all_inner_texts()
        page.close()
    for context in contexts[1:]:
        context.close()
    assert faults == []
