"""The play of every deal added up, and what 1,000 random deals say of a typical one."""

from fractions import Fraction

from htpy import Node, b, div, h2, p

from bridgeviz.cards.deals import DEALS
from bridgeviz.numerals import percent, roughly, scientific, times
from bridgeviz.play import census, examples
from bridgeviz.play.examples import stored_count
from bridgeviz.play.laws import Start
from bridgeviz.scale import AUCTIONS, BRIDGE, LANDMARKS, TOTALS, Quantity
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.address import Param, href, one_of
from bridgeviz.ui.kit.figures import chart
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.every_deal import shuffle
from bridgeviz.ui.pages.every_deal.charts import by_shape, histogram
from bridgeviz.ui.parts import diagrams, params, play_count

_STRAINS = {"notrump": "Notrump", "trumps": "With trumps"}
STRAIN: Param[str | None] = Param("strain", None, one_of(_STRAINS))
PARAMS = (STRAIN, shuffle.SHUFFLE, *params.START)


_CENSUS = "Each was counted exactly. The typical deal is the middle one of them."
_STILL = (
    "Bidding still wins. Every auction can be bid on every deal, so all the deals together can be "
    f"bid in {scientific(DEALS * AUCTIONS)} ways."
)


def show(visit: Visit) -> Node:
    strain = visit[STRAIN] or ("notrump" if visit[params.TRUMP] == "NT" else "trumps")
    trump, how = ("NT", "in notrump") if strain == "notrump" else (census.TRUMP, "with trumps")
    fewest = examples.FEWEST_IN_NOTRUMP if trump == "NT" else examples.FEWEST
    mean, typical = round(TOTALS.mean(trump)), census.typical(trump)
    yours, about_yours = _your_deal(visit)
    marks = (
        Quantity("Fewest found", stored_count(fewest) or 0, "play"),
        Quantity("Typical deal", typical, "play", "estimate"),
        Quantity("Exact mean", mean, "deal", "rounded"),
        BRIDGE["ceiling"]._replace(name="Ceiling"),
        *yours,
    )
    buttons = [
        controls.button(text, {STRAIN: key}, key == strain) for key, text in _STRAINS.items()
    ]
    total = TOTALS.total(trump)
    return (
        html.answer(
            f"All the deals together can be played in {scientific(total)} ways",
            f"That is {how}, added up exactly over {scientific(DEALS)} deals. The mean is ",
            [b[scientific(mean)], " to a deal, but a typical deal has only about "],
            [b[scientific(typical, 2)], "."],
        ),
        html.split(
            controls.group("Strain", buttons),
            chart(visit, histogram(trump, how, marks), f"census-{strain}", _CENSUS),
            (
                html.count_card(f"Play orders of all deals, {how}", total, p[_STILL], topic="play"),
                about_yours,
            ),
        ),
        h2[f"Why the mean is {times(mean, typical)} the typical deal"],
        _why(trump, mean),
        chart(visit, by_shape(trump, how), f"shapes-{strain}", "Tap a point to open its deal."),
        div(".halves")[shuffle.section(visit), _whole_games(visit)],
        _fewest(fewest),
    )


def _your_deal(visit: Visit) -> tuple[list[Quantity], Node]:
    deal = visit[params.DEAL]
    if not deal or deal.tricks < 13:
        return [], p[html.link("Bring a deal of your own", "plays"), " to see it marked here."]
    start = play_count.in_address(visit, examples.ORDINARY)
    status = play_count.count(visit, start)
    yours = play_count.best_known("Your deal", start, status)._replace(topic="bid")
    share, how = census.standing(yours.value, start.trump), "in notrump"
    if start.trump != "NT":
        how = "with trumps"
    is_record = yours.kind == "exact" and yours.value < (stored_count(examples.FEWEST) or 0)
    return [yours], div(".card")[
        p[
            [b["Your deal"], f" has {yours.figure} play orders {how} ({yours.kind}): "],
            f"more than {percent(share)} of the {len(census.rows()):,} random deals.",
        ],
        is_record and p[b["That is fewer than any deal that we have found."]],
        play_count.progress_bar(status),
    ]


@html.cached
def _why(trump: str, mean: int) -> Node:
    counts = census.counts(trump)
    return p[
        "A player with a void may discard anything, and a long suit can be played in any order. So "
        "each step away from flat hands multiplies the count, and a few freak deals carry the "
        f"mean. Only {sum(count > mean for count in counts)} of our {len(counts):,} deals reach it."
    ]


def _whole_games(visit: Visit) -> Node:
    games = BRIDGE["games"]
    all_play = Quantity("Play of all deals, in notrump", TOTALS.notrump, "play")
    rivals = [games, LANDMARKS["shuffles"], all_play, BRIDGE["auctions"], LANDMARKS["chess"]]
    figure = magnitudes("Whole games among the landmarks", [*rivals, BRIDGE["deals"]])
    return div[
        h2[f"There are {games.figure} whole games"],
        p["A whole game is a deal, an auction and, unless it is passed out, a play."],
        html.count_card("Whole games, for one dealer", games.value, topic="other"),
        chart(visit, figure, "whole-games", f"Chess positions: {LANDMARKS['chess'].source}."),
    ]


@html.cached
def _fewest(fewest: Start) -> Node:
    def opened(text: str, start: Start, style: str = "") -> Node:
        return html.link(text, href("plays", play_count.values(start)), style)

    other = examples.FEWEST_NOT_ALL_FLAT
    count, flat = stored_count(fewest) or 0, stored_count(examples.FEWEST_IN_NOTRUMP) or 0
    more = percent(Fraction((stored_count(other) or 0) - flat, flat))
    floor = BRIDGE["proved-floor"]
    return h2["Which deal has the fewest?"], div(".halves")[
        div[
            p[
                "The blog post that posed the puzzle guessed four flat hands, each 4-3-3-3. The "
                "fewest that a search has found is such a deal. In notrump, the lowest found with ",
                [opened("one hand not flat", other), f" has {more} more than the flat record."],
            ],
            p[
                b["This is not proved."],
                f" All that is proved is a floor of 5184⁴ = {floor.figure}, and this deal has "
                f"{roughly(Fraction(count, floor.value))} times that. Can you beat it?",
            ],
            html.count_card("Fewest found", count, topic="play"),
            p[opened("Open it, and try a deal of your own", fewest, "button")],
        ],
        diagrams.compass(fewest.deal, play_count.conditions(fewest)),
    ]
