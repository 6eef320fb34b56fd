"""A roll that a fighter makes on activating: Horrors in the Dark, or a check for surprise.

Ruling: Seriously Injured and Broken fighters still roll.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from rules.battle.assumptions import FightersStat
from rules.battle.casualties import flesh_wound, judge_toughness, take_out
from rules.battle.hits import saves, useful_saves, wounds
from rules.battle.injuries import InjuryDie
from rules.battle.relics import relic_bonus
from rules.engine.actions import not_in_scenario, require_in_play
from rules.engine.events import Marked, StateChanged, StatSet, StepDone
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, State, seat_of
from rules.engine.steps import Agenda, GangStep, Pick
from rules.gangs import Role
from rules.parts.scope import Scope
from rules.refusal import Refusal
from rules.scenarios.document import Scenario
from rules.scenarios.objectives import Activation, Hit

ACTIVATED = "horrors"
"""The mark that holds a fighter's roll for the round, or their check's result. It is stored."""
FAILED, PASSED = 1, 2
_WOUNDED, _UNSAVED = "wounded", "unsaved"

SAVE = Purpose("Armour save", "Armour save", "fighter")
NO_SAVE = "none"


def effect_on(battle: Battle, fighter: int) -> str:
    """What this round's roll does to a fighter's activation, if they have made it."""
    rules, roll = battle.scenario.activation, battle.mark(ACTIVATED, fighter)
    if not rules or not roll or (rules.hit and roll in rules.hit.on):
        return ""
    if rules.table:
        return rules.table[roll]
    return rules.failed_cool_check if roll == FAILED else ""


def _rules(battle: Battle) -> Activation:
    if battle.scenario.activation is None:
        raise not_in_scenario(battle, "roll for activating, such as Horrors in the Dark")
    return battle.scenario.activation


class Activate(FightersStat, stored_as="Activate"):
    die: Annotated[int, Field(ge=1, le=6)] | None = None
    """The roll on a table, if the players made it."""

    def check(self, battle: Battle) -> None:
        rules = _rules(battle)
        require_in_play(battle)
        if not battle.in_action_phase:
            raise Refusal(
                "{name} is rolled as a fighter activates, and this is the End phase. Roll next "
                "round, or undo back to the Action phase if a roll was missed.",
                name=rules.name,
            )
        super().check(battle)
        if self.die and not rules.table:
            raise Refusal(
                "{name} is a Cool check, not one die. Leave the die out.", name=rules.name
            )
        if self.die and len(self.fighters) > 1:
            raise Refusal("A die belongs to one fighter. Record them one at a time.")

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        rules = _rules(battle)
        if not Scope(battle, fighter.seat).holds(rules.when):
            raise Refusal("{name} is not rolled for now.", name=rules.name)
        if battle.mark(ACTIVATED, fighter.id):
            raise Refusal(
                "{fighter} has already rolled for {name} this round.",
                fighter=fighter.id,
                name=rules.name,
            )

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        rules = _rules(resolver.battle)
        if rules.table is None:
            self._check_cool(resolver, fighter, rules)
            return
        roll = resolver.roll(_purpose(rules), fighter.id, entered=(self.die,) if self.die else None)
        resolver.announce(roll, rules.table[roll.dice[0]])
        resolver.emit(Marked(ACTIVATED, (fighter.id,), roll.dice[0], by_roll=True))
        # Whatever the hit did, they would be Seriously Injured after it.
        is_dragged = rules.hit and rules.hit.drags_away and roll.dice[0] in rules.hit.on
        if is_dragged and fighter.state is State.INJURED:
            resolver.emit(StepDone(f"{WoundRoll.name}.{fighter.seat}.{fighter.id}"))
            take_out(resolver, fighter, "scenario")

    def _check_cool(self, resolver: Resolver, fighter: BattleFighter, rules: Activation) -> None:
        if len(self.fighters) == 1:
            fighter = self.with_known(resolver, "cool")
        outcomes = "acts normally", rules.failed_cool_check
        relic = relic_bonus(resolver.battle, fighter)
        passed = resolver.check(_purpose(rules), fighter, "cool", outcomes, relic)
        resolver.emit(Marked(ACTIVATED, (fighter.id,), PASSED if passed else FAILED, by_roll=True))


def unresolved_hits(battle: Battle) -> Agenda:
    if not battle.scenario.activation or not (hit := battle.scenario.activation.hit):
        return
    for (mark, fighter), roll in battle.marks.items():
        if mark == ACTIVATED and roll in hit.on and battle.fighters[fighter].on_field:
            yield WoundRoll(seat_of(fighter), fighter, hit=hit)
            if battle.mark(_WOUNDED, fighter):
                yield SaveRoll(seat_of(fighter), fighter, hit=hit)
            if battle.mark(_UNSAVED, fighter):
                yield TakeDamage(seat_of(fighter), fighter, hit=hit)


@dataclass(frozen=True)
class HitStep(GangStep):
    """One stage of the hit on the fighter whose id is `number`."""

    number: int = 0
    hit: Hit = field(kw_only=True)

    def owner(self, battle: Battle) -> Seat | None:
        """Once the battle is over, an absent player must not be able to hold up the tally."""
        return None if battle.over else self.seat

    def victim(self, battle: Battle) -> BattleFighter:
        return battle.fighters[self.number]


class WoundRoll(HitStep):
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
        roll = resolver.roll(_to_wound(self.hit), self.number)
        if wounds(resolver, roll, self.hit.strength, toughness):
            resolver.emit(Marked(_WOUNDED, (self.number,), by_roll=True))


class SaveRoll(HitStep):
    """Armour changes between battles, so it is asked for each time."""

    name = "save"

    def asks(self, battle: Battle) -> bool:
        return bool(useful_saves(self.hit.ap))

    def options(self, battle: Battle) -> tuple[Pick, ...]:
        return NO_SAVE, *useful_saves(self.hit.ap)

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        if NO_SAVE in picks or not saves(
            resolver, resolver.roll(SAVE, self.number), int(picks[0]), self.hit.ap
        ):
            resolver.emit(Marked(_UNSAVED, (self.number,), by_roll=True))


class TakeDamage(HitStep):
    name = "damage"

    def asks(self, battle: Battle) -> bool:
        return len(self.options(battle)) > 1

    def options(self, battle: Battle) -> list[int]:
        """The Wounds that the fighter may have left. Any more than the Damage are all alike."""
        fighter, plenty = self.victim(battle), self.hit.damage + 1
        if fighter.flesh_wounds:
            return [1]
        most = min(fighter.stat("wounds"), plenty)
        possible = most if "wounds" in fighter.known else plenty
        return [most, *(left for left in range(possible, 0, -1) if left != most)]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        fighter, damage = self.victim(resolver.battle), self.hit.damage
        roll = resolver.roll(_injury_dice(self.hit), fighter.id, count=damage + 1 - int(picks[0]))
        results = [InjuryDie.read(die) for die in roll.dice]
        unhurt = f"{damage} Wound{'s' * (damage > 1)} lost, no Injury dice"
        resolver.announce(roll, " and ".join(results) or unhurt)

        outs = results.count(InjuryDie.OUT_OF_ACTION)
        is_down = fighter.state is State.INJURED or InjuryDie.SERIOUS_INJURY in results
        if outs or (is_down and self.hit.drags_away):
            take_out(resolver, fighter, "scenario", injuries=max(1, outs))
            return
        for result in results:
            if self.victim(resolver.battle).on_field:
                _suffer(resolver, self.victim(resolver.battle), result)


def _suffer(resolver: Resolver, fighter: BattleFighter, result: InjuryDie) -> None:
    if result is InjuryDie.FLESH_WOUND:
        flesh_wound(resolver, fighter.id, "scenario")
    elif fighter.state is State.INJURED:
        if resolver.battle.edition.second_serious_injury_wounds:
            flesh_wound(resolver, fighter.id, "scenario")
    elif fighter.role is not Role.VEHICLE:
        resolver.emit(StateChanged((fighter.id,), State.INJURED, "scenario"))


def _purpose(rules: Activation) -> Purpose:
    return Purpose(rules.name, rules.name, "fighter", dice=(1,) if rules.table else (2,))


def _to_wound(hit: Hit) -> Purpose:
    label = f"Strength {hit.strength} hit"
    return Purpose(label, label, "fighter")


def _injury_dice(hit: Hit) -> Purpose:
    label = f"Damage {hit.damage}"
    return Purpose(label, label, "fighter", dice=range(hit.damage + 1))


def purposes(scenario: Scenario) -> Iterator[Purpose]:
    if rules := scenario.activation:
        yield _purpose(rules)
        if rules.hit:
            yield from (_to_wound(rules.hit), _injury_dice(rules.hit))
