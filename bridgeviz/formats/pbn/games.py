"""The syntax of Portable Bridge Notation: text cut into games, each a set of tags."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

UNKNOWN = ("", "?")
OPEN_COMMENT = "{"  # stands in an auction for a comment that is never closed
# Notes (some robots write only half of one), numbered annotations and suffixes.
ANNOTATION = re.compile(r"= ?[0-9]++ ?=|=[0-9]*+(?![A-Za-z])|\b[0-9]++=|\$[0-9]+|[!?}]")

_SECTIONS = {"auction", "play"}
_OPENING = {"board", "dealer", "deal"}
_PLACE = {"board", "room", "table"}
# Other tags are dropped at once, and the players' names with them.
_KEPT = _SECTIONS | _OPENING | _PLACE | {"vulnerable", "contract", "declarer", "result"}
_LONGEST_VALUE = 255  # the standard's limit, which also keeps an inherited value cheap

# Every branch consumes what it scans, or stops at the next brace or quote: so time is linear.
_TOKEN = re.compile(
    r"""
      (?P<gap> \n [ \t]*+ (?= \n (?! \[Play\b ) ) | % [ ]?+ PBN \b .* )
    | \[ \s*+ (?P<name> \w++ ) \s*+ "
      (?: (?P<value> (?: [^"\\\n]++ | \\. ){0,255}+ | [^"\[]{0,255}+ ) " \s*+ \]  # even if wrapped
        | (?P<damaged> .* ) )
    | ^ [ \t]*+ % .* | ; .* | \{ [^{}]*+ \}
      # A comment that holds a brace, or is never closed, stops short of the next line of tags.
    | \{ [^}]*? (?: \} | (?P<unclosed> (?= (?: \n [ \t]*+ ){1,2} \[ \w++ [ ]*+ " | \Z ) ) )
    | (?P<words> " [^"\n\[]*+ " | [^\s\[{;"] [^\n\[{;"%]*+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_GAME_LINE = r"(?=.*?\[Deal )(?=.*?\][ \t]*+\[)"  # a whole game on one line


@dataclass
class Game:
    tags: dict[str, str] = field(default_factory=dict)
    sections: dict[str, str] = field(default_factory=dict)  # the auction and the play, unless empty
    ignored: set[str] = field(default_factory=set)  # tags given twice, where that matters

    def gives(self, name: str) -> bool:
        return self.tags.get(name, "") not in UNKNOWN

    @property
    def is_board(self) -> bool:
        return "auction" in self.sections or self.gives("deal") or self.gives("auction")

    def add(self, name: str, value: str, section: str) -> None:
        """Takes a tag, unless an earlier one of its name has said something."""
        if name in _SECTIONS and section:
            if name not in self.sections or not self.sections[name].strip("-*+ "):
                self.tags[name], self.sections[name] = value, section
            elif section.strip("-*+ "):
                self.ignored.add(name)
        elif name in _KEPT and not self.gives(name):
            self.tags[name] = value
        elif name == "deal" and value not in (*UNKNOWN, self.tags[name]):
            self.ignored.add(name)


def games(text: str) -> Iterator[Game]:
    """Each game, with "#" (as before) and "##" (from here on) tag values filled in."""
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    for game in _as_written(_spaced(text)):
        for name, value in game.tags.items():
            if value.startswith("#"):
                game.tags[name] = value.lstrip("#") or latest.get(name, "")
            if value.startswith("##") or name in standing:
                standing[name] = game.tags[name]
        latest |= game.tags
        game.tags = standing | game.tags
        yield game


def _spaced(text: str) -> str:
    """The text with empty lines only between games. A paste may put one after every line."""
    if text.count("[Deal ") > 1 and re.search(f"(?m)^{_GAME_LINE}", text):
        return re.sub(rf"(?m)^{_GAME_LINE}.*+\n(?={_GAME_LINE})", "\\g<0>\n", text)
    if re.search(r'"\][ \t]*+\n[ \t]*+\S', text):
        return text
    return re.sub(r"\n[ \t]*+\n", "\n", text)


def _as_written(text: str) -> Iterator[Game]:
    """Each game. A repeated tag opens a new one only if another deal, table or section follows."""
    game = Game()
    for part, after_gap in _parts(text):
        places = _PLACE & part.tags.keys() & game.tags.keys()
        moved = any(part.tags[name] != game.tags[name] for name in places)
        if after_gap or moved or part.gives("deal") or part.sections.keys() & game.sections.keys():
            yield game
            game = part
        else:
            game.ignored |= part.ignored
            for name, value in part.tags.items():
                game.add(name, value, part.sections.get(name, ""))
    yield game


def _parts(text: str) -> Iterator[tuple[Game, bool]]:
    """Runs of tags that may each be a game, and whether an empty line stands before each.

    Pasted games and joined files lose their empty lines. An opening tag shows where they were.
    """
    part, opener, after_gap = Game(), "", True
    before_calls: set[str] = set()  # the opening tags that this file puts before an auction
    for name, value, section in _tags(text):
        again = name == opener or (name == "board" and name in part.tags)
        late = name in before_calls and "auction" in part.sections
        if (opener and not name) or (part.is_board and (again or late)):
            yield part, after_gap
            part, opener, after_gap = Game(), "", not name
        opener = opener or name
        if name == "auction":
            before_calls |= _OPENING & part.tags.keys()
        part.add(name, value, section)
    yield part, after_gap


def _tags(text: str) -> Iterator[tuple[str, str, str]]:
    """Each tag's name in lower case, its value and its section. An empty line has no name."""
    name, value, section = "", "", list[str]()
    for token in _TOKEN.finditer(text):
        found = (token["name"] or "").lower()
        if token["words"] and name in _SECTIONS:
            section.append(token["words"])
        elif token["unclosed"] is not None and name == "auction":
            section.append(OPEN_COMMENT)
        elif token["gap"] or found not in ("", "note"):  # some programs put notes among the calls
            yield name, value, " ".join(section)
            name, section = found, []
            value = (token["value"] or token["damaged"] or "")[:_LONGEST_VALUE].strip('"] \t')
    yield name, value, " ".join(section)
