"""The one way in which a hit is rolled: to wound, to save, and for its Damage.

Nothing here changes a fighter. `rules/parts/harm.py` applies what was rolled.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from rules.battle import purposes
from rules.engine.combat import Harm, InjuryDie, Moment, Trait
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, State
from rules.gangs import NO_SAVE, Role
from rules.words import plural

BEST_SAVE, WORST_SAVE = 2, 6
CATCHES_ON = 4
"""The D6 for Blaze and for Rad-phage."""


@dataclass(frozen=True)
class Blow:
    """One hit."""

    strength: int
    ap: int = 0
    damage: int = 1
    traits: tuple[Trait, ...] = ()
    cover: int = 0
    """What it adds to the save."""
    wounds_anyway: bool = False
    ignores_armour: bool = False
    pushes: bool = False

    @property
    def is_poison(self) -> bool:
        return Trait.TOXIN in self.traits or Trait.GAS in self.traits


def to_wound(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if toughness >= 2 * strength:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5


def useful_saves(ap: int) -> range:
    """The armour saves that still have a chance, worst first."""
    return range(WORST_SAVE + ap, BEST_SAVE - 1, -1)


def save_of(battle: Battle, fighter: BattleFighter) -> int | None:
    """Their own, or that of a friend in the same armour. None if nobody has said."""
    if "save" in fighter.known:
        return min(fighter.known["save"], NO_SAVE)
    if not fighter.armour:
        return None if fighter.armour is None else NO_SAVE
    alike = (each for each in battle.gang(fighter.seat) if each.armour == fighter.armour)
    saves = (each.lasting_stats.get("save") for each in alike)
    return next((min(save, NO_SAVE) for save in saves if save), None)


def roll_wounds(
    resolver: Resolver,
    blows: Sequence[Blow],
    toughness: int,
    subject: int,
    purpose: Purpose = purposes.WOUND,
) -> list[Blow]:
    """The blows that wound. All are of one weapon."""
    wounding = [blow for blow in blows if blow.wounds_anyway]
    rolled = [blow for blow in blows if not blow.wounds_anyway]
    if wounding:
        roll = resolver.roll(purpose, subject, count=0)
        resolver.announce(roll, f"{_some(len(wounding), 'wound', 'wounds')} by Shock")
    if not rolled:
        return wounding
    first = rolled[0]
    target = min(toughness, 6) if first.is_poison else to_wound(first.strength, toughness)
    roll = resolver.roll(purpose, subject, count=len(rolled))
    passed = [(blow, die) for blow, die in zip(rolled, roll.dice, strict=True) if die >= target]
    verb = _some(len(passed), "wound", "wounds") if passed else "fails to wound"
    resolver.announce(roll, f"{verb} Toughness {toughness}", target=f"{target}+")
    return wounding + [_after_a_six(blow) if die == 6 else blow for blow, die in passed]


def _after_a_six(blow: Blow) -> Blow:
    ap = blow.ap * 2 if Trait.SHRED in blow.traits else blow.ap
    return replace(blow, ap=ap, damage=blow.damage + (Trait.RENDING in blow.traits))


def roll_saves(
    resolver: Resolver,
    blows: Sequence[Blow],
    save: int,
    subject: int | None,
    purpose: Purpose = purposes.SAVE,
) -> list[Blow]:
    """The blows that are not saved."""

    def needs(blow: Blow) -> int:
        if blow.ignores_armour or Trait.GAS in blow.traits:
            return NO_SAVE
        return min(max(save - blow.ap - blow.cover, BEST_SAVE), NO_SAVE)

    unsaved: list[Blow] = []
    for target, group in groupby(sorted(blows, key=needs), key=needs):
        alike = list(group)
        if target == NO_SAVE:
            why = "no armour" if save == NO_SAVE else f"{save}+ armour is no use"
            resolver.announce(resolver.roll(purpose, subject, count=0), why)
            unsaved += alike
            continue
        roll = resolver.roll(purpose, subject, count=len(alike))
        failed = [blow for blow, die in zip(alike, roll.dice, strict=True) if die < target]
        saved = len(alike) - len(failed)
        outcome = "saved" if not failed else f"{saved} saved" if saved else "not saved"
        modifiers = (alike[0].ap, "AP"), (alike[0].cover, "cover")
        shown = tuple(each for each in modifiers if each[0])
        resolver.announce(roll, outcome, modifiers=shown, target=f"{save}+")
        unsaved += failed
    return unsaved


def roll_damage(
    resolver: Resolver,
    harm: Harm,
    points: int,
    traits: Sequence[Trait] = (),
    purpose: Purpose = purposes.INJURY,
) -> Harm:
    """Each point takes a Wound. The last Wound, and each point after it, is an Injury die."""
    left = harm.wounds_left
    if left is None:
        left = resolver.battle.fighters[harm.fighter].wounds_left
    harm = replace(harm, wounds_left=max(0, left - points))
    if points >= left:
        return roll_injuries(resolver, harm, points - max(0, left - 1), traits, purpose)
    roll = resolver.roll(purpose, harm.fighter, count=0)
    resolver.announce(roll, f"{plural(points, 'Wound')} lost, no Injury dice")
    return harm


def roll_injuries(
    resolver: Resolver,
    harm: Harm,
    count: int,
    traits: Sequence[Trait] = (),
    purpose: Purpose = purposes.INJURY,
) -> Harm:
    severs = Trait.SEVER in traits or Trait.MELTA in traits
    roll = resolver.roll(purpose, harm.fighter, count=0 if severs else count)
    results = [InjuryDie.OUT_OF_ACTION] * count if severs else list(map(InjuryDie.read, roll.dice))
    because = f", by {'Sever' if Trait.SEVER in traits else 'Melta'}" if severs else ""
    resolver.announce(roll, _tally(results) + because)
    if Trait.PULVERISE in traits and InjuryDie.FLESH_WOUND in results:
        target = min(toughness_after(resolver.battle, harm), 6)
        roll = resolver.roll(purposes.PULVERISE, harm.fighter)
        if resolver.test(roll, target, ("a Flesh Wound becomes a Serious Injury", "no change")):
            results[results.index(InjuryDie.FLESH_WOUND)] = InjuryDie.SERIOUS_INJURY
    return with_moments(replace(harm, injuries=(*harm.injuries, *results)), "injured")


def strike(resolver: Resolver, harm: Harm, blows: Sequence[Blow]) -> Harm:
    """All the hits of one weapon on one fighter, on top of the harm that is done already."""
    battle, fighter, traits = resolver.battle, harm.fighter, blows[0].traits
    harm = replace(harm, pushed=harm.pushed or any(blow.pushes for blow in blows))
    if Trait.SCATTERSHOT in traits:
        blows = _scattered(resolver, blows, fighter)
    if wounding := roll_wounds(resolver, blows, toughness_after(battle, harm), fighter):
        save = save_of(battle, battle.fighters[fighter]) or NO_SAVE
        unsaved = roll_saves(resolver, wounding, save, fighter)
        harm = _get_through(resolver, with_moments(harm, "wounded"), unsaved)
    if Trait.RAD_PHAGE in traits and _catches(resolver, harm, purposes.RAD_PHAGE, "a Flesh Wound"):
        harm = replace(harm, injuries=(*harm.injuries, InjuryDie.FLESH_WOUND))
        harm = with_moments(harm, "burnt")
    return roll_blaze(resolver, harm) if Trait.BLAZE in traits else harm


def roll_blaze(resolver: Resolver, harm: Harm) -> Harm:
    harm = replace(harm, blaze_unrolled=after(resolver.battle, harm)[0] is State.OUT)
    if _catches(resolver, harm, purposes.BLAZE, "catches fire"):
        return with_moments(replace(harm, ablaze=True), "burnt")
    return harm


def _scattered(resolver: Resolver, blows: Sequence[Blow], fighter: int) -> list[Blow]:
    roll = resolver.roll(purposes.SCATTERSHOT, fighter, count=len(blows))
    resolver.announce(roll, f"{sum(roll.dice)} to roll to wound")
    return [blow for blow, die in zip(blows, roll.dice, strict=True) for _ in range(die)]


def _get_through(resolver: Resolver, harm: Harm, unsaved: Sequence[Blow]) -> Harm:
    if not unsaved:
        return harm
    traits = unsaved[0].traits
    if unsaved[0].is_poison:
        return roll_injuries(resolver, harm, len(unsaved), traits)
    if pushes := sum(blow.pushes for blow in unsaved):
        harm = replace(harm, damage_if_blocked=harm.damage_if_blocked + pushes, traits=traits)
    return roll_damage(resolver, harm, sum(blow.damage for blow in unsaved), traits)


def _catches(resolver: Resolver, harm: Harm, purpose: Purpose, outcome: str) -> bool:
    if after(resolver.battle, harm)[0] is State.OUT:
        return False
    return resolver.test(resolver.roll(purpose, harm.fighter), CATCHES_ON, (outcome, "no effect"))


def after(battle: Battle, harm: Harm) -> tuple[State, int]:
    """The state that the harm would leave its fighter in, and their Flesh Wounds in all."""
    fighter = battle.fighters[harm.fighter]
    if InjuryDie.OUT_OF_ACTION in harm.injuries:
        return State.OUT, fighter.flesh_wounds
    serious = harm.injuries.count(InjuryDie.SERIOUS_INJURY) + (fighter.state is State.INJURED)
    flesh_wounds = fighter.flesh_wounds + harm.injuries.count(InjuryDie.FLESH_WOUND)
    if battle.edition.second_serious_injury_wounds:
        flesh_wounds += max(0, serious - 1)
    if flesh_wounds >= fighter.stat("toughness"):
        return State.OUT, fighter.stat("toughness")
    is_down = serious and fighter.role is not Role.VEHICLE
    return State.INJURED if is_down else State.STANDING, flesh_wounds


def toughness_after(battle: Battle, harm: Harm) -> int:
    return battle.fighters[harm.fighter].stat("toughness") - after(battle, harm)[1]


def with_moments(harm: Harm, *moments: Moment) -> Harm:
    return replace(harm, moments=tuple(dict.fromkeys((*harm.moments, *moments))))


def _some(count: int, many: str, one: str) -> str:
    return one if count == 1 else f"{count} {many}"


def _tally(results: Sequence[InjuryDie]) -> str:
    counts = {result: results.count(result) for result in results}
    return " and ".join(each if n == 1 else f"{each} ×{n}" for each, n in counts.items())
