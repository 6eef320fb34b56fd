"""What a file says about a gang, before it meets the saved one."""

from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel, ConfigDict

from rules.gangs import Amount, Fighter, Name, Role


class Entry(BaseModel):
    """One fighter of a file. Fields that are not `stated` hold defaults and guesses."""

    model_config = ConfigDict(frozen=True)

    fighter: Fighter
    stated: frozenset[str]
    unknown_type: str | None = None

    def with_role(self, role: Role) -> "Entry":
        fighter = self.fighter.model_copy(update={"role": role})
        return Entry(fighter=fighter, stated=self.stated | {"role"})


class Reading(BaseModel):
    """One file. A value that is None was omitted."""

    model_config = ConfigDict(frozen=True)

    name: Name | None = None
    credits: Amount | None = None
    reputation: Amount | None = None
    tactics: tuple[Name, ...] | None = None
    entries: tuple[Entry, ...] = ()
    notes: tuple[str, ...] = ()

    def with_role(self, places: Iterable[int], role: Role) -> Self:
        """The same reading, as if the file had given these fighters this role."""
        chosen = set(places)
        entries = tuple(
            entry.with_role(role) if place in chosen else entry
            for place, entry in enumerate(self.entries)
        )
        return self.model_copy(update={"entries": entries})
