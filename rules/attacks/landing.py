"""From the hits that an attack has scored to what they do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.attacks.numbers import Need, to_be_hurt
from rules.battle.hits import Blow, strike, with_moments
from rules.engine.combat import THE_TARGET, Arm, Declaration, Harm, Moment, Result, Trait
from rules.engine.resolver import Resolver
from rules.engine.state import Battle
from rules.parts.harm import settle
from rules.parts.target import damage_to_target

HITS, MISSES = "hits", "misses"
COVER = {"open": 0, "partial": 1, "full": 2}
"""What it takes from a hit roll or, against a Template or a Blast, adds to a save."""


@dataclass(frozen=True)
class Hit:
    score: int = 0
    """The hit roll with its modifiers, if there was one."""
    natural_six: bool = False


def strength_of(battle: Battle, attacker: int, arm: Arm) -> int:
    own = battle.fighters[attacker].stat("strength") if arm.adds_own_strength else 0
    return own + arm.strength


def needs_to_land(declared: Declaration, targets: Sequence[int]) -> Iterator[Need]:
    harmful = [arm for arm in declared.arms if arm.damage]
    if any(arm.adds_own_strength and not arm.has(Trait.TOXIN, Trait.GAS) for arm in harmful):
        yield declared.attacker, "strength"
    for target in targets if harmful else ():
        if target == THE_TARGET:
            continue
        if any(arm.has(Trait.KNOCKBACK) for arm in harmful):
            yield target, "strength"
        yield from to_be_hurt(target)


def land(
    resolver: Resolver, declared: Declaration, arm: Arm, hits: Sequence[Hit], harm: Harm
) -> Harm:
    """The hits of one weapon on one target, who has this harm from the attack already."""
    battle = resolver.battle
    blows = [_blow(battle, declared, arm, hit, harm.fighter) for hit in hits if arm.damage]
    if harm.fighter == THE_TARGET:
        damage = damage_to_target(resolver, declared.attacker, blows)
        return Harm(THE_TARGET, damage=harm.damage + damage)
    harm = with_moments(harm, "shot" if declared.is_shot else "fought")
    if blows:
        harm = strike(resolver, harm, blows)
    if "wounded" in harm.moments and arm.covers_area:
        harm = with_moments(harm, "blasted")
    if "wounded" in harm.moments and arm.has(Trait.GAS):
        harm = with_moments(harm, "gassed")
    return harm


def _blow(battle: Battle, declared: Declaration, arm: Arm, hit: Hit, target: int) -> Blow:
    is_powered = hit.natural_six and arm.has(Trait.POWER)
    can_be_pushed = arm.has(Trait.KNOCKBACK) and target != THE_TARGET
    return Blow(
        max(1, strength_of(battle, declared.attacker, arm)),
        arm.ap,
        arm.damage + is_powered,
        tuple(t for t in arm.traits if t is not Trait.MELTA or declared.reach == "short"),
        cover=COVER[declared.cover] if arm.covers_area else 0,
        wounds_anyway=hit.natural_six and arm.has(Trait.SHOCK),
        ignores_armour=is_powered,
        pushes=can_be_pushed and hit.score >= battle.fighters[target].stat("strength"),
    )


def attackers_moments(declared: Declaration) -> tuple[Moment, ...]:
    if declared.is_shot:
        return ("shoots",)
    return ("fights", "charges") if declared.charging else ("fights",)


def conclude(
    resolver: Resolver, declared: Declaration, harms: Sequence[Harm], *, unless_prone: bool = False
) -> None:
    doubts = resolver.battle.fighters[declared.attacker].doubts
    in_doubt = (
        declared.may_be_parried
        or any(arm.in_doubt for arm in declared.arms)
        or any(moment in doubts for moment in attackers_moments(declared))
    )
    result = Result(tuple(harms), declared.attacker, unless_prone=unless_prone, in_doubt=in_doubt)
    settle(resolver, result)
