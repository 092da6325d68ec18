"""The link to what is on screen, and its QR code."""

import ipaddress
import re
from html import escape
from urllib.parse import urlsplit

import segno
import streamlit as st

from bridgeviz.ui.frame import site
from bridgeviz.ui.host import settings
from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit.widgets import say

_ONLY_HERE = (
    "Others cannot open this link: it leads to this computer only. For the room, start the app "
    "with “bridgeviz --address” and this computer's address on the room's network, and open it "
    "there. For a hosted copy, give that copy's address with “--url” or BRIDGEVIZ_URL."
)
_ONLY_HERE_IN_BRIEF = "Others cannot open this link. Start with --address or --url."


def home() -> str:
    """The host's setting, or else the address by which this visitor came."""
    visited = urlsplit(st.context.url or "http://localhost")
    sub_path = st.get_option("server.baseUrlPath").strip("/")
    own = f"{visited.scheme}://{visited.netloc.rpartition('@')[2][:260]}/{sub_path}".rstrip("/")
    return f"{settings.hosted_url() or own}/"


def _is_local(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified


def warning(link: str, brief: bool) -> str:
    notice = markup.notice(_ONLY_HERE_IN_BRIEF if brief else _ONLY_HERE, "aside")
    return re.sub(r"--\w+", r'<span class="whole">\g<0></span>', notice) * _is_local(link)


def qr_code(link: str) -> str:
    # A fixed mask spares trying all eight, which takes a third of a second for a long auction.
    code = segno.make(link, micro=False, mask=2 if len(link) > 200 else None)
    return f'<img class="qr" alt="QR code of the link" src="{code.png_data_uri(scale=6)}">'


def share_panel(path: str) -> None:
    link = home() + path + address.query(site.here(path))
    say(
        f'<div class="share"><p class="link">{escape(link)}</p>',
        markup.copy_button(link, "Copy link"),
        qr_code(link),
        warning(link, brief=path == "talk"),
        "</div>",
    )


def share_button(path: str) -> None:
    with (box := st.popover("Share", key=f"share-{path}", on_change="rerun")):
        if box.open:
            share_panel(path)
