"""The pieces of a slide."""

from collections.abc import Iterable


def line(html: str) -> str:
    return f'<p class="line">{html}</p>'


def lines(reveal: int, *html: str) -> str:
    """One more with each press."""
    return "".join(map(line, html[: max(reveal, 0)]))


def big(html: object) -> str:
    return f'<strong class="big">{html}</strong>'


def row(parts: Iterable[str]) -> str:
    return f'<div class="row">{"".join(f"<div>{part}</div>" for part in parts)}</div>'


def tile(figure: object, words: str) -> str:
    return f'<p class="card">{big(figure)}<br>{words}</p>'
