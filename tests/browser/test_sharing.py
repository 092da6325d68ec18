import csv
import io
from xml.etree import ElementTree

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from bridgeviz import Auctions

LONGEST = "-".join(Auctions(min_calls=319).at(1))


def scanned(tab):
    expect(tab.page.locator(".qr")).to_be_in_viewport(ratio=1)
    tab.page.wait_for_timeout(400)  # the panel fades in
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))
    return code.text


@pytest.mark.parametrize(
    ("link", "part"),
    [
        ("samples?top=3NT&doubling=none&seed=7&page=2", ".sheet"),
        (f"auction?dealer=W&calls={LONGEST}", ".bidding"),
    ],
    ids=["samples", "the longest auction"],
)
def test_the_qr_code_opens_the_same_view(open_tab, app, link, part):
    tab = open_tab(app + link, color_scheme="dark", device_scale_factor=2)
    assert tab.shared_link() == scanned(tab) == app + link
    tab.shows("Others cannot open this link")
    seen = tab.page.locator(part).text_content()
    assert open_tab(scanned(tab), width=390).page.locator(part).text_content() == seen


def test_the_link_can_be_copied(open_tab, app):
    tab = open_tab(app, permissions=["clipboard-read"]).tap("Only 1♣").shows("29 auctions")
    tab.tap("Share").tap("Copy link")
    assert tab.page.evaluate("navigator.clipboard.readText()") == app + "?top=1C"


def test_a_chart_saves_with_its_title_and_its_exact_data(open_tab, app):
    tab = open_tab(app).tap("Numbers and downloads")
    svg = tab.download("Save SVG")
    words = list(ElementTree.fromstring(svg).itertext())
    assert {"Showing the full game", "Deals, passed at 5♦"} < set(
        words
    ) and "rung by rung" in words[0]
    assert b"var(--" not in svg
    png = Image.open(io.BytesIO(tab.download("Save PNG"))).convert("RGB")
    green = {colour: n for n, colour in png.getcolors(2**24)}[0x17, 0x69, 0x4A]
    assert png.width > 1920 and green > png.width * png.height / 12
    rows = list(csv.reader(io.StringIO(tab.download("Save CSV").decode("utf-8-sig"))))
    assert rows[-1] == ["7NT", f"'{Auctions().count}"]
