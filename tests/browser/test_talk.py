"""The talk as a speaker meets it: from a file with no network, and live."""

import io
import random
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from bridgeviz import Deal, count_plays
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.board.board import Board
from bridgeviz.play.examples import FLAT, ORDINARY, WHOLE_SUITS, stored_count
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.talk.saved import document
from bridgeviz.ui.talk.step import Talk
from tests.browser.conftest import Tab
from tests.serving import command, free_port, streamlit

HOME = "https://club.example/bridge/"
NINE_CARDS = Deal.parse("N:A2.AK32.AK32.A32 KQJT98765.4.4.54 43.QJT9.QJT9.KQJ .8765.8765.T9876")

# Goes through the whole talk, and lists everything that would spoil a slide for the back row.
FLAWS = """(least) => {
  const [flaws, stage] = [[], document.querySelector(".stage")];
  const next = () => dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  const lines = (block) => block.offsetHeight / parseFloat(getComputedStyle(block).lineHeight);
  for (let at; at !== stage.dataset.at; next()) {
    at = stage.dataset.at;
    if (stage.scrollWidth > stage.clientWidth) flaws.push(`${at} scrolls sideways`);
    if (stage.scrollHeight > stage.clientHeight && innerWidth > 700) flaws.push(`${at} scrolls`);
    for (const hand of stage.querySelectorAll(".hand"))
      if (lines(hand) > 5.5) flaws.push(`${at}: a suit wraps`);
    const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const size = parseFloat(getComputedStyle(texts.currentNode.parentElement).fontSize);
      if (size < least - 0.01) flaws.push(`${at}: ${texts.currentNode.data} is ${size} px`);
    }
  }
  return [stage.dataset.at, ...flaws];
}"""
WEBKITS_LIMIT = """{
  const calls = [];
  for (const name of ["pushState", "replaceState"]) {
    const real = history[name].bind(history);
    history[name] = (...given) => {
      calls.push(Date.now());
      const lately = calls.filter((then) => Date.now() - then < 10000);
      if (lately.length > 100) throw new DOMException("", "SecurityError");
      real(...given);
    };
  }
}"""
# A key that is held down for 150 turns, to and fro.
HOLD = """() => {
  for (let i = 0; i < 150; i++)
    dispatchEvent(new KeyboardEvent("keydown", { key: i % 2 ? "ArrowRight" : "ArrowLeft" }));
}"""


@pytest.fixture
def open_file(browser, tmp_path):
    """A saved file in a browser. Any request, or any script error, fails the test."""
    context, faults = browser.new_context(viewport={"width": 1024, "height": 768}), []
    context.route(
        lambda url: not url.startswith((tmp_path.as_uri(), "blob:")),
        lambda route: (faults.append(route.request.url), route.abort()),
    )
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.add_init_script(WEBKITS_LIMIT)

    def open_(place="", cut="full", start=FLAT, dealer="N"):
        plays = Quantity("Our deal", stored_count(start) or 10**29, "play")
        path = tmp_path / f"{cut}.html"
        path.write_text(document(Talk(start, plays, HOME, cut, dealer=dealer)), "utf-8")
        page = context.new_page()
        page.goto(f"{path.as_uri()}#{place}")
        return page

    yield open_
    context.close()
    assert faults == []


def on(page, at):
    expect(page.locator(".stage")).to_have_attribute("data-at", at)
    return page.locator(".stage")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def tap(page, *names):
    for name in names:
        control = page.locator("a, button, summary").filter(has_text=re.compile(f"^{name}"))
        control.locator("visible=true").first.click()


def printed(page):
    page.emulate_media(media="print")
    picture = page.screenshot(full_page=True)
    page.emulate_media(media="null")
    return picture


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True, format=paper)))


@pytest.mark.parametrize(
    ("cut", "start"),
    [("full", FLAT), ("short", WHOLE_SUITS), ("short", Start(NINE_CARDS, "S", "N"))],
    ids=["flat", "whole suits", "nine cards"],
)
def test_every_slide_of_the_file_fits_a_projector_and_a_phone(open_file, cut, start):
    page = open_file(
        "calls=" + "-".join(f"{n}{s}-P-P-X" for n in "123" for s in "CDHS"), cut, start
    )
    for width, height, least in (
        (1024, 768, 24),
        (1920, 1080, 24),
        (390, 844, 13.5),
        (320, 700, 12),
    ):
        page.set_viewport_size({"width": width, "height": height})
        keys(page, "Home")
        assert page.evaluate(FLAWS, least) == ["14.1"]


def test_the_vote_is_typed_checked_at_its_box_and_kept(open_file):
    page = open_file("step=1&reveal=2")
    bid, play = (on(page, "1.2").get_by_label(f"More ways to {side}") for side in ("bid", "play"))
    bid.click(position={"x": 4, "y": 10})
    page.keyboard.type("12.5")
    expect(page.locator(".stage .refusal").first).to_be_visible()
    keys(page, "Backspace", "Backspace", "Enter")
    expect(page.locator(".refusal:visible")).to_have_count(0)
    page.keyboard.type("17")
    expect(page).to_have_url(re.compile("play-votes=17"))
    page.reload()
    expect(play).to_have_value("17")
    expect(bid).to_have_value("12")
    play.focus()
    keys(page, "PageDown")
    on(page, "2.0")
    tap(page, "Outline", "The verdict")
    keys(page, "ArrowRight", "ArrowDown", "PageDown", "PageDown")
    expect(on(page, "10.4").locator(".voted:visible")).to_contain_text("12 for bidding and 17 for")


def test_every_press_does_something_to_the_auction_from_the_floor(open_file):
    page = open_file("step=13")
    offered = page.locator(".stage [data-call]:not([aria-disabled])")
    tap(page, "7NT", "Pass")
    expect(on(page, "13.0")).to_contain_text("4 auctions remain")
    assert offered.all_inner_texts() == ["Pass", "Undo", "Clear"]
    keys(page, "PageDown")
    expect(on(page, "13.2")).to_contain_text("7NT by North: 1 auction remains")
    tap(page, "Undo", "X")
    expect(on(page, "13.0").locator("td.double")).to_have_count(1)
    tap(page, "Pass", "Pass", "Pass")
    keys(page, "PageDown")
    on(page, "14.0")


def test_space_goes_on_after_a_tap_and_presses_only_a_button_reached_by_tab(open_file):
    page = open_file("step=13")
    tap(page, "Pass")
    keys(page, "Space")
    on(page, "13.2")
    tap(page, "← Back")
    keys(page, "Space")
    on(page, "13.2")
    tap(page, "Clear")
    keys(page, "Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Space", "Space")
    expect(on(page, "13.0").locator("td.pass")).to_have_count(2)


@pytest.mark.parametrize("dealer", "WS")
def test_the_floor_names_the_declarer_that_the_library_does(open_file, dealer):
    page, choose = open_file("step=13&reveal=2", dealer=dealer), random.Random(dealer).choice
    expect(on(page, "13.2")).to_contain_text({"W": "3NT by West", "S": "3NT by South"}[dealer])
    auctions = [("P",) * 4]
    for _ in range(40):
        calls = ()
        while legal := legal_calls(replay(calls)):
            calls += (choose(["P", choose(legal[:8])]),)
        auctions.append(calls)
    results = page.evaluate(
        """(auctions) => auctions.map((calls) => {
          dispatchEvent(new CustomEvent("talk:change", { detail: { calls: calls.join("-") } }));
          return document.querySelector(".stage .big").textContent.replace("\ufe0e", "");
        })""",
        [list(calls) for calls in auctions],
    )
    assert results == [Board(dealer=dealer, calls=calls).contract_in_words for calls in auctions]


def test_panels_and_a_blank_screen_give_way_to_the_clicker(open_file):
    page = open_file("step=3")
    for opened, key, then in (
        ("Outline", "Escape", "3.0"),
        ("Outline", "PageDown", "3.1"),
        ("Questions", "PageDown", "3.1"),
    ):
        tap(page, opened)
        keys(page, key)
        on(page, then)
        expect(page.locator(".panel[open]")).to_have_count(0)
    keys(page, "b")
    assert Image.open(io.BytesIO(page.screenshot())).convert("L").getextrema() == (0, 0)
    keys(page, "PageDown", "f")
    expect(on(page, "3.1").locator("h1")).to_be_visible()
    page.wait_for_function("document.fullscreenElement")


def test_a_held_key_stays_within_webkits_limit(open_file):
    page = open_file(cut="short")
    page.evaluate(HOLD)
    keys(page, "PageDown")
    expect(page).to_have_url(re.compile("#step=1&reveal=2$"))


def test_the_presenters_window_keeps_in_step_even_after_a_reload(open_file):
    page = open_file("step=2&reveal=4", "short")
    with page.expect_popup() as opened:
        keys(page, "n")
    notes = opened.value
    expect(notes.locator(".due")).to_have_text("The sum, 29.")
    expect(notes.locator(".next h1")).to_have_text("What one rung is worth")
    expect(notes.locator("header")).to_contain_text(re.compile(r"of 5:00 .*ahead.* ends at 1:30"))
    keys(notes, "PageDown")
    expect(page).to_have_url(re.compile("#step=6$"))
    page.reload()
    keys(page, "PageDown")
    expect(notes.locator(".due")).to_contain_text("Reach it")


def test_the_file_prints_a_slide_to_a_page_and_ends_on_a_code_for_the_story(open_file):
    page = open_file("step=14&reveal=1")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == f"{HOME}story" and pages(page, "A4") == 14


def test_the_story_remembers_the_guess_fits_a_phone_and_prints_without_it(open_file):
    page = open_file(cut="story", start=WHOLE_SUITS)
    page.set_viewport_size({"width": 320, "height": 700})
    expect(page.get_by_label("More ways to play")).to_be_in_viewport()
    unguessed = printed(page)
    page.get_by_text("More ways to play").click()
    page.reload()
    expect(page.get_by_text("You guessed the play")).to_be_visible()
    expect(page.get_by_text("You guessed bidding")).to_be_hidden()
    assert printed(page) == unguessed
    tap(page, "Show me all 21")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert [pages(page, paper) for paper in ("A4", "Letter")] == [2, 2]


def test_the_live_talk_outlasts_a_held_key_and_prints_no_useless_code(open_tab, app):
    tab = open_tab(app + "talk?cut=short&step=3", 1024, 768)  # a step of the full talk only
    page = tab.page
    page.evaluate(f"() => {WEBKITS_LIMIT}")
    on(page, "3.0")
    assert page.evaluate(FLAWS, 24) == ["14.1"]
    page.evaluate(HOLD)
    keys(page, *["ArrowLeft"] * 12)
    tab.at("talk?step=11&reveal=2")
    on(page, "11.2")
    assert pages(page, "A4") == 14
    page.emulate_media(media="print")
    expect(page.locator(".slides .slide:visible").last).to_contain_text("Bidding wins")
    expect(page.locator(":is(.qr, .link, .notice):visible")).to_have_count(0)


@pytest.mark.slow
def test_the_answer_to_an_earlier_press_does_not_set_the_address_back(open_tab, slow):
    tab = open_tab(slow.url + "talk?step=9", 1024, 768)
    page = tab.page
    on(page, "9.0")
    slow.stall(60)
    keys(page, "PageDown")
    expect(page).to_have_url(re.compile("reveal=1"))
    keys(page, "PageDown")
    expect(page).to_have_url(re.compile("reveal=2"))
    page.evaluate("""() => {
      window.addresses = [];
      addEventListener("bridgeviz:drawn", () => setTimeout(() => addresses.push(location.search)));
    }""")
    slow.stall(0)
    page.wait_for_function("addresses.length >= 2")
    assert set(page.evaluate("addresses")) == {"?step=9&reveal=2"}


@pytest.mark.slow
def test_a_deal_left_unsent_is_read_and_saved_with_its_auction(open_tab, app, tmp_path):
    tab = open_tab(app + "talk?step=9&bid-votes=12", 1024, 768)
    page = tab.page
    tap(page, "Our deal", "Bring your own")
    page.locator("textarea").fill("N:A... A... K... Q...")
    keys(page, "PageDown")
    tab.at("reveal=1")
    expect(page.get_by_role("alert")).to_contain_text("♠A")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.locator("textarea").fill(f'[Deal "{ORDINARY.deal}"]\n[Auction "E"]\nPass 1NT AP')
    keys(page, "PageDown")
    expect(on(page, "9.2")).to_contain_text(f"{stored_count(ORDINARY):,}")
    tap(page, "Save")
    (file := tmp_path / "talk.html").write_bytes(tab.download("Save the full talk"))
    keys(page, "PageDown")
    tap(page, "Questions", "What is the longest", "Random auctions")
    tab.at("samples?min-calls=319").page.go_back()
    expect(on(page, "9.3")).to_contain_text(f"{stored_count(ORDINARY):,}")
    assert "bid-votes=12" in page.url

    page = page.context.browser.new_page()
    page.goto(f"{file.as_uri()}#step=13")
    expect(on(page, "13.0")).to_contain_text("1NT by South")
    tap(page, "Clear")
    expect(page).to_have_url(re.compile("calls=$"))
    page.reload()
    expect(on(page, "13.0")).to_contain_text("A 48-digit number")
    page.close()


@pytest.mark.slow
def test_in_a_frame_the_presenters_window_outlasts_a_reload(open_tab, app):
    page = open_tab(app + "story", 1024, 768).page
    assert pages(page, "A4") == 2
    framing = '<iframe src="talk" style="position:fixed;inset:0;width:100%;height:100%;border:0">'
    page.route("**/host", lambda route: route.fulfill(content_type="text/html", body=framing))
    page.goto(app + "host")
    frame = page.frame_locator("iframe")
    on(frame, "1.0")
    last = frame.locator(".clicker > :last-child").bounding_box()
    assert last["x"] + last["width"] < 1024 - 200  # a host may have a button in that corner
    with page.expect_popup() as opened:
        keys(page, "n")
    notes = opened.value
    expect(notes.locator(".due")).to_contain_text("A deal, and no hint")
    page.reload()
    on(frame, "1.0")
    keys(notes, "PageDown")
    on(frame, "1.1")
    expect(notes.locator(".due")).to_have_text("Ask for a show of hands.")
    expect(notes.locator(".pace")).to_contain_text("This step ends")
    page.close()
    expect(notes.locator(".pace")).to_have_text("The talk has been closed.")


@pytest.mark.slow
def test_what_is_done_on_the_plain_page_outlasts_the_live_pages_arrival(browser):
    def early(link):
        """A page whose Streamlit is held back, and a function that lets it come."""
        held = []
        page.route("**/static/js/**", lambda route: held.append(route))
        page.goto(server.url + link, wait_until="commit")

        def arrive():
            while not held:
                page.wait_for_timeout(50)
            for route in held:
                route.continue_()
            page.unroute("**/static/js/**")
            Tab(page).settle()

        return arrive

    with command() as server, browser.new_page() as page:
        arrive = early("story")
        page.get_by_label("More ways to bid").check()
        arrive()
        expect(page.get_by_text("You guessed bidding")).to_be_visible()

        arrive = early("talk?step=2")
        on(page, "2.0")
        keys(page, "PageDown", "PageDown")
        on(page, "2.2")
        arrive()
        on(page, "2.2")
        expect(page).to_have_url(server.url + "talk?step=2&reveal=2")


@pytest.mark.slow
def test_a_count_a_stopped_server_and_a_restart_all_leave_the_talk_alone(open_tab):
    port, deal = free_port(), Deal.random(5, 6)
    exactly = f"exactly {count_plays(deal, 'NT', 'W'):,}"
    with streamlit(port=port) as server:
        page = open_tab(f"{server.url}talk?reveal=2&deal={deal}", 1024, 768).page
        on(page, "1.2").get_by_label("More ways to bid").press("1")
        expect(page.locator(".slides")).to_have_attribute("data-plays", "estimate")
        expect(page.locator(".slides")).to_have_attribute("data-plays", "exact", timeout=180_000)
        keys(page, "4")
        expect(page).to_have_url(re.compile("bid-votes=14"))
        tap(page, "Share")
        expect(page.locator(".share .qr")).to_be_visible()

    tap(page, "Outline", "Now the play", "Next", "Next", "Share")
    expect(page.locator(".share .link")).to_contain_text(re.compile("(?=.*step=9).*reveal=2"))
    link = page.locator(".share .link").inner_text()
    assert "bid-votes=14" in link and page.locator("[data-copy]").get_attribute("data-copy") == link
    expect(page.locator(".share .qr")).to_have_count(0)
    expect(page.locator(".status")).to_contain_text("not answering")
    expect(page.locator(":is(.status, [role=dialog]):visible")).to_have_count(0)

    keys(page, "PageDown")
    page.evaluate("""new MutationObserver(() => {
      window.wasEstimated ||= document.querySelector(".stage").textContent.includes("estimated");
    }).observe(document.querySelector(".stage"), { childList: true })""")
    with streamlit(port=port):
        expect(page.locator(".slides")).to_have_attribute("data-plays", "estimate", timeout=90_000)
        expect(on(page, "9.3")).to_contain_text(exactly)
        assert not page.evaluate("window.wasEstimated")
        page.reload()
        expect(on(page, "9.3")).to_contain_text(exactly, timeout=1)
