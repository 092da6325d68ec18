"""The Story's figures under a finger, in the saved file and in the app."""

import re

import pytest
from playwright.sync_api import expect

from bridgeviz import Deal, count_plays
from bridgeviz.play.examples import ORDINARY, WHOLE_SUITS
from bridgeviz.scale import AUCTIONS, BRIDGE
from bridgeviz.ui.talk.saved import document
from bridgeviz.ui.talk.step import Talk
from tests.serving import free_port, streamlit

HOME = "https://club.example/bridge/"
FONT_SIZE = "(part) => parseFloat(getComputedStyle(part).fontSize)"
CALLS = ("1NT", "P", "3NT", "P", "P", "P")


@pytest.fixture
def open_story(browser, tmp_path):
    """Opens a saved Story on a small phone. Any request or script error fails the test."""
    contexts, faults = [], []

    def open_(start=ORDINARY, plays=BRIDGE["ordinary"], **options):
        file = tmp_path / "story.html"
        file.write_text(document(Talk(start, plays, HOME, "story", CALLS)), encoding="utf-8")
        contexts.append(browser.new_context(viewport={"width": 320, "height": 640}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url == file.as_uri() or faults.append(sent.url))
        page.goto(file.as_uri())
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


def seen(page, figure):
    return " ".join(page.inner_text(figure).replace("\ufe0e", "").split())


def test_every_figure_moves_and_the_page_keeps_still(open_story):
    page = open_story()
    height = page.evaluate("document.body.scrollHeight")

    page.get_by_role("button", name="29", exact=True).click()
    assert seen(page, ".one-club .in-turn").startswith("Auction 29: 1♣XX by South")

    for rung, count in ((1, "645"), (2, "14,197"), (34, f"{AUCTIONS:,}")):
        page.click(f".climb-the-box [data-stop='{rung}']")
        assert seen(page, ".climb-the-box .bid .number") == count
    assert "48 digits" in seen(page, ".climb-the-box .bid")
    assert "Bidding is ahead" in seen(page, ".climb-the-box")

    page.get_by_role("button", name="Draw another").click()
    assert seen(page, ".at-random .in-turn").startswith("Draw 2 of")

    page.get_by_role("slider").fill("43")
    assert "43 calls" in seen(page, "output") and "wins on this deal" in seen(page, ".by-length")
    page.keyboard.press("ArrowRight")
    assert seen(page, ".by-length .bid .number") == "128,392,758,325,611,621,675,060,706"
    assert "not on the wildest" in seen(page, ".by-length")
    assert page.evaluate("document.body.scrollHeight") == height


def test_it_remembers_the_guess_fits_a_phone_and_prints_on_two_sides(open_story):
    page = open_story(WHOLE_SUITS, BRIDGE["ceiling"])
    page.get_by_text("More ways to play", exact=True).click()
    page.reload()
    expect(page.locator(".if-play")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator(".tricks-so-far b").last.evaluate(FONT_SIZE) > 13
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
    page.emulate_media(media="print")
    assert page.is_hidden(".if-play") and page.is_visible(".qr")


def test_it_reads_with_no_scripts(open_story):
    text = seen(open_story(java_script_enabled=False), ".story")
    assert "Auction 3:" in text and "166 calls" in text and "The play wins on every deal" in text
    assert "Tap" not in text and "Drag" not in text and not re.search("Draw (another|1)", text)


@pytest.mark.slow
def test_a_new_count_does_not_move_what_the_reader_has_set(open_tab, app):
    page = open_tab(f"{app}story?see=length").page
    expect(page.get_by_role("slider")).to_be_in_viewport()
    page.get_by_role("slider").fill("92")
    page.click(".climb-the-box [data-stop='2']")
    page.evaluate(
        """change =>
          dispatchEvent(new CustomEvent("bridgeviz:press", { detail: () => ({ change }) }))""",
        f"deal={ORDINARY.deal}",
    )
    expect(page.locator(".by-length")).to_contain_text("44 calls to beat this deal")
    assert "92 calls" in seen(page, "output") and page.get_by_role("slider").input_value() == "92"
    assert seen(page, ".climb-the-box .bid .number") == "14,197"


@pytest.mark.slow
def test_a_save_just_after_a_restart_waits_for_the_exact_count(open_tab):
    port, deal = free_port(), Deal.random(5, 6)
    with streamlit(port=port) as server:
        page = open_tab(f"{server.url}story?deal={deal}").page
        save = page.get_by_role("button", name="Save it as one file")
        expect(save).to_be_visible(timeout=180_000)
    with page.expect_download(timeout=180_000) as started:
        save.click()
        with streamlit(port=port):
            file = started.value.path().read_text("utf-8").replace("<wbr>", "")
    assert f"{count_plays(deal, 'NT', 'W'):,}" in file and "digits, estimated" not in file
