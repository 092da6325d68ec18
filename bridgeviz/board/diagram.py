"""A board's diagram, as a newspaper prints it: the heading, the compass and the auction.

It takes a board's parts, so that a `Board` can show itself with it.
"""

from bridgeviz.bidding.calls import Calls, show
from bridgeviz.bidding.laws import is_over, replay
from bridgeviz.cards.compass import compass
from bridgeviz.cards.deals import Deal
from bridgeviz.seats import COLUMNS, SEAT_NAMES

_VULNERABLE = {"None": "Neither", "NS": "North-South", "EW": "East-West", "All": "Both"}


def diagram(
    name: str | None, dealer: str | None, vulnerable: str | None, deal: Deal | None, calls: Calls
) -> str:
    """Whichever of these parts the board has, with an empty line between them."""
    dealt_by = dealer and f"Dealer {SEAT_NAMES[dealer]}"
    at_risk = vulnerable and f"{_VULNERABLE[vulnerable]} vulnerable"
    heading = "\n".join(filter(None, (name, dealt_by, at_risk)))
    parts = heading, compass(deal.hands) if deal else "", _auction(calls, dealer) if calls else ""
    return "\n\n".join(filter(None, parts))


def _auction(calls: Calls, dealer: str | None) -> str:
    """A table with the first call under the dealer.

    With no dealer it can name no seats, and the second side's calls are in brackets.
    """
    cells = [show(call) for call in calls]
    if dealer:  # dashes keep the first call in its column where a web page closes up the spaces
        cells = [SEAT_NAMES[seat] for seat in COLUMNS] + ["-"] * COLUMNS.index(dealer) + cells
    else:
        cells[1::2] = [f"({call})" for call in cells[1::2]]
    if not is_over(replay(calls)):
        cells.append("?")  # whose turn it is
    rows = (cells[first : first + 4] for first in range(0, len(cells), 4))
    return "\n".join("".join(cell.ljust(8) for cell in row).rstrip() for row in rows)
