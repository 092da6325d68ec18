"""`bridgeviz talk --save`, and the flags that it shares with the live talk."""

import errno
import json
import re
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridgeviz import Deal
from bridgeviz.cli import main
from bridgeviz.commands import serve
from bridgeviz.ui.host import settings
from bridgeviz.ui.kit import static
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.talk import club

ENDING = "N:AK... .AK.. ..AK. ...AK"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(settings.URL, "")
    return tmp_path


def saved():
    return LexborHTMLParser(Path("t.html").read_bytes())


@pytest.mark.parametrize("cut", ["full", "short", "story"])
def test_the_file_is_small_whole_and_leads_nowhere(cut):
    assert main(["talk", "--save", "t.html", "--cut", cut]) == 0
    file = saved()
    assert Path("t.html").stat().st_size < 600_000
    assert [each.attrs["href"] for each in file.css("[src], [href]:not(.credit a)")] == ["data:,"]
    assert not re.search(r"url\(|@import", file.css_first("style").text())
    assert file.css_first("title").text().startswith("Are there more ways")
    assert file.css("[property='og:description']")
    text = file.css_first("main").text()
    assert not re.search("[♠♥♦♣](?!\ufe0e)", text)  # or a phone would draw an emoji
    for script in file.css("script"):
        assert script.attrs["type"] == "module" and not re.search(r"^import\b", script.text(), re.M)
        assert script.text() in {static.text(path) for path in static.scripts()}


def test_the_clubs_deal_is_counted_and_the_code_leads_to_the_story(capsys):
    flags = [
        "--deal",
        ENDING,
        "--trump",
        "NT",
        "--leader",
        "N",
        "--url",
        "https://a.example/b/talk",
    ]
    assert main(["talk", "--save", "t.html", "--json", *flags]) == 0
    size = str(Path("t.html").stat().st_size)
    assert json.loads(capsys.readouterr().out) == {"file": "t.html", "bytes": size, "count": "16"}
    assert saved().css_first("[data-step='10'] .number").text() == "16"
    home, _, story = saved().css_first(".to-story").attrs["href"].rpartition("/")
    assert home == "https://a.example/b"
    assert club.start_at(Address.parse(story)) == (Deal.parse(ENDING), "NT", "N")
    assert not any("/talk/" in link.attrs["href"] for link in saved().css("a"))


def test_the_clubs_text_stays_text():
    assert main(["talk", "--save", "t.html", "--url", 'https://a.example/"><img>']) == 0
    assert not saved().css("img:not(.qr)")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--save", "t.html", "--deal", "N:A... A... K... Q..."], "♠A"),
        (["--save", "t.html", "--cut", "long"], "long"),
        (["--save", "t.html", "--trump", "Z"], "Z"),
        (["--save", "t.html", "--url", "club"], "club"),
        (["--save", "t.html", "--trump", "S", "--memory", "1"], "MB"),
        (["--save", "nowhere/t.html"], "no folder “nowhere”"),
        (["--save", "."], "is a folder"),
        (["--save", "boards.pbn"], ".html"),
        (["--save", "t" * 300 + ".html"], "Cannot write"),
        (["--json"], "--save"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_no_file(flags, cause, folder, capsys):
    assert main(["talk", *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line and list(folder.iterdir()) == []


def test_a_full_disk_leaves_the_old_file_as_it_was(folder, monkeypatch, capsys):
    def fill(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("t.html").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", fill)
    assert main(["talk", "--save", "t.html"]) == 2
    assert "No space" in capsys.readouterr().err
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("flags", "page"),
    [(["--cut", "short", "--trump", "S"], "talk?trump=S&cut=short"), (["--cut", "story"], "story")],
)
def test_without_save_the_same_flags_open_the_app(flags, page, monkeypatch):
    opened = []
    monkeypatch.setattr(serve, "serve", lambda _, link: opened.append(link))
    assert main(["talk", *flags]) == 0 and opened == [page]
