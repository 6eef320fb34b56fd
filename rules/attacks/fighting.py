"""Close combat: the Attack dice, and how two weapons share them."""

from rules.attacks import purposes
from rules.attacks.ammo import fire, overheat
from rules.attacks.landing import MISSES, Hit, conclude, land
from rules.attacks.shooting import risk_alarm
from rules.battle.hits import after
from rules.engine.combat import THE_TARGET, Arm, Declaration, Harm, Trait
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, State
from rules.words import plural


def attack_dice(battle: Battle, declared: Declaration) -> list[tuple[Arm, int]]:
    """Ruling: an odd die goes to the first weapon. Those that no weapon can take are unarmed."""
    arms = declared.arms
    left = battle.fighters[declared.attacker].stat("attacks") + declared.charging + (len(arms) > 1)
    sidearms = [arm for arm in arms if _is_fired(arm)]
    others = [arm for arm in arms if not _is_fired(arm)] or [Arm()]
    left -= len(sidearms)
    shares = [(arm, (left + len(others) - 1 - at) // len(others)) for at, arm in enumerate(others)]
    return [(arm, dice) for arm, dice in (*shares, *((each, 1) for each in sidearms)) if dice]


def _is_fired(arm: Arm) -> bool:
    return not arm.has(Trait.MELEE)


def fight(resolver: Resolver, declared: Declaration) -> None:
    """Ruling: the weapons strike in turn, so the second meets the first's Flesh Wounds."""
    battle, (target,) = resolver.battle, declared.targets
    harm, was_hit, overheats = Harm(target), False, False
    fired = []
    for arm, dice in attack_dice(battle, declared):
        hits = _roll(resolver, declared, arm, dice)
        if _is_fired(arm):
            overheats |= fire(resolver, declared.attacker, arm, 1, scores=False)[1]
            fired.append(arm)
        if hits:
            harm, was_hit = land(resolver, declared, arm, hits, harm), True
        if target != THE_TARGET and after(battle, harm)[0] is State.OUT:
            break
    if was_hit:
        conclude(resolver, declared, [harm])
    if overheats:
        overheat(resolver, declared.attacker)
    for arm in fired:
        risk_alarm(resolver, declared.attacker, arm)


def _roll(resolver: Resolver, declared: Declaration, arm: Arm, dice: int) -> list[Hit]:
    """Ruling: a natural 1 misses, as it does in shooting."""
    if declared.targets == (THE_TARGET,):
        roll = resolver.roll(purposes.HIT, declared.attacker, count=0)
        resolver.announce(roll, f"{plural(dice, 'hit')}, with no roll", weapon=arm.number)
        return [Hit()] * dice
    skill = resolver.battle.fighters[declared.attacker].stat("weapon_skill")
    accuracy = 0 if _is_fired(arm) else arm.accuracy[declared.reach == "long"]
    modifiers = tuple(each for each in ((accuracy, "accuracy"), (declared.modifier, "")) if each[0])
    bonus = accuracy + declared.modifier
    roll = resolver.roll(purposes.HIT, declared.attacker, count=dice)
    hits = [Hit(die + bonus, die == 6) for die in roll.dice if die > 1 and die + bonus >= skill]
    outcome = plural(len(hits), "hit") if hits else MISSES
    resolver.announce(roll, outcome, modifiers=modifiers, target=f"{skill}+", weapon=arm.number)
    return hits
