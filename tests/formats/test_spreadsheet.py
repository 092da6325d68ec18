"""CSV that a spreadsheet opens without changing a value."""

import csv
import io
import shutil
import subprocess
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from bridgeviz.formats.spreadsheet import write_csv

BIG = (4 * 22**35 - 1) // 3
MARKED = [
    *(BIG, -BIG, str(BIG), f"{BIG:,}", 10**15, "007", "1e5", "50%", "TRUE"),
    *("4-3-3-3", "3-2", "12/17", Fraction(78, 115), "12:5", "1 Mar", "1 P"),
    *("=1+1", " =1+1", "+1", "-1+2", "@SUM(1)", "\t1"),
]
PLAIN = ["1♠ Pass 2♥", "1NT", "3NTX", "P P P P", "1.29 × 10⁴⁷", 'a;=1, "b"', "E"]
NUMBERS = [0, -3, 136_852_887_600, 10**15 - 1, 0.25, 1e-20]


def cells(rows):
    text = write_csv(rows).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), quoting=csv.QUOTE_NONNUMERIC))


@pytest.mark.parametrize("value", MARKED)
def test_what_a_spreadsheet_would_change_is_marked_as_text(value):
    assert cells([{"a": value}])[1] == [f"'{value}"]


@pytest.mark.parametrize("value", PLAIN + NUMBERS)
def test_the_rest_is_left_alone(value):
    assert cells([{"a": value}])[1] == [value]


def test_headings_and_gaps():
    assert cells([{"=a": "12"}, {"b": None}]) == [["'=a", "b"], [12, ""], ["", ""]]
    assert write_csv([]) == b"\xef\xbb\xbf"


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_in_libreoffice(tmp_path):
    texts = MARKED + PLAIN
    (tmp_path / "t.csv").write_bytes(write_csv([{"a": value} for value in texts + NUMBERS]))
    # Comma, quote, UTF-8, from line 1, US English; quoted cells not kept as text, dates detected.
    options = "--infilter=CSV:44,34,76,1,,1033,false,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", options, "--convert-to", "fods", "t.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    _, *sheet = ElementTree.parse(tmp_path / "t.fods").findall(".//{*}table-cell")
    found = [{name.partition("}")[2]: value for name, value in c.items()} for c in sheet]
    assert [cell["value-type"] for cell in found] == ["string"] * len(texts) + ["float"] * len(
        NUMBERS
    )
    assert not any("formula" in cell for cell in found)
    assert str(BIG) in "".join(sheet[0].itertext())
    assert PLAIN[0] in "".join(sheet[len(MARKED)].itertext())
