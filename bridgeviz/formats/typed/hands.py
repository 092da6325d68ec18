"""Finding hands in typed text, each on one line or with a line to each suit."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from bridgeviz.formats.typed.notation import HONOURS, notation
from bridgeviz.seats import GLYPHS, SUITS

Span = tuple[int, int]

_END = r"(?![\w♠♥♦♣])"
_MOST_HANDS = 16  # enough to tell that there are too many
_BIG_NUMBER = re.compile(r"[0-9]{1,3}(?:[ ,.][0-9]{3}){3}")
_NEARLY_13 = range(11, 16)  # so that a hand with a card too few is still found, and reported


class Hand(NamedTuple):
    spans: list[Span]  # of its text: one, or one for each suit
    holdings: list[str]

    @property
    def size(self) -> int:
        return sum(map(len, self.holdings))


class _Patterns(NamedTuple):
    rank: re.Pattern[str]
    rows: list[re.Pattern[str]]  # "♠AK2 ♥Q3 ♦- ♣4" and "AK2.Q3..4"
    loose_rows: list[re.Pattern[str]]  # "♠AK2 ♥Q3 ♣4" and "AK2 Q3 - 4"
    cells: list[re.Pattern[str]]  # "♠ A K 2", for each suit
    bare_cell: re.Pattern[str]  # "A K 2"
    bare_line: re.Pattern[str]  # of those alone, perhaps after one glyph
    spoilt: re.Pattern[str]  # "J85Z": a word of ranks and marks but for one letter


@cache
def _patterns(language: str) -> _Patterns:
    rank = f"(?:10|[2-9AKQJTX{HONOURS[language]}])"
    held = rf"(-{{1,3}}+|void|none|(?:{rank}(?: ?{rank}){{0,12}})?)"
    marks = [rf"(?:{GLYPHS[suit]}|!?{suit}):?[ \t]{{0,3}}" for suit in SUITS]
    start = r"(?=[♠♥♦♣!SHDC])(?<![\w♠♥♦♣!.])(?<!\b[1-7] )"  # not the suit of a bid
    gap = r"[ \t,;/|]{0,20}"
    rows = [
        start + gap.join(mark + held for mark in marks) + _END,
        r"(?<![\w.])" + r"\.".join([rf"(-|{rank}{{0,13}}+)"] * 4) + _END,
    ]
    loose_rows = [
        start + "".join(f"(?:{mark}{held}{gap})?" for mark in marks) + rf"(?<=[\w-]){_END}",
        r"(?<![\w♠♥♦♣-])" + r"(?:[ \t,/]{1,12}+|-)".join([rf"(-|{rank}{{1,13}}+)"] * 4) + _END,
    ]
    cards = rf"(?:{rank}|[SHDC])*+"
    by_letter = rf"{cards}(\w){cards}|(?:{rank}++|(?<=[♠♥♦♣.])|(?<=[♠♥♦♣] ))([SHDC]){rank}*+"
    return _Patterns(
        re.compile(rank, re.IGNORECASE),
        [re.compile(row, re.IGNORECASE) for row in rows],
        [re.compile(row, re.IGNORECASE) for row in loose_rows],
        [re.compile(rf"(?<![\w♠♥♦♣!]){mark}{held}{_END}", re.IGNORECASE) for mark in marks],
        re.compile(rf"(?:[♠♥♦♣][ \t]*+)?(?=[\w-]){held}", re.IGNORECASE),
        re.compile(rf"[ \t]*+[♠♥♦♣]?(?:{rank}|[ \t,;|-])++", re.IGNORECASE),
        re.compile(rf"(?<!\w)(?:{by_letter})(?!\w)", re.IGNORECASE),
    )


def find_hands(text: str, language: str) -> tuple[list[Hand], str]:
    """The hands in reading order, and the text with them blanked."""
    hands: list[Hand] = []
    for find in (_in_rows, _in_list, _in_columns, _in_loose_rows, _in_loose_columns):
        if find is _in_loose_columns and len(hands) not in (2, 3):
            break
        for hand in find(text, language):
            if len(hands) == _MOST_HANDS:
                return sorted(hands), text
            if not _BIG_NUMBER.fullmatch(text, *hand.spans[0]):
                hands.append(hand)
                text = blanked(text, hand.spans)
    return sorted(hands), text


def bad_rank(text: str, language: str) -> tuple[str, str] | None:
    """A holding with a letter that is no rank, and the text with an x for that letter.

    It is told from other words by being part of a hand once that letter is an x.
    """
    spelling = notation(language)

    def is_other_word(word: re.Match[str]) -> bool:
        follows_suit = re.search(
            r"[♠♥♦♣] ?$|[A-Z]\.$", text[max(0, word.start() - 2) : word.start()]
        )
        has_meaning = word[0].lower() in spelling.seats or spelling.pattern.fullmatch(word[0])
        return bool(has_meaning or word[0].isdigit()) and not follows_suit

    spoilt = [*filterfalse(is_other_word, _patterns(language).spoilt.finditer(text))]
    letters = list(text)
    for word in spoilt:
        letters[word.start(word.lastindex or 0)] = "x"
    whole = {hand.spans[0][0] for hand in find_hands(text, language)[0] if hand.size == 13}
    hands = find_hands("".join(letters), language)[0]
    spans = [span for hand in hands if hand.spans[0][0] not in whole for span in hand.spans]
    for word in spoilt:
        start, end = word.span()
        if any(first <= start < last for first, last in spans):
            return word[0], "".join([text[:start], *letters[start:end], text[end:]])
    return None


def blanked(text: str, spans: list[Span]) -> str:
    """The text with spaces in these spans, so that a table's columns stay where they were."""
    for start, end in spans:
        text = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return text


def _in_rows(text: str, language: str) -> Iterator[Hand]:
    """Hands on one line, with a mark for each suit or dots between them."""
    for row in _patterns(language).rows:
        hands = (_row(found, language) for found in row.finditer(text) if found[0] != "...")
        yield from (hand for hand in hands if hand.size)


def _in_list(text: str, language: str) -> Iterator[Hand]:
    """Four lines such as "North: ♠AQ ♥2", as an ending is written."""
    row = _patterns(language).loose_rows[0]
    lines = re.finditer(r"(?m)^ *+[A-Za-z]{1,6}+:? ++([♠♥♦♣].*+)", text)
    rows = (
        row.fullmatch(text, line.start(1), line.start(1) + len(line[1].rstrip())) for line in lines
    )
    hands = [_row(found, language) for found in rows if found]
    if len(hands) == 4 and any(hand.size > len(hand.holdings[0]) for hand in hands):
        yield from hands


def _in_loose_rows(text: str, language: str) -> Iterator[Hand]:
    """Hands on one line that leave out a void or the marks. Only their length shows them."""
    for row in _patterns(language).loose_rows:
        hands = (_row(found, language) for found in row.finditer(text) if len(found[0]) > 11)
        yield from (hand for hand in hands if hand.size in _NEARLY_13)


def _in_loose_columns(text: str, language: str) -> Iterator[Hand]:
    """Hands with no marks and a card too few or too many, which complete a deal."""
    return _in_columns(text, language, bare_sizes=_NEARLY_13)


def _in_columns(text: str, language: str, bare_sizes: Sequence[int] = (13,)) -> Iterator[Hand]:
    """Hands with a line to each suit, alone or side by side."""
    patterns = _patterns(language)
    lines = [line.span() for line in re.finditer(r"(?m)^[ \t]*+\S.*", text)]
    bare = [
        _cells(patterns.bare_cell, text, line) if patterns.bare_line.fullmatch(text, *line) else []
        for line in lines
    ]
    top = 0
    while len(four := lines[top : top + 4]) == 4:
        hands = _side_by_side(bare[top : top + 4], language, bare_sizes)
        if not hands and patterns.rank.search(text, four[0][0], four[3][1]):
            marked = [
                _cells(cell, text, line) for cell, line in zip(patterns.cells, four, strict=True)
            ]
            hands = _side_by_side(marked, language, sizes=range(1, 53))
        yield from hands
        top += 4 if hands else 1


def _cells(cell: re.Pattern[str], text: str, line: Span) -> list[re.Match[str]]:
    return [held for held in cell.finditer(text, *line) if held[0]]


def _side_by_side(
    suits: list[list[re.Match[str]]], language: str, sizes: Sequence[int]
) -> list[Hand]:
    """The hands in four lines, if each line has as many holdings and every hand a fair size."""
    if len(set(map(len, suits))) > 1:
        return []
    hands = []
    for column in zip(*suits, strict=True):
        hand = Hand(
            [held.span() for held in column], _ranks([held[1] for held in column], language)
        )
        if hand.size not in sizes:
            return []
        hands.append(hand)
    return hands


def _row(found: re.Match[str], language: str) -> Hand:
    return Hand([found.span()], _ranks(found.groups(""), language))


def _ranks(holdings: Sequence[str], language: str) -> list[str]:
    written = re.sub(r"VOID|NONE|[ -]", "", ".".join(holdings).upper()).replace("10", "T")
    return written.translate(str.maketrans(HONOURS[language], "AKQJ")).split(".")
