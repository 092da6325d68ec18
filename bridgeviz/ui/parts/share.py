"""The link to what is on screen, and its QR code."""

import ipaddress
from collections.abc import Iterable
from typing import Any
from urllib.parse import urljoin, urlsplit

import segno
from htpy import Element, Node, div, img, p, span

from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, href
from bridgeviz.ui.kit.visit import Visit

_ADDRESS, _URL = (span(".whole")[flag] for flag in ("--address", "--url"))
_ONLY_HERE = html.aside(
    "Others cannot open this link: it leads to this computer only. Start the app with ",
    [_ADDRESS, " and its address on the room's network, or with ", _URL, " and a hosted copy's."],
)


def is_local(link: str) -> bool:
    """Whether a link leads to this computer only."""
    host = urlsplit(link).hostname or ""
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified


def qr_code(link: str) -> Node:
    """A link's QR code, as an image."""
    # A fixed mask spares trying all eight, which takes a third of a second for a long auction.
    code = segno.make(link, micro=False, mask=2 if len(link) > 200 else None)
    return img(".qr", alt="QR code of the link", src=code.png_data_uri(scale=6))


def link(visit: Visit, params: Iterable[Param[Any]]) -> str:
    """The whole link to a page, with these settings and none that are only being carried."""
    return urljoin(visit.session.home, href(visit.address.path, visit.address.values(params)))


def panel(link: str, not_shared: str | None = None) -> Element:
    """A link to copy, a word on what it cannot carry, and its QR code, which needs the server."""
    home = None if is_local(link) else urljoin(link, "./")  # for the source line of a saved chart
    return div(".share", data_home=home)[
        not_shared and html.aside(not_shared),
        is_local(link) and _ONLY_HERE,
        p(".link")[link],
        html.copy_button(link, "Copy link"),
        controls.lazily("qr", lambda: qr_code(link)),
    ]
