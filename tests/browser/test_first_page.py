"""The command's first answer is the page, and the live app takes it over unseen."""

import gzip
import io
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from bridgeviz.ui.frame import site
from tests.browser.conftest import Tab
from tests.serving import command

BEFORE_BODY = "getComputedStyle(document.body, '::before').content"
PLACES = """() => [...document.querySelectorAll(".bridgeviz :is(h1, h2, p, button, table, .plot)")]
  .map((each) => Object.values(each.getBoundingClientRect().toJSON()))"""


@pytest.fixture(scope="module")
def served():
    with command("--base-path", "/club/bridge/") as server:
        yield server.url + "club/bridge/"


def fetched(url):
    with urlopen(url) as reply:
        return LexborHTMLParser(reply.read())


def preview(dom):
    return {tag.attrs["property"]: tag.attrs["content"] for tag in dom.css("meta[property]")}


class Early:
    """A tab in which Streamlit's script is held back, until `go_live`."""

    def __init__(self, browser, url, **options):
        self.context = browser.new_context(viewport={"width": 390, "height": 844}, **options)
        self.page, self.held = self.context.new_page(), []
        self.page.route("**/static/js/index.*.js", lambda route: self.held.append(route))
        self.page.goto(url, wait_until="commit")
        self.page.wait_for_selector(".foot")

    def go_live(self):
        self.held.pop().continue_()
        return Tab(self.page).settle()


@pytest.fixture
def early(browser, served):
    tabs = []

    def open_(link, **options):
        tabs.append(Early(browser, served + link, **options))
        return tabs[-1]

    yield open_
    for tab in tabs:
        tab.context.close()


@pytest.mark.parametrize("path", site.PATHS)
def test_every_address_is_answered_with_its_page_and_its_preview(served, path):
    dom = fetched(served + path)
    tags, heading = preview(dom), " ".join(dom.css_first("h1").text().split())
    assert (
        " ".join(tags["og:title"].split()) == heading
        and tags["og:title"] in dom.css_first("title").text()
    )
    assert tags["og:description"] and tags["og:url"].startswith(served)
    assert not dom.css("[role=alert]")


def test_a_preview_gives_the_links_own_answer_and_our_picture(served):
    tags = preview(fetched(served + "?top=1C"))
    assert "If 1♣" in tags["og:description"] and tags["og:url"] == served + "?top=1C"
    with urlopen(tags["og:image"]) as reply:
        assert Image.open(io.BytesIO(reply.read())).size == (1200, 630)
    assert (tags["og:image:width"], tags["og:image:height"]) == ("1200", "630")


def test_a_bad_address_gets_its_message_and_stays_text(served):
    dom = fetched(served + "?" + urlencode({"top": '"><img src=x>'}))
    assert '"><img src=x>' in dom.css_first("[role=alert]").text() and not dom.css("img")
    with pytest.raises(HTTPError) as refused:
        urlopen(served + "%3Cb%3Eplayz")
    assert refused.value.code == 404
    assert "“<b>playz”" in LexborHTMLParser(refused.value.read()).css_first("main").text()


def test_scripts_are_compressed_for_those_who_ask(served):
    for script in fetched(served).css("script[src]"):
        url = served + script.attrs["src"].removeprefix("./")
        with (
            urlopen(url) as plain,
            urlopen(Request(url, None, {"Accept-Encoding": "gzip"})) as small,
        ):
            assert gzip.decompress(small.read()) == plain.read()


@pytest.mark.parametrize("link", ["", "board", "all-deals", "story"])
def test_nothing_moves_when_the_live_page_takes_over(early, link):
    tab = early(link)
    tab.page.wait_for_selector(".bridgeviz:not(.early)")
    tab.page.evaluate("scrollTo(0, 400); window.heading = document.querySelector('h1')")
    before = tab.page.evaluate(PLACES)
    tab.go_live()
    assert tab.page.evaluate(PLACES) == before
    assert tab.page.evaluate("[scrollY, heading.isConnected]") == [400, True]
    loaded = tab.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not [name for name in loaded if "woff" in name]


def test_early_presses_are_kept_and_early_links_work(early):
    tab = early("claims")
    Tab(tab.page).tap("♠ bridgeviz")
    tab.page.wait_for_selector(".bridgeviz:not(.early) .page-ladder")
    Tab(tab.page).tap("One level")
    expect(tab.page.locator(".status")).to_contain_text("is kept")
    tab.go_live().at("/club/bridge/?top=1NT").shows("6,871,509").tap("The full game").at("bridge/")


def test_with_scripts_off_links_work_and_buttons_plainly_do_not(early):
    page = early("", java_script_enabled=False).page
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.get_by_role("button", name="One level")).to_have_css("opacity", "0.4")
    page.locator("a[href^=story]:visible").first.click()
    page.get_by_text("More ways to play").first.click()
    expect(page.locator("#guess-play")).to_be_checked()


@pytest.mark.slow
@pytest.mark.parametrize("server", ["app", "served"])
def test_no_style_or_script_of_ours_takes_a_request_that_could_be_lost(browser, request, server):
    with browser.new_context() as context:
        page, lost = context.new_page(), []
        page.route(
            "**/app/static/**", lambda route: lost.append(route.request.url) or route.abort()
        )
        page.goto(request.getfixturevalue(server) + "story")
        Tab(page).settle().go("./?top=1NT").shows("6,871,509")
        assert not lost and page.evaluate(BEFORE_BODY) == "none"
        assert page.evaluate("getComputedStyle(document.getElementById('root')).opacity") == "0"


@pytest.mark.slow
def test_styles_and_scripts_that_are_lost_on_the_way_are_asked_for_again(browser, app):
    lost = []

    def lose_the_first(socket):
        def pass_on(message):
            if b'"sources"' in message and not lost:
                lost.append(message)
                socket.close()
            else:
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    with browser.new_context() as context:
        page = context.new_page()
        page.route_web_socket("**/_stcore/stream", lose_the_first)
        page.goto(app + "?top=1NT")
        assert Tab(page).shows("6,871,509") and lost


def test_a_browser_that_is_too_old_is_told_so(browser, served):
    with browser.new_context(java_script_enabled=False) as context, urlopen(served) as reply:
        page = context.new_page()
        page.set_content(reply.read().decode().replace("(width: 1lh)", "(width: 1unknown)"))
        assert "Safari 16.4" in page.evaluate(BEFORE_BODY)
