"""Injury, Firepower and Scatter dice, which give words and so are never part of a sum."""

from collections import Counter
from dataclasses import dataclass

from rules.battle.special_dice import AMMO_FACE, FIREPOWER_HITS, SCATTER_HIT_FACES
from rules.engine.combat import InjuryDie
from rules.free_rolls.throws import Die, Face, Throw


@dataclass(frozen=True)
class SpecialDice:
    name: str
    count: int

    def throw(self, die: Die) -> Throw:
        labels, result = _ROLLERS[self.name](self.count, die)
        notation = f"{self.count} {self.name} {'die' if self.count == 1 else 'dice'}"
        return Throw(notation, tuple(map(Face, labels)), result)


def _roll_injury(count: int, die: Die) -> tuple[list[str], str]:
    results = [InjuryDie.read(die(6)) for _ in range(count)]
    worst_first = Counter(sorted(results, key=list(InjuryDie).index, reverse=True))
    tally = [result if n == 1 else f"{n} × {result}" for result, n in worst_first.items()]
    return [result.value for result in results], ", ".join(tally)


def _roll_firepower(count: int, die: Die) -> tuple[list[str], str]:
    faces = [die(6) for _ in range(count)]
    labels = [f"{FIREPOWER_HITS[face - 1]}{' Ammo' if face == AMMO_FACE else ''}" for face in faces]
    hits = sum(FIREPOWER_HITS[face - 1] for face in faces)
    result = "1 hit" if hits == 1 else f"{hits} hits"
    if tests := faces.count(AMMO_FACE):
        result += ", and an Ammo test is due" if tests == 1 else f", and {tests} Ammo tests are due"
    return labels, result


def _roll_scatter(count: int, die: Die) -> tuple[list[str], str]:
    # A Hit has a direction too: the real face carries a small arrow, for shots that missed.
    labels = [
        f"{'Hit' if die(6) in SCATTER_HIT_FACES else 'Arrow'} at {die(12)} o'clock"
        for _ in range(count)
    ]
    return labels, ", ".join(labels)


_ROLLERS = {"injury": _roll_injury, "firepower": _roll_firepower, "scatter": _roll_scatter}

NAMES = "|".join(_ROLLERS)
"""A pattern for any of their names."""
