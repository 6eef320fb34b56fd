"""Every way in which the dice can fall, against odds that were worked out apart from the code."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.engine.resolver import Resolver
from rules.engine.state import State
from tests.rules.attacks.duels import TAM, declare, duel

_ALIKE = {"Lasting Injury": {2: 6}, "Ammo test": {6: 6}, "Injury": {1: 2, 3: 3, 6: 1}}
"""Faces that stand for several, by how many. Other tests go through those one by one."""


class Unscripted(Exception):
    pass


class Path:
    """Dice that fall as given, and then ask for more."""

    def __init__(self, rolls):
        self.rolls = iter(rolls)

    def roll(self, key, count, sides):
        faces = next(self.rolls, None)
        if faces is None:
            raise Unscripted(key.partition("/")[0], count)
        return faces


def odds(game, action):
    outcomes, paths = Counter(), [((), Fraction(1))]
    while paths:
        path, chance = paths.pop()
        resolver = Resolver(game.battle, Path(path))
        try:
            action.perform(resolver)
        except Unscripted as more:
            purpose, count = more.args
            weights = _ALIKE.get(purpose) or dict.fromkeys(range(1, 7), 1)
            for faces in product(weights, repeat=count):
                share = chance
                for face in faces:
                    share *= Fraction(weights[face], 6)
                paths.append(((*path, faces), share))
            continue
        target = resolver.battle.fighters[TAM]
        is_grazed = target.state is State.STANDING and target.flesh_wounds
        outcomes["Flesh Wounds only" if is_grazed else target.state] += chance
    assert sum(outcomes.values()) == 1
    return outcomes


@pytest.mark.parametrize(
    ("skill", "weapon", "cover", "target", "expected"),
    [
        (4, "8 24 +1 - 3 - 1 4+", "partial", (3, 1, 6), ("5/72", "5/48", "5/144")),
        (3, "8 24 - - 4 -1 2 4+", "full", (3, 1, 5), ("5/243", "35/324", "55/972")),
        (5, "8 24 - - 3 - 1 4+", "full", (4, 1, 7), ("1/162", "1/108", "1/324")),
        (3, "8 24 - - 7 -2 3 4+", "open", (4, 2, 4), ("10/243", "35/162", "55/486")),
        (3, "- E - - - - - - Melee, Toxin", "open", (4, 1, 6), ("5/54", "5/36", "5/108")),
    ],
)
def test_one_attack_has_its_exact_odds(skill, weapon, cover, target, expected):
    numbers = dict(zip(("toughness", "wounds", "save"), target, strict=True))
    game = duel({"ballistic_skill": skill, "weapon_skill": skill}, numbers)

    found = odds(game, declare(weapon, cover=cover))

    results = "Flesh Wounds only", State.INJURED, State.OUT
    assert [found[each] for each in results] == list(map(Fraction, expected))


def test_rapid_fire_has_its_exact_odds():
    found = odds(duel(), declare("8 24 - - 3 - 1 4+ Rapid Fire (1)"))

    assert found[State.OUT] == Fraction(463, 6912)
