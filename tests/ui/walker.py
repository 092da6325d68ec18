"""A visitor who presses whatever is on the page, at random."""

import json
from base64 import b64encode
from typing import NamedTuple

from tests.ui.conftest import around, words

ENDING = "N:AQ.2.. KT.3.. 2.A.2. 3.K..2"
DEAL = "N:J854.K84.QT6.Q52 AK.A96.98543.KJ9 6.QT52.J2.AT8763 QT9732.J73.AK7.4"
CORRECTED = DEAL.replace("J854", "J853").replace("QT9732", "QT9742")
RECORDED = f"""[Board "7"]\n[Dealer "E"]\n[Vulnerable "All"]\n[Deal "{DEAL}"]\n[Result "9"]
[Auction "E"]\n1NT Pass 3NT AP\n[Play "S"]\nC7 C4 CQ CK\nS6 S2 S4 SA\n*"""
STATED = f'[Board "8"]\n[Deal "{DEAL}"]\n[Contract "4SX"]\n[Declarer "W"]\n[Result "10"]'
REVOKED = RECORDED.replace("C7 C4", "C7 D7").replace('"7"', '"9"')
FILES = (RECORDED, STATED, REVOKED, f"{RECORDED}\n\n{STATED}", ENDING, "not a board")
PASTES = (*FILES, DEAL, CORRECTED, "1H X 3H P P P", "1S P", "P P P P", "Dealer West\n1C P 1H")
LINES = ("1", "2", "29", "12", "14,197", "3NT", "1C", "1C P", "8NT", "", "x")
CONTROLS = "[data-change]:not([data-change='']), a.go, [data-download], select:not([name]), form"


class Move(NamedTuple):
    """A control on the page, and the press that it makes."""

    control: object
    press: dict

    def __str__(self):
        return f"“{words(self.control)[:40]}” {str(self.press)[:300]}"


def any_move(tab, rng):
    """A move on this page. Each group of controls is as likely as any other, whatever its size."""
    groups = {}
    for control in tab.dom.css(CONTROLS):
        group = next(iter(around(control, "nav, table, svg")), control.parent)
        groups.setdefault(group.mem_id, []).append(control)
    control = rng.choice(rng.choice(list(groups.values())))
    return Move(control, _press(control, rng))


def _press(control, rng):
    if control.tag == "a":
        return {"go": control.attrs.get("data-go") or control.attrs["href"]}
    if control.tag == "select":
        return {"change": _option(control, rng)}
    if control.tag == "form":
        fields = {box.attrs["name"]: _filled(box, rng) for box in control.css("[name]")}
        return {"form": control.attrs["data-key"], "fields": fields}
    if "data-download" in control.attrs:
        return {"download": control.attrs["data-download"]}
    return {"change": control.attrs["data-change"]}


def _option(menu, rng):
    return rng.choice(menu.css("option[value]")).attrs["value"]


def _filled(box, rng):
    if box.tag == "select":
        return _option(box, rng)
    if box.tag == "textarea":
        return rng.choice(PASTES)
    if box.attrs["name"] == "holders":
        return _swapped(around(box, "[data-own]")[0].attrs["data-own"][:52], rng)
    match box.attrs.get("type"):
        case "file":
            return b64encode(rng.choice(FILES).encode()).decode()
        case "range":
            return str(rng.randrange(len(json.loads(box.attrs["data-stops"]))))
        case "hidden":
            return box.attrs.get("value", "")
    return rng.choice(LINES)


def _swapped(holders, rng):
    """The deal that is in Hand by hand, with two cards exchanged."""
    seats, (one, other) = list(holders), rng.sample(range(52), 2)
    seats[one], seats[other] = seats[other], seats[one]
    return "".join(seats)
