"""Formats that are not read, told by their content so that they can be refused by name."""

import re

_SAVE = "Save the boards as PBN or LIN, which {} can usually export, and read that file."
_DEALING = _SAVE.format("the dealing program")
# Dealing machines give three hands as 39 card numbers. DUP goes on with the ranks.
_FORMATS = {
    r"<USEBIO\b|<!DOCTYPE USEBIO\b": ("a USEBIO results file", _SAVE.format("the scoring program")),
    r"^% ?RB[NX]\b|^H [NESW]:[\w.]{3,20}[:;]|\bH\{[NESW]:": (
        "an RBN file",
        _SAVE.format("a converter"),
    ),
    r"^\[Document\]|^Board [0-9]+=[a-p]{26}": ("a DLM file", _DEALING),
    r"\A\s*+[0-9]{78}[\x03-\x06]*+(?:[AKQJT]|[2-9]++[\x03-\x06AKQJT])": ("a DUP file", _DEALING),
    r"\A\s*+[0-9]{78}": ("a BRI file", _DEALING),
}
_NOT_TEXT = re.compile(r"\A%PDF|\A\{\\rtf|[\x01-\x08\x0e-\x19\x1c-\x1f]")


def refusal(text: str) -> str | None:
    """What to tell someone who brought a format that is not read."""
    for mark, (name, advice) in _FORMATS.items():
        if re.search(mark, text[:4000], re.MULTILINE):
            return f"That is {name}, which is not read. {advice}"
    return None


def is_text(text: str) -> bool:
    return not _NOT_TEXT.search(text)
