import io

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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "part"),
    [
        ("samples?top=3NT&doubling=none&seed=7&page=2", "h1"),
        (f"board?dealer=W&calls={LONGEST}", ".lead"),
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
    tab = open_tab(app, permissions=["clipboard-read"]).tap("Only 1♣").at("?top=1C")
    tab.tap("Share").tap("Copy link")
    assert tab.page.evaluate("navigator.clipboard.readText()") == app + "?top=1C"
