"""The first page, without a server."""

import pytest
from selectolax.lexbor import LexborHTMLParser
from starlette.requests import Request

from bridgeviz import Deal
from bridgeviz.ui.frame import server, site
from bridgeviz.ui.host import counter


def answer(path, query=""):
    scope = {"type": "http", "scheme": "http", "path": f"/{path}", "path_params": {"page": path}}
    scope |= {"query_string": query.encode(), "headers": [(b"host", b"club.example")]}
    return server._page(Request(scope))


@pytest.mark.parametrize("path", site.PATHS)
def test_it_starts_no_count(visit, monkeypatch, path):
    monkeypatch.setattr(counter.QUEUE, "ask", lambda *_: pytest.fail("a count was asked for"))
    deal = str(Deal.random(20261226)).replace(" ", "+")
    reply = answer(path, f"deal={deal}&trump=H&chart=makes&seed=3&compare=yours")
    assert LexborHTMLParser(reply.body).css("h1")


@pytest.mark.parametrize(
    ("url", "home"), [("", "http://club.example/"), ("https://a.example/b", "https://a.example/b/")]
)
def test_its_preview_is_addressed_by_the_host_or_else_by_the_request(visit, monkeypatch, url, home):
    monkeypatch.setenv("BRIDGEVIZ_URL", url)
    dom = LexborHTMLParser(answer("magnitudes", "top=2C&embed=true&mc_eid=5f3a&_hsenc=x").body)
    assert dom.css_first("[property='og:url']").attrs["content"] == f"{home}magnitudes?top=2C"
    assert (
        dom.css_first("[property='og:image']").attrs["content"] == f"{home}app/static/preview.png"
    )
    assert not dom.css(".masthead, [role=alert]")


def test_if_it_fails_streamlits_own_page_is_sent(monkeypatch, caplog):
    monkeypatch.setattr(server, "first_page", lambda *_: 1 / 0)
    reply = answer("")
    assert reply.status_code == 200 and 'id="root"' in reply.path.read_text("utf-8")
    assert "division" in caplog.text


def test_a_preview_reads_as_sentences_and_owns_up_to_an_estimate(visit):
    deal = str(Deal.random(20261226)).replace(" ", "+")
    dom = LexborHTMLParser(answer("board", f"deal={deal}").body)
    said = dom.css_first("[property='og:description']").attrs["content"]
    assert said[0].isupper() and "estimate" in said
