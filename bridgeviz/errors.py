"""The library's errors, and how a message quotes someone's input."""


class BridgeError(ValueError):
    """Bad input. The message is one line that names the cause, fit to show to a player."""


class NoCompiler(BridgeError):
    """An exact count was asked for where numba will not load. The estimate still works."""

    def __str__(self) -> str:
        return (
            "An exact count needs the numba package, which will not load on this computer; "
            "an estimate works without it."
        )


def quoted(text: str, limit: int = 24) -> str:
    """Someone's text for use in a message: one short, printable line."""
    shown = "".join(c if c.isprintable() else " " for c in text[:limit])
    return f"“{shown}{'…' if len(text) > limit else ''}”"
