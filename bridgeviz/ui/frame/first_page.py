"""A page as a plain HTML document, which can be read while the live app loads, or without it."""

import json
import re
from textwrap import shorten
from urllib.parse import urljoin

import htpy as h
from htpy import Node
from markupsafe import Markup

from bridgeviz.errors import quoted
from bridgeviz.ui.frame import site
from bridgeviz.ui.frame.respond import respond
from bridgeviz.ui.kit import html, static
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.visit import Session

_QUESTION = "Are there more ways to bid a bridge hand or to play it?"
_LONGEST_DESCRIPTION = 300  # characters
_NO_SCRIPTS = "Scripts are off, so buttons and charts do not work here. Links do."
_ICON = (
    "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>"
    "<text x='1' y='9' font-size='11'>♠</text></svg>"
)


def first_page(address: Address, home: str, streamlit: Markup) -> str:
    """The page at this address. `streamlit` is the scripts that will bring it to life."""
    embedded = address.texts.get("embed", "").lower() == "true"
    address = address.without("embed").without("embed_options")  # these are Streamlit's own
    screen = respond(address, {}, Session(home, embedded, live=False))
    title = _words(r"<h1\b.*?</h1>", screen.html)
    lead = _words(r'<p class="lead\b.*?</p>', screen.html)
    description = shorten(lead, _LONGEST_DESCRIPTION, placeholder="…")
    ours = {name: text for name, text in screen.address.texts.items() if name in site.NAMES}
    preview = {
        "site_name": "bridgeviz",
        "type": "website",
        "title": title,
        "description": description,
        "url": urljoin(home, str(Address(screen.address.path, ours))),
        "image": urljoin(home, f"{static.ADDRESS}preview.png"),
        "image:width": 1200,
        "image:height": 630,
        "image:alt": _QUESTION,
    }
    head = (
        h.meta(name="description", content=description),
        [h.meta(property=f"og:{name}", content=str(text)) for name, text in preview.items()],
        h.meta(name="twitter:card", content="summary_large_image"),
        streamlit,
    )
    scripts = json.dumps(static.scripts(), ensure_ascii=False).replace("<", r"\u003c")
    body = (
        h.noscript[html.aside(_NO_SCRIPTS)],
        h.div(".bridgeviz.early")[Markup(screen.html)],
        h.div("#root"),
        h.script("#bridgeviz-scripts", type="application/json")[Markup(scripts)],
        h.script(type="module", async_=True)[static.text(static.LOADER)],  # before Streamlit's
    )
    return _document(title, head, body)


def no_such_page(path: str) -> str:
    """A document that says that the app has no page of this name."""
    message = html.notice(f"There is no page called {quoted(path)}.")
    body = h.main[h.h1["No such page"], message, h.p[h.a(href="./")["Go to the first page"]]]
    return _document("No such page", None, h.div(".bridgeviz")[body])


def _document(title: str, head: Node, body: Node) -> str:
    return str(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title[f"{title} · bridgeviz"],
                h.link(rel="icon", href=_ICON),
                head,
            ],
            # In the body, our styles overrule those that Streamlit will add to the head.
            h.body[h.style[static.styles()], body],
        ]
    )


def _words(element: str, page: str) -> str:
    """The text of the first such element. The page is our own HTML, so a pattern will find it."""
    found = re.search(element, page, re.DOTALL)
    return Markup(found[0]).striptags() if found else _QUESTION
