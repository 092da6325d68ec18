"""Addresses, which hold the app's state: how to read one, change it, and link to another."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar
from urllib.parse import parse_qsl, urlencode

from bridgeviz.errors import BridgeError, quoted
from bridgeviz.numerals import parse_number

T = TypeVar("T")
MAX_VALUE = 2000  # characters: the longest auction takes half of that


@dataclass(frozen=True, eq=False)
class Param(Generic[T]):
    """One setting in an address. Shared links rely on its name, its values and its default."""

    name: str
    default: T
    parse: Callable[[str], T]
    spell: Callable[[Any], str] = str
    spelt_by_default: bool = False  # for a seed: whoever copies a link looks for it there

    def read(self, text: str) -> T:
        """The value that this text spells, or BridgeError."""
        if len(text) > MAX_VALUE:
            raise BridgeError(f"It is too long: the limit is {MAX_VALUE:,} characters.")
        return self.parse(text)


Values = dict[Param[Any], Any]  # None takes a setting out of the address


def between(least: int, most: int) -> Callable[[str], int]:
    """A parser of whole numbers in this range."""

    def parse(text: str) -> int:
        if not least <= (n := parse_number(text)) <= most:
            raise BridgeError(f"{n:,} is not from {least:,} to {most:,}.")
        return n

    return parse


def one_of(options: Iterable[str]) -> Callable[[str], str]:
    """A parser of these words, in any case."""

    def parse(text: str) -> str:
        if (word := text.strip().lower()) not in options:
            raise BridgeError(f"{quoted(text)} is not one of {', '.join(options)}.")
        return word

    return parse


def on_or_off(name: str, default: bool = False) -> Param[bool]:
    """A setting that is a switch."""

    def parse(text: str) -> bool:
        on, off = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
        return not text or one_of(on + off)(text) in on

    return Param(name, default, parse, lambda on: str(int(on)))


def _loans(text: str) -> frozenset[str]:
    return frozenset(map(one_of(("ladder", "board")), text.split(",")))


SEE = Param("see", "", str)  # the part of a page to bring into view
# What in an address is only on loan to its page, and so does not replace the visitor's own.
LENT = Param("lent", frozenset[str](), _loans, lambda loans: ",".join(sorted(loans)))
FRESH = "fresh"  # as a button's new value: a random seed, which the browser draws at the press


def cleared(*params: Param[Any]) -> Values:
    """The changes that take these settings out of the address."""
    return dict.fromkeys(params)


def _spelt(values: Values) -> dict[str, str]:
    return {
        param.name: param.spell(value)
        for param, value in values.items()
        if value is not None and (value != param.default or param.spelt_by_default)
    }


@lru_cache(maxsize=256)  # every link of the menu has much the same
def _query(*texts: tuple[str, str]) -> str:
    return urlencode(texts, safe=",:")


def _link(path: str, texts: Mapping[str, str]) -> str:
    """A relative link, which works under any sub-path."""
    return (path or "./") + (f"?{_query(*texts.items())}" if texts else "")


def href(path: str, values: Values) -> str:
    """A link to a page, with these settings."""
    return _link(path, _spelt(values))


def example(link: str) -> str:
    """This link, made to show its own settings alone, whatever the visitor's ladder and board."""
    return str(Address.parse(link).changed({LENT: {"ladder", "board"}}))


def delta(changes: Values) -> str:
    """Changes as a control holds them: a query, in which a name with no value is to be dropped."""
    spelt = _spelt(changes)
    dropped = [param.name for param in changes if param.name not in spelt]
    return "&".join([_query(*spelt.items()), *dropped] if spelt else dropped)


@dataclass(frozen=True)
class Address:
    """A page's path, and its settings as they are spelt."""

    path: str
    texts: Mapping[str, str]

    @classmethod
    def parse(cls, link: str) -> Self:
        """The address that a relative link leads to."""
        path, _, query = link.partition("?")
        return cls(path.strip("./"), dict(parse_qsl(query, keep_blank_values=True)))

    def __str__(self) -> str:
        return _link(self.path, self.texts)

    def __contains__(self, param: Param[Any]) -> bool:
        return param.name in self.texts

    def __getitem__(self, param: Param[T]) -> T:
        """A setting's value, or its default if it is absent or bad."""
        value = self.given(param)
        return param.default if value is None else value

    def given(self, param: Param[T]) -> T | None:
        """A setting's value, or None if it is absent or bad."""
        try:
            return param.read(self.texts[param.name]) if param in self else None
        except BridgeError:
            return None

    def values(self, params: Iterable[Param[Any]]) -> Values:
        """The values of those of these settings that this address holds."""
        return {param: self[param] for param in params if param in self}

    def only(self, params: Iterable[Param[Any]]) -> dict[str, str]:
        """The raw text of these settings."""
        return {param.name: self.texts[param.name] for param in params if param in self}

    def changed(self, changes: Values | str) -> "Address":
        """This address with these changes, which may be as `delta` spells them."""
        dropped = (changes if isinstance(changes, str) else delta(changes)).split("&")
        given = parse_qsl("&".join(part for part in dropped if "=" in part), keep_blank_values=True)
        kept = {name: text for name, text in self.texts.items() if name not in dropped}
        return Address(self.path, kept | dict(given))

    def without(self, *settings: Param[Any] | str) -> "Address":
        """This address with some settings taken out."""
        names = {each if isinstance(each, str) else each.name for each in settings}
        return Address(
            self.path, {key: text for key, text in self.texts.items() if key not in names}
        )

    def beside(self, texts: Mapping[str, str]) -> "Address":
        """This address with those of these settings that it lacks."""
        return Address(self.path, {**texts, **self.texts})
