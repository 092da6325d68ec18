"""The talk as a speaker meets it: from a file with no network, and live."""

import io
import re
import sys

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.serving import HOST, ROOT, free_port, running
from bridgeviz import Deal
from bridgeviz.play.examples import FLAT, WHOLE_SUITS, stored_count
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.talk.saved import saved
from bridgeviz.ui.talk.step import Talk

HOME, ENDING = "https://club.example/bridge/", "N:AK... .AK.. ..AK. ...AK"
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
HOLD = """async ([key, times]) => {
  for (let i = 0; i < times; i++) {
    dispatchEvent(new KeyboardEvent("keydown", { key, repeat: true }));
    await new Promise((go) => setTimeout(go, 5));
  }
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

    def open_(place="", cut="full", start=FLAT):
        plays = Quantity("Our deal", stored_count(start) or 10**29, "play")
        path = tmp_path / f"{cut}.html"
        path.write_text(saved(Talk(start, plays, HOME, cut)), "utf-8")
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
    for width, height, least in ((1024, 768, 24), (1920, 1080, 24), (390, 844, 13.5)):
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
    tap(page, "7NT", "Pass")
    expect(on(page, "13.0")).to_contain_text("4 auctions remain")
    assert page.locator(".stage [data-call]:enabled").all_inner_texts() == ["Pass"]
    keys(page, "PageDown")
    expect(on(page, "13.2")).to_contain_text("7NT: 1 auction remains")
    tap(page, "Undo", "X")
    expect(on(page, "13.0").locator("td.double")).to_have_count(1)
    tap(page, "Pass", "Pass", "Pass")
    keys(page, "PageDown")
    on(page, "14.0")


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
    page.evaluate("""() => {
      for (let i = 0; i < 121; i++)
        dispatchEvent(new KeyboardEvent("keydown", { key: i % 2 ? "ArrowLeft" : "ArrowRight" }));
    }""")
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
    on(page, "6.0")
    page.reload()
    keys(page, "PageDown")
    expect(notes.locator(".due")).to_contain_text("Reach it")


def test_the_file_prints_a_slide_to_a_page_and_ends_on_a_code_for_the_story(open_file):
    page = open_file("step=14&reveal=1")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == f"{HOME}story" and pages(page, "A4") == 14


def test_the_story_remembers_the_guess_fits_a_phone_and_prints_on_two_sides(open_file):
    page = open_file(cut="story", start=WHOLE_SUITS)
    page.set_viewport_size({"width": 390, "height": 844})
    expect(page.get_by_label("More ways to play")).to_be_in_viewport()
    page.get_by_text("More ways to play").click()
    page.reload()
    expect(page.get_by_text("You guessed the play")).to_be_visible()
    expect(page.get_by_text("You guessed bidding")).to_be_hidden()
    tap(page, "Show me all 21")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert [pages(page, paper) for paper in ("A4", "Letter")] == [2, 2]


@pytest.mark.slow
def test_the_live_talk_loses_no_press_and_outlasts_a_held_key(open_tab, app):
    page = open_tab(app + "story", 1024, 768).page
    assert pages(page, "A4") == 2
    page.add_init_script(WEBKITS_LIMIT)
    page.add_init_script(  # a press in the very moment that the first slide is there
        """new MutationObserver((_, watch) => {
          if (!document.querySelector(".deck")) return;
          watch.disconnect();
          dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
        }).observe(document, { childList: true, subtree: true })"""
    )
    page.goto(app + "talk")
    on(page, "1.1")
    assert page.evaluate(FLAWS, 24) == ["14.1"]
    for key, times in (("ArrowLeft", 20), ("ArrowRight", 20), ("ArrowLeft", 12)):
        page.evaluate(HOLD, [key, times])
    on(page, "11.2")
    expect(page).to_have_url(app + "talk?step=11&reveal=2")
    assert pages(page, "A4") == 14


def test_the_live_talk_takes_a_deal_left_unsent_and_comes_back_from_a_question(open_tab, app):
    tab = open_tab(app + "talk?step=9&reveal=0&bid-votes=12", 1024, 768)
    page = tab.page
    tap(page, "Our deal", "Type or paste")
    page.locator("textarea").fill("N:A... A... K... Q...")
    keys(page, "PageDown")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(tab.settle().page.get_by_role("alert")).to_contain_text("♠A")
    page.locator("textarea").fill(ENDING)
    keys(page, "PageDown")
    expect(on(page, "9.2").locator(".big")).to_have_text("16", timeout=180_000)
    tap(page, "Save")
    assert ">16</strong>" in tab.download("Save the full talk").decode()
    tap(page, "Share")
    expect(page.locator(".share > :first-child")).to_contain_text("Others cannot open")
    expect(page.locator(".share")).to_be_in_viewport(ratio=1)
    keys(page, "PageDown")
    tap(page, "Questions", "What is the longest", "See it in the app")
    expect(page).to_have_url(re.compile("samples"))
    tab.settle().page.go_back()
    expect(on(page, "9.3").locator(".big")).to_have_text("16")
    assert "bid-votes=12" in page.url


def test_in_a_frame_the_keys_work_at_once_and_the_corner_is_left_free(open_tab, app):
    page = open_tab(app + "story", 1024, 768).page
    framing = (
        f'<iframe src="{app}talk" style="position:fixed;inset:0;width:100%;height:100%;border:0">'
    )
    page.route("**/host", lambda route: route.fulfill(content_type="text/html", body=framing))
    page.goto(app + "host")
    frame = page.frame_locator("iframe")
    on(frame, "1.0")
    keys(page, "PageDown")
    on(frame, "1.1")
    last = frame.locator(".clicker > :last-child").bounding_box()
    assert last["x"] + last["width"] < 1024 - 200


@pytest.mark.slow
def test_the_talk_goes_on_while_its_server_is_away(open_tab):
    port = free_port()
    command = [sys.executable, "-m", "streamlit", "run", str(ROOT / "streamlit_app.py")]
    command += ["--server.headless=true", f"--server.address={HOST}", f"--server.port={port}"]
    with running(command, port) as server:
        page = open_tab(server.url + "talk?step=9", 1024, 768).page
        page.evaluate(  # Streamlit will cover the slide with a dialog
            """new MutationObserver((changes) => {
              const added = changes.flatMap((change) => [...change.addedNodes]);
              window.covered ||= added.some((node) => node.querySelector?.("[role=dialog]"));
            }).observe(document.body, { childList: true })"""
        )
    keys(page, *["PageDown"] * 5)
    page.wait_for_function("window.covered")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "Next")
    on(page, "10.2")
    with running(command, port):
        keys(page, "PageDown")
        on(page, "10.3")
        expect(page).to_have_url(re.compile(r"step=10&reveal=3$"))
        page.reload()
        on(page, "10.3")
