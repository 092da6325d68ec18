"""The steps that show single auctions: one at random, and one from the floor."""

from fractions import Fraction

import streamlit as st

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import PASS, Calls
from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import is_over, replay
from bridgeviz.numerals import compact
from bridgeviz.ui.charts.auctions import mean
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.pages.talk.slide import big, line, tile
from bridgeviz.ui.parts.bidding_box import bidding_box

_EXAMPLE = ("1NT", PASS, "3NT")
_ROWS_IN_VIEW = 6


def at_random(reveal: int) -> None:
    game = memo.shared(Auctions())
    if not reveal:
        say(markup.bidding_table((), "W", waiting=True), line("Every auction is equally likely."))
        return
    calls = next(game.samples(address.read(p.SEED), skip=min(reveal, 2) - 1))
    contracts = memo.breakdown(game, "contract")

    def share(*reached: str) -> Fraction:
        return Fraction(sum(map(contracts.__getitem__, reached)), game.count).limit_denominator(99)

    drawn = f"{len(calls)} calls: {markup.result(calls, 'W')}"
    words = (
        drawn,
        f"Again. {drawn}",
        f"The average is about {big(round(mean(memo.breakdown(game, 'length'))))} calls",
        f"Effectively <b>{share('7NT', '7NTX', '7NTXX')}</b> end in 7NT, and "
        f"<b>{share('7NTXX')}</b> in 7NT redoubled",
        f"Using a rung beats skipping it {factor(game.rules) - 1} to 1, "
        "and nobody consults their cards",
    )
    say(f'<div class="long">{markup.bidding_table(calls, "W")}</div>', line(words[reveal - 1]))


def _scripted(reveal: int) -> Calls:
    """A clicker alone can take this step: it supplies an opening, and then the closing passes."""
    calls = address.read(p.CALLS) or (_EXAMPLE if reveal else ())
    while reveal == 2 and not is_over(replay(calls)):
        calls += (PASS,)
    return calls


def from_the_floor(reveal: int) -> None:
    calls, dealer = _scripted(reveal), address.read(p.DEALER)
    left = sum(memo.shared(Auctions()).next_calls(calls).values())
    box, table = st.columns(2)
    with box:
        say(bidding_box(calls, also={p.REVEAL: 0}))
    with table:
        recent = calls[4 * max(len(calls) // 4 - _ROWS_IN_VIEW + 1, 0) :]
        say(
            tile(compact(left), "auctions remain")
            if left
            else tile(markup.result(calls, dealer), "1 auction remains"),
            markup.bidding_table(recent, dealer, waiting=bool(left)),
        )
