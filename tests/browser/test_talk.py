"""The talk as a speaker meets it: from a file with no network, and live."""

import io
import random
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from bridgeviz import Auctions, Deal, count_plays
from bridgeviz.bidding.laws import legal_calls, replay
from bridgeviz.board.board import Board
from bridgeviz.play.examples import FLAT, ORDINARY, WHOLE_SUITS, stored_count
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.talk import club
from bridgeviz.ui.talk.running_order import CUTS
from bridgeviz.ui.talk.saved import document
from bridgeviz.ui.talk.step import Talk
from tests.browser.conftest import Tab
from tests.serving import command, free_port, streamlit

HOME = "https://club.example/bridge/"
NINE_CARDS = Deal.parse("N:A2.AK32.AK32.A32 KQJT98765.4.4.54 43.QJT9.QJT9.KQJ .8765.8765.T9876")
LONG = tuple("-".join(f"{level}{suit}-P-P-X" for level in "123" for suit in "CDHS").split("-"))

# Goes through the whole talk, and lists everything that would spoil a slide for the back row.
FLAWS = """(least) => {
  const [flaws, stage] = [[], document.querySelector(".stage")];
  const next = () => dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  for (let at; at !== stage.dataset.at; next()) {
    at = stage.dataset.at;
    if (stage.scrollWidth > stage.clientWidth) flaws.push(`${at} scrolls sideways`);
    if (stage.scrollHeight > stage.clientHeight && innerWidth > 700) flaws.push(`${at} scrolls`);
    for (const part of stage.querySelectorAll(".scene > *, .beside > *, .hand, .tile"))
      if (part.scrollWidth > part.clientWidth + 1 && part.clientWidth)
        flaws.push(`${at}: ${part.className} overflows`);
    const [west, east] = [".hand.W", ".hand.E"].map((hand) => stage.querySelector(hand)?.offsetTop);
    if (west !== east) flaws.push(`${at}: East is out of its seat`);
    const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement, data } = texts.currentNode;
      const size = parseFloat(getComputedStyle(parentElement).fontSize);
      if (size < least && !parentElement.closest("svg")) flaws.push(`${at}: ${data} is ${size} px`);
    }
  }
  return [stage.dataset.at, ...flaws].join(", ");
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


@pytest.fixture(scope="module")
def open_file(browser, tmp_path_factory):
    """Opens a saved file, always in the same tab. Any request or script error fails the module."""
    folder, faults = tmp_path_factory.mktemp("talks"), []
    context = browser.new_context()
    context.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.add_init_script(WEBKITS_LIMIT)
    page = context.new_page()

    def open_(place="", start=FLAT, **more):
        talk = Talk(
            start, Quantity("Our deal", stored_count(start) or 10**29, "play"), HOME, **more
        )
        path = folder / f"{len([*folder.iterdir()])}.html"
        path.write_text(document(talk), "utf-8")
        page.set_viewport_size({"width": 1024, "height": 768})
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


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True, format=paper)))


@pytest.mark.parametrize(
    ("cut", "start", "screens"),
    [
        ("full", FLAT, [(1024, 768, 20), (1920, 1080, 28), (390, 844, 12)]),
        ("short", WHOLE_SUITS, [(1024, 768, 20), (320, 700, 10)]),
        ("short", Start(NINE_CARDS, "S", "N"), [(1024, 768, 20), (320, 700, 10)]),
    ],
    ids=["flat", "whole suits", "nine cards"],
)
def test_every_slide_of_the_file_fits_a_projector_and_a_phone(open_file, cut, start, screens):
    page = open_file(f"calls={'-'.join(LONG)}", start, cut=cut, our_calls=LONG[:32])
    for width, height, least in screens:
        page.set_viewport_size({"width": width, "height": height})
        keys(page, "Home")
        assert page.evaluate(FLAWS, least) == "14.1", width


def test_the_longest_of_fifty_random_auctions_fits_the_projector(open_file):
    seed = max(range(50), key=lambda seed: len(next(Auctions().samples(seed))))
    assert open_file("step=12", cut="short", seed=seed).evaluate(FLAWS, 20) == "14.1"


def test_a_shared_picture_is_uncovered_press_by_press(open_file):
    page = open_file("step=4&reveal=1")
    for at, routes in (("4.1", 3), ("4.2", 9), ("4.3", 21)):
        expect(on(page, at).locator(".tag:visible")).to_have_count(routes)
        keys(page, "PageDown")


def test_the_vote_is_typed_checked_at_its_box_and_kept(open_file):
    page = open_file("step=1&reveal=2")
    bid, play = (on(page, "1.2").get_by_label(f"More ways to {side}") for side in ("bid", "play"))
    bid.click(position={"x": 4, "y": 10})
    page.keyboard.type("12x5")
    expect(page.locator(".stage .refusal").first).to_be_visible()
    keys(page, "Backspace", "Backspace", "Enter")
    expect(page.locator(".refusal:visible")).to_have_count(0)
    page.keyboard.type("17")
    for key in (".", "b"):
        play.press(key)
        expect(page.locator(".stage.blank")).to_be_visible()
        keys(page, "PageDown")
    expect(page).to_have_url(re.compile("play-votes=17"))
    page.reload()
    expect(play).to_have_value("17")
    expect(bid).to_have_value("12")
    play.focus()
    keys(page, "PageDown")
    on(page, "12.0")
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
    expect(on(page, "13.2")).to_contain_text("7NT by North 1 auction remains")
    tap(page, "Undo", "X")
    expect(on(page, "13.0").locator("td.double")).to_have_count(1)
    tap(page, "Pass", "Pass", "Pass")
    keys(page, "PageDown")
    on(page, "14.0")


def test_a_long_auction_from_the_floor_says_how_many_calls_are_out_of_sight(open_file):
    stage = on(open_file(f"step=13&calls={'-'.join(LONG)}"), "13.0")
    hidden = int(stage.locator(".earlier").inner_text().split()[0])
    assert hidden + stage.locator("td:not(.earlier, .waiting)").count() == len(LONG)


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


def test_the_clicker_goes_on_from_a_slider_that_was_dragged(open_file):
    page = open_file("step=19&reveal=2", cut="short")
    on(page, "19.2").locator("[type=range]").click()
    expect(on(page, "19.2").locator("output")).not_to_contain_text("30 calls")
    keys(page, "ArrowRight")
    on(page, "19.3")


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
    keys(page, "f")


@pytest.mark.slow
def test_the_toolbar_hides_until_the_pointer_moves(open_file):
    page = open_file(cut="short")
    page.mouse.move(500, 300)
    expect(page.locator(".clicker")).to_have_css("opacity", "0")
    page.mouse.move(500, 310)
    expect(page.locator(".clicker")).to_have_css("opacity", "1")


def test_a_held_key_stays_within_webkits_limit(open_file):
    page = open_file(cut="short")
    page.evaluate(HOLD)
    keys(page, "PageDown")
    expect(page).to_have_url(re.compile("#step=1&reveal=2$"))


def test_the_presenters_window_keeps_in_step_even_after_a_reload(open_file):
    page = open_file("step=2&reveal=4", cut="short")
    with page.expect_popup() as opened:
        keys(page, "n")
    notes = opened.value
    expect(notes.locator(".due")).to_have_text("The sum, 29.")
    expect(notes.locator(".next h1")).to_have_text("From one bid to the next")
    expect(notes.locator("header")).to_contain_text(re.compile(r"of 5:00 .*ahead.* ends at 1:15"))
    for state in ("document.fullscreenElement", "!document.fullscreenElement"):
        keys(notes, "f")
        page.wait_for_function(state)
        page.wait_for_timeout(100)  # for the word to reach the other window
    keys(notes, "PageDown")
    expect(page).to_have_url(re.compile("#step=4$"))
    page.reload()
    keys(page, "PageDown")
    expect(notes.locator(".due")).to_contain_text("21 ways")
    notes.close()


def test_the_file_prints_a_slide_to_a_page_and_ends_on_a_code_for_the_story(open_file):
    page = open_file("step=14&reveal=1", ORDINARY, our_calls=("1NT", "P", "P", "P"), our_dealer="S")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    story = Address.parse(code.text.removeprefix(HOME))
    assert (story.path, club.start_at(story)) == ("story", ORDINARY)
    assert story.texts["our-calls"] == "1NT-P-P-P" and pages(page, "A4") == len(CUTS["full"])


def test_the_tree_is_on_its_printed_slide(open_file):
    page = open_file(cut="short")
    with_tree = len(page.pdf(prefer_css_page_size=True))
    page.add_style_tag(content=".call-tree .call, .call-tree .tag { visibility: hidden }")
    assert with_tree > len(page.pdf(prefer_css_page_size=True)) + 1000


def test_the_live_talk_turns_alone_and_comes_back_from_a_question(open_tab, app):
    tab = open_tab(app + f"talk?step=6&reveal=3&bid-votes=12&deal={ORDINARY.deal}", 1024, 768)
    page, count = tab.page, f"{stored_count(ORDINARY):,}"
    page.evaluate(f"() => {WEBKITS_LIMIT}")
    on(page, "4.5")
    page.evaluate("addEventListener('bridgeviz:drawn', () => { window.wasDrawn = true })")
    assert page.evaluate(FLAWS, 20) == "14.1"
    page.evaluate(HOLD)
    tap(page, "Outline", "The verdict", "Next")
    expect(page).to_have_url(re.compile("step=10&.*reveal=1"))
    assert not page.evaluate("window.wasDrawn")

    tap(page, "Questions", "What is the longest", "See it")
    expect(page).to_have_url(re.compile("samples"))
    keys(tab.settle().page, "PageUp")
    expect(on(page, "10.1")).to_contain_text(count)

    keys(page, "PageDown")
    tap(page, "Questions", "What is the longest", "See it")
    expect(page).to_have_url(re.compile("samples"))
    page.reload()
    tab.settle().tap("Club talk")
    expect(on(page, "10.2")).to_contain_text(count)
    assert "bid-votes=12" in page.url

    tap(page, "Questions", "Could it have made", "See it")
    expect(page).to_have_url(re.compile("board"))
    page.reload()
    keys(tab.settle().page, "PageDown")
    on(page, "10.2")

    tap(page, "Outline", "The five-minute talk")
    expect(page.locator("[data-step]")).to_have_count(len(CUTS["short"]))
    on(page, "1.0")
    page.emulate_media(media="print")
    expect(page.locator(".slides .slide:visible").last).to_contain_text("bidding wins")
    expect(page.locator(":is(.qr, .notice):visible")).to_have_count(0)


@pytest.mark.slow
def test_a_deal_left_unsent_is_read_and_its_late_answer_moves_no_slide(open_tab, slow):
    page = open_tab(slow.url + "talk?step=10", 1024, 768).page
    tap(page, "Our deal", "Bring your own")
    page.locator("textarea").fill("N:A... A... K... Q...")
    keys(page, "PageDown")
    expect(page.get_by_role("alert")).to_contain_text("♠A")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.locator("textarea").fill(f'[Deal "{ORDINARY.deal}"]\n[Auction "E"]\nPass 1NT AP')
    keys(page, "PageDown", "PageDown")
    expect(on(page, "10.3")).to_contain_text(f"{stored_count(ORDINARY):,}")
    expect(page).to_have_url(re.compile("(?=.*our-calls=P-1NT).*reveal=3"))


@pytest.mark.slow
def test_in_a_frame_the_presenters_window_outlasts_a_reload(open_tab, app):
    page = open_tab(app + "talk", 1024, 768).page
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
    expect(notes.locator(".due")).to_contain_text("give no hint")
    expect(notes.locator(".advice")).to_contain_text("--address")
    page.reload()
    on(frame, "1.0")
    keys(notes, "PageDown")
    on(frame, "1.1")
    expect(notes.locator(".due")).to_have_text("Ask for a show of hands.")
    expect(notes.locator(".pace")).to_contain_text("This step ends")
    page.close()
    expect(notes.locator(".pace")).to_have_text("The talk has been closed.")


@pytest.mark.slow
def test_slides_turned_on_the_plain_page_outlast_the_live_pages_arrival(browser):
    with command() as server, browser.new_page() as page:
        held = []
        page.route("**/static/js/**", lambda route: held.append(route))
        page.goto(server.url + "talk?step=2", wait_until="commit")
        on(page, "2.0")
        keys(page, "PageDown", "PageDown")
        while not held:
            page.wait_for_timeout(50)
        for route in held:
            route.continue_()
        page.unroute("**/static/js/**")
        on(Tab(page).settle().page, "2.2")
        expect(page).to_have_url(server.url + "talk?step=2&reveal=2")


@pytest.mark.slow
def test_a_count_a_stopped_server_and_a_restart_all_leave_the_talk_alone(open_tab):
    port, deal = free_port(), Deal.random(5, 6)
    count = f"{count_plays(deal, 'NT', 'W'):,}"
    with streamlit(port=port) as server:
        tab = open_tab(f"{server.url}talk?reveal=2&deal={deal}", 1024, 768)
        page = tab.page
        on(page, "1.2").get_by_label("More ways to bid").press("1")
        expect(page.locator(".slides")).to_have_attribute("data-plays", "exact", timeout=180_000)
        keys(page, "4")
        expect(page).to_have_url(re.compile("bid-votes=14"))
        tap(page, "Share")
        expect(page.locator(".sharing .qr")).to_be_visible()

    notice = page.locator(".status:visible")
    tap(page, "Outline", "The verdict", "Share")
    link = page.locator(".sharing .link").inner_text()
    assert "bid-votes=14" in link and "step=10" in link
    assert page.locator("[data-copy]").get_attribute("data-copy") == link
    expect(notice).to_contain_text("not answering")
    tap(page, "Questions", "What is the longest", "See it")
    expect(notice).to_contain_text("not answering")
    keys(page, *["PageDown"] * 4)
    on(page, "10.3")
    expect(page.locator(":is(.status, [role=dialog]):visible")).to_have_count(0)

    page.evaluate("""new MutationObserver(() => {
      window.wasEstimated ||= document.querySelector(".stage").textContent.includes("estimated");
    }).observe(document.querySelector(".stage"), { childList: true })""")
    with page.expect_download(timeout=180_000) as started:
        tap(page, "Save", "Save the five-minute")
        with streamlit(port=port):
            assert count in started.value.path().read_text("utf-8").replace("<wbr>", "")
            expect(on(page, "10.3")).to_contain_text(count)
            assert not page.evaluate("window.wasEstimated")
