"""Auctions, deals and play orders side by side, with landmarks and analogies."""

from html import escape

import streamlit as st

from bridgeviz.bidding.formulas import closed_form
from bridgeviz.bidding.laws import FULL_GAME
from bridgeviz.numerals import compact, counted
from bridgeviz.scale import BRIDGE, LANDMARKS, MULLER, Quantity, analogies, times
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.figures import draw
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.parts import plays
from bridgeviz.ui.parts.ladder_picker import describe, ladder_button

rules = address.rules()
count = closed_form(rules)
examples = {
    "flat": ("A flat deal's play", plays.FLAT),
    "ordinary": ("An ordinary deal's play", plays.ORDINARY),
}
if address.read(p.DEAL):
    examples["yours"] = ("Your deal's play", plays.in_address(plays.ORDINARY))
wanted = [play for _, play in examples.values()]
statuses = plays.ask(wanted)
ours = {
    "ladder": Quantity("This ladder's auctions", count, "bid", noun="this ladder's count"),
    **BRIDGE,
}
for (key, (name, play)), status in zip(examples.items(), statuses, strict=True):
    ours[key] = plays.best_known(name, play, status)
everything = ours | LANDMARKS

pair = {param: address.read(param) for param in (p.COMPARE, p.WITH)}
problems = [
    address.ignored(param, "There is no deal of yours in the address: choose one under Plays.")
    for param, key in pair.items()
    if key not in everything
]
pair = {param: key if key in everything else param.default for param, key in pair.items()}
first, second = (everything[key] for key in pair.values())
shown, linear = address.read(p.SHOWN_LANDMARKS), address.read(p.LINEAR)
landmarks = [LANDMARKS[key] for key in shown]


def toggled(key: str) -> tuple[str, ...]:
    return tuple(other for other in LANDMARKS if (other in shown) != (other == key))


say(
    *map(markup.notice, problems),
    f"<h1>How big is {compact(count)}?</h1>",
    f'<p class="lead">With {describe(rules)}, the count of auctions has '
    f"<b>{counted(len(str(count)), 'digit')}</b>. That is {times(count, BRIDGE['deals'].value)} "
    "the number of deals.</p>",
)

main, side = st.columns([3, 2], gap="medium")
with main:
    draw(
        magnitudes(
            "Auctions, deals and ways to play",
            sorted([*ours.values(), *landmarks], key=lambda q: -q.value),
            linear,
        ),
        "magnitudes",
        "On a linear scale the largest leaves no room for the rest. That is why we use a log scale."
        if linear
        else "On this log scale, a bar twice as long has twice as many digits. A solid bar is "
        "exact, a hollow one a bound, a dashed one an estimate and a pale one a cited figure.",
    )
with side:
    ladder_button(rules)
    switches = (
        controls.button(q.name, {p.SHOWN_LANDMARKS: toggled(key)}, key in shown)
        for key, q in LANDMARKS.items()
    )
    sources = "".join(f"{q.name}: {escape(q.source)}<br>" for q in landmarks)
    say(
        controls.switch("Linear scale", p.LINEAR),
        controls.group("Add landmarks", switches),
        f'<p class="muted sources">{sources}</p>',
    )
    names = {key: quantity.name for key, quantity in everything.items()}
    say(
        "<h2>Compare any two</h2>",
        controls.menu("Compare", p.COMPARE, names, pair[p.COMPARE]),
        controls.menu("With", p.WITH, names, pair[p.WITH]),
        f'<p class="card picked">{first.noun[0].upper()}{first.noun[1:]} '
        f"({first.figure}, {first.kind}) is <b>{times(first.value, second.value)}</b> "
        f"{second.noun} ({second.figure}, {second.kind}).</p>",
    )
    plays.watch(wanted, statuses)

say(
    f"<h2>Four ways to feel the size of {'it' if rules == FULL_GAME else 'this ladder'}</h2>",
    markup.cards(
        f'<p class="label">{name}</p><p class="headline">{headline}</p><p>{text}</p>'
        for name, (headline, text) in analogies(count).items()
    ),
    f'<p class="muted">Estimates, on the assumptions of {MULLER}: 10²⁴ grains of sand on Earth '
    "and 10²² stars.</p>",
)
