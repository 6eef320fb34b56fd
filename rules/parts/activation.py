"""A roll that a fighter makes on activating: Horrors in the Dark, or a check for surprise.

Ruling: Seriously Injured and Broken fighters still roll.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from rules.battle.assumptions import FightersStat
from rules.battle.casualties import judge_toughness, take_out
from rules.battle.hits import Blow, roll_damage, roll_saves, roll_wounds, save_of, useful_saves
from rules.battle.relics import relic_bonus
from rules.engine.actions import not_in_scenario, require_in_play
from rules.engine.combat import Harm, Result
from rules.engine.events import Marked, StatSet, StepDone
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, State, seat_of
from rules.engine.steps import Agenda, GangStep, Pick
from rules.parts.harm import held_result, require_nothing_pending, settle
from rules.parts.scope import Scope
from rules.refusal import Refusal
from rules.scenarios.document import Scenario
from rules.scenarios.objectives import Activation, Hit

ACTIVATED = "horrors"
"""The mark that holds a fighter's roll for the round, or their check's result. It is stored."""
FAILED, PASSED = 1, 2
_WOUNDED, _UNSAVED = "wounded", "unsaved"

SAVE = Purpose("Armour save", "Armour save", "fighter", dice=(0, 1))
NO_USEFUL_SAVE = "none"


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
        require_nothing_pending(battle)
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
    yield from held_result(battle)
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

    @property
    def blows(self) -> list[Blow]:
        return [Blow(self.hit.strength, self.hit.ap, self.hit.damage)]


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
        if roll_wounds(resolver, self.blows, toughness, self.number, _to_wound(self.hit)):
            resolver.emit(Marked(_WOUNDED, (self.number,), by_roll=True))


class SaveRoll(HitStep):
    """The answer is not kept, since a save that is no use here may be of use against a shot."""

    name = "save"

    def asks(self, battle: Battle) -> bool:
        return bool(useful_saves(self.hit.ap)) and save_of(battle, self.victim(battle)) is None

    def options(self, battle: Battle) -> tuple[Pick, ...]:
        return NO_USEFUL_SAVE, *useful_saves(self.hit.ap)

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        save = save_of(resolver.battle, self.victim(resolver.battle))
        if save is None and NO_USEFUL_SAVE not in picks:
            save = int(picks[0])
        if save is None or roll_saves(resolver, self.blows, save, self.number, SAVE):
            resolver.emit(Marked(_UNSAVED, (self.number,), by_roll=True))


class TakeDamage(HitStep):
    name = "damage"

    def asks(self, battle: Battle) -> bool:
        return len(self.options(battle)) > 1

    def options(self, battle: Battle) -> list[int]:
        """The Wounds that the fighter may have left. Any more than the Damage are all alike."""
        fighter, plenty = self.victim(battle), self.hit.damage + 1
        if self._is_counted(battle) or not fighter.wounds_left:
            return [max(1, fighter.wounds_left)]
        most = min(fighter.wounds_left, plenty)
        possible = most if "wounds" in fighter.known else plenty
        return [most, *(left for left in range(possible, 0, -1) if left != most)]

    def _is_counted(self, battle: Battle) -> bool:
        """Only where the referee rolls the attacks does it see every Wound go."""
        rolls_attacks = any(each.attacks_begun for each in battle.fighters.values())
        return rolls_attacks and "wounds" in self.victim(battle).known

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        before = Harm(self.number, int(picks[0]), moments=("hit", "wounded"))
        harm = roll_damage(resolver, before, self.hit.damage, purpose=_injury_dice(self.hit))
        if not harm.injuries and not self._is_counted(resolver.battle):
            harm = replace(harm, wounds_left=None)
        settle(resolver, Result((harm,), by_scenario=True, drags_away=self.hit.drags_away))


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
