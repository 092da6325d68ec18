"""Small pieces of HTML. Anything that a visitor supplied must pass through `escape`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import pairwise

from bridgeviz.bidding.calls import DOUBLE, PASS, REDOUBLE, Calls, contract, declarer, show
from bridgeviz.cards.deals import Deal
from bridgeviz.numerals import compact
from bridgeviz.table import GLYPHS, SEAT_NAMES, SEATS, SUITS

COLUMNS = ("W", "N", "E", "S")
_RED_SUIT = re.compile("([♥♦])(?![^<]*</option>)")  # a menu takes no markup
_STYLES = {PASS: ' class="pass"', DOUBLE: ' class="double"', REDOUBLE: ' class="redouble"'}


def typeset(html: str) -> str:
    """Red suits, and no line break within a number or before an arrow."""
    html = _RED_SUIT.sub(r'<span class="red">\1</span>', html)
    return html.replace(" × 10", "&nbsp;×&nbsp;10").replace(" →", "&nbsp;→")


def link(text: str, href: str, style: str = "") -> str:
    """Within the app: app.js follows it without a reload."""
    return f'<a class="go {style}" href="{escape(href)}">{text}</a>'


def notice(text: str, style: str = "problem") -> str:
    role = "alert" if style == "problem" else "note"
    return f'<p class="notice {style}" role="{role}">{escape(text)}</p>'


def digits(n: int) -> str:
    """In full, wrapping only between groups."""
    return f"{n:,}".replace(",", ",<wbr>")


def copy_button(text: object, label: str = "Copy") -> str:
    return f'<button class="small" data-copy="{escape(str(text))}">{label}</button>'


def badge(kind: str) -> str:
    return f'<span class="badge {kind}">{kind}</span>'


def count_card(label: str, n: int, more: str = "", topic: str = "bid") -> str:
    in_full = f'<p class="digits">{digits(n)} {copy_button(n)}</p>' if n >= 10**9 else ""
    return (
        f'<div class="card {topic}"><p class="label">{label} {badge("exact")}</p>'
        f'<p class="figure">{compact(n)}</p>{in_full}{more}</div>'
    )


def cards(contents: Iterable[str], style: str = "") -> str:
    inner = "".join(f'<div class="card">{html}</div>' for html in contents)
    return f'<div class="cards {style}">{inner}</div>'


def table(rows: Sequence[Mapping[str, object]], label: str) -> str:
    def cell(value: object) -> str:
        return digits(value) if isinstance(value, int) else escape(str(value))

    head = "".join(f"<th>{escape(name)}</th>" for name in (rows[0] if rows else ()))
    body = "".join(f"<tr>{''.join(f'<td>{cell(v)}</td>' for v in r.values())}</tr>" for r in rows)
    return (
        f'<div class="numbers" tabindex="0" role="group" aria-label="{escape(label)}">'
        f"<table><tr>{head}</tr>{body}</table></div>"
    )


def bidding_table(calls: Calls, dealer: str, blocks: int = 4, waiting: bool = False) -> str:
    """West on the left and the first call under the dealer. A long one wraps into blocks."""
    cells = ["<td></td>"] * COLUMNS.index(dealer)
    cells += [f"<td{_STYLES.get(call, '')}>{show(call)}</td>" for call in calls]
    cells += ['<td class="waiting">?</td>'] * waiting
    rows = [f"<tr>{''.join(cells[i : i + 4])}</tr>" for i in range(0, len(cells), 4)]
    height = max(10, -(-len(rows) // blocks))
    head = "".join(f'<th scope="col">{SEAT_NAMES[seat]}</th>' for seat in COLUMNS)
    tables = (
        f"<table><tr>{head}</tr>{''.join(rows[first:last])}</table>"
        for first, last in pairwise(range(0, max(len(rows), 1) + height, height))
    )
    return f'<div class="auction">{"".join(tables)}</div>'


def result(calls: Calls, dealer: str) -> str:
    seat = declarer(calls, dealer)
    return f"{show(contract(calls))} by {SEAT_NAMES[seat]}" if seat else "Passed out"


def run_of(calls: Calls) -> str:
    return " ".join(f"<span{_STYLES.get(call, '')}>{show(call)}</span>" for call in calls)


def compass(deal: Deal, middle: str = "") -> str:
    def hand(seat: str) -> str:
        suits = (
            f"<i>{GLYPHS[suit]}</i>{' '.join(deal.holding(seat, suit)).replace('T', '10') or '—'}"
            for suit in SUITS
        )
        return f'<p class="hand {seat}"><b>{SEAT_NAMES[seat]}</b><br>{"<br>".join(suits)}</p>'

    return f'<div class="compass">{"".join(map(hand, SEATS))}<p class="middle">{middle}</p></div>'
