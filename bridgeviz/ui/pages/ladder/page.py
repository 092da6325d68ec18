"""The question, its answer, and the count for any ladder."""

from fractions import Fraction

import streamlit as st

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.numerals import compact, counted, in_words, roughly, scientific
from bridgeviz.play.bounds import MOST_PLAYS
from bridgeviz.scale import AUCTIONS
from bridgeviz.ui.charts.auctions import breakdown_chart, growth_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import address, controls, markup, params
from bridgeviz.ui.kit.figures import draw
from bridgeviz.ui.kit.widgets import bound, say
from bridgeviz.ui.pages.ladder.derivations import derivations
from bridgeviz.ui.parts import ladder_picker

VIEWS = {
    "rung": "Growth",
    "length": "Length",
    "bids": "Bids made",
    "contract": "Contract",
    "opening": "Opening bid",
}
LOG_SCALE = "On a log scale, equal steps up mean equal multiplications: 10³ is a 1 with 3 noughts."

rules = address.rules()
auctions = memo.shared(Auctions(rules))
count = auctions.count

say(
    "<h1>Are there more ways to bid a hand or to play it?</h1>",
    f'<p class="lead"><b>To bid it.</b> Bridge has {scientific(AUCTIONS)} legal auctions. No deal '
    f"can be played in more than {scientific(MOST_PLAYS)} ways, so bidding wins at least "
    f"<b>{roughly(Fraction(AUCTIONS, MOST_PLAYS))} times over</b>.</p>",
    "<p>To see why, start small. The bids from 1♣ to 7NT form a <dfn>ladder</dfn>, and each bid is "
    "a <dfn>rung</dfn>. Shorten the ladder and watch the count.</p>",
)

main, side = st.columns([2, 1], gap="medium")
with main:
    say(ladder_picker.presets(rules))
    ladder_picker.top_slider(rules)
    short = f"{scientific(count)}: " if 1000 <= count < 10**9 else ""
    say(
        markup.count_card(
            f"Auctions: {ladder_picker.describe(rules)}",
            count,
            f'<p class="muted">{short}{in_words(count)}'
            f"{'' if rules.bids else ': with nothing to bid, all four pass'}.</p>",
        ),
        controls.views("Chart", params.BY, VIEWS),
    )
    if (view := address.read(params.BY)) == "rung":
        draw(growth_chart(rules), "auctions", LOG_SCALE)
    else:
        figure = breakdown_chart(view, memo.breakdown(auctions, view))
        draw(figure, "auctions", LOG_SCALE * (view in ("contract", "opening")))
with side:
    say(
        '<h2>Your own ladder</h2><p class="muted" aria-live="polite">',
        f"{counted(len(rules.bids), 'rung')}, {compact(count)} auction{'s' * (count > 1)}</p>",
        ladder_picker.fine_controls(rules),
    )

with st.expander("Three ways to work it out", **bound(params.WORKING)):
    if address.read(params.WORKING):
        say(derivations(rules, count))
