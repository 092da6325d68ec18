"""The tables of typed auctions and of notation."""

import csv
import re
from pathlib import Path

import pytest

from bridgeviz.errors import BridgeError
from bridgeviz.formats.reader import read_boards
from bridgeviz.formats.typed.notation import LANGUAGES, example


def table(name):
    lines = (Path(__file__).parent / "data" / name).read_text("utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def spellings(cell):
    """Without the remarks in brackets, and the "?" that marks one as unconfirmed."""
    return [word.strip(" ?") for word in re.sub(r"\(.*?\)", "", cell).split(",")]


@pytest.mark.parametrize("row", table("typed.tsv"), ids=lambda row: row["text"][:30])
def test_typed(row):
    text = row["text"].replace("\\n", "\n")
    if row["expected"].startswith("error"):
        with pytest.raises(BridgeError) as raised:
            read_boards(text, language=row["language"])
        cause = re.search(r"call \d|\d[A-Z]", row["expected"])[0]
        assert cause.lower() in str(raised.value).lower()
        return
    is_table = "\n" in text and text[0].isalpha()
    [board] = read_boards(
        text, language=row["language"], dealer=None if is_table else row["dealer"]
    )
    assert (" ".join(board.calls), board.dealer) == (row["expected"], row["dealer"])
    assert board.warning is None
    if "reading" in row["note"]:
        assert board.reading != board.other.reading
        assert board.calls != board.other.calls
        assert board.dealer == board.other.dealer


@pytest.mark.parametrize("row", table("notation.tsv"), ids=lambda row: row["language"])
def test_every_spelling(row):
    def read(text):
        return read_boards(text, language=row["language"])[0]

    strains = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S", "notrump": "NT"}
    for column, strain in strains.items():
        for word in spellings(row[column]):
            for text in (f"2{word}", f"2 {word.upper()}", f"2{word.lower()}"):
                assert read(text).calls == (f"2{strain}",)
    for word in set(spellings(row["pass"])) - {"-"}:
        assert read(f"1♣ X {word}").calls[:3] == ("1C", "X", "P")
    for double in spellings(row["double"]):
        for redouble in spellings(row["redouble"]):
            assert read(f"1♣ {double} {redouble}").calls == ("1C", "X", "XX")
    for column in ("north", "east", "south", "west"):
        for word in spellings(row[column]):
            assert read(f"{word}: 1♣").dealer == column[0].upper()


def test_the_languages_are_those_of_the_table():
    assert list(LANGUAGES) == [row["language"] for row in table("notation.tsv")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_is_one_auction_in_every_language(language):
    [board] = read_boards(example(language), language=language)
    assert " ".join(board.calls) == "1H P 1S X 2C P 2NT P P P"
