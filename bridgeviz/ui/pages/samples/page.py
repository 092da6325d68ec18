"""Auctions drawn at random, or read in order."""

import streamlit as st

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import show
from bridgeviz.bidding.formulas import factor
from bridgeviz.formats.board import Board
from bridgeviz.numerals import compact, parse_number
from bridgeviz.ui.charts.auctions import breakdown_chart, mean
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.figures import draw
from bridgeviz.ui.kit.widgets import csv_button, entry, opened, pbn_button, say
from bridgeviz.ui.pages.samples import filters
from bridgeviz.ui.pages.samples.paging import ONE_SCREEN, pager, sheet, turn_to
from bridgeviz.ui.parts.ladder_picker import ladder_button

rules, dealer = address.rules(), address.read(p.DEALER)
game = memo.shared(Auctions(rules))
auctions, problems = filters.chosen(game)
page = turn_to(game, auctions, problems)
lengths = memo.breakdown(page.auctions, "length")


def jump(text: str) -> None:
    game.at(number := parse_number(text))
    address.change({**address.cleared(*p.FILTERS, p.PAGE, p.ORDER), p.NUMBER: number})


if game.count <= ONE_SCREEN:
    say(*map(markup.notice, problems), f"<h1>{page.heading}</h1>")
else:
    usual = round(mean(memo.breakdown(game, "length")))
    ways, top = factor(rules), rules.bids[-1]
    absurd = " Most look absurd, because nobody consults their cards." * (usual > 20)
    say(
        *map(markup.notice, problems),
        f"<h1>{page.heading}</h1>",
        f'<p class="lead">A random auction has about <b>{usual} calls</b>, and about {ways - 1} in '
        f"{ways} end in {show(top)}{', doubled or not' * (ways > 4)}.{absurd} There "
        f"{'is 1 way' if ways == 2 else f'are {ways - 1} ways'} to use a rung and one to skip it"
        f"{', so long auctions swamp the rest' * (ways > 2)}.</p>",
    )

ladder_button(rules)
say(filters.one_tap(rules), pager(page))
say(sheet(page.rows, dealer))

left, right = st.columns(2, gap="medium")
with left:
    draw(
        breakdown_chart("length", lengths),
        "lengths",
        f"The exact lengths of all {compact(page.auctions.count)}. "
        f"With 12 calls or fewer: {filters.share(lengths, 12)}.",
    )
with right:
    hint = f"1 to {compact(game.count)}"
    entry("Jump to an auction by its number", "jump", "Show", jump, hint)
    say(
        '<p class="muted">Auctions are numbered in dictionary order, with Pass before X before XX '
        "before the bids. A number depends on the ladder and rules, never on the filters.</p>"
    )
    if box := opened("More filters", "filters"):
        with box:
            filters.form(game)
    if box := opened("Download this page", "download"):
        with box:
            csv_button("Save CSV", "auctions", page.table(dealer))
            pbn_button("auctions", [Board(dealer=dealer, calls=calls) for _, calls in page.rows])
