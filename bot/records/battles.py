"""A stored battle: its challenge, who sits where, and the entries of its log."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from rules.engine.dice import Seed
from rules.engine.entries import Entry
from rules.engine.events import FighterAdded, OwnCardPlayed
from rules.engine.muster import Terms
from rules.gangs import Gang
from rules.kit.kits import Kit
from rules.sharing import shared


class Lineup(BaseModel):
    """A gang's names when its battle began. A stored format."""

    gang: str = "A forgotten gang"
    fighters: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    kits: dict[int, Annotated[Kit, AfterValidator(shared)]] = {}
    """By a fighter's place. A weapon that is first named in the battle is added."""

    @classmethod
    def of(cls, gang: Gang) -> "Lineup":
        fighters = tuple(fighter.name for fighter in gang.fighters)
        kits = dict(enumerate(map(Kit.of, gang.fighters)))
        return cls(gang=gang.name, fighters=fighters, cards=gang.tactics, kits=kits)


@dataclass(frozen=True)
class Player:
    """Who holds a seat. Nobody does in an open challenge, or after asking to be forgotten."""

    user: int | None = None
    gang_id: int | None = None
    names: Lineup = field(default_factory=Lineup)


@dataclass(frozen=True)
class Note:
    """A player's own words that go with an entry. They are erased on request, so are no facts."""

    reason: str | None = None
    new_name: str | None = None
    """Of the fighter that it adds, or of the player's own card that it plays."""


@dataclass(frozen=True)
class StoredEntry:
    entry: Entry
    interaction: int
    at: int
    user: int | None
    note: Note


def added_names(entries: Iterable[StoredEntry]) -> dict[int, str]:
    return {
        event.profile.id: each.note.new_name
        for each in entries
        if each.note.new_name
        for event in each.entry.events
        if isinstance(event, FighterAdded)
    }


def own_card_names(entries: Iterable[StoredEntry]) -> dict[tuple[int, int], str]:
    """By seat and number."""
    return {
        (event.seat, event.card): each.note.new_name
        for each in entries
        if each.note.new_name
        for event in each.entry.events
        if isinstance(event, OwnCardPlayed)
    }


@dataclass(frozen=True)
class Panel:
    """The message that holds the live panel, and the text that it is later trimmed to."""

    id: int
    record: str


@dataclass
class StoredBattle:
    id: int
    server: int
    channel: int
    terms: Terms
    seed: str
    created_at: int
    players: tuple[Player, ...]
    shown: int = -1
    panel: Panel | None = None
    shown_at: int = 0
    """When the channel was first shown entry `shown`."""
    old_seeds: tuple[tuple[str, int], ...] = ()
    """Each seed that a restore retired, with the first entry that it did not roll for."""
    planned: bool = False
    """Whether it may have a date to play on, which the next action must clear."""

    @property
    def seeds(self) -> list[Seed]:
        seeds, start = [], 0
        for secret, until in self.old_seeds:
            seeds.append(Seed(secret, start))
            start = until
        return [*seeds, Seed(self.seed, start)]
