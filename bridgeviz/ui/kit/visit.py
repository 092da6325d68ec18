"""What a page reads: the address that a visitor is at, and what else that visitor has."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TypeVar

from markupsafe import Markup

from bridgeviz.ui.kit.address import Address, Param, Values

T = TypeVar("T")


@dataclass(eq=False)
class Session:
    """What a visitor has that the address does not hold. No reading of a page changes it."""

    home: str = ""  # the app's address, for sharing
    embedded: bool = False
    live: bool = True  # or else this is the first page, as plain HTML, which starts no count
    complaints: dict[str, str] = field(default_factory=dict)  # of what was entered, by its form
    file_key: str | None = None  # of their upload; empty, once they know that it has gone
    entries: int = 0  # how many boards or files they have brought
    receipts: dict[Hashable, Markup] = field(default_factory=dict)  # by the board that each is for


@dataclass
class Visit:
    """One reading of an address. It gathers what the reading had to correct, or to wait for."""

    address: Address
    session: Session

    problems: list[str] = field(default_factory=list)
    awaited: set[Hashable] = field(default_factory=set)  # while there is any, the page is redrawn
    pause: float = 0.35  # the seconds between those redraws

    def __getitem__(self, param: Param[T]) -> T:
        return self.address[param]

    def settle(self, changes: Values) -> None:
        """Puts into the address what the page is really showing."""
        self.address = self.address.changed(changes)

    def overrule(self, param: Param[T], why: object, instead: T | None = None) -> None:
        """Sets aside a setting that the page cannot show."""
        self.settle({param: instead})
        self.remark(f"The setting “{param.name}” is ignored. {why}")

    def remark(self, problem: str) -> None:
        """Notes a fault in the address. It is shown only for a link from outside."""
        if problem not in self.problems:
            self.problems.append(problem)
