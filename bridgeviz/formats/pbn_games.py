"""The syntax of Portable Bridge Notation: text cut into games, each a set of tags."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

UNKNOWN = ("", "?")

# Every branch consumes what it scans, or stops at the next brace or quote: so time is linear.
_TOKEN = re.compile(
    r"""
      (?P<gap> \n [ \t]*+ (?=\n) )
    | \[ \s*+ (?P<name> \w++ ) \s*+ "
      (?: (?P<value> (?: [^"\\\n]++ | \\. ){0,255} ) " \s*+ \] | (?P<damaged> .* ) )
    | ^ [ \t]*+ % .* | ; .* | \{ [^{}]*+ \}
      # A comment that holds a brace, or is never closed, stops short of the next line of tags.
    | \{ [^}]*? (?: \} | (?P<unclosed> (?= (?: \n [ \t]*+ ){1,2} \[ \w++ [ ]*+ " | \Z ) ) )
    | (?P<word> " [^"\n\[]*+ " | [^\s\[{;"]++ )
    """,
    re.VERBOSE | re.MULTILINE,
)


@dataclass
class Game:
    tags: dict[str, str] = field(default_factory=dict)  # names in lower case
    auction: list[str] = field(default_factory=list)  # the words after the Auction tag
    ignored: set[str] = field(default_factory=set)  # tags given twice, where that matters
    open_comment: bool = False  # in the auction

    @property
    def is_board(self) -> bool:
        return bool(self.auction) or any(
            self.tags.get(name, "") not in UNKNOWN for name in ("deal", "auction")
        )


def games(text: str) -> Iterator[Game]:
    """Each game, with "#" (as before) and "##" (from here on) tag values filled in."""
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    for game in _as_written(text):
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


# Other tags are dropped at once, and the players' names with them.
_KEPT = {"board", "dealer", "deal", "auction", "contract", "declarer", "room", "table"}
_LONGEST_VALUE = 255  # the standard's limit, which also keeps an inherited value cheap


def _as_written(text: str) -> Iterator[Game]:
    game, opener, in_auction = Game(), "", False
    for token in _TOKEN.finditer(text):
        if token["word"] and in_auction:
            game.auction.append(token["word"])
        elif token["unclosed"] is not None and in_auction:
            game.open_comment = True
        elif token["gap"] and opener:
            yield game
            game, opener, in_auction = Game(), "", False
        elif name := (token["name"] or "").lower():
            value = (token["value"] or token["damaged"] or "")[:_LONGEST_VALUE].strip('"] \t')
            # Pasted games lose their empty lines; the opening tag coming round again shows it.
            if game.is_board and (name == opener or (name == "board" and name in game.tags)):
                yield game
                game, opener = Game(), ""
            opener = opener or name
            repeated = name in game.tags
            if repeated and (name == "auction" or (name == "deal" and value != game.tags[name])):
                game.ignored.add(name.title())
            # Notes belong after the last call, but some programs put them in among the calls.
            in_auction = (name == "auction" and not repeated) or (in_auction and name == "note")
            if name in _KEPT:
                game.tags.setdefault(name, value)
    yield game
