"""The scripts and styles in static/, which Streamlit serves from beside the entry script."""

from pathlib import Path

from markupsafe import Markup

from bridgeviz.ui import HOME

FOLDER = HOME / "static"
ADDRESS = "app/static/"  # relative to any page
_ROOMS = ("kit", "parts", "pages", "talk")  # a later style overrules an earlier


def styles() -> list[str]:
    """The paths of all the style sheets, in the order in which they apply."""
    return [path for room in _ROOMS for path in _found(f"{room}/*.css")]


def scripts() -> list[str]:
    """The paths of all the modules."""
    return _found("**/*.js")


def kit_scripts() -> list[str]:
    """The paths of the modules that every page needs."""
    return _found("kit/*.js")


def text(*paths: str) -> Markup:
    """These files, whole, to go inside a style or script element."""
    return Markup("\n".join(Path(FOLDER, path).read_text(encoding="utf-8") for path in paths))


def _found(pattern: str) -> list[str]:
    return sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.glob(pattern))
