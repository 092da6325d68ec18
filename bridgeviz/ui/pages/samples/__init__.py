"""Auctions drawn at random, or read in order."""

from htpy import Node, b, button, div, p, span

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls, contract, declarer, show
from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.board.board import Board
from bridgeviz.formats.pbn.writer import write_pbn
from bridgeviz.numerals import counted, parse_number
from bridgeviz.scale import so_many
from bridgeviz.seeds import new_seed
from bridgeviz.ui.charts.auctions import mean
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Values, cleared
from bridgeviz.ui.kit.page import Download, Fields, Page, csv_downloads
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.samples import filters
from bridgeviz.ui.pages.samples.paging import ORDER, Sheet, read
from bridgeviz.ui.parts import diagrams, ladder_picker, params


def draw(sheet: Sheet) -> Node:
    saves = controls.row(controls.csv_buttons("auctions"), controls.download("pbn", "Save PBN"))
    # Another filter, seed or page brings the top back into view.
    news = f"{filters.describe(sheet.auctions)};{sheet.seed};{list(sheet.before.values())}"
    return (
        div(".answer", data_show=news)[_answer(sheet)],
        html.split(
            ladder_picker.ladder_fold(sheet.auctions.rules, sheet.dealer),
            (_pager(sheet), _cards(sheet)),
            (
                filters.draw(sheet.auctions),
                controls.fold("order", "Order, seed and number", _order(sheet)),
                controls.fold("download", "Download this page", saves),
            ),
        ),
    )


def _answer(sheet: Sheet) -> Node:
    auctions, rules = sheet.auctions, sheet.auctions.rules
    filtered, lengths = filters.describe(auctions), memo.breakdown(auctions, "length")
    usual = long = str(min(lengths))
    if len(lengths) > 1:
        usual, long = f"about {round(mean(lengths))}", f"{min(lengths)} to {max(lengths)}"
    size = f"That is {so_many(auctions.count, 'auction')}, {long} calls long."
    lead: Node = filtered and [b["Only these: "], filtered, ". "], size
    if sheet.seed is None:
        return html.answer(f"Every auction{' of this kind' if filtered else ''}, in order", lead)
    if not filtered and not sheet.fits:
        ways = factor(rules)
        made = {2: "about half the bids get", 4: "most bids get"}.get(ways, "nearly every bid gets")
        top = f"About {ways - 1} in {ways} of these auctions reach {show(rules.bids[-1])}."
        lead = f"Nobody looks at their cards, so {made} made. {top}"
    kind = "of this kind " if filtered else "" if rules == FULL_GAME else "on this ladder "
    return html.answer(f"A random auction {kind}has {usual} calls", lead)


def _pager(sheet: Sheet) -> Node:
    if sheet.fits:
        once_each = controls.button("Show each once", {ORDER: "number"})
        return sheet.seed is not None and controls.row(once_each, p["Random draws can repeat."])
    return div(".pager")[
        controls.button("Previous", sheet.before, shortcut="ArrowLeft"),
        span(aria_live="polite")[sheet.place],
        controls.button("Next", sheet.after, style="primary", shortcut="ArrowRight"),
    ]


def _cards(sheet: Sheet) -> Node:
    longest = max(len(calls) for _, calls in sheet.rows)
    cards = [_card(*row, sheet.dealer, 4 if longest < 200 else 8) for row in sheet.rows]
    return div(class_=["cards sheet", longest > 37 and "long"])[cards]


@html.cached
def _card(number: int, calls: Calls, dealer: str, blocks: int) -> Node:
    copy = number >= 10**9 and [" ", html.copy_button(number)]
    return div(".card")[
        p[b[counted(len(calls), "call")], f": {diagrams.result(calls, dealer)}"],
        diagrams.bidding_table(calls, dealer, blocks),
        p(".muted")["No. ", html.digits(number), copy],
    ]


def _order(sheet: Sheet) -> Node:
    is_random = sheet.seed is not None
    orders = (
        controls.button("At random", {**filters.FIRST_PAGE, ORDER: "random"}, is_random),
        controls.button("In order", {**filters.FIRST_PAGE, ORDER: "number"}, not is_random),
    )
    reshuffle = is_random and controls.form("reshuffle", button["Reshuffle"])
    return (
        not sheet.fits and controls.row(controls.group("Order", orders, "joined"), reshuffle),
        sheet.seed is not None and p["Seed ", html.digits(sheet.seed), ": all equally likely."],
        controls.entry("jump", "Go to an auction by its number", "Show"),
        p(".muted")["Numbers run from 1 in dictionary order: Pass, X, XX, then the bids."],
    )


def _jump(visit: Visit, fields: Fields) -> Values:
    """The changes that list auctions from the number typed."""
    number = parse_number(fields["jump"])
    memo.shared(Auctions(params.rules(visit))).at(number)  # refuses one that no auction has
    return {**cleared(*filters.FILTERS, params.PAGE, ORDER), params.NUMBER: number}


def _reshuffle(visit: Visit, fields: Fields) -> Values:
    return {**filters.FIRST_PAGE, params.SEED: new_seed()}


def _table(sheet: Sheet) -> html.Rows:
    return [
        {
            "Number": number,
            "Dealer": sheet.dealer,
            "Calls": " ".join(calls),
            "Contract": contract(calls),
            "Declarer": declarer(calls, sheet.dealer) or "",
            "Length": len(calls),
        }
        for number, calls in sheet.rows
    ]


def _pbn(sheet: Sheet) -> Download:
    boards = [Board(dealer=sheet.dealer, calls=calls) for _, calls in sheet.rows]
    return Download("auctions.pbn", write_pbn(boards).encode())


PAGE = Page(
    "samples",
    "Random auctions",
    (*params.RULES, *filters.FILTERS, ORDER, params.SEED, params.PAGE, params.NUMBER),
    read,
    draw,
    forms={"filters": filters.apply, "jump": _jump, "reshuffle": _reshuffle},
    downloads={**csv_downloads("auctions", _table), "pbn": _pbn},
)
