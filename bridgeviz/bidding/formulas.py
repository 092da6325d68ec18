"""The published formulas for the number of auctions.

They share no arithmetic with the counter, so each checks it.
"""

from math import comb

from bridgeviz.bidding.laws import Rules
from bridgeviz.bidding.routes import links


def factor(rules: Rules) -> int:
    """What one more rung multiplies the count by: it is reached by any route, or skipped."""
    return len(links(rules).routes) + 1


def binomial_terms(rules: Rules) -> list[int]:
    """Auctions with 1, 2, … bids: choose the bids, a start, an ending and the routes between."""
    starts, routes, endings = map(len, links(rules))
    n = len(rules.bids)
    return [comb(n, k) * starts * routes ** (k - 1) * endings for k in range(1, n + 1)]


def binomial_sum(rules: Rules) -> int:
    return 1 + sum(binomial_terms(rules))


def geometric_terms(rules: Rules) -> list[int]:
    """Ways to go on from the top bid, from the one below it, and so on down: 7 × 22ᵏ."""
    return [len(links(rules).endings) * factor(rules) ** k for k in range(len(rules.bids))]


def geometric_series(rules: Rules) -> int:
    return 1 + len(links(rules).starts) * sum(geometric_terms(rules))


def closed_form(rules: Rules) -> int:
    """The number of auctions on a ladder of n bids, by one formula.

    It is (4 × 22ⁿ − 1)/3, with 10 or 4 for 22 under fewer doubles, and 2ⁿ⁺¹ − 1 uncontested.
    """
    n = len(rules.bids)
    count: int = 2 ** (n + 1) - 1 if rules.uncontested else (4 * factor(rules) ** n - 1) // 3
    return count


def growth(rules: Rules) -> dict[str, int]:
    """The count as the ladder is built up, by its top bid so far."""
    return {
        top: closed_form(Rules(rules.bids[:rungs], rules.doubling, rules.uncontested))
        for rungs, top in enumerate(rules.bids, 1)
    }


def overtaking_bid(rules: Rules, rival: int) -> str | None:
    """The first rung at which there are more auctions than this; None if there is none."""
    return next((top for top, count in growth(rules).items() if count > rival), None)
