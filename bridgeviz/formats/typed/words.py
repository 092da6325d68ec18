"""Typed text cut into lines, and those into calls, seats and whatever else stands in them."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import islice
from typing import NamedTuple

from bridgeviz.bidding.calls import DOUBLE, PASS, REDOUBLE, RUNG
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.formats.typed.notation import LANGUAGES, blank, notation


class Kind(Enum):
    CALL = auto()
    SEAT = auto()
    DASH = auto()  # a separator; in a table, an empty cell or a pass
    TURN = auto()  # the "?" of a bidding problem
    NOTE = auto()  # braces, quotes, or brackets that hold anything but one call
    UNKNOWN = auto()


class Word(NamedTuple):
    kind: Kind
    text: str  # a call or a seat in its standard spelling; anything else as typed
    start: int
    end: int
    bracketed: bool = False
    typed: str = ""  # a call, a seat or a note as it was written
    opening: str | None = None  # the call that a note begins with


class Line(NamedTuple):
    number: int
    text: str
    words: list[Word]

    def only(self, *kinds: Kind) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]

    @property
    def unknown(self) -> list[str]:
        return [word.text for word in self.only(Kind.UNKNOWN)]

    @property
    def has_bid(self) -> bool:
        return any(word.text in RUNG for word in self.only(Kind.CALL))


_LETTER = r"[\w♣♦♥♠]"
_BRACKETS = r"\((?:[^()]++|\([^()]*+\))*\)|\[[^\[\]]*+\]"
_QUOTES = r'"[^"]*+"'
_SUIT_IN_WORDS = re.compile(r"[0-9] ?[A-Za-z]{4}")
_RULED = re.compile(r"\s*+(?:[-=_]{3,}+|\*{3,}+)\s*+")
_ROUND = re.compile(r"^ *[0-9]{1,2}[.):] ")
_LONGEST_AUCTION = 319


@cache
def _scanner(language: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<brackets>{_BRACKETS})|(?P<note>\{{[^{{}}]*+\}}|{_QUOTES})"
        rf"|(?P<unmatched>[(\[{{] ?!?{_LETTER}++|(?<!{_LETTER}){_LETTER}++[)\]}}])"
        r"|=[0-9]+=|(?i:alert(?:ed)?|then|and|bids|opens)\b"
        # A digit straight after a glyph is a footnote's, once raised.
        rf"|(?P<calls>(?>(?:{notation(language).pattern.pattern}){{1,{_LONGEST_AUCTION}}}))"
        rf"(?:(?<=[♣♦♥♠])[0-9])?(?!{_LETTER})[!?*†]*"
        rf"|(?P<word>(?:[0-9] (?=[A-Za-z♣♦♥♠]))?{_LETTER}+)"
        r"|(?P<stars>(?<![)\]*])\*+)|(?P<dash>-+)|(?P<turn>\?+)"
    )


def lines_of(text: str, language: str) -> Iterator[Line]:
    """The lines that have words in them, numbered from 1."""
    for number, row in enumerate(text.split("\n"), 1):
        if not _RULED.fullmatch(row) and (found := [*_words(_ROUND.sub(blank, row), language)]):
            yield Line(number, row, found)


def _words(line: str, language: str) -> Iterator[Word]:
    # Quotes hold an explanation, unless they hold everything, as in a row of CSV.
    if not re.search(_LETTER, re.sub(_QUOTES, "", line)):
        line = line.replace('"', " ")
    # Among bids in letters or glyphs, "(4 spades)" describes a hand: it is nobody's call.
    suits_in_words = bool(_SUIT_IN_WORDS.search(re.sub(_BRACKETS, "", line)))
    for token in _scanner(language).finditer(line):
        if token["brackets"]:
            yield _bracketed(token, language, suits_in_words)
        else:
            yield from _unbracketed(token, language)


def _unbracketed(token: re.Match[str], language: str) -> Iterator[Word]:
    spelling = notation(language)
    if text := token["calls"]:
        found = list(spelling.pattern.finditer(text))
        calls = [spelling.call(call) for call in found]
        if _may_run_together(calls):
            for call, typed in zip(calls, found, strict=True):
                yield Word(Kind.CALL, call, *token.span(), typed=typed[0])
        else:
            yield Word(Kind.UNKNOWN, text, *token.span())
    elif text := token["note"]:
        yield Word(Kind.NOTE, text[1:-1].strip(), *token.span(), typed=text)
    elif text := token["word"] or token["unmatched"]:
        seat = spelling.seats.get(text.lower())
        yield Word(Kind.SEAT if seat else Kind.UNKNOWN, seat or text, *token.span(), typed=text)
    elif text := token["stars"]:
        double = {"*": DOUBLE, "**": REDOUBLE}.get(text)
        yield Word(Kind.CALL if double else Kind.UNKNOWN, double or text, *token.span(), typed=text)
    elif token["dash"] or token["turn"]:
        yield Word(Kind.DASH if token["dash"] else Kind.TURN, token[0], *token.span())


def _may_run_together(calls: list[str]) -> bool:
    """Whether these calls can be one word, as "4SX" and "1NP3NPPP" can. "Dr" and "1Sp" cannot."""
    if len(calls) == 1 or set(calls) == {PASS}:
        return True
    return any(call in RUNG for call in calls) and calls[1:] != [PASS]


def _bracketed(token: re.Match[str], language: str, suits_in_words: bool) -> Word:
    """What brackets hold: an opponent's call if it is by itself, and otherwise a note."""
    text = token[0][1:-1].strip()
    note = Word(Kind.NOTE, text, *token.span(), typed=token[0])
    if (_SUIT_IN_WORDS.search(text) and not suits_in_words) or text in ("*", "**"):
        return note
    parts = _scanner(language).finditer(text)
    inside = list(islice((word for part in parts for word in _unbracketed(part, language)), 2))
    if not inside or inside[0].kind is not Kind.CALL:
        return note
    if len(inside) > 1:
        return note._replace(opening=inside[0].text)
    return inside[0]._replace(start=token.start(), end=token.end(), bracketed=True)


def languages_with(text: str) -> list[str]:
    """The languages in which this is a call or a seat."""
    return [name for code, name in LANGUAGES.items() if notation(code).knows(text)]


def not_a_call(text: str, language: str) -> BridgeError:
    if text.strip("()[]{}") != text:
        return BridgeError(f"The bracket in {quoted(text)} is never opened or never closed.")
    usual = "Write calls such as 1♠, Pass and X, with any notes in brackets."
    fault = f"{quoted(text)} is not a call in {LANGUAGES[language]}."
    return BridgeError(f"{fault} {advice(text, language) or usual}")


def advice(text: str, language: str) -> str | None:
    """How to mend a word that is no call, where that can be told."""
    if language == "pl" and re.fullmatch("[1-7] ?[Kk]", text):
        return "It is ambiguous: write karo or kier."
    strain = text.lstrip("0123456789")
    if strain != text and notation(language).pattern.fullmatch(f"1{strain}"):
        return "A bid's levels run from 1 to 7."
    if len(text) > 1 and (others := languages_with(text)):
        return f"For {' or '.join(', '.join(others).rsplit(', ', 1))}, change the language setting."
    return None
