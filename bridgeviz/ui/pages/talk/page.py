"""The club talk: one step of it, and the way to the others."""

import json

import streamlit as st

from bridgeviz.ui.frame import site
from bridgeviz.ui.frame.share import share_button
from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.pages.talk.steps import STEPS
from bridgeviz.ui.parts import plays

number = address.read(p.STEP)
step = STEPS[number - 1]
problems = list(address.problems())
if (reveal := address.read(p.REVEAL)) > step.presses:
    problems.append(address.ignored(p.REVEAL, f"Step {number} has {step.presses} reveals."))
    reveal = 0

# Started at the first step, so that it is ready long before it is wanted.
plays.ask([plays.in_address(plays.FLAT)])

with st.container(key="talk"):
    say(*map(markup.notice, problems[:1]), f"<h1>{step.title}</h1>")
    with st.container(key="slide"), st.container(key=f"step-{number}"):
        step.show(reveal)

    here = site.here("talk")
    outline = "".join(
        f"<li>{markup.link(s.title, address.href('talk', {**here, p.STEP: n, p.REVEAL: 0}))}</li>"
        for n, s in enumerate(STEPS, 1)
    )
    with st.container(key="clicker", horizontal=True, wrap=False, vertical_alignment="center"):
        # talk.js turns the pages itself, so that no press waits for the one before.
        presses = json.dumps([s.presses for s in STEPS])
        st.html(
            f'<div class="clicker" data-presses="{presses}" data-at="{number}.{reveal}">'
            '<button data-turn="-1">← Back</button><button data-turn="1">Next →</button></div>',
            width="content",
        )
        say(
            f"<details><summary>Outline ({number}/{len(STEPS)})</summary>"
            f'<div class="outline"><ol>{outline}</ol>'
            f"{markup.link('Leave the talk', './')}</div></details>"
        )
        if step.has_deal:
            with st.popover("Our deal"):
                plays.deal_controls()
        share_button("talk")
