"""Whole files against their expected readings, which are model-labelled."""

import json
import os
from pathlib import Path

import pytest

from bridgeviz.formats.pbn_writer import write_pbn
from bridgeviz.formats.reader import read_boards

CASES = Path(__file__).parent / "data" / "cases"
# Other people's files: tested where they lie, never copied into the project.
PUBLIC = Path(__file__).resolve().parents[3] / "shared" / "inputs" / "public"

SAVED = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "latin-1": lambda text: f"Café\n{text}".encode("latin-1", "replace"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "cr cr lf": lambda text: text.replace("\n", "\r\r\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "in a letter": lambda text: f'Here are the "boards":\n\n{text}\n\nSee you on Tuesday\n',
    "in a reply": lambda text: "".join(f"> {line}\n" for line in text.split("\n")),
}


def expected(folder):
    listing = folder / "expected.json"
    return json.loads(listing.read_text("utf-8")) if listing.exists() else {}


def samples():
    return [
        pytest.param(folder / name, boards, id=name)
        for folder in (CASES, PUBLIC)
        for name, boards in expected(folder).items()
    ]


def comparable(boards):
    """Only the presence of a warning or an error is compared, not its words."""
    return [board | {key: key in board for key in ("warning", "error")} for board in boards]


def read(source):
    return comparable(board.as_json() for board in read_boards(source))


def test_the_public_files_are_there():
    if not expected(PUBLIC) and not os.environ.get("CI"):
        pytest.skip("the public sample files are not in ../shared/inputs/public")
    assert expected(PUBLIC), "CI must test the public sample files in ../shared/inputs/public"


@pytest.mark.parametrize(("path", "boards"), samples())
def test_reads_as_expected(path, boards):
    assert read(path.read_bytes()) == comparable(boards)


@pytest.mark.parametrize(("path", "boards"), samples())
def test_reads_the_same_however_it_was_saved(path, boards):
    data = path.read_bytes()
    text = data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8", "replace")
    for way, save in SAVED.items():
        source = save(text.replace("\r\n", "\n"))
        if path.name == "bracketed-overcall.txt" and way == "in a letter":
            assert read_boards(source)[0].warning  # a line after an unfinished auction
        else:
            assert read(source) == comparable(boards), way


@pytest.mark.parametrize(("path", "boards"), samples())
def test_a_download_reads_back_and_names_nobody(path, boards):
    first = read_boards(path.read_bytes())
    written = write_pbn(first)
    assert "Player" not in written + repr(first)
    assert [(b.board, b.dealer, b.deal, b.calls, b.table) for b in read_boards(written)] == [
        (b.board, b.dealer, b.deal, b.calls, b.table) for b in first
    ]
