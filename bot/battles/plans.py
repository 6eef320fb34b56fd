"""An attack as controls carry it, and as the rules take it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from bot.battles.attack_requests import Again, Fire, How, Plan, Way
from rules.attacks.actions import Attack
from rules.engine.combat import THE_TARGET, Arm, Cover, Declaration, Reach, Trait
from rules.engine.state import Battle
from rules.kit.doubts import can_parry
from rules.kit.kits import Kit, Option
from rules.refusal import Refusal

REACHES: dict[Reach, Way] = {"short": Way.SHORT, "long": Way.LONG, "close": Way.CLOSE}
COVERS: dict[Cover, Way] = {"partial": Way.PARTIAL_COVER, "full": Way.FULL_COVER}


def chosen(kit: Kit, how: How) -> list[Option]:
    options = [kit.option(number) for number in how.weapons]
    if None in options:
        raise Refusal("That weapon has changed. Begin the attack again.")
    return list(filter(None, options))


def reach_of(how: How, arm: Arm) -> Reach:
    """Unless the player says, a weapon that can be fired is, and at short range."""
    for reach, way in REACHES.items():
        if way in how.ways:
            return reach
    is_in_combat = Way.CHARGING in how.ways or Way.REACTION in how.ways or len(how.weapons) > 1
    return "close" if arm.has(Trait.MELEE) or is_in_combat else "short"


def lacking(kit: Kit, how: How) -> str:
    """The name of a chosen weapon whose profile is not known, if there is one."""
    return next((option.name for option in chosen(kit, how) if option.arm is None), "")


def attack(kit_of: Callable[[int], Kit], fire: Fire) -> Attack:
    return Attack(declared=_declaration(kit_of, fire), had=fire.had)


def _declaration(kit_of: Callable[[int], Kit], plan: Plan) -> Declaration:
    kit, ways = kit_of(plan.by), plan.how.ways
    arms = tuple(option.arm for option in chosen(kit, plan.how) if option.arm) or (Arm(),)
    says_if_prone = Way.PRONE in ways or Way.STANDING in ways
    declared = Declaration(
        plan.by,
        plan.at,
        arms,
        reach_of(plan.how, arms[0]),
        next((cover for cover, way in COVERS.items() if way in ways), "open"),
        plan.how.modifier,
        aimed=Way.AIMED in ways,
        engaged=Way.ENGAGED in ways,
        prone=Way.PRONE in ways if says_if_prone else None,
        firepower=plan.how.firepower or None,
        charging=Way.CHARGING in ways,
        reaction=Way.REACTION in ways,
    )
    if declared.is_shot:
        return declared
    parries = any(each != THE_TARGET and can_parry(kit_of(each)) for each in plan.at)
    return replace(declared, may_be_parried=parries)


def spell_ways(reach: Reach | None, cover: Cover, flags: Mapping[Way, bool | None]) -> str:
    ways = [way for way, is_so in flags.items() if is_so]
    if reach:
        ways.append(REACHES[reach])
    if cover in COVERS:
        ways.append(COVERS[cover])
    return "".join(ways)


def repeat(battle: Battle, again: Again) -> Fire:
    """The same again. A charge is made once, and the first shot may have Pinned its target."""
    declared = battle.attack
    if declared is None or declared.attacker != again.by:
        raise Refusal("That is no longer the latest attack. Begin a new one from the panel.")
    flags = {Way.AIMED: declared.aimed, Way.ENGAGED: declared.engaged, Way.PRONE: declared.prone}
    weapons = tuple(arm.number for arm in declared.arms)
    ways = spell_ways(declared.reach, declared.cover, flags)
    how = How(weapons, ways, declared.modifier, declared.firepower or 0)
    return Fire(by=again.by, at=declared.targets, how=how, had=again.had)


def reaction_in(how: How) -> How:
    """All that outlasts a change of weapon."""
    return How(ways=Way.REACTION) if Way.REACTION in how.ways else How()


def for_close_combat(kit: Kit) -> list[Option]:
    """A fighter's Melee weapons, and then their Sidearms."""
    arms = [(option, option.arm) for option in kit.options() if option.profile]
    melee = [option for option, arm in arms if arm and arm.has(Trait.MELEE)]
    sidearms = [option for option, arm in arms if arm and arm.has(Trait.SIDEARM)]
    return list(dict.fromkeys((*melee, *sidearms)))


def partners(kit: Kit, first: Option) -> list[Option]:
    """What can be the second weapon in close combat. An Unwieldy one takes both hands."""

    def is_free(option: Option) -> bool:
        return bool(option.profile and option.arm and not option.arm.has(Trait.UNWIELDY))

    others = (each for each in for_close_combat(kit) if each.place != first.place)
    return list(filter(is_free, others)) if is_free(first) else []


def loaded(options: list[Option], empty: Collection[int]) -> list[Option]:
    return [each for each in options if each.arm and each.arm.magazine not in empty]


def fighting_with(kit: Kit, first: Option, empty: Collection[int]) -> How:
    """With a second weapon if one is not `empty`, since it costs nothing and adds a die."""
    weapons = (first, *loaded(partners(kit, first), empty)[:1])
    return How(tuple(each.number for each in weapons), Way.CLOSE)
