"""Horrors in the Dark: what finds a fighter who activates alone in Forgotten Riches.

The house rule changes only who counts as company, which the players judge on the table.
Ruling: Seriously Injured and Broken fighters still roll.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rules.battle.casualties import flesh_wound, judge_toughness, take_out
from rules.battle.injuries import InjuryDie
from rules.engine.actions import FightersAction, require_in_play, require_offered
from rules.engine.events import Marked, StatSet, StepDone
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, State, seat_of
from rules.engine.steps import Agenda, GangStep, Pick
from rules.refusal import Refusal

HORRORS = "horrors"
"""The mark that holds a fighter's roll for the round."""
_WOUNDED, _UNSAVED = "wounded", "unsaved"

HORRORS_ROLL = Purpose("Horrors in the Dark", "Horrors in the Dark", "fighter")
TO_WOUND = Purpose("Strength 6 hit", "Strength 6 hit", "fighter")
SAVE = Purpose("Armour save", "Armour save", "fighter")
INJURY_DICE = Purpose("Damage 2", "Damage 2", "fighter", dice=(0, 1, 2))
PURPOSES = HORRORS_ROLL, TO_WOUND, SAVE, INJURY_DICE

STRENGTH, AP, DAMAGE = 6, -1, 2
NO_SAVE = "none"
RESULTS = {
    1: "attacked",
    2: "no actions",
    3: "no actions",
    4: "one action",
    5: "one action",
    6: "acts normally",
}


class FaceHorrors(FightersAction, stored_as="FaceHorrors"):
    die: Annotated[int, Field(ge=1, le=6)] | None = None
    """The roll, if it was made on the table."""

    def check(self, battle: Battle) -> None:
        require_offered(battle, self, "Horrors in the Dark")
        require_in_play(battle)
        if not battle.in_action_phase:
            raise Refusal(
                "Horrors are rolled as a fighter activates, and this is the End phase. Roll next "
                "round, or undo back to the Action phase if a roll was missed."
            )
        super().check(battle)
        if self.die and len(self.fighters) > 1:
            raise Refusal("A die belongs to one fighter. Record them one at a time.")

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        if battle.mark(HORRORS, fighter.id):
            raise Refusal(
                "{fighter} has already rolled for Horrors this round.", fighter=fighter.id
            )

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        roll = resolver.roll(HORRORS_ROLL, fighter.id, entered=(self.die,) if self.die else None)
        resolver.announce(roll, RESULTS[roll.dice[0]])
        resolver.emit(Marked(HORRORS, (fighter.id,), roll.dice[0], by_roll=True))
        # Whatever the hit did, they would be Seriously Injured after it.
        if roll.dice[0] == 1 and fighter.state is State.INJURED:
            resolver.emit(StepDone(WoundRoll(fighter.seat, fighter.id).key))
            take_out(resolver, fighter, "scenario")


def unresolved_hits(battle: Battle) -> Agenda:
    for (mark, fighter), roll in battle.marks.items():
        if mark == HORRORS and roll == 1 and battle.fighters[fighter].on_field:
            yield WoundRoll(seat_of(fighter), fighter)
            if battle.mark(_WOUNDED, fighter):
                yield SaveRoll(seat_of(fighter), fighter)
            if battle.mark(_UNSAVED, fighter):
                yield TakeDamage(seat_of(fighter), fighter)


@dataclass(frozen=True)
class Hit(GangStep):
    """One stage of the hit on the fighter whose id is `number`."""

    number: int = 0

    def owner(self, battle: Battle) -> Seat | None:
        """Once the battle is over, an absent player must not be able to hold up the tally."""
        return None if battle.over else self.seat

    def victim(self, battle: Battle) -> BattleFighter:
        return battle.fighters[self.number]


def _wound_target(toughness: int) -> int:
    if toughness * 2 <= STRENGTH:
        return 2
    if toughness >= STRENGTH * 2:
        return 6
    return 3 if toughness < STRENGTH else 4 if toughness == STRENGTH else 5


class WoundRoll(Hit):
    name = "wound"

    def asks(self, battle: Battle) -> bool:
        return "toughness" not in self.victim(battle).known

    def options(self, battle: Battle) -> list[int]:
        assumed = self.victim(battle).stat("toughness")
        return [assumed, *(toughness for toughness in range(2, 8) if toughness != assumed)]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        if self.asks(resolver.battle):
            resolver.emit(StatSet(self.number, "toughness", int(picks[0])))
            judge_toughness(resolver, self.number, "table")
        if (toughness := self.victim(resolver.battle).toughness) <= 0:
            return
        roll = resolver.roll(TO_WOUND, self.number)
        outcomes = f"wounds Toughness {toughness}", f"fails to wound Toughness {toughness}"
        if resolver.test(roll, _wound_target(toughness), outcomes):
            resolver.emit(Marked(_WOUNDED, (self.number,), by_roll=True))


class SaveRoll(Hit):
    """Armour changes between battles, so it is asked for each time. A 6+ is no use here."""

    name = "save"

    def options(self, battle: Battle) -> tuple[Pick, ...]:
        return NO_SAVE, 5, 4, 3, 2

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        if NO_SAVE not in picks:
            roll = resolver.roll(SAVE, self.number)
            if resolver.test(roll, int(picks[0]), ("saved", "not saved"), (AP, "AP")):
                return
        resolver.emit(Marked(_UNSAVED, (self.number,), by_roll=True))


class TakeDamage(Hit):
    name = "damage"

    def asks(self, battle: Battle) -> bool:
        return len(self.options(battle)) > 1

    def options(self, battle: Battle) -> list[int]:
        """The Wounds that the fighter may have left. More than 3 is the same as 3."""
        fighter = self.victim(battle)
        if fighter.flesh_wounds:
            return [1]
        most = min(fighter.stat("wounds"), DAMAGE + 1)
        possible = most if "wounds" in fighter.known else DAMAGE + 1
        return [most, *(left for left in range(possible, 0, -1) if left != most)]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        fighter = self.victim(resolver.battle)
        count = DAMAGE + 1 - int(picks[0])
        roll = resolver.roll(INJURY_DICE, fighter.id, count=count)
        results = [InjuryDie.read(die) for die in roll.dice]
        resolver.announce(roll, " and ".join(results) or "2 Wounds lost, no Injury dice")
        # A Serious Injury means being dragged away, so only Flesh Wounds leave the fighter here.
        if fighter.state is State.INJURED or set(results) - {InjuryDie.FLESH_WOUND}:
            injuries = max(1, results.count(InjuryDie.OUT_OF_ACTION))
            take_out(resolver, fighter, "scenario", injuries=injuries)
            return
        for _ in results:
            if self.victim(resolver.battle).on_field:
                flesh_wound(resolver, fighter.id, "scenario")
