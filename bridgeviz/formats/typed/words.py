"""One line of typed text, cut into calls, seats and whatever else stands in it."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from bridgeviz.bidding.calls import DOUBLE, PASS, REDOUBLE, RUNG
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.formats.typed.notation import LANGUAGES, notation


class Kind(Enum):
    CALL = auto()
    SEAT = auto()
    DASH = auto()  # a separator; in a table, an empty cell or a pass
    TURN = auto()  # the "?" of a bidding problem
    NOTE = auto()  # brackets that hold anything but one call
    UNKNOWN = auto()


class Word(NamedTuple):
    kind: Kind
    text: str  # a call or a seat in its standard spelling; anything else as typed
    start: int
    end: int
    bracketed: bool = False
    typed: str = ""  # a call as it was written
    opening: str | None = None  # the call that a note begins with


class Line(NamedTuple):
    number: int
    text: str
    words: list[Word]

    def only(self, *kinds: Kind) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]


_LETTER = r"[\w♣♦♥♠]"
_BRACKETS = r"\((?:[^()]++|\([^()]*+\))*\)|\[[^\[\]]*+\]"
_QUOTES = r'"[^"]*+"'
_SUIT_IN_WORDS = re.compile(r"[0-9] ?[A-Za-z]{4}")
_LONGEST_AUCTION = 319


@cache
def _scanner(language: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<brackets>{_BRACKETS})"
        rf"|\{{[^{{}}]*+\}}|{_QUOTES}|=[0-9]+=|(?i:alert(?:ed)?|then|and|bids|opens)\b"
        # A digit straight after a glyph is a footnote's, once raised.
        rf"|(?P<calls>(?>(?:{notation(language).pattern.pattern}){{1,{_LONGEST_AUCTION}}}))"
        rf"(?:(?<=[♣♦♥♠])[0-9])?(?!{_LETTER})[!?*†]*"
        rf"|(?P<word>(?:[0-9] (?=[A-Za-z♣♦♥♠]))?{_LETTER}+)"
        r"|(?P<stars>(?<![)\]*])\*+)|(?P<dash>-+)|(?P<turn>\?+)"
    )


def words(line: str, language: str) -> Iterator[Word]:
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
    elif text := token["word"]:
        seat = spelling.seats.get(text.lower())
        yield Word(Kind.SEAT if seat else Kind.UNKNOWN, seat or text, *token.span())
    elif text := token["stars"]:
        double = {"*": DOUBLE, "**": REDOUBLE}.get(text)
        yield Word(Kind.CALL if double else Kind.UNKNOWN, double or text, *token.span(), typed=text)
    elif token["dash"] or token["turn"]:
        yield Word(Kind.DASH if token["dash"] else Kind.TURN, token[0], *token.span())


def _may_run_together(calls: list[str]) -> bool:
    """Yes to "ppp", "4SX" and "1NP3NPPP"; no to "Dr", and to "1Sp", which may be one call."""
    if len(calls) == 1 or set(calls) == {PASS}:
        return True
    return any(call in RUNG for call in calls) and calls[1:] != [PASS]


def _bracketed(token: re.Match[str], language: str, suits_in_words: bool) -> Word:
    """A call by itself is an opponent's; anything else in brackets is a note."""
    text = token[0][1:-1].strip()
    note = Word(Kind.NOTE, text, *token.span())
    if (_SUIT_IN_WORDS.search(text) and not suits_in_words) or text in ("*", "**"):
        return note
    parts = _scanner(language).finditer(text)
    inside = list(islice((word for part in parts for word in _unbracketed(part, language)), 2))
    if not inside:
        return note
    first = inside[0]._replace(start=token.start(), end=token.end())
    if first.kind is Kind.CALL:
        if len(inside) == 1:
            return first._replace(bracketed=True)
        return note._replace(opening=first.text, typed=first.typed)
    is_slip = len(inside) == 1 and first.kind is Kind.UNKNOWN and looks_like_bid(first.text)
    return first if is_slip else note


def looks_like_call(text: str, language: str) -> bool:
    """Whether a note is a call with a letter too many, or with its letters out of order."""
    if re.fullmatch(r"(?i)[0-9] ?[SHDCNT♠♥♦♣]{1,3}|[SHDCNT♠♥♦♣]{1,2} ?[0-9]", text):
        return True
    spellings = (spelling for spelling in notation(language).calls if len(spelling) > 2)
    return any(set(text.lower()) == set(spelling) for spelling in spellings)


@lru_cache(maxsize=256)
def languages_with(text: str) -> list[str]:
    """The languages in which this is a call or a seat."""
    return [
        name
        for code, name in LANGUAGES.items()
        if notation(code).pattern.fullmatch(text) or text.lower() in notation(code).seats
    ]


def looks_like_bid(text: str) -> bool:
    """Whether an unknown word is a slip for a bid, or a foreign one: neither is passed over."""
    # 4M and 5m are shorthand for a major and a minor.
    slip = re.fullmatch(r"(?i)[0-9]{1,2} ?(?:[A-LN-Z♣♦♥♠]|NT)", text)
    return bool(slip or (text[0].isdigit() and languages_with(text)))


def not_a_call(text: str, language: str) -> BridgeError:
    if language == "pl" and re.fullmatch("[1-7] ?[Kk]", text):
        return BridgeError(f"{quoted(text)} is ambiguous in Polish: write karo or kier.")
    if (rest := text.lstrip("0123456789")) != text and _is_strain(rest, language):
        return BridgeError(f"{quoted(text)} is not a bid: levels run from 1 to 7.")
    fault = f"{quoted(text)} is not a call in {LANGUAGES[language]}"
    if others := languages_with(text):
        choice = " or ".join(", ".join(others).rsplit(", ", 1))
        return BridgeError(f"{fault}. For {choice}, change the language setting.")
    return BridgeError(f"{fault}. Write calls such as 1♠, Pass and X, with any notes in brackets.")


def _is_strain(text: str, language: str) -> bool:
    return bool(notation(language).pattern.fullmatch(f"1{text}"))
