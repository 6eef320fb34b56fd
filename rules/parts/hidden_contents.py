"""Caskets whose contents the defender chooses in secret."""

from collections.abc import Sequence
from itertools import permutations

from rules.engine.events import ContentsHidden, Decided
from rules.engine.purposes import draw
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Contents
from rules.engine.steps import GangStep, Pick

CONTENTS = "contents"
HIDING = draw("Hidden contents", "Hidden contents")


def arrangements(battle: Battle) -> list[tuple[Contents, ...]]:
    """Every way to fill the caskets."""
    if (hidden := battle.scenario.caskets.hidden) is None:
        return []
    counts: dict[Contents, int] = {
        "cache": hidden.ammo,
        "empty": hidden.empty,
        "trapped": hidden.trap,
    }
    contents = [each for each, count in counts.items() for _ in range(count)]
    return sorted(set(permutations(contents)))


class HideContents(GangStep):
    name = CONTENTS

    def options(self, battle: Battle) -> range:
        return range(len(arrangements(battle)))

    def usual(self, battle: Battle) -> tuple[()]:
        return ()

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        # Left to the referee, it is drawn: any fixed choice could be worked out by the opponent.
        ways = self.options(resolver.battle)
        (way,) = picks or resolver.draw(HIDING, self.seat, ways, 1, secret=True)
        resolver.emit(ContentsHidden(self.seat, arrangements(resolver.battle)[int(way)]))


def lift_lids(resolver: Resolver) -> None:
    if hidden := resolver.battle.sides[resolver.battle.defender].hidden:
        resolver.emit(Decided(CONTENTS, ",".join(hidden)))
