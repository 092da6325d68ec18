"""Hand patterns and suit breaks."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

import streamlit as st

from bridgeviz.cards.odds import HANDS, Break, either_way, hand_patterns, suit_breaks, whole_odds
from bridgeviz.numerals import counted, roughly
from bridgeviz.table import BridgeError
from bridgeviz.ui.charts.bars import chances
from bridgeviz.ui.charts.base import Figure
from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.figures import draw
from bridgeviz.ui.kit.widgets import bound, say


def percent(chance: Fraction) -> str:
    return f"{roughly(100 * chance)}%"


def ratio(a: Fraction, b: Fraction) -> str:
    return ":".join(map(str, whole_odds([a, b])))


def _small_odds(chance: Fraction) -> str:
    """As a player would quote it."""
    if chance == 1:
        return "certain"
    favoured = chance > Fraction(1, 2)
    odds = chance / (1 - chance) if favoured else (1 - chance) / chance
    near = odds.limit_denominator(5 if odds < 2 else 2 if odds < 5 else 1)
    quote = "evens" if near == 1 else f"{near.numerator:,} to {near.denominator} "
    return "about " * (near != odds) + quote + ("on" if favoured else "against") * (near != 1)


def _name(split: Break) -> str:
    return f"{split.west}-{split.east}"


@cache
def _patterns() -> Figure:
    counts = {"-".join(map(str, lengths)): n for lengths, n in hand_patterns().items()}
    bars = {
        f"{name}: {n:,} hands ({percent(Fraction(n, HANDS))})": Fraction(n, HANDS)
        for name, n in counts.items()
    }
    table = [
        {"Pattern": name, "Hands": n, "Chance": str(Fraction(n, HANDS))}
        for name, n in counts.items()
    ]
    return chances(f"All {len(counts)} hand patterns, with exact counts", bars, table)


def patterns() -> None:
    figure = _patterns()
    say(
        f"<h1>{figure.table[0]['Pattern']} is the commonest pattern</h1>",
        f'<p class="lead">There are {HANDS:,} hands. A <dfn>pattern</dfn> gives the lengths of '
        "the four suits, whichever suit has which.</p>",
    )
    draw(figure, "hand-patterns")


def breaks() -> None:
    missing, west, east = map(address.read, (p.MISSING, p.WEST, p.EAST))
    problem = ""
    try:
        splits = suit_breaks(missing, west, east)
    except BridgeError as error:
        problem = markup.notice(f"{error} The chart assumes 13 for each defender.")
        splits, west, east = suit_breaks(missing), 13, 13
    splits = either_way(splits) if west == east else splits
    likeliest = max(splits, key=lambda split: split.chance)
    say(
        problem,
        f"<h1>With {counted(missing, 'card')} missing, expect "
        f'<span class="whole">{_name(likeliest)}: {percent(likeliest.chance)}</span></h1>',
        '<p class="lead">A defender\'s <dfn>vacant places</dfn> are the cards in that hand that '
        "you know nothing about. Each missing card is equally likely to fill any of them.</p>",
    )
    controls, chart = st.columns([1, 2], gap="medium")
    with controls:
        st.slider("Missing cards", 1, 13, **bound(p.MISSING))
        st.slider("West's vacant places", 0, 13, **bound(p.WEST))
        st.slider("East's vacant places", 0, 13, **bound(p.EAST))
    table = _break_table(splits)
    with chart:
        title = "Breaks, either way round" if west == east else "Breaks, with West's cards first"
        bars = {f"{_name(split)}: {percent(split.chance)}": split.chance for split in splits}
        draw(chances(title, bars, table), "suit-breaks")
    say(markup.table(table, "Exact chances"), _walk_through())


def _break_table(splits: Sequence[Break]) -> list[dict[str, object]]:
    parts = whole_odds([split.chance for split in splits])
    return [
        {
            "Break": _name(split),
            "Layouts": split.layouts,
            "Exact chance": str(split.chance),
            f"Out of {sum(parts):,}": part,
            "Odds": _small_odds(split.chance),
        }
        for split, part in zip(splits, parts, strict=True)
    ]


@cache
def _walk_through() -> str:
    even, uneven, void = splits = either_way(suit_breaks(5))
    parts = whole_odds([split.chance for split in splits])
    per_layout = ratio(even.chance / even.layouts, uneven.chance / uneven.layouts)
    steps = (
        f"Five cards can lie 3-2 in {even.layouts} ways, and 4-1 in {uneven.layouts}. "
        f"That is {ratio(Fraction(even.layouts), Fraction(uneven.layouts))}.",
        "But the layouts are not equally likely. Place three cards with West and one with East. "
        f"The last has {13 - 1} vacant places with East and {13 - 3} with West, so each 3-2 layout "
        f"beats each 4-1 layout by {per_layout}.",
        f"Multiply the two: 3-2 against 4-1 is <b>{ratio(even.chance, uneven.chance)}</b>, or "
        f"{even.chance / (1 - void.chance)} if 5-0 is ruled out.",
        f"With 5-0 back in, the three breaks stand at {':'.join(map(str, parts))}. "
        f"So 3-2 is <b>{even.chance}</b>, or {percent(even.chance)}.",
    )
    items = "".join(f"<li>{step}</li>" for step in steps)
    return f"<h2>At the table: 3-2 against 4-1</h2><ol>{items}</ol>"
