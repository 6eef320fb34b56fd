"""The roll for rare goods."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.free_rolls import Die
from rules.gangs import Fighter, Gang, Role

LEADER_BONUS, CHAMPION_BONUS, REPUTATION_STEP = 2, 1, 10


@dataclass(frozen=True)
class Trade:
    dice: tuple[int, int]
    modifiers: list[tuple[int, str]]

    @property
    def rarity(self) -> int:
        return sum(self.dice) + sum(amount for amount, _ in self.modifiers)


def modifiers(gang: Gang, traders: Sequence[Fighter]) -> list[tuple[int, str]]:
    going = [
        (LEADER_BONUS if each.role is Role.LEADER else CHAMPION_BONUS, each.name)
        for each in traders
    ]
    renown = gang.reputation // REPUTATION_STEP
    return [*going, (renown, "Reputation")] if renown else going


def roll(gang: Gang, traders: Sequence[Fighter], die: Die) -> Trade:
    return Trade((die(6), die(6)), modifiers(gang, traders))
