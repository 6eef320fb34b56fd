"""The battle report as JSON, and checking one. The layout is a public format."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.battles.display.names import Names
from bot.host_error import HostError
from rules.engine.audit import Fault, digest
from rules.engine.dice import Seed, SeededDice, seed_hash
from rules.engine.entries import Entry
from rules.engine.events import Chance, Rolled
from rules.engine.secrets import reported
from rules.engine.state import SEATS, Battle, Seat
from rules.game.play import audit
from rules.names import one_line


class SealedSeed(BaseModel):
    seed_hash: str
    seed: str | None
    """None until the battle closes."""


class LaterSeed(SealedSeed):
    """It took over at entry `since`, when the battle was restored from a backup."""

    since: int


class Report(SealedSeed):
    model_config = ConfigDict(defer_build=True)  # it takes a megabyte, and most runs make no report

    format: Literal[1, 2] = 2
    later_seeds: tuple[LaterSeed, ...] = ()
    salt: Annotated[str, Field(pattern=r"^[1-9][0-9]{0,19}$")]
    """The id of the interaction that accepted the challenge."""
    digest: str | None = None
    """Of the salt and the entries. The channel is shown it at the close. Format 1 has none."""
    gangs: tuple[str, str]
    fighters: dict[int, str]
    cards: tuple[tuple[str | None, ...], ...]
    """Each gang's cards by number, with None for one that was not played."""
    undone: tuple[int, ...]
    entries: tuple[Entry, ...]

    @classmethod
    def of(
        cls,
        entries: Sequence[Entry],
        battle: Battle,
        seeds: Sequence[Seed],
        salt: int,
        names: Names,
    ) -> "Report":
        first, *later = (
            LaterSeed(
                seed_hash=seed_hash(each.secret),
                seed=each.secret if battle.closed else None,
                since=each.since,
            )
            for each in seeds
        )
        return cls(
            seed_hash=first.seed_hash,
            seed=first.seed,
            later_seeds=tuple(later),
            salt=str(salt),
            digest=closing_digest(entries, salt) if battle.closed else None,
            gangs=names.plain_gangs,
            fighters=names.plain_fighters,
            cards=tuple(_cards(battle, names, seat) for seat in SEATS),
            undone=_undone(entries),
            entries=tuple(reported(each, closed=battle.closed) for each in entries),
        )

    @classmethod
    def read(cls, body: bytes) -> "Report":
        try:
            report = cls.model_validate_json(body)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "the file"
            raise HostError(
                f"That is not the JSON file from /battle report ({where}: {first['msg']})."
            ) from None
        if report.seed is None:
            raise HostError(
                "That report holds no seed: ask for it again once the battle has closed."
            )
        return report

    @property
    def rolls(self) -> int:
        return sum(len(entry.chances) for entry in self.entries)

    @property
    def own_dice(self) -> list[Rolled]:
        """The rolls that the players entered, which no seed can vouch for."""
        chances = (chance for entry in self.entries for chance in entry.chances)
        return [each for each in chances if isinstance(each, Rolled) and each.entered]

    def faults(self) -> Iterator[str]:
        for each in (self, *self.later_seeds):
            if (hashed := seed_hash(each.seed or "")) != each.seed_hash:
                yield f"The seed does not match the hash: it hashes to {hashed}."
        yield from map(self._explain, audit(self.entries, self._dice_for))
        if self.undone != _undone(self.entries):
            yield "The list of undone entries does not match the entries."
        if self.format == 1 and (self.own_dice or self.later_seeds):
            yield "It says that it is of format 1, but holds what no such report does."
        if self.format != 1 and self.digest != digest(self.entries, self.salt):
            yield "The entries or the salt have changed since the digest was made."

    def _dice_for(self, entry: Entry) -> SeededDice:
        seeds = [self.seed, *(each.seed for each in self.later_seeds if each.since <= entry.number)]
        return SeededDice(seeds[-1] or "", int(self.salt))

    def _explain(self, fault: Fault) -> str:
        title = f", {self._title(fault.chance)}" if fault.chance else ""
        return f"Entry {fault.entry}{title}: {fault.what}."

    def _title(self, chance: Chance) -> str:
        gang = dict(enumerate(self.gangs)).get(-1 if chance.seat is None else chance.seat)
        fighter = self.fighters.get(-1 if chance.fighter is None else chance.fighter)
        casket = chance.casket and f"casket {chance.casket}"
        parts = (chance.purpose, fighter, gang, casket, chance.round and f"round {chance.round}")
        return one_line(", ".join(str(part) for part in parts if part))


def closing_digest(entries: Sequence[Entry], salt: int) -> str:
    return digest([reported(each, closed=True) for each in entries], str(salt))


def _cards(battle: Battle, names: Names, seat: Seat) -> tuple[str | None, ...]:
    side = battle.sides[seat]
    count = side.deck_size or 1 + max(side.played, default=-1)
    return tuple(
        names.plain_card(seat, card) if card in side.played else None for card in range(count)
    )


def _undone(entries: Sequence[Entry]) -> tuple[int, ...]:
    return tuple(each.undoes for each in entries if each.undoes is not None)
