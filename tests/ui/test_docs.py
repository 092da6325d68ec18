import re
from pathlib import Path

import pytest

from bridgeviz.ui.frame import site

ROOT = Path(__file__).parents[2]
MANUAL = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def test_every_page_and_setting_is_documented():
    documented = set(re.findall(r"`([/a-z-]+)`", MANUAL[ROOT / "docs/addresses.md"]))
    assert site.NAMES | {f"/{path}" for path in site.PATHS} <= documented


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", MANUAL[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", MANUAL.get(target, ""), re.M)
        anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
        assert not anchor or anchor in anchors, f"{file}#{anchor}"


def test_the_small_page_of_the_manual_runs(visit, monkeypatch):
    [source] = re.findall(r"```python\n(.*?)```", MANUAL[ROOT / "docs/development.md"], re.S)
    exec(source, module := {})
    monkeypatch.setitem(site.AT, "tricks", module["PAGE"])
    tab = visit("/tricks").submit("jump", jump="5").tap("Raise")
    assert tab.address == {"level": "6"} and tab.texts(".lead") == ["It takes 12 tricks."]
    assert tab.submit("jump", jump="8").problems == ["8 is not from 1 to 7."]
