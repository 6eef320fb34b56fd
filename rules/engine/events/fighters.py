"""What happens to fighters."""

from dataclasses import dataclass
from typing import Literal

from rules.engine.events.fact import Fact
from rules.engine.muster import MusteredFighter
from rules.engine.state import Battle, BattleFighter, Cause, Feat, State
from rules.gangs import BattleStat


@dataclass(frozen=True, slots=True)
class FighterAdded(Fact):
    profile: MusteredFighter
    kind: Literal["fighter added"] = "fighter added"

    def apply(self, battle: Battle) -> None:
        battle.fighters[self.profile.id] = BattleFighter.of(self.profile)


@dataclass(frozen=True, slots=True)
class StateChanged(Fact):
    fighters: tuple[int, ...]
    state: State
    cause: Cause
    kind: Literal["state changed"] = "state changed"

    def apply(self, battle: Battle) -> None:
        for fighter in self.fighters:
            before = battle.fighters[fighter]
            battle.change_fighter(
                fighter,
                state=self.state,
                cause=self.cause,
                was_injured=before.state is State.INJURED,
                captivity=before.captivity_in(self.state),
                bottled_by_then=battle.bottled,
                pinned=0,
            )


@dataclass(frozen=True, slots=True)
class FleshWoundsSet(Fact):
    fighter: int
    total: int
    kind: Literal["flesh wounds set"] = "flesh wounds set"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, flesh_wounds=self.total)


@dataclass(frozen=True, slots=True)
class NerveChanged(Fact):
    fighter: int
    broken: bool
    kind: Literal["nerve changed"] = "nerve changed"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, broken=self.broken, rally_round=None)


@dataclass(frozen=True, slots=True)
class RallyTested(Fact):
    fighter: int
    passed: bool
    kind: Literal["rally tested"] = "rally tested"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, rally_round=battle.round)


@dataclass(frozen=True, slots=True)
class StatSet(Fact):
    fighter: int
    stat: BattleStat
    value: int
    lasting: bool = True
    kind: Literal["stat set"] = "stat set"

    def apply(self, battle: Battle) -> None:
        fighter = battle.fighters[self.fighter]
        on_roster = {self.stat: fighter.known.get(self.stat)} | fighter.on_roster
        if self.lasting:
            del on_roster[self.stat]
        known = fighter.known | {self.stat: self.value}
        battle.change_fighter(self.fighter, known=known, on_roster=on_roster)


@dataclass(frozen=True, slots=True)
class Credited(Fact):
    """Who took a fighter Out of Action, or None for nobody."""

    fighter: int
    by: int | None
    kind: Literal["credited"] = "credited"

    def apply(self, battle: Battle) -> None:
        cause = "mishap" if self.by is None else "table"
        battle.change_fighter(self.fighter, taken_by=self.by, cause=cause)


@dataclass(frozen=True, slots=True)
class InjuriesSet(Fact):
    """All the Lasting Injuries that a fighter has from this battle."""

    fighter: int
    injuries: tuple[str, ...]
    succumbed: bool = False
    kind: Literal["injuries set"] = "injuries set"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, injuries=self.injuries, succumbed=self.succumbed)


@dataclass(frozen=True, slots=True)
class Marked(Fact):
    mark: str
    fighters: tuple[int, ...]
    value: int = 1
    kind: Literal["marked"] = "marked"

    def apply(self, battle: Battle) -> None:
        battle.marks.update({(self.mark, fighter): self.value for fighter in self.fighters})


@dataclass(frozen=True, slots=True)
class DeedsSet(Fact):
    """How often in all a fighter has done a deed."""

    deed: str
    fighter: int
    total: int
    kind: Literal["deeds set"] = "deeds set"

    def apply(self, battle: Battle) -> None:
        """The earliest times stand as they were recorded, and any more are added as of now."""
        feats, own = [], 0
        for feat in battle.feats:
            if (feat.deed, feat.fighter) != (self.deed, self.fighter):
                feats.append(feat)
            elif own < self.total:
                feats.append(feat)
                own += 1
        added = (Feat(self.deed, self.fighter, battle.bottled) for _ in range(own, self.total))
        battle.feats = (*feats, *added)


@dataclass(frozen=True, slots=True)
class Returned(Fact):
    """Fighters leave their wounds behind, and wait to take the field again."""

    fighters: tuple[int, ...]
    state: State
    kind: Literal["returned"] = "returned"

    def apply(self, battle: Battle) -> None:
        for fighter in self.fighters:
            battle.change_fighter(
                fighter,
                state=self.state,
                returned=True,
                flesh_wounds=0,
                broken=False,
                taken_by=None,
                was_injured=False,
                counted_wounds=None,
                ablaze=False,
                out_of_ammo={},
            )
