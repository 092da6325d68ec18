"""Why there are so many deals, and the number of each."""

from math import comb

import streamlit as st

from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.formats.board import Board
from bridgeviz.numerals import compact, parse_number, scientific
from bridgeviz.seeds import new_seed
from bridgeviz.table import GLYPHS, RANKS, SEAT_NAMES, SEATS, SUITS, BridgeError
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import entry, pbn_button, say
from bridgeviz.ui.parts import plays


def _dealing() -> str:
    """The pack running out, one hand at a time."""
    rows = (
        f"<p><b>{name}</b> takes 13 of {left}: <b>{comb(left, 13):,}</b> way{'s' * (left > 13)}</p>"
        f'<div class="pack" style="--left: {left}"><i class="owner-{seat}"></i></div>'
        for (seat, name), left in zip(SEAT_NAMES.items(), range(52, 0, -13), strict=True)
    )
    return f'<div class="dealing">{"".join(rows)}</div>'


def _owners(deal: Deal) -> str:
    def cell(suit: str, rank: str) -> str:
        seat = next(seat for seat in SEATS if rank in deal.holding(seat, suit))
        return f'<td class="owner-{seat}">{seat}</td>'

    head = "".join(f"<th>{rank.replace('T', '10')}</th>" for rank in RANKS)
    rows = (f"<tr><th>{GLYPHS[s]}</th>{''.join(cell(s, r) for r in RANKS)}</tr>" for s in SUITS)
    return f'<table class="owners"><tr><td></td>{head}</tr>{"".join(rows)}</table>'


def _showing(deal: Deal) -> address.Values:
    return {p.DEAL: deal, p.NUMBER: None}


def _show_written(text: str) -> None:
    deal = Deal.parse(text) if ":" in text else Deal.at(parse_number(text))
    address.change(_showing(Deal.at(deal.number)))  # which refuses an ending


def _chosen() -> tuple[Deal, str]:
    number, deal = address.read(p.NUMBER), address.read(p.DEAL) or plays.ORDINARY.deal
    try:
        return Deal.at(deal.number if number is None else number), ""
    except BridgeError as error:
        problem = address.ignored(p.DEAL if number is None else p.NUMBER, error)
        return deal if deal.tricks == 13 else plays.ORDINARY.deal, markup.notice(problem)


def section() -> None:
    deal, problem = _chosen()
    say(
        problem,
        f"<h1>There are {scientific(DEALS)} deals</h1>",
        '<p class="lead">Give out the pack one hand at a time, and multiply the choices.</p>',
        f'<div class="halves">{_dealing()}',
        markup.count_card(
            "Deals",
            DEALS,
            "<p>That is 52! ÷ 13!⁴: all the shuffles of the pack (52 × 51 × … × 1), "
            "less the order within each of the four hands.</p>",
            "deal",
        ),
        "</div><h2>Every deal has a number</h2>",
    )
    left, right = st.columns(2, gap="medium")
    with left:
        number = f"Deal number {markup.digits(deal.number)} {markup.copy_button(deal.number)}"
        to_play = address.href("plays", {**address.carried(), p.DEAL: deal})
        say(
            f'<p class="digits">{number}</p>{markup.compass(deal)}',
            f"<p>{markup.link('Count the ways to play this deal', to_play)}</p>",
        )
    with right:
        hint = f"1 to {compact(DEALS)}, or N:AK52.Q9…"
        entry("A deal's number, or a deal in PBN", "which-deal", "Show", _show_written, hint)
        with st.container(horizontal=True):
            at_random = controls.button("Deal at random", _showing(Deal.random(new_seed())))
            st.html(at_random, width="content")
            pbn_button("deal", [Board(deal=deal)])
        say(
            "<p>Write down who holds each card, from the ♠A to the ♣2. That makes a word of 52 "
            "letters. Deals are numbered in the dictionary order of their words, with N before E "
            "before S before W.</p>",
            _owners(deal),
        )
