"""The visitor's own auction: tapped, typed, pasted or uploaded. Always the full game."""

import streamlit as st

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import show
from bridgeviz.formats.board import Board
from bridgeviz.numerals import compact, counted
from bridgeviz.table import SEAT_NAMES, seat_after
from bridgeviz.ui.charts.auctions import countdown_chart
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.figures import draw
from bridgeviz.ui.kit.widgets import pbn_button, say
from bridgeviz.ui.parts import boards
from bridgeviz.ui.parts.bidding_box import bidding_box, next_counts

game = memo.shared(Auctions())
calls, dealer, deal = address.read(p.CALLS), address.read(p.DEALER), address.read(p.DEAL)
board = Board(dealer=dealer, deal=deal, calls=calls)
left = game.next_calls(calls)
remaining = sum(left.values()) or 1

if board.contract:
    heading = f"{markup.result(calls, dealer)}: one auction in {compact(game.count)}"
elif calls:
    heading = f"{compact(remaining)} auction{'s' * (remaining > 1)} can still follow"
else:
    heading = "What about the board you played?"
say(
    f"<h1>{heading}</h1>",
    '<p class="lead">Put in your auction, and watch each call cut down the ones that remain. '
    "This page always uses the full game.</p>",
)

inputs, table = st.columns(2, gap="medium")
with inputs:
    tap, text, file = st.tabs(["Bid it", "Type or paste", "Upload a file"])
    with tap:
        say(bidding_box(calls, also={}))
    with text:
        boards.text_box()
    with file:
        boards.upload_box()

if board.contract:
    same = memo.breakdown(game, "contract")[board.contract]
    ending = "is passed out" if same == 1 else f"end in {show(board.contract)}"
    number = game.number(calls)
    outcome = (
        f'<div class="card"><p class="figure">{markup.result(calls, dealer)}</p>'
        f"<p>This is auction number {markup.digits(number)} {markup.copy_button(number)}</p>"
        f"<p>Exactly {markup.digits(same)} auction{'s' * (same > 1)} {ending}.</p></div>"
    )
else:
    finishes = address.href("samples", {p.DEALER: dealer, p.AFTER: calls, p.SEED: p.SEED.default})
    outcome = markup.count_card(
        f"Auctions left after {counted(len(calls), 'call')}",
        remaining,
        f"<p>{markup.link('See random ways to finish it', finishes)}</p>",
    )

hands = ""
if deal:
    play = {**address.carried(), **boards.play_of(board.contract, board.declarer)}
    hands = markup.link("Count the ways to play this deal", address.href("plays", play), "button")
    hands = f"<p>{hands}</p>{markup.compass(deal, f'{SEAT_NAMES[dealer]}<br>deals')}"

with table:
    with st.container():
        boards.picker()
        boards.remarks()
    bidding = markup.bidding_table(calls, dealer, waiting=not board.contract) + outcome
    say(bidding + hands if calls else hands + bidding)  # a board with no auction leads to its play
    say(controls.seat_choice("Dealer", p.DEALER))
    if calls or deal:
        pbn_button("board", [board])

chart, choices = st.columns(2, gap="medium")
with chart:
    note = "On a log scale, so a drop of one power of ten leaves a tenth as many."
    draw(countdown_chart(game, calls), "auctions-left", note)
if left:
    with choices:
        seat = SEAT_NAMES[seat_after(dealer, len(calls))]
        say(
            f'<p class="chart-title">Auctions left after each call open to {seat}</p>',
            next_counts(left),
        )
