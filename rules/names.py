"""Names, and other short text of a player's."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

MAX_NAME = 100

_JOINERS = "\u200c\u200d"  # emoji and several scripts are spelt with these
_INVISIBLE = ("Cc", "Cf", "Cs")


def one_line(text: str) -> str:
    """Text on one line, with no control or invisible characters."""
    if not text.isprintable():
        text = "".join(filter(_is_kept, text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def _is_kept(char: str) -> bool:
    return char.isspace() or char in _JOINERS or unicodedata.category(char) not in _INVISIBLE


def is_blank(line: str) -> bool:
    """Whether a text that has been through `one_line` shows nothing."""
    return not line.strip(_JOINERS + " ")


def name_key(name: str) -> str:
    """Two names are the same name when their keys are equal."""
    return one_line(name).casefold()


def _name(text: str) -> str:
    name = one_line(text)
    if is_blank(name):
        raise ValueError("a name cannot be blank")
    if len(name) > MAX_NAME:
        raise ValueError(f"a name can have at most {MAX_NAME} characters")
    return name


Name = Annotated[str, AfterValidator(_name)]
