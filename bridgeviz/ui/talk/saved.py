"""The talk or the story as one file, which needs no server and asks nothing of any host."""

import re
from pathlib import Path

from htpy import Node, body, head, link, main, meta, p, script, style, title
from htpy import html as document
from markupsafe import Markup

from bridgeviz.ui.host.counter import Status
from bridgeviz.ui.kit import controls, html
from bridgeviz.ui.kit.visit import Download, Visit
from bridgeviz.ui.parts import play_count, share
from bridgeviz.ui.talk import deck, verdict
from bridgeviz.ui.talk.step import Talk
from bridgeviz.ui.talk.running_order import steps
from bridgeviz.ui.talk.article import article

_UI = Path(__file__).parents[3] / "static"
_STYLES = ("kit/base.css", "kit/controls.css", "parts/*.css", "talk/*.css")
_TALK_SCRIPTS = ("deck.js", "floor.js", "presenter.js", "saved.js")
_KINDS = {  # a file's name, and its description
    "full": ("bridge-talk.html", "A twenty-minute talk for a bridge club."),
    "short": ("bridge-talk-short.html", "A five-minute talk for a bridge club."),
    "story": ("bridge-story.html", "Make your guess, then see the answer in three minutes."),
}


def saved(talk: Talk) -> str:
    """The whole file. The talk's cut may also be "story"."""
    links, (_, description) = deck.links_from_afar(talk.home), _KINDS[talk.cut]
    if talk.cut == "story":
        page, scripts = main(".story")[tale(talk, links)], ["story.js"]
    else:
        page = main(".talk")[deck.deck(talk, steps(talk), links)]
        scripts = list(_TALK_SCRIPTS)
    # The selector asks for a suit as text, where a phone would draw an emoji.
    typeset = Markup(re.sub("[♠♥♦♣]", "\\g<0>\ufe0e", html.typeset(page)))
    return str(
        document(".saved", lang="en")[
            head[
                meta(charset="utf-8"),
                meta(name="viewport", content="width=device-width, initial-scale=1"),
                title[verdict.QUESTION],
                meta(name="description", content=description),
                meta(property="og:title", content=verdict.QUESTION),
                meta(property="og:description", content=description),
                link(rel="icon", href="data:,"),  # or a browser asks the club's site for one
                style[_read(*_STYLES)],
            ],
            body(".bridgeviz")[typeset, script[_read(*(f"talk/{s}" for s in scripts))]],
        ]
    )


def _read(*patterns: str) -> Markup:
    paths = (path for pattern in patterns for path in sorted(_UI.glob(pattern)))
    return Markup("\n".join(path.read_text(encoding="utf-8") for path in paths))


def offer(visit: Visit, talk: Talk, status: Status, labels: dict[str, str]) -> Node:
    """A button for each cut named, once the deal's count is settled."""
    if not status.settled:
        return p["It can be saved once the deal is counted."], play_count.progress_bar(status)
    home = None if share.is_local(visit.session.home) else visit.session.home

    def button(cut: str) -> Node:
        fresh = talk._replace(cut=cut, home=home, calls=(), votes=(0, 0))
        name, _ = _KINDS[cut]
        return controls.download(
            visit, f"save-{cut}", labels[cut], lambda: Download(name, saved(fresh).encode())
        )

    why = status.refusal and html.aside(f"{status.refusal} So the file holds an estimate.")
    return why, [button(cut) for cut in labels]
