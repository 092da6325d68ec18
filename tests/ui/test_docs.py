import re
from pathlib import Path

from bridgeviz.ui.frame import site

DOCS = Path(__file__).parents[2] / "docs"


def test_every_page_and_setting_is_documented():
    documented = set(re.findall(r"`([/a-z-]+)`", (DOCS / "addresses.md").read_text("utf-8")))
    assert site.NAMES | {f"/{path}" for path in site.AT} <= documented
