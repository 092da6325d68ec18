"""A mangled address gets a message, and only the bad value falls back."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from streamlit.testing.v1 import AppTest

from bridgeviz.ui.frame import app, site
from bridgeviz.ui.host import settings

JUNK = ["", "-1", "0", "9" * 60, "9" * 5000, "<img src=x>", "![a](b)", "\0", "1C,,8Z", "²", "NaN"]


@pytest.mark.parametrize(
    ("link", "cause", "kept"),
    [
        ("/?top=8C&doubling=none", "8C", "1,574,122,160,956,548,404,565"),
        ("/?doubling=triple&top=1C", "triple", "If 1♣"),
        ("/?tpo=1C", "tpo", "85.6 million"),
        ("/plays?deal=N:A... A... K... Q...&trump=H", "♠A", "♥"),
        ("/auction?calls=1C-P-X&dealer=W", "X", "West to call"),
        ("/deals?number=0", "number", "Deal number"),
        ("/deals?topic=breaks&west=1&east=1", "vacant", "78/115"),
        ("/talk?step=95", "95", "to play it?"),
    ],
)
def test_the_cause_is_named(visit, link, cause, kept):
    page = visit(link)
    [problem] = page.problems
    assert cause in problem and kept in page.text


@pytest.mark.parametrize("page", site.PAGES, ids=lambda page: page.title)
def test_junk_in_every_parameter_is_only_ever_text(visit, page):
    for junk in JUNK:
        visited = visit(f"{page.path}?{urlencode({param.name: junk for param in page.params})}")
        assert visited.problems or not page.params
        assert not visited.dom.css("img[src=x]")
        assert all(len(problem) < 400 for problem in visited.problems)


def test_a_message_stays_until_a_press_moves_on(visit):
    page = visit("/?top=8C&tpo=1&utm_source=mail")
    assert len(page.unfold().problems) == 2 and page.address["top"] == "8C"
    assert page.tap("XX").problems == []
    assert page.address == {"doubling": "double"}


def test_only_a_name_that_is_nearly_ours_gets_a_remark(visit):
    added = """_hsenc _hsmi ml_subscriber ml_subscriber_hash mibextid sfnsn utm_source fbclid gclid
        mc_eid mc_cid igshid si s t id sid cid ref source share trk usp amp msclkid mkt_tok _ga"""
    query = "&".join(f"{name}=x" for name in added.split())
    assert [page.path for page in site.PAGES if visit(f"{page.path}?{query}").problems] == []
    slips = {"tpo": "top", "Top": "top", "bid": "bids", "dealr": "dealer", "doubles": "doubled"}
    for slip, meant in slips.items():
        assert visit(f"/?{slip}=1").problems[0].endswith(f"Was “{meant}” meant?")


def streamlit_shows():
    run = AppTest.from_file(
        Path(__file__).parents[2] / "streamlit_app.py", default_timeout=60
    ).run()
    assert not run.exception
    return json.loads(run.get_by_key("page").proto.bytes)["html"]


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("BRIDGEVIZ_MEMORY_MB", "lots")
    assert "BRIDGEVIZ_MEMORY_MB: “lots”" in streamlit_shows()


def test_a_fault_of_ours_goes_to_the_log_and_never_to_streamlit(monkeypatch, caplog):
    monkeypatch.setattr(app, "respond", lambda *_: 1 / 0)
    shown = streamlit_shows()
    assert "fault is ours" in shown and "division" not in shown and "division" in caplog.text


@pytest.mark.parametrize(
    "url",
    [
        "/bridge",
        "/bridge/",
        "/bridge/talk",
        "/bridge/plays?seed=2",
        "/bridge/~/+/",
        "/bridge/~/+/talk",
    ],
)
def test_a_hosted_address_is_the_apps_whichever_page_it_was_copied_from(monkeypatch, url):
    monkeypatch.setenv("BRIDGEVIZ_URL", f"https://example.org{url}")
    assert settings.hosted_url(site.PATHS) == "https://example.org/bridge"
