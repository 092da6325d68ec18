"""One showing of a page to one visitor. A page reads it, and leaves on it what HTML cannot hold."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from bridgeviz.ui.kit.address import SEE, Address, Param, Values, delta

if TYPE_CHECKING:
    from bridgeviz.ui.kit.figures import Figure

T = TypeVar("T")


class Download(NamedTuple):
    name: str
    data: bytes


# From a form's fields to what should happen. A BridgeError is shown at the form.
Action = Callable[[Mapping[str, str]], Values | Download | None]


@dataclass(eq=False)
class Session:
    """What a visitor has that the address does not hold. A reload starts a new one."""

    home: str = ""  # the app's address, for sharing
    embedded: bool = False
    unfolded: set[str] = field(default_factory=set)
    complaint: tuple[str, str] = ("", "")  # a form's name, and what is wrong with its entry
    left_at: dict[str, Address] = field(default_factory=dict)  # by the path of each page seen
    kept: dict[str, Any] = field(default_factory=dict)  # for pages, such as an uploaded file


@dataclass
class Visit:
    address: Address
    session: Session
    pressed: bool = False  # the visitor came by a control or a link of ours
    changed: frozenset[str] = frozenset()  # the names of the settings that it changed

    problems: list[str] = field(default_factory=list)
    figures: list["Figure"] = field(default_factory=list)
    actions: dict[str, Action] = field(default_factory=dict)
    awaited: set[Hashable] = field(default_factory=set)  # while there is any, the page is redrawn

    def __getitem__(self, param: Param[T]) -> T:
        return self.address[param]

    def settle(self, changes: Values) -> None:
        """Puts into the address what the page is really showing."""
        self.address = self.address.changed(delta(changes))

    def overrule(self, param: Param[T], why: object, instead: T | None = None) -> None:
        """Sets aside what the page cannot show. Only a link from outside gets a message: a setting
        that a press has made stale is no fault of the visitor's."""
        self.settle({param: instead})
        if not self.pressed:
            self.problems.append(f"The setting “{param.name}” is ignored. {why}")

    def spotlight(self, part: str) -> str | None:
        """A value for `data-show`, which marks a part and scrolls to it, if a link names it."""
        return part if self[SEE] == part else None
