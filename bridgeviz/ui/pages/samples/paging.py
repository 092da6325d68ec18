"""Which auctions a page of samples holds. Shared links rely on these page sizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from bridgeviz.bidding.auctions import Auctions
from bridgeviz.bidding.calls import Calls, contract, declarer
from bridgeviz.numerals import compact, counted
from bridgeviz.seeds import new_seed
from bridgeviz.table import BridgeError
from bridgeviz.ui.host import memo
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p

ONE_SCREEN = 30  # auctions of the smallest ladders
Numbered = Sequence[tuple[int, Calls]]


@dataclass(frozen=True)
class Page:
    auctions: Auctions
    random: bool
    rows: Numbered  # under the ladder and rules, whatever the filters
    place: str
    before: address.Values  # empty if there is no such page
    after: address.Values

    @property
    def heading(self) -> str:
        count = self.auctions.count
        if count == 1:
            return "The only such auction"
        if self.random:
            return "Auctions drawn at random"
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


def turn_to(game: Auctions, auctions: Auctions, problems: list[str]) -> Page:
    """The page that the address asks for. What it cannot have is added to `problems`."""
    if (number := address.read(p.NUMBER)) is not None:
        try:
            return _from_number(game, number)
        except BridgeError as error:
            problems.append(address.ignored(p.NUMBER, error))
    size, page, seed = _size(game, auctions), address.read(p.PAGE), address.read(p.SEED)
    usual = "number" if game.count <= ONE_SCREEN else "random"
    random = (address.read(p.ORDER) or usual) == "random"
    last = p.LAST_PAGE if random else -(-auctions.count // size)
    if page > last:
        problems.append(address.ignored(p.PAGE, f"The last page is {last:,}."))
        page = 1
    skip = (page - 1) * size
    stream = auctions.samples(seed, skip) if random else auctions.listing(skip + 1)
    among = f"seed {seed}, from {compact(auctions.count)} equally likely auctions"
    return Page(
        auctions,
        random,
        [(game.number(calls), calls) for calls in islice(stream, size)],
        f"Page {markup.digits(page)}{f', {among}' if random else f' of {compact(last)}'}",
        {p.PAGE: page - 1, p.SEED: seed, p.NUMBER: None} if page > 1 else {},
        {p.PAGE: page + 1, p.SEED: seed, p.NUMBER: None} if page < last else {},
    )


def _from_number(game: Auctions, number: int) -> Page:
    size = _size(game, game)
    return Page(
        game,
        False,
        list(enumerate(islice(game.listing(number), size), number)),
        f"From number {markup.digits(number)}",
        {p.NUMBER: max(number - size, 1)} if number > 1 else {},
        {p.NUMBER: number + size} if number + size <= game.count else {},
    )


def pager(page: Page) -> str:
    afresh = address.cleared(p.PAGE, p.NUMBER)
    orders = (
        controls.button("At random", {**afresh, p.ORDER: "random"}, page.random),
        controls.button("In order", {**afresh, p.ORDER: "number"}, not page.random),
    )
    turns = controls.button("Previous", page.before), controls.button("Next", page.after)
    return controls.row(
        controls.group("Order", orders, "joined", titled=False),
        controls.button("Reshuffle", {**afresh, p.ORDER: "random", p.SEED: new_seed()}),
        controls.group("Pages", turns, "joined", titled=False),
        f'<p class="muted">{page.place}</p>',
    )


def sheet(rows: Numbered, dealer: str) -> str:
    longest = max(len(calls) for _, calls in rows)
    style = "tiny" if len(rows) > 8 else "short" if longest <= 37 else "long"

    def card(number: int, calls: Calls) -> str:
        copy = markup.copy_button(number) * (number >= 10**9)
        return (
            markup.bidding_table(calls, dealer, blocks=4 if longest < 200 else 6)
            + f"<p><b>{markup.result(calls, dealer)}</b></p>"
            + f'<p class="muted">{counted(len(calls), "call")}, '
            + f"no. {markup.digits(number)} {copy}</p>"
        )

    return markup.cards((card(*row) for row in rows), f"sheet {style}")
