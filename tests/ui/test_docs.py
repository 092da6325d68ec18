import re
from pathlib import Path

import pytest

from bridgeviz.ui.kit import params
from bridgeviz.ui.pages.talk.steps import STEPS

ROOT = Path(__file__).parents[2]
TALK = (ROOT / "docs/talk.md").read_text("utf-8")


@pytest.mark.parametrize(("answer", "link"), re.findall(r"\[([^]]*)\]\(http://[^/]*(.*?)\)", TALK))
def test_a_question_from_the_floor_links_to_its_answer(visit, answer, link):
    assert answer in visit(link).text


def test_the_speakers_notes_have_every_press():
    notes = re.findall(r"^\| \d+\. .*", TALK, re.M)
    assert [note.count("▸") for note in notes] == [step.presses for step in STEPS]


def test_every_parameter_is_documented():
    documented = re.findall(r"`([a-z-]+)`", (ROOT / "docs/addresses.md").read_text("utf-8"))
    assert set(params.ALL) <= set(documented)
