"""What every chart does: it gives exact values, saves with its words, and prints in its place."""

import csv
import io
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from bridgeviz import Auctions
from tests.serving import ROOT, streamlit

CROWDED = """
from bridgeviz.ui.charts.auctions import breakdown_chart
from bridgeviz.ui.frame.app import run
from bridgeviz.ui.pages import ladder

counts = {f"bar {n}": 10 + n for n in range(2001)}
ladder.growth_chart = lambda _: breakdown_chart("opening", counts)
run()
"""


def test_a_tap_on_a_bar_gives_its_exact_value_wrapped_between_groups(open_tab, app):
    page = open_tab(app, 320, 700, has_touch=True).page
    page.locator("[data-tip^='7NT:']").last.tap()
    tip = page.locator(".tip")
    expect(tip).to_have_text(f"7NT: {Auctions().count:,}")
    expect(tip).to_be_in_viewport(ratio=1)
    lines_per_group = """(tip) => [...tip.childNodes].filter((part) => part.data).map((part) => {
      const range = new Range();
      range.selectNode(part);
      return range.getClientRects().length;
    })"""
    assert tip.evaluate(lines_per_group) == [1] * 16 and tip.bounding_box()["height"] > 40


def test_a_chart_saves_with_its_words_and_its_exact_data(open_tab, app):
    tab = open_tab(app).tap("Numbers and downloads")
    svg = tab.download("Save SVG")
    lines = [
        "".join(text.itertext()) for text in ElementTree.fromstring(svg).iterfind(".//{*}text")
    ]
    assert lines[:2] == [tab.page.locator(".chart-title").inner_text(), "Showing the full game"]
    assert tab.page.locator(".caption").inner_text() in " ".join(lines)
    assert lines[-1].startswith("Source:")
    assert b"var(--" not in svg and "⁴" not in svg.decode() and b">40</tspan>" in svg
    png = Image.open(io.BytesIO(tab.download("Save PNG"))).convert("RGB")
    green = {colour: n for n, colour in png.getcolors(2**24)}[0x17, 0x69, 0x4A]
    assert png.width > 1920 and green > png.width * png.height / 20
    rows = list(csv.reader(io.StringIO(tab.download("Save CSV").decode("utf-8-sig"))))
    assert rows[-1] == ["7NT", f"'{Auctions().count}", "Showing the full game"]


@pytest.mark.slow
def test_each_saved_file_has_its_type_and_two_asked_for_at_once_both_come(open_tab, app):
    tab = open_tab(app).tap("Numbers and downloads")
    tab.page.evaluate("""() => {
      window.saved = {};
      const [blobs, { createObjectURL }] = [{}, URL];
      URL.createObjectURL = (blob) => {
        const url = createObjectURL(blob);
        blobs[url] = blob;
        return url;
      };
      const { click } = HTMLElement.prototype;
      HTMLAnchorElement.prototype.click = function () {
        if (this.download) saved[this.download.split(".").pop()] = blobs[this.href].type;
        else click.call(this);
      };
      const [png, svg] = document.querySelectorAll("[data-save]");
      png.click();
      setTimeout(() => svg.click(), 30);
    }""")
    tab.page.wait_for_function("saved.png && saved.svg")
    tab.tap("Save CSV").settle().go("board").tap("Take it home").tap("Save PBN").settle()
    tab.go("story").page.locator("[data-download]").click()
    assert tab.settle().page.evaluate("saved") == {
        "png": "image/png",
        "svg": "image/svg+xml",
        "csv": "text/csv",
        "pbn": "application/x-pbn",
        "html": "text/html",
    }


def test_every_chart_prints_between_its_title_and_what_follows(open_tab, app):
    tab = open_tab(app)
    misplaced = """() => [...document.querySelectorAll(".plot > svg")].filter((svg) => {
      const [picture, figure] = [svg, svg.closest(".chart")].map((e) => e.getBoundingClientRect());
      const title = svg.closest(".chart").firstChild.getBoundingClientRect();
      return picture.height < 100 || picture.top < title.bottom || picture.bottom > figure.bottom;
    }).length"""
    for link in ("magnitudes", "all-deals", "board", "./"):
        tab.go(link).page.emulate_media(media="print")
        assert tab.page.locator(".plot > svg").count() and not tab.page.evaluate(misplaced), link
        tab.page.emulate_media(media="screen")


@pytest.mark.slow
def test_a_chart_of_2001_marks_is_drawn_tapped_and_saved(open_tab, tmp_path):
    (tmp_path / "static").symlink_to(ROOT / "static")
    (tmp_path / "crowded.py").write_text(CROWDED)
    with streamlit(tmp_path / "crowded.py") as server:
        tab = open_tab(server.url)
        expect(tab.page.locator("[data-tip]")).to_have_count(2001)
        tab.page.locator(".plot").click()
        expect(tab.page.locator(".tip")).to_contain_text("bar ")
        assert tab.tap("Numbers and downloads").download("Save SVG").count(b"<path") > 2001
