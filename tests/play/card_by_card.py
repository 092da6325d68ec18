"""Count the play card by card. Too slow beyond about five tricks, but plain enough to trust."""

from functools import cache

from bridgeviz.cards.deals import Deal
from bridgeviz.play.laws import Cards, Position, advance, is_over, legal_cards, start

BASE = 10**40  # above any count


def search_plays(deal: Deal, trump: str, leader: str) -> int:
    """The same number as `count_plays`, from the laws alone."""
    return sum(search_by_tricks(start(deal, trump, leader)).values())


def search_by_tricks(position: Position) -> dict[int, int]:
    """The ways to finish the play, by the tricks that North-South end with."""

    def ways(position: Position) -> int:
        """Digit n, in base BASE, counts the ways in which North-South win n more tricks."""
        total = 0
        for card in legal_cards(position):
            after = advance(position, card)
            if after.trick:
                total += ways(after)
            else:
                won = after.north_south - position.north_south
                total += from_lead(after.hands, after.leader) * BASE**won
        return 1 if is_over(position) else total

    @cache
    def from_lead(hands: tuple[Cards, ...], leader: str) -> int:
        return ways(Position(hands, position.trump, leader))

    tally = ways(position)
    digits = (tally // BASE**won % BASE for won in range(position.tricks_left + 1))
    return {won: count for won, count in enumerate(digits, position.north_south) if count}
