"""What a host can set, by environment variable or as a top-level Streamlit secret."""

import os
import re

from bridgeviz.numerals import parse_number
from bridgeviz.table import BridgeError, quoted

MEMORY = "BRIDGEVIZ_MEMORY_MB"
URL = "BRIDGEVIZ_URL"


def memory_mb() -> int:
    """The budget of one exact play count. The default suits the smallest hosts."""
    try:
        return parse_number(os.environ.get(MEMORY) or "400")
    except BridgeError as error:
        raise BridgeError(f"{MEMORY}: {error}") from None


def hosted_url() -> str | None:
    """Where shared links should point, if not at the address in the visitor's browser."""
    url = os.environ.get(URL, "").strip()
    if url and not re.fullmatch(r"https?://[^\s?#/][^\s?#]{0,200}", url):
        raise BridgeError(
            f"{URL} (--url): {quoted(url)} is not an address such as https://example.org/bridge."
        )
    return url.rstrip("/") or None


def check() -> None:
    memory_mb()
    hosted_url()
