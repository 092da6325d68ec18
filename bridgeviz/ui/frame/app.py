"""One run of the app, as Streamlit sees it."""

import logging
from urllib.parse import urlsplit

import streamlit as st

from bridgeviz.errors import BridgeError
from bridgeviz.ui.frame import site
from bridgeviz.ui.frame.respond import respond
from bridgeviz.ui.host import counter, settings
from bridgeviz.ui.kit import html, screen
from bridgeviz.ui.kit.address import Address
from bridgeviz.ui.kit.screen import Screen
from bridgeviz.ui.kit.visit import Session

_FAULT = "Something went wrong on this page. The fault is ours, and the server's log has it."


def run() -> None:
    if "session" not in st.session_state:
        _welcome()
    session: Session = st.session_state.session
    _connection(session)
    path = st.navigation(st.session_state.pages, position="hidden").url_path
    address, press = Address(path, st.query_params.to_dict()), screen.listen()
    shown = _safely(address, press, session)
    turned = shown.address.path != path
    if shown.address != address and not turned:
        st.query_params.from_dict(shown.address.texts)
    screen.draw(shown, press, turned)


def _welcome() -> None:
    """Streamlit's pages only give us paths and titles, so they have nothing to run."""
    st.set_page_config(page_icon="♠", layout="wide")
    st.session_state.pages = [
        st.Page(lambda: None, title=f"{title} · bridgeviz", url_path=path or None, default=not path)
        for path, title, *_ in site.PAGES
    ]
    st.session_state.session = Session(embedded=bool(st.context.is_embedded))


@st.cache_resource(scope="session", on_release=counter.forget, show_spinner=False)
def _connection(_session: Session) -> Session:
    """Streamlit lets go of this when the visitor does, and with it go the counts they asked for."""
    return _session


def _home() -> str:
    """The host's setting, or else the address by which this visitor came."""
    visited = urlsplit(st.context.url or "http://localhost")
    sub_path = st.get_option("server.baseUrlPath").replace("~/+", "").strip("/")  # Cloud's frame
    own = f"{visited.scheme}://{visited.netloc.rpartition('@')[2][:260]}/{sub_path}".rstrip("/")
    return f"{settings.hosted_url(site.AT) or own}/"


def _safely(address: Address, press: screen.Press, session: Session) -> Screen:
    """Community Cloud would show a traceback on the page, whatever the app's settings say."""
    try:
        settings.check()
    except BridgeError as error:
        why = f"This copy of bridgeviz has a bad setting. {error}"
        return Screen(html.typeset(html.notice(why)), address)
    try:
        session.home = session.home or _home()
        return respond(address, press, session)
    except Exception:
        logging.getLogger(__name__).exception("A page failed")
        way_out = html.link("Go to the first page", "./")
        return Screen(html.typeset(html.notice(_FAULT), way_out), address)
