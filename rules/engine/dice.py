"""Where dice come from. A roll is named by a key, so the same roll always falls the same way."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


class Dice(Protocol):
    def roll(self, key: str, count: int, sides: int) -> tuple[int, ...]:
        """Roll `count` dice, each from 1 to `sides`."""

    def shuffle(self, key: str, pool: Sequence[int]) -> list[int]:
        """Put a deck in order."""


def seed_hash(seed: str) -> str:
    """What the challenge shows, to bind the referee to a seed without giving it away."""
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True)
class Seed:
    """A secret, and the first entry that it rolls for. A restored battle has more than one."""

    secret: str
    since: int = 0


@dataclass(frozen=True)
class SeededDice:
    """Dice fixed by the referee's secret seed and a salt that the referee could not choose."""

    seed: str
    salt: int

    def roll(self, key: str, count: int, sides: int) -> tuple[int, ...]:
        if sides == 3:
            return tuple((d6 + 1) // 2 for d6 in self.roll(key, count, 6))
        return tuple(self._number(key, die) % sides + 1 for die in range(count))

    def shuffle(self, key: str, pool: Sequence[int]) -> list[int]:
        # Each card is ranked alone, so adding or removing one does not reshuffle the others.
        return sorted(pool, key=lambda card: self._number(key, card))

    def _number(self, key: str, index: int) -> int:
        message = f"{self.salt}|{key}|{index}".encode()
        return int.from_bytes(hmac.digest(self.seed.encode(), message, "sha256"))


@dataclass(frozen=True)
class LoadedDice:
    """Every die at its lowest or its highest, to look ahead without touching the seed."""

    high: bool

    def roll(self, key: str, count: int, sides: int) -> tuple[int, ...]:
        if not key.endswith("/0"):
            # A roll that is made again has to end. 4 and 3 are no tie, and no D66 to roll again.
            return tuple(min(sides, 3 if die % 2 else 4) for die in range(count))
        return (sides if self.high else 1,) * count

    def shuffle(self, key: str, pool: Sequence[int]) -> list[int]:
        return list(pool)
