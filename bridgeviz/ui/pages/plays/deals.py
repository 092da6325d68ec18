"""The ways to another deal: examples, a random one, other trumps or leader, the visitor's own."""

from htpy import Node, div

from bridgeviz.cards.deals import Deal
from bridgeviz.play.examples import EXAMPLES
from bridgeviz.play.laws import Start
from bridgeviz.seats import GLYPHS, SEAT_NAMES
from bridgeviz.seeds import new_seed
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.visit import Visit
from bridgeviz.ui.pages.plays.line import showing
from bridgeviz.ui.parts import deal_entry, params, play_count


def chooser(visit: Visit, start: Start) -> Node:
    def own() -> Node:
        trumps = controls.options(visit, params.TRUMP, GLYPHS, showing(()))
        leaders = controls.options(visit, params.LEADER, SEAT_NAMES, showing(()))
        return (
            controls.row(
                controls.titled("Trumps", trumps, "joined"),
                controls.titled("Opening leader", leaders, "joined"),
            ),
            deal_entry.deal_entry(visit),
        )

    if params.DEAL.name in visit.changed:  # the new deal is what the visitor wants to see
        visit.session.unfolded.discard("own")
    return (
        div(".pills.chooser", role="group", aria_label="Pick a deal")[
            _examples(start),
            controls.button("Random deal", params.another_deal(Deal.random(new_seed()))),
            controls.fold(visit, "own", "Trumps, lead, your own play", own),
        ],
        div(".from-file")[deal_entry.picker(visit)],
    )


@html.cached
def _examples(start: Start) -> Node:
    return [
        controls.button(
            name, {**params.another_deal(it.deal), **play_count.values(it)}, it == start
        )
        for name, it in EXAMPLES.items()
    ]
