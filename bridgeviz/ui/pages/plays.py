"""The play orders of one deal, against the deals and the auctions."""

from fractions import Fraction

import streamlit as st

from bridgeviz.bidding.calls import RUNG, show
from bridgeviz.bidding.formulas import overtaking_bid
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.cards.deals import DEALS, Deal
from bridgeviz.formats.board import Board
from bridgeviz.numerals import counted, roughly, superscript
from bridgeviz.play.bounds import play_bounds
from bridgeviz.scale import AUCTIONS, BRIDGE, Quantity, times
from bridgeviz.seeds import new_seed
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.charts.series import stems
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.figures import draw
from bridgeviz.ui.kit.widgets import pbn_button, say
from bridgeviz.ui.parts import plays

play = plays.in_address(plays.ORDINARY)
[status] = plays.ask([play])
tricks = play.deal.tricks
this = "deal" if tricks == 13 else "ending"
known = plays.best_known(f"This {this}'s play", play, status)
about = "about " * (known.kind == "estimate")
overtaking = overtaking_bid(FULL_GAME, known.value) or ""

say(
    f"<h1>This {this} can be played in {about}{known.figure} way{'s' * (known.value > 1)}</h1>",
    f'<p class="lead"><b>Bidding wins</b>, with about {roughly(Fraction(AUCTIONS, known.value))} '
    f"auctions for each way to play. {'By this estimate it' if about else 'It'} overtakes the play "
    f"at <b>{show(overtaking)}</b>, rung {RUNG[overtaking]} of the full ladder. "
    f"The count of play orders is {times(known.value, DEALS)} the number of deals.</p>",
)

left, right = st.columns(2, gap="medium")
with left:
    say(markup.compass(play.deal, plays.conditions(play)), plays.count_card(play, status))
    with st.container():  # keeps its place whether or not there is progress to show
        plays.watch([play], [status])
with right:
    gallery = {name: plays.values(example) for name, example in plays.GALLERY.items()}
    say(
        "<p>A <dfn>play order</dfn> is the order in which all the cards are played. Everyone "
        "follows suit if they can, and the winner of a trick leads to the next.</p>",
        controls.row(
            controls.shortcuts("Pick a deal", gallery, plays.values(play), {}),
            controls.button("Deal at random", {p.DEAL: Deal.random(new_seed())}),
        ),
    )
    plays.deal_controls()
    pbn_button("deal", [Board(deal=play.deal)])

charts = {"rivals": "Against the auctions", "tricks": "Where the number comes from"}
say(controls.views("Chart", p.CHART, charts))
if address.read(p.CHART) == "rivals":
    fewest, most = play_bounds(tricks)
    rivals = [
        Quantity(f"Play floor, {tricks}!", fewest, "play", "bound"),
        known,
        Quantity(f"Play ceiling, {tricks}!{superscript(4)}", most, "play", "bound"),
        BRIDGE["deals"],
        BRIDGE["auctions"],
    ]
    draw(
        magnitudes("The play, the deals and the auctions", sorted(rivals, key=lambda q: q.value)),
        "play-orders",
        "The floor counts only the leaders' choices; the ceiling lets everyone play any card.",
    )
else:
    steps = [(str(n), ways) for n, ways in enumerate(plays.estimate(play).by_trick, 1)]
    title = f"Ways to play the first 1, 2, … {counted(tricks, 'trick')} (estimate)"
    draw(
        stems(title, steps, "Tricks played", "Estimated ways", topic="play"),
        "tricks",
        "Each trick multiplies the ways by the choices it offers, which shrink with the hands.",
    )
