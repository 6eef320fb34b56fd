"""What a file says about a gang, before it meets the saved one."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Self

from pydantic import BaseModel, ConfigDict

from bot.gangs.files.limits import clip, note
from rules.gangs import Amount, Fighter, Role, Status
from rules.names import MAX_NAME, Name, name_key

GANG_FIELDS = {"credits", "reputation", "tactics"}


class FighterLine(BaseModel):
    """One fighter of a file. Fields that are not `stated` hold defaults and guesses."""

    model_config = ConfigDict(frozen=True)

    fighter: Fighter
    stated: frozenset[str]
    unknown_type: str | None = None
    absent: bool = False
    """A card with no stats: the fighter is dead or in Recovery, and the view does not say which."""

    def with_values(self, **values: object) -> Self:
        return self.model_copy(update={"fighter": self.fighter.model_copy(update=values)})

    def stating(self, **values: object) -> Self:
        """As if the file had given these values."""
        return self.with_values(**values).model_copy(update={"stated": self.stated.union(values)})

    def silent_on(self, field: str) -> Self:
        """As if the file had left this field out, so that a saved fighter keeps their own."""
        return self.model_copy(update={"stated": self.stated - {field}})

    def with_role(self, role: Role) -> Self:
        return self.stating(role=role).model_copy(update={"unknown_type": None})


class Reading(BaseModel):
    """One file. A value that is None was omitted. A stored format."""

    model_config = ConfigDict(frozen=True)

    name: Name | None = None
    credits: Amount | None = None
    reputation: Amount | None = None
    tactics: tuple[Name, ...] | None = None
    entries: tuple[FighterLine, ...] = ()
    notes: tuple[str, ...] = ()
    omits: tuple[Status, ...] = ()
    """The view leaves out fighters with these statuses, so one who is missing may not be gone."""

    def with_roles(self, roles: Mapping[str, Role]) -> Self:
        """The same reading, as if the file had given the fighters with these names these roles."""
        entries = tuple(
            entry.with_role(role) if (role := roles.get(entry.fighter.name)) else entry
            for entry in self.entries
        )
        return self.model_copy(update={"entries": entries})

    def told_apart(self) -> Self:
        """The same reading with a second Bob as Bob 2, and a note of the names that it made up."""
        taken = {name_key(entry.fighter.name) for entry in self.entries}
        seen: set[str] = set()
        entries, made_up = [], []
        for entry in self.entries:
            name = entry.fighter.name
            if name_key(name) in seen:
                name = next(each for each in _numbered(name) if name_key(each) not in taken)
                taken.add(name_key(name))
                made_up.append(clip(name))
            seen.add(name_key(name))
            entries.append(entry.with_values(name=name))
        notes = (*note("Numbered, because the name was taken", made_up), *self.notes)
        return self.model_copy(update={"entries": tuple(entries), "notes": notes})

    def to_remember(self) -> Self:
        """Only what is needed later. A captor is another player's gang, which may be erased."""
        entries = tuple(entry.with_values(captor=None) for entry in self.entries)
        return self.model_copy(update={"name": None, "entries": entries, "notes": ()})


def _numbered(name: str) -> Iterator[str]:
    return (f"{name[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
