"""What a player asks for in order to attack."""

from collections.abc import Iterator

from rules.attacks.conditions import get_up
from rules.attacks.fighting import fight
from rules.attacks.landing import Hit, needs_to_land
from rules.attacks.numbers import Need, NeedsNumbers
from rules.attacks.shooting import hit_targets, shoot
from rules.battle.casualties import require_enemy, require_injured, take_out
from rules.engine.actions import (
    Action,
    require_in_play,
    require_on_field,
    require_standing,
)
from rules.engine.combat import THE_TARGET, Declaration, Scatter, Trait
from rules.engine.events import Attacked, Paused
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, seat_of
from rules.gangs import Role
from rules.parts.deeds import DoDeed
from rules.parts.harm import is_still_there, require_nothing_pending
from rules.parts.scope import Scope
from rules.parts.target import require_open_to, require_target
from rules.refusal import Refusal
from rules.weapons import MAX_PROFILES

MOST_TARGETS = 6
LARGEST_MODIFIER = 6


def require_attacker(battle: Battle, fighter: int) -> BattleFighter:
    require_in_play(battle)
    require_nothing_pending(battle)
    return require_standing(battle, fighter)


def require_victim(battle: Battle, fighter: int) -> BattleFighter:
    victim = require_on_field(battle, fighter)
    if victim.role is Role.VEHICLE:
        raise Refusal("{fighter} is a vehicle. Roll for hits on it on the table.", fighter=fighter)
    return victim


def require_first_time(fighter: BattleFighter, had: int | None) -> None:
    if had not in (None, fighter.attacks_begun):
        raise Refusal("That has been rolled already. Begin a new one from the panel.")


def require_targets(battle: Battle, attacker: int, targets: tuple[int, ...]) -> None:
    if not 1 <= len(set(targets)) == len(targets) <= MOST_TARGETS:
        raise Refusal("Pick from 1 to {most} targets, each only once.", most=MOST_TARGETS)
    for target in targets:
        if target != THE_TARGET:
            require_victim(battle, target)
            continue
        require_open_to(battle, seat_of(attacker))
        if require_target(battle).to_hit is None:
            raise Refusal("Roll to hit this target on the table. Then tap Target on the panel.")


def possible_targets(battle: Battle, attacker: int) -> list[int]:
    """Friends too, whom a Template or a Blast does not spare."""

    def is_possible(target: int) -> bool:
        try:
            require_targets(battle, attacker, (target,))
        except Refusal:
            return False
        return True

    on_field = (fighter.id for fighter in battle.fighters.values() if fighter.on_field)
    return list(filter(is_possible, (THE_TARGET, *on_field)))


class Attack(NeedsNumbers, stored_as="Attack"):
    declared: Declaration
    had: int | None = None
    """How many the attacker was seen to have begun, so that asking twice rolls once."""

    def check(self, battle: Battle) -> None:
        declared = self.declared
        require_first_time(require_attacker(battle, declared.attacker), self.had)
        require_targets(battle, declared.attacker, declared.targets)
        if abs(declared.modifier) > LARGEST_MODIFIER:
            raise Refusal("A modifier can be at most {most} either way.", most=LARGEST_MODIFIER)
        if declared.is_shot:
            _check_shot(declared)
        else:
            _check_fight(declared)
        covers_area = declared.is_shot and declared.arms[0].covers_area
        if len(declared.targets) > 1 and not covers_area:
            raise Refusal("Only a Template or a Blast has several targets. Name one.")
        if declared.attacker in declared.targets and not declared.arms[0].has(Trait.BLAST):
            raise Refusal("{fighter} is the attacker. Pick another.", fighter=declared.attacker)

    def needs(self, battle: Battle) -> Iterator[Need]:
        declared, attacker = self.declared, self.declared.attacker
        if not declared.is_shot:
            if declared.targets != (THE_TARGET,):
                yield attacker, "weapon_skill"
            yield attacker, "attacks"
            if not any(arm.has(Trait.MELEE) for arm in declared.arms):
                yield attacker, "strength"  # for the dice that a Sidearm cannot take
        elif not declared.arms[0].has(Trait.TEMPLATE):
            yield attacker, "ballistic_skill"
        yield from needs_to_land(declared, declared.targets)

    def roll(self, resolver: Resolver) -> None:
        declared = self.declared
        if not all(is_still_there(resolver.battle, each) for each in declared.targets):
            return  # the Toughness that was given left them none
        resolver.emit(Attacked(declared))
        get_up(resolver, declared)
        (shoot if declared.is_shot else fight)(resolver, declared)


def _check_shot(declared: Declaration) -> None:
    arm, *others = declared.arms
    if others or declared.charging or declared.reaction:
        raise Refusal("A charge and a second weapon belong to close combat. Leave them out.")
    if arm.has(Trait.TEMPLATE) and (declared.modifier or declared.aimed):
        raise Refusal("A Template has no hit roll to modify. Leave the modifier out.")
    most = arm.rapid_fire or 1
    if declared.firepower is not None and not 1 <= declared.firepower <= most:
        raise Refusal("The Firepower dice of that weapon number at most {most}.", most=most)


def _check_fight(declared: Declaration) -> None:
    arms = declared.arms
    if not all(arm.has(Trait.MELEE, Trait.SIDEARM) for arm in arms):
        raise Refusal("Only a Melee weapon or a Sidearm can be used in close combat.")
    if len(arms) > 2 or len({arm.number // MAX_PROFILES for arm in arms}) < len(arms):
        raise Refusal("Fight with one weapon, or with two different ones.")
    if len(arms) > 1 and any(arm.number < 0 for arm in arms):
        raise Refusal("An unarmed attack cannot be one of two weapons. Leave it out.")
    if declared.reach != "close" and not all(arm.has(Trait.VERSATILE) for arm in arms):
        raise Refusal("A close combat weapon has no range unless it is Versatile. Leave that out.")
    if declared.cover != "open" or declared.aimed or declared.firepower:
        raise Refusal("Cover and aiming belong to shooting. Use a modifier for anything else.")


class LandBlast(NeedsNumbers, stored_as="LandBlast"):
    """Name those under a Blast that has scattered."""

    targets: tuple[int, ...]

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        if not (battle.attack and isinstance(battle.pending, Scatter)):
            raise Refusal("No Blast is waiting for its targets.")
        require_targets(battle, battle.attack.attacker, self.targets)

    def needs(self, battle: Battle) -> Iterator[Need]:
        assert battle.attack
        return needs_to_land(battle.attack, self.targets)

    def roll(self, resolver: Resolver) -> None:
        battle = resolver.battle
        assert battle.attack
        assert isinstance(battle.pending, Scatter)
        hits = battle.pending.hits
        resolver.emit(Paused(None, by_roll=True))
        targets = [each for each in self.targets if is_still_there(battle, each)]
        hit_targets(resolver, battle.attack, targets, Hit(), hits)


class CoupDeGrace(Action, stored_as="CoupDeGrace"):
    """It also counts as a scenario's deed of that name, if that waits for this victim."""

    fighter: int
    by: int

    def check(self, battle: Battle) -> None:
        require_attacker(battle, self.by)
        victim = require_victim(battle, self.fighter)
        require_injured(victim)
        require_enemy(battle, victim, self.by)

    def perform(self, resolver: Resolver) -> None:
        get_up(resolver, Declaration(self.by, (self.fighter,)))
        battle = resolver.battle
        take_out(resolver, battle.fighters[self.fighter], "table", self.by)
        for name, deed in battle.scenario.deeds.items():
            victims = [each.id for each in Scope(battle, seat_of(self.by)).victims(deed.when)]
            done = DoDeed(fighters=(self.by,), deed=name)
            if deed.label == "Coup de Grace" and self.fighter in victims and done.is_legal(battle):
                done.perform(resolver)
