"""How a page holds the board that the entry brings."""

from collections.abc import Callable
from typing import NamedTuple

from bridgeviz.board.board import Board
from bridgeviz.ui.kit.address import Address, Values, delta
from bridgeviz.ui.parts.board_address import board_at, opening


class Stage(NamedTuple):
    """A page's way from its address to a board, and back. The talk holds less of one than most."""

    board_at: Callable[[Address], Board]
    showing: Callable[[Board, int | None], Values]  # a board, with its place in the visitor's file
    ranks: bool = True  # it says where the board stands in its file, and leads to the ranking

    def after(self, address: Address, changes: Values) -> Board:
        """The board that would be on show after these changes."""
        return self.board_at(address.changed(delta(changes)))


YOUR_BOARD = Stage(board_at, opening)
