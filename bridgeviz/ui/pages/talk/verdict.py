"""The steps that put the question, weigh the play and give the answer."""

from fractions import Fraction
from html import escape

import streamlit as st

from bridgeviz import scale
from bridgeviz.numerals import roughly, scientific
from bridgeviz.play.bounds import MOST_PLAYS
from bridgeviz.scale import AUCTIONS, BRIDGE, Quantity
from bridgeviz.ui.charts.bars import magnitudes
from bridgeviz.ui.frame import share
from bridgeviz.ui.kit import address, controls, markup
from bridgeviz.ui.kit import params as p
from bridgeviz.ui.kit.figures import project
from bridgeviz.ui.kit.widgets import say
from bridgeviz.ui.pages.talk.slide import big, line, lines, row, tile
from bridgeviz.ui.parts import plays

MARGIN = roughly(Fraction(AUCTIONS, MOST_PLAYS))


def _our_play() -> Quantity:
    play = plays.in_address(plays.FLAT)
    [status] = plays.ask([play])
    plays.watch([play], [status], shown=False)
    return plays.best_known("Our deal's play", play, status)


def _our_deal() -> str:
    play = plays.in_address(plays.FLAT)
    return markup.compass(play.deal, plays.conditions(play))


def vote(reveal: int) -> None:
    deal, question = st.columns([3, 2], vertical_alignment="center")
    with deal:
        say(_our_deal())
    with question:
        say(line(f"Hands up:<br>{big('bid or play?')}") * (reveal > 0))
        if reveal == 2:
            # Apart, so that entering one does not redraw the other as it is being typed.
            say(controls.number_box("More ways to bid", p.BID_VOTES, p.MOST_VOTES))
            say(controls.number_box("More ways to play", p.PLAY_VOTES, p.MOST_VOTES))


def play_orders(reveal: int) -> None:
    ours = _our_play()
    kind = "Exactly" if ours.kind == "exact" else "An estimated"
    digits = f"<br><small>{markup.digits(ours.value)}</small>" * (ours.kind == "exact")
    facts = lines(
        reveal,
        "Following suit limits the choices.",
        f"{kind}<br>{big(ours.figure)}<br>play orders{digits}",
        f"No deal can exceed<br>13!⁴ = {scientific(MOST_PLAYS)}",
    )
    say(row((_our_deal(), facts)))


def verdict(reveal: int) -> None:
    rivals = [_our_play(), BRIDGE["deals"], BRIDGE["ceiling"], BRIDGE["auctions"]]
    project(magnitudes("Play, deals and auctions", rivals, shown=reveal), height=390)
    bid, play = address.read(p.BID_VOTES), address.read(p.PLAY_VOTES)
    if reveal == len(rivals):
        say(
            line(f"Bidding beats even the ceiling {big(MARGIN)} times over"),
            line(f"The room voted <b>{bid}</b> for bidding and <b>{play}</b> for play.")
            * bool(bid or play),
        )


def analogies(reveal: int) -> None:
    years = scale.computer_seconds(AUCTIONS) / scale.YEAR
    cards = {
        "Sand": tile(
            f"{scale.PLANETS} Earths for each star",
            "All their grains of sand are narrowly fewer than the auctions.",
        ),
        "Roulette": tile(
            f"{scale.roulette_wins(AUCTIONS)} wins running",
            f"On a {scale.POCKETS}-pocket wheel, that is about as likely as guessing the auction.",
        ),
        "Computers": tile(
            f"{float(years) / 1e9:.2f} billion years",
            "Seven billion people, with seven billion computers each, "
            "all listing seven billion auctions a second.",
        ),
    }
    shown = (
        card if i < reveal else f'<p class="card covered">{big(name)}</p>'
        for i, (name, card) in enumerate(cards.items())
    )
    say(
        f'<div class="pile">{"".join(shown)}</div>',
        '<p class="line muted">Estimates, after Ted Muller</p>',
    )


def take_home(reveal: int) -> None:
    if not reveal:
        say(tile("There are more ways to bid it", f"at least {MARGIN} times more, on every deal"))
        return
    link = share.home()
    say(
        row(
            (share.qr_code(link), line(f"{big('Bidding wins')}<br>at least {MARGIN}<br>times over"))
        ),
        line(f'<b class="link">{escape(link)}</b>'),
        share.warning(link, brief=True),
    )
