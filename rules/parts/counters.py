"""What a document can count."""

from collections.abc import Callable, Mapping

from rules.battle.carrying import held_by, left_behind, unclaimed
from rules.engine.state import ALARM, Battle, BattleFighter, Seat, State, other
from rules.gangs import Role
from rules.parts.tiles import zones_touch

TARGET_WOUNDS, DESTROYERS, LIBERATORS = "target wounds", "destroyers", "liberators"
DESTROYED = "target destroyed"
"""The decision that holds who took the target's last Wound."""


def is_lost(fighter: BattleFighter) -> bool:
    """Ruling: a fighter who fled counts as Out of Action."""
    return fighter.state in (State.OUT, State.FLED)


FIGHTERS: Mapping[str, Callable[[BattleFighter], bool]] = {
    "crew": lambda each: each.took_part,
    "present": lambda each: each.on_field,
    "standing": lambda each: each.state is State.STANDING,
    "steady": lambda each: each.state is State.STANDING and not each.broken,
    "out": lambda each: each.state is State.OUT,
    "fled": lambda each: each.state is State.FLED,
    "escaped": lambda each: each.state is State.ESCAPED,
    "lost": is_lost,
    "leaders lost": lambda each: is_lost(each) and each.role is Role.LEADER,
    "champions lost": lambda each: is_lost(each) and each.role is Role.CHAMPION,
    "others lost": lambda each: is_lost(each) and each.role not in (Role.LEADER, Role.CHAMPION),
    "captives": lambda each: each.captivity != "none",
    "rescued": lambda each: each.captivity == "freed" and each.state is State.ESCAPED,
}
"""Counters of a gang's fighters, which can also say who earns XP."""


def last_gang(battle: Battle) -> Seat | None:
    """The only gang left on the battlefield, if there is exactly one."""
    present = [seat for seat in battle.priority_order if battle.on_field(seat)]
    return present[0] if len(present) == 1 else None


def wounds_left(battle: Battle) -> int:
    """Of the target."""
    if not battle.scenario.target or _defender_forfeited(battle):
        return 0
    return max(0, battle.scenario.target.wounds - len(battle.doers(TARGET_WOUNDS, battle.attacker)))


def destroyer(battle: Battle, seat: Seat) -> list[int]:
    """Who destroyed the target. If a correction left them no Wound, whoever was given the last."""
    target, wounders = battle.scenario.target, battle.doers(TARGET_WOUNDS, seat)
    if not target or len(wounders) < target.wounds:
        return []
    on_record = battle.decided(DESTROYED)
    return [next((each for each in wounders if each == on_record), wounders[-1])]


def _defender_forfeited(battle: Battle) -> bool:
    return battle.forfeit == battle.defender


def _freed(battle: Battle, seat: Seat) -> int:
    freed = ("held", "freed") if battle.forfeit == other(seat) else ("freed",)
    return sum(fighter.captivity in freed for fighter in battle.gang(seat))


def _holding(battle: Battle, *contents: str) -> int:
    return sum(casket.contents in contents for casket in battle.caskets.values())


def _ammo_closed(battle: Battle) -> int:
    hidden = battle.scenario.caskets.hidden
    return hidden.ammo - _ammo_opened(battle) if hidden else 0


def _ammo_opened(battle: Battle) -> int:
    hidden, opened = battle.scenario.caskets.hidden, _holding(battle, "cache", "exhausted")
    if not hidden:
        return opened
    return hidden.ammo if _defender_forfeited(battle) else min(opened, hidden.ammo)


def _time_is_up(battle: Battle) -> bool:
    last = battle.scenario.ending.after_round
    return battle.stopped and not battle.stopped_early and battle.round == last


OF_A_GANG: Mapping[str, Callable[[Battle, Seat], int]] = {
    "bottled": lambda battle, seat: battle.sides[seat].bottled,
    "forfeited": lambda battle, seat: battle.forfeit == seat,
    "last standing": lambda battle, seat: last_gang(battle) == seat,
    "caskets": held_by,
    "freed": _freed,
}

OF_THE_BATTLE: Mapping[str, Callable[[Battle], int]] = {
    "round": lambda battle: battle.round,
    "first battle": lambda battle: battle.terms.first_battle,
    "time up": _time_is_up,
    "alarm": lambda battle: bool(battle.decided(ALARM)),
    "target destroyed": lambda battle: not wounds_left(battle),
    "caskets left": left_behind,
    "caskets unclaimed": unclaimed,
    "ammo opened": _ammo_opened,
    "ammo closed": _ammo_closed,
    "traps opened": lambda battle: _holding(battle, "trapped"),
    "zones touch": zones_touch,
}
