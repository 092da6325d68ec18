"""One run of the app, without Streamlit: from an address and a press to what is on screen."""

from dataclasses import replace

from htpy import Node, article, div

from bridgeviz.errors import BridgeError, quoted
from bridgeviz.ui.frame import site
from bridgeviz.ui.frame.masthead import masthead, onward
from bridgeviz.ui.host import counter
from bridgeviz.ui.kit import html
from bridgeviz.ui.kit.address import SEE, Address, delta
from bridgeviz.ui.kit.screen import Press, Screen
from bridgeviz.ui.kit.visit import Download, Session, Visit
from bridgeviz.ui.parts import params

_TRACKERS = ("utm_", "fbclid", "gclid", "mc_", "igsh")  # added by mail and social sites
_MOST_PROBLEMS = 8


def respond(address: Address, press: Press, session: Session) -> Screen:
    before, download = address, None
    if press.keys() & {"go", "change", "form"}:
        session.complaint = ("", "")
    if "fold" in press:
        (session.unfolded.add if press["open"] else session.unfolded.discard)(press["fold"])
    elif "go" in press:
        address = Address.parse(press["go"])
    elif "change" in press:
        address = address.changed(SEE.name).changed(press["change"])
    elif "form" in press:
        address, download = _submit(address, press, session)
    changed = frozenset(name for name, _ in address.texts.items() - before.texts.items())
    if address.path != before.path:
        session.unfolded.clear()
        changed = frozenset()

    visit = Visit(address, session, address is not before, changed)
    page = html.typeset(_framed(visit))
    counter.QUEUE.keep(session, visit.awaited)
    # A link from outside stays as it was written, with its message, until a press moves on.
    shown = visit.address if visit.pressed else address
    return Screen(page, shown, visit.figures, download, bool(visit.awaited))


def _submit(address: Address, press: Press, session: Session) -> tuple[Address, Download | None]:
    """The page is made once beforehand, to learn what its form does."""
    _framed(visit := Visit(address, session))
    action = visit.actions.get(press["form"])
    try:
        outcome = action(press["fields"]) if action else None
    except BridgeError as error:
        session.complaint = (press["form"], str(error))
        return address, None
    if outcome is None or isinstance(outcome, Download):
        return address, outcome
    return address.changed(delta({SEE: None, **outcome})), None


def _framed(visit: Visit) -> Node:
    page = site.AT[visit.address.path]
    _check(visit, page)
    body = html.rendered(page.show(visit))
    visit.session.left_at[page.path] = visit.address
    problems = div[map(html.notice, visit.problems[:_MOST_PROBLEMS])]
    whole = article(class_=page.path or "ladder", data_key=f"/{page.path}")
    if page.alone:
        return whole[problems, body]
    links = site.ways_on(visit)
    top = not visit.session.embedded and masthead(visit, links)
    return top, whole[problems, body, onward(visit, links)]


def _check(visit: Visit, page: site.Page) -> None:
    """Only a bad value falls back; the others hold."""
    readers = {param.name: param for param in (SEE, *params.CARRIED, *page.params)}
    for name, text in visit.address.texts.items():
        if name in readers:
            try:
                readers[name].read(text)
            except BridgeError as error:
                visit.overrule(readers[name], error)
        elif name not in site.NAMES and not name.startswith(_TRACKERS):
            kept = {other: text for other, text in visit.address.texts.items() if other != name}
            visit.address = replace(visit.address, texts=kept)
            if not visit.pressed:
                visit.problems.append(
                    f"The address has {quoted(name)}, which is not a setting of this app."
                )
