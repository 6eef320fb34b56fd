"""The battle report as JSON, and checking one. The layout is a public format."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ValidationError

from bot.display.names import Names
from bot.settings import HostError
from bot.storage.battles import Lineup
from rules.audit import chances, false_rolls
from rules.dice import SeededDice, seed_hash
from rules.events import Drawn, Rolled
from rules.gangs import one_line
from rules.log import Entry
from rules.secrets import public


class Report(BaseModel):
    format: Literal[1] = 1
    seed_hash: str
    seed: str | None
    """None until the battle closes."""
    salt: str
    """The id of the interaction that accepted the challenge."""
    gangs: tuple[str, str]
    fighters: dict[int, str]
    cards: tuple[tuple[str, ...], ...]
    """Each gang's deck, once the battle has closed."""
    undone: tuple[int, ...]
    entries: tuple[Entry, ...]

    @classmethod
    def of(
        cls,
        entries: Sequence[Entry],
        dice: SeededDice,
        names: Names,
        decks: Sequence[Lineup],
        *,
        closed: bool,
    ) -> "Report":
        return cls(
            seed_hash=seed_hash(dice.seed),
            seed=dice.seed if closed else None,
            salt=str(dice.salt),
            gangs=names.plain_gangs,
            fighters=names.plain_fighters,
            cards=tuple(each.cards for each in decks) if closed else (),
            undone=tuple(each.undoes for each in entries if each.undoes is not None),
            entries=tuple(
                entries if closed else (replace(e, events=public(e.events)) for e in entries)
            ),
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
        return sum(len(chances(entry)) for entry in self.entries)

    def faults(self) -> Iterator[str]:
        """All that does not follow from the seed."""
        seed = self.seed or ""
        if seed_hash(seed) != self.seed_hash:
            yield f"The seed does not match the hash: it hashes to {seed_hash(seed)}."
        salt = int(self.salt) if self.salt.isdecimal() else 0
        for entry, chance in false_rolls(self.entries, SeededDice(seed, salt)):
            fell = chance.dice if isinstance(chance, Rolled) else chance.drawn
            yield f"Entry {entry.number}, {self._title(chance)}: {list(fell)} is not the seed's."

    def _title(self, chance: Rolled | Drawn) -> str:
        gang = dict(enumerate(self.gangs)).get(-1 if chance.seat is None else chance.seat)
        fighter = self.fighters.get(-1 if chance.fighter is None else chance.fighter)
        casket = chance.casket and f"casket {chance.casket}"
        parts = (chance.purpose, fighter, gang, casket, chance.round and f"round {chance.round}")
        return one_line(", ".join(str(part) for part in parts if part))
