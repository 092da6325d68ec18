"""Auctions drawn at random, or read in order."""

from collections.abc import Mapping
from fractions import Fraction

from htpy import Node, b, p

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import show as named
from bridgeviz.bidding.formulas import factor
from bridgeviz.board.board import Board
from bridgeviz.numerals import compact, counted, parse_number, part
from bridgeviz.ui.charts.auctions import breakdown_chart, mean
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values, cleared
from bridgeviz.ui.kit.figures import chart, csv_buttons
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.samples import filters, paging
from bridgeviz.ui.parts import params
from bridgeviz.ui.parts.deal_entry import pbn_button
from bridgeviz.ui.parts.ladder_picker import describe, ladder_fold

PARAMS = (*params.RULES, *filters.FILTERS, paging.ORDER, params.SEED, params.PAGE, params.NUMBER)


def show(visit: Visit) -> Node:
    rules, dealer = params.rules(visit), visit[params.DEALER]
    game = memo.shared(Auctions(rules))
    page = paging.turn_to(visit, game, filters.chosen(visit, game))
    lengths, filtered = memo.breakdown(page.auctions, "length"), filters.describe(page.auctions)
    showing = "; ".join(filter(None, (describe(rules), filtered)))

    def jump(text: str) -> Values:
        game.at(number := parse_number(text))
        return {**cleared(*filters.FILTERS, params.PAGE, paging.ORDER), params.NUMBER: number}

    def downloads() -> Node:
        boards = [Board(dealer=dealer, calls=calls) for _, calls in page.rows]
        table = csv_buttons(visit, "auctions", lambda: page.table(dealer))
        return controls.row(table, pbn_button(visit, "auctions", boards))

    picture = breakdown_chart("length", lengths)
    return (
        html.answer(page.heading, _lead(page.auctions, lengths, filtered)),
        html.split(
            chart(visit, picture, "lengths", None, f"Showing {showing}"),
            (
                ladder_fold(visit, rules, showing),
                filters.one_tap(visit, rules),
                paging.results(visit, page, filtered),
            ),
            (
                p[f"With 12 calls or fewer: {_share(lengths, 12)}."],
                controls.entry(
                    visit,
                    "jump",
                    "Jump to an auction by its number",
                    "Show",
                    jump,
                    f"1 to {compact(game.count)}",
                ),
                p(".muted")[
                    "Auctions are numbered in dictionary order, with Pass before X before XX "
                    "before the bids. A number depends on the ladder and rules, not on the filters."
                ],
                controls.fold(visit, "filters", "More filters", lambda: filters.form(visit, game)),
                controls.fold(visit, "download", "Download this page", downloads),
            ),
        ),
    )


def _lead(auctions: Auctions, lengths: Mapping[int, int], filtered: str) -> Node:
    usual, rules = round(mean(lengths)), auctions.rules
    calls = b[counted(usual, "call")]
    if auctions.count == 1:
        return "It has ", calls, "."
    if filtered or auctions.count <= paging.ONE_SCREEN:
        return f"These {compact(auctions.count)} auctions have about ", calls, " on average."
    ways = factor(rules)
    ending = f", and about {ways - 1} in {ways} end in {named(rules.bids[-1])}"
    why = f"Using a rung beats skipping it {ways - 1} to 1, and nobody consults their cards."
    doubled = ", doubled or not" if rules.doubling != "none" and not rules.uncontested else ""
    return "A random auction has about ", calls, ending, doubled, ". ", ways > 2 and why


def _share(lengths: Mapping[int, int], most: int) -> str:
    short, total = sum(n for calls, n in lengths.items() if calls <= most), sum(lengths.values())
    if short in (0, total):
        return "all of them" if short else "none of them"
    return f"{compact(short)}, or about {part(Fraction(short, total))} of them"
