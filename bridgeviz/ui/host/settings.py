"""What a host can set, by environment variable or as a top-level Streamlit secret."""

import os
import re
from collections.abc import Collection

from bridgeviz.errors import BridgeError, quoted
from bridgeviz.numerals import parse_number

MEMORY = "BRIDGEVIZ_MEMORY_MB"
URL = "BRIDGEVIZ_URL"


def memory_mb() -> int:
    """The budget of one exact play count. The default suits the smallest hosts."""
    try:
        return parse_number(os.environ.get(MEMORY) or "400")
    except BridgeError as error:
        raise BridgeError(f"{MEMORY}: {error}") from None


def hosted_url(pages: Collection[str] = ("talk", "story")) -> str | None:
    """Where shared links should point, if not at the address in the visitor's browser.

    People copy the address of the page that they are on, so one of `pages` is taken off its end.
    """
    url = os.environ.get(URL, "").strip()
    if not url:
        return None
    if not (found := re.fullmatch(r"(https?://[^\s?#/]+)([^\s?#]{0,200})([?#]\S*)?", url)):
        raise BridgeError(
            f"{URL} (--url): {quoted(url)} is not an address such as https://example.org/bridge."
        )
    parts = [part for part in found[2].replace("/~/+", "").split("/") if part]  # Cloud's frame
    return "/".join([found[1], *(parts[:-1] if parts and parts[-1] in pages else parts)])


def check() -> None:
    memory_mb()
    hosted_url()
