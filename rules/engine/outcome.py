"""What a finished battle pays. It is frozen into the log, so this is a stored format."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.gangs import MAX_AMOUNT, BattleStat, Status


@dataclass(frozen=True, slots=True)
class Award:
    reason: str
    amount: int
    dice: tuple[int, ...] = ()
    capped_from: int | None = None


def total(awards: Iterable[Award]) -> int:
    return sum(award.amount for award in awards)


@dataclass(frozen=True, slots=True)
class Account:
    """Credits, Reputation or XP across a battle. An unknown balance stays unknown."""

    before: int | None
    awards: tuple[Award, ...]
    after: int | None

    @classmethod
    def settle(cls, before: int | None, awards: list[Award], floor: int = 0) -> "Account":
        change = total(awards)
        after = None if before is None else min(MAX_AMOUNT, max(floor, before + change))
        return cls(before, tuple(awards), after)


@dataclass(frozen=True, slots=True)
class FighterOutcome:
    fighter: int
    xp: Account
    injuries: tuple[str, ...]
    status: Status
    stats: dict[BattleStat, int]


@dataclass(frozen=True, slots=True)
class GangOutcome:
    caskets: int
    points: tuple[Award, ...]
    credits: Account
    reputation: Account
    fighters: tuple[FighterOutcome, ...]
    leader_bonus_unpaid: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: str
    gangs: tuple[GangOutcome, ...]
