"""Which auctions a page of samples holds. Shared links rely on these page sizes."""

from dataclasses import dataclass
from itertools import islice

from htpy import Node, b, div, p

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls, contract, declarer
from bridgeviz.errors import BridgeError
from bridgeviz.numerals import compact, counted
from bridgeviz.seeds import new_seed
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, Values, cleared, one_of
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.parts import diagrams
from bridgeviz.ui.parts.params import DEALER, LAST_PAGE, NUMBER, PAGE, SEED

ORDER: Param[str | None] = Param("order", None, one_of(("random", "number")))
ONE_SCREEN = 30  # auctions of the smallest ladders
Numbered = tuple[tuple[int, Calls], ...]


@dataclass(frozen=True)
class Page:
    auctions: Auctions
    random: bool
    rows: Numbered  # under the ladder and rules, whatever the filters
    place: Node
    before: Values  # empty if there is no such page
    after: Values
    fits: bool = False  # the whole set would fit on one page

    @property
    def heading(self) -> str:
        count = self.auctions.count
        if self.random:
            return "Auctions drawn at random"
        if count == 1:
            return "The only such auction"
        return f"All {count} auctions" if len(self.rows) == count else "Auctions in order"

    def table(self, dealer: str) -> list[dict[str, object]]:
        return [
            {
                "Number": number,
                "Dealer": dealer,
                "Calls": " ".join(calls),
                "Contract": contract(calls),
                "Declarer": declarer(calls, dealer) or "",
                "Length": len(calls),
            }
            for number, calls in self.rows
        ]


def _size(game: Auctions, auctions: Auctions) -> int:
    if game.count <= ONE_SCREEN:
        return ONE_SCREEN
    return 8 if max(memo.breakdown(auctions, "length")) <= 40 else 2


def turn_to(visit: Visit, game: Auctions, auctions: Auctions) -> Page:
    """The page that the address asks for."""
    if (number := visit[NUMBER]) is not None:
        try:
            return _from_number(game, number)
        except BridgeError as error:
            visit.overrule(NUMBER, error)
    size = _size(game, auctions)
    fits = auctions.count <= size
    if fits and visit.pressed:
        visit.settle(cleared(ORDER, SEED, PAGE))
    # A link with a seed keeps its draws, however few auctions there are to draw from.
    drawn = game.count > ONE_SCREEN and (not fits or SEED in visit.address)
    random = visit[ORDER] == "random" or (visit[ORDER] is None and drawn)
    last = LAST_PAGE if random else -(-auctions.count // size)
    if visit[PAGE] > last:
        visit.overrule(PAGE, f"The last page is {last:,}.")
    page, seed = visit[PAGE], visit[SEED]
    if random:
        visit.settle({SEED: seed})
        stream = auctions.samples(seed, (page - 1) * size)
        place = f", seed {seed}, from {compact(auctions.count)} equally likely"
        place += ", so draws can repeat" if auctions.count < 10**6 else ""
    else:
        stream, place = auctions.listing((page - 1) * size + 1), f" of {compact(last)}"
    return Page(
        auctions,
        random,
        tuple((game.number(calls), calls) for calls in islice(stream, size)),
        ["Page ", html.digits(page), place],
        {PAGE: page - 1} if page > 1 else {},
        {PAGE: page + 1} if page < last else {},
        fits,
    )


def _from_number(game: Auctions, number: int) -> Page:
    size = _size(game, game)
    return Page(
        game,
        False,
        tuple(enumerate(islice(game.listing(number), size), number)),
        ["From number ", html.digits(number)],
        {NUMBER: max(number - size, 1)} if number > 1 else {},
        {NUMBER: number + size} if number + size <= game.count else {},
    )


def results(visit: Visit, page: Page, filtered: str) -> Node:
    """The pager and the auctions. What a form has asked for is marked, and brought into view."""
    mark = visit.spotlight("filtered") and (filtered or "all")
    return div(data_show=mark)[
        p(".filtered")[b["Only these: "], filtered] if filtered else None,
        _pager(page),
        _sheet(page.rows, visit[DEALER], visit[NUMBER]),
    ]


def _pager(page: Page) -> Node:
    afresh = cleared(PAGE, NUMBER)
    if page.fits:
        once_each = controls.button("Show each once", {ORDER: "number"})
        return page.random and controls.row(once_each, p(".muted")[page.place])
    orders = (
        controls.button("At random", {**afresh, ORDER: "random"}, page.random),
        controls.button("In order", {**afresh, ORDER: "number"}, not page.random),
    )
    turns = controls.button("Previous", page.before), controls.button("Next", page.after)
    return controls.row(
        controls.group("Order", orders, "joined"),
        controls.group("Pages", turns, "joined"),
        page.random and controls.button("Reshuffle", {**afresh, SEED: new_seed()}),
        p(".muted")[page.place],
    )


@html.cached
def _sheet(rows: Numbered, dealer: str, asked_for: int | None) -> Node:
    longest = max(len(calls) for _, calls in rows)
    style = "tiny" if len(rows) > 8 else "short" if longest <= 37 else "long"

    def card(number: int, calls: Calls) -> Node:
        return div(".card", data_show=number == asked_for and str(number))[
            p[b[diagrams.result(calls, dealer)]],
            p(".muted")[
                f"{counted(len(calls), 'call')}, no. ",
                html.digits(number),
                number >= 10**9 and [" ", html.copy_button(number)],
            ],
            diagrams.bidding_table(calls, dealer, blocks=4 if longest < 200 else 8),
        ]

    return div(class_=["cards sheet", style])[[card(*row) for row in rows]]
