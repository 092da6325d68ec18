"""The error for bad input, and how its message quotes that input."""


class BridgeError(ValueError):
    """Bad input. The message is one line that names the cause, fit to show to a player."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone's text for use in a message: one short, printable line."""
    shown = "".join(c if c.isprintable() else " " for c in text[:limit])
    return f"“{shown}{'…' if len(text) > limit else ''}”"
