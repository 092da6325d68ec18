"""The frame round every page: style, script, menu, Share and the way on."""

import time
from itertools import islice
from pathlib import Path

import streamlit as st

from bridgeviz.table import BridgeError
from bridgeviz.ui.frame import site
from bridgeviz.ui.frame.share import share_button
from bridgeviz.ui.host import settings
from bridgeviz.ui.kit import address, markup
from bridgeviz.ui.kit.widgets import say

_UI = Path(__file__).parents[1]


def _static(*names: str) -> str:
    return "\n".join((_UI / "static" / name).read_text(encoding="utf-8") for name in names)


_STYLE = f"<style>{_static('style.css', 'controls.css', 'bridge.css')}</style>"
_TALK_STYLE = f"<style>{_static('talk.css')}</style>"
_SCRIPT = f"<script>{_static('app.js', 'controls.js', 'save.js', 'talk.js')}</script>"


def script_of(path: str) -> Path:
    folder = _UI / "pages" / (path or "ladder")
    return folder / "page.py" if folder.is_dir() else folder.with_suffix(".py")


def run() -> None:
    scripts = [
        st.Page(
            script_of(page.path),
            title=f"{page.title} · bridgeviz",
            url_path=page.path or None,
            default=not page.path,
        )
        for page in site.PAGES
    ]
    script = st.navigation(scripts, position="hidden")
    page = site.AT[script.url_path]
    if st.session_state.get("on") != page.path:  # the browser would redraw the icon every time
        st.set_page_config(page_icon="♠", layout="wide")
        st.session_state["on"] = page.path
    st.html(_STYLE)
    st.html(_SCRIPT, unsafe_allow_javascript=True)
    try:
        settings.check()
    except BridgeError as error:
        say(markup.notice(f"This copy of bridgeviz has a bad setting. {error}"))
        return
    if page.path == "talk":
        st.html(_TALK_STYLE)
        script.run()
        say(_last_word())
        return
    with st.container(key="masthead", horizontal=True, wrap=False):
        say('<p class="brand">♠ bridgeviz</p>', site.menu(page))
        share_button(page.path)
    # Always sent, so that the page below keeps its place and is not drawn afresh.
    say("<div>", *map(markup.notice, islice(address.problems(), 8)), "</div>")
    with st.container(key=f"page-{page.path}"):
        script.run()
    say(site.onward(page))
    say(_last_word())


def _last_word() -> str:
    """New with every run, which tells controls.js that the page is complete."""
    return f'<div data-run="{time.monotonic_ns()}"></div>'
