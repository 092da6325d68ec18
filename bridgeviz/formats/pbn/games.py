"""The syntax of Portable Bridge Notation: text cut into games, each a set of tags."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

UNKNOWN = ("", "?")

# Other tags are dropped at once, and the players' names with them.
_KEPT = {"board", "dealer", "vulnerable", "deal", "contract", "declarer", "room", "table"}
_SECTIONS = {"auction", "play"}
_OPENING = {"board", "dealer", "deal"}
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


@dataclass
class Game:
    tags: dict[str, str] = field(default_factory=dict)  # names in lower case
    auction: list[str] = field(default_factory=list)  # the text after the Auction tag
    play: list[str] = field(default_factory=list)  # and after the Play tag
    ignored: set[str] = field(default_factory=set)  # tags given twice, where that matters
    open_comment: bool = False  # in the auction

    @property
    def is_board(self) -> bool:
        tags = self.tags
        return bool(self.auction) or not (
            tags.get("deal", "") in UNKNOWN and tags.get("auction", "") in UNKNOWN
        )


def games(text: str) -> Iterator[Game]:
    """Each game, with "#" (as before) and "##" (from here on) tag values filled in."""
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    for game in _as_written(_single_spaced(text)):
        for name, value in game.tags.items():
            if value.startswith("#"):
                game.tags[name] = value.lstrip("#") or latest.get(name, "")
            if value.startswith("##"):
                standing[name] = game.tags[name]
            else:
                standing.pop(name, None)
        latest |= game.tags
        game.tags = standing | game.tags
        yield game


def _single_spaced(text: str) -> str:
    """A paste may put an empty line after every line, where one should only end a game."""
    if re.search(r'"\][ \t]*+\n[ \t]*+\S', text):
        return text
    return re.sub(r"\n[ \t]*+\n", "\n", text)


def _as_written(text: str) -> Iterator[Game]:
    game, opener = Game(), ""
    section: list[str] | None = None
    before_calls: set[str] = set()  # the opening tags that this file puts before an auction
    for token in _TOKEN.finditer(text):
        if token["words"] and section is not None:
            section.append(token["words"])
        elif token["unclosed"] is not None and section is game.auction:
            game.open_comment = True
        elif token["gap"] and opener:
            yield game
            game, opener, section = Game(), "", None
        elif name := (token["name"] or "").lower():
            value = (token["value"] or token["damaged"] or "")[:_LONGEST_VALUE].strip('"] \t')
            # Pasted games and joined files lose their empty lines. An opening tag shows where.
            again = name == opener or (name == "board" and name in game.tags)
            if game.is_board and (again or (game.auction and name in before_calls)):
                yield game
                game, opener, section = Game(), "", None
            opener = opener or name
            if name == "auction":
                before_calls |= _OPENING & game.tags.keys()
            repeated = name in game.tags
            if repeated and (name in _SECTIONS or (name == "deal" and value != game.tags[name])):
                game.ignored.add(name.title())
            if name in _SECTIONS and not repeated:
                section = game.auction if name == "auction" else game.play
            elif name != "note":  # some programs put notes in among the calls
                section = None
            if name in _KEPT or name in _SECTIONS:
                game.tags.setdefault(name, value)
    yield game
