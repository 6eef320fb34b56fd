"""An import that has been read but not yet saved."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, model_validator

from bot.gangs.files import Reading
from bot.gangs.importing.pasting import Copy
from rules.gangs import Role


class Included(NamedTuple):
    """The file includes this many of the battles that the gang had fought when it was asked."""

    included: int
    fought: int


class Unread(BaseModel):
    """A paste that may not be whole yet, and what its form said. A stored format."""

    pasted: Copy = Copy()
    name: str = ""
    offered: int | None = None
    """The gang whose name the form was filled in with."""
    adding_to: int | None = None
    updating: int | None = None
    stash: int | None = None


class Contents(BaseModel):
    """A file, and what its player has said about it. A stored format."""

    model_config = ConfigDict(frozen=True)

    reading: Reading
    gang: int | None = None
    """The saved gang that it updates, whatever that comes to be called."""
    adding: bool = False
    """It holds fighters to add, and not the whole gang."""
    answer: Included | None = None
    roles: dict[str, Role] = {}
    retiring: frozenset[str] = frozenset()
    dead: frozenset[str] = frozenset()
    """Those whom the player says are dead, where the file shows only that they are absent."""
    unread: Unread | None = None
    """A paste that was cut, and waits for the rest. Until then the reading is empty."""

    @model_validator(mode="before")
    @classmethod
    def _accept_a_bare_reading(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """That is all that the first release stored."""
        return stored if "reading" in stored else {"reading": stored}


@dataclass(frozen=True)
class Draft:
    id: int
    name: str
    contents: Contents

    def having(self, **changes: object) -> "Draft":
        return replace(self, contents=self.contents.model_copy(update=changes))
