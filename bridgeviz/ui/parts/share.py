"""The link to what is on screen, and its QR code."""

import ipaddress
from collections.abc import Iterable
from typing import Any
from urllib.parse import urljoin, urlsplit

import segno
from htpy import Element, Node, div, img, p, span

from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import Param, href
from bridgeviz.ui.kit.visit import Visit


def is_local(link: str) -> bool:
    """Whether it leads to this computer only."""
    host = urlsplit(link).hostname or ""
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified


def warning(link: str) -> Node:
    address, url = (span(".whole")[flag] for flag in ("--address", "--url"))
    return is_local(link) and html.aside(
        [
            "Others cannot open this link: it leads to this computer only. Start the app with ",
            [address, " and its address on the room's network, or with ", url],
            " and a hosted copy's.",
        ]
    )


def qr_code(link: str) -> Node:
    # A fixed mask spares trying all eight, which takes a third of a second for a long auction.
    code = segno.make(link, micro=False, mask=2 if len(link) > 200 else None)
    return img(".qr", alt="QR code of the link", src=code.png_data_uri(scale=6))


def panel(visit: Visit, params: Iterable[Param[Any]]) -> Element:
    """The link holds these settings, and none that are only being carried to another page."""
    here = href(visit.address.path, visit.address.values(params))
    link = urljoin(visit.session.home, here)
    return div(".share")[
        warning(link), p(".link")[link], html.copy_button(link, "Copy link"), qr_code(link)
    ]
