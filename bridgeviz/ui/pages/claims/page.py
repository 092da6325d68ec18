"""What three sources printed, beside what the library computes."""

from collections import Counter
from fractions import Fraction

from bridgeviz.bidding.formulas import factor
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.bidding.routes import links
from bridgeviz.numerals import scientific
from bridgeviz.scale import AUCTIONS
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.pages.claims import bidding, comparisons
from bridgeviz.ui.pages.claims.claim import HOLDS, ROUGH, SLIP
from bridgeviz.ui.parts import plays

TOPICS = {
    "total": "The total",
    "steps": "Routes and endings",
    "silent": "Silent opponents",
    "play": "The play",
    "cards": "Deals and breaks",
    "size": "Analogies",
}

[status] = plays.ask([plays.FLAT])
claims = {
    "total": bidding.total(),
    "steps": bidding.steps(),
    "silent": bidding.silent(),
    "play": comparisons.play(plays.best_known("", plays.FLAT, status)),
    "cards": comparisons.cards(),
    "size": comparisons.size(),
}
verdicts = Counter(claim.verdict for group in claims.values() for claim in group)

say(
    f"<h1>{verdicts[HOLDS]} of {verdicts.total()} published claims hold</h1>",
    f'<p class="lead">Of the rest, {verdicts[ROUGH]} are rough and {verdicts[SLIP]} are slips. All '
    "three sources reach the right total, and we learnt the puzzle from them. A slip while "
    "thinking aloud is no scandal.</p>",
    "<p>They are the blog post <cite>Friday bridge math puzzle!</cite>, the forum thread "
    "<cite>A numbers game</cite>, and Ted Muller's article "
    "<cite>How Many Auctions Are There?</cite> The words below are ours, "
    "and the printed figures are theirs.</p>",
)
say(controls.views("Topic", p.ABOUT, TOPICS))
say(markup.cards((claim.html() for claim in claims[address.read(p.ABOUT)]), "claims"))

starts, routes, endings = map(len, links(FULL_GAME))
say(
    "<h2>The answer that came out 9/4 times too large</h2>",
    "<p>One attempt in the forum thread had the right idea and two small mistakes, which pulled in "
    "opposite directions. Switch them off, one at a time.</p>",
    controls.switch("Mistake 1: only 3 starts, forgetting three passes first", p.WRONG_STARTS),
    controls.switch("Mistake 2: as many endings as there are routes", p.WRONG_ENDINGS),
)
used_starts = 3 if address.read(p.WRONG_STARTS) else starts
used_endings = routes if address.read(p.WRONG_ENDINGS) else endings
rungs = len(FULL_GAME.bids)
answer = used_starts * used_endings * (factor(FULL_GAME) ** rungs - 1) // routes + 1
off = Fraction(answer - 1, AUCTIONS - 1)  # the pass-out aside
say(
    f'<div class="card bid" aria-live="polite"><p class="formula"><b>{used_starts}</b> starts × '
    f"<b>{used_endings}</b> endings × ({factor(FULL_GAME)}<sup>{rungs}</sup> − 1) ÷ {routes} + 1 "
    f'= {scientific(answer)}</p><p class="headline">',
    "The right answer" if off == 1 else f"{off} times the right answer",
    '</p></div><p class="muted">The verdicts are model-labelled, from the computed values. Not '
    "checked: the article's astronomy, and its remark that other pages give wrong totals.</p>",
)
plays.watch([plays.FLAT], [status], shown=False)
