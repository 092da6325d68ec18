"""One run of the app, as Streamlit sees it."""

import logging
from dataclasses import dataclass, field
from threading import Lock
from urllib.parse import urljoin

import streamlit as st

from bridgeviz.errors import BridgeError
from bridgeviz.ui.frame import components, moved, site
from bridgeviz.ui.frame.respond import Press, Screen, respond
from bridgeviz.ui.host import counter, launch, settings
from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.visit import Session

_FAULT = "Something went wrong on this page. The fault is ours, and the server's log has it."


@dataclass
class _Tab:
    """A visitor's session, and the last answer that it was given."""

    session: Session
    last: Screen | None = None
    answered: object = None  # the id of the press
    turn: Lock = field(default_factory=Lock)  # Streamlit may start a run before the last has ended


def run() -> None:
    """Answers the press that caused this run, or else shows the browser's address."""
    if "tab" not in st.session_state:
        _welcome()
    tab: _Tab = st.session_state.tab
    _while_connected(tab.session)
    path = st.navigation(st.session_state.pages, position="hidden").url_path
    address, press = Address(path, st.query_params.to_dict()), components.listen()
    with tab.turn:
        if not tab.last or _is_new(press, address, tab.last, tab.answered):
            at = Address.parse(press["at"]) if press else address
            tab.last, tab.answered = _safely(at, press, tab.session), press.get("id")
        shown, answered = tab.last, tab.answered
    if shown.address != address and shown.address.path == path and not press.get("skipHistory"):
        st.query_params.from_dict(shown.address.texts)
    components.send(shown, answered, press.get("reminds"))


def _is_new(press: Press, address: Address, last: Screen, answered: object) -> bool:
    """Whether this run needs a page of its own.

    A reminder needs none, and nor does the run with which Streamlit follows us to another page.
    """
    if not press:
        return address != last.address
    return "reminds" not in press and press["id"] != answered


def _welcome() -> None:
    """Sets up a new visitor. Streamlit's pages only give us paths and titles, and run nothing."""
    launch.limit_heaps()
    st.set_page_config(page_icon="♠")
    titles = {page.path: page.title for page in site.PAGES}
    titles |= dict.fromkeys(moved.PATHS, "Moved")
    st.session_state.pages = [
        st.Page(lambda: None, title=f"{title} · bridgeviz", url_path=path or None, default=not path)
        for path, title in titles.items()
    ]
    st.session_state.tab = _Tab(Session(embedded=bool(st.context.is_embedded)))


@st.cache_resource(scope="session", on_release=counter.QUEUE.keep, show_spinner=False)
def _while_connected(_session: Session) -> Session:
    """Cancels the visitor's counts when they disconnect."""
    return _session


def _visited() -> str:
    """The address by which the visitor came. In a frame, Streamlit gives that of the outer page."""
    url, base = st.context.url or "", st.get_option("server.baseUrlPath").strip("/")
    return urljoin(url, f"/{base}") if base else url


def _safely(address: Address, press: Press, session: Session) -> Screen:
    """The page, or else a message. Community Cloud would show a traceback, whatever we set."""
    try:
        settings.check()
    except BridgeError as error:
        why = f"This copy of bridgeviz has a bad setting. {error}"
        return Screen(html.typeset(html.notice(why)), address)
    try:
        session.home = settings.home(_visited(), site.PATHS)
        return respond(address, press, session)
    except Exception:
        logging.getLogger(__name__).exception("A page failed")
        way_out = html.link("Go to the first page", "./")
        return Screen(html.typeset(html.notice(_FAULT), way_out), address)
