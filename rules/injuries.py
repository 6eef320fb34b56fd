"""The Injury die, Lasting Injuries, and what they leave behind."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from rules import purposes
from rules.battle import Model
from rules.editions import (
    CAPTURED,
    CRITICAL_INJURY,
    MEMORABLE_DEATH,
    MULTIPLE_INJURIES,
    OUT_COLD,
    Edition,
    Injury,
)
from rules.events import InjuriesSet
from rules.gangs import CHECKED_STATS, Role, Stat, Status
from rules.turn import Turn

_NOT_AMONG_MULTIPLE = (OUT_COLD, MULTIPLE_INJURIES, CAPTURED, CRITICAL_INJURY, MEMORABLE_DEATH)


class InjuryDie(StrEnum):
    FLESH_WOUND = "Flesh Wound"
    SERIOUS_INJURY = "Serious Injury"
    OUT_OF_ACTION = "Out of Action"

    @classmethod
    def read(cls, d6: int) -> "InjuryDie":
        return cls.FLESH_WOUND if d6 <= 2 else cls.SERIOUS_INJURY if d6 <= 5 else cls.OUT_OF_ACTION


def rolls_lasting_injuries(model: Model) -> bool:
    """Hired Guns roll none, and a vehicle's are left to the players."""
    return model.role not in (Role.HIRED_GUN, Role.VEHICLE)


def roll_lasting_injury(turn: Turn, model: Model, *, succumbed: bool = False) -> None:
    if not rolls_lasting_injuries(model):
        return
    injuries = [_roll_d66(turn, model)]
    if injuries == [MULTIPLE_INJURIES]:
        roll = turn.roll(purposes.MORE_INJURIES, model.id)
        turn.announce(roll, f"{roll.dice[0]} more")
        injuries = []
        while len(injuries) < roll.dice[0]:
            injury = _roll_d66(turn, model, again_on=_NOT_AMONG_MULTIPLE)
            if injury not in _NOT_AMONG_MULTIPLE:
                injuries.append(injury)
    names = tuple(injury.name for injury in injuries)
    turn.emit(InjuriesSet(model.id, names, succumbed, by_roll=True))


def _roll_d66(turn: Turn, model: Model, again_on: tuple[Injury, ...] = ()) -> Injury:
    roll = turn.roll(purposes.LASTING_INJURY, model.id)
    d66 = 10 * roll.dice[0] + roll.dice[1]
    injury = turn.battle.edition.injury_for(d66)
    turn.announce(roll, "rolled again" if injury in again_on else describe(injury), total=d66)
    return injury


def describe(injury: Injury) -> str:
    """An injury's name with all that it does."""
    status = {Status.RECOVERY: "Recovery", Status.CONVALESCENCE: "Convalescence"}.get(injury.status)
    effects = [effect for effect in (status, injury.effect) if effect and effect != injury.name]
    return f"{injury.name} ({', '.join(effects)})" if effects else injury.name


def worst_status(edition: Edition, injuries: Iterable[str]) -> Status:
    statuses = (edition.injuries[name].status for name in injuries)
    return max(statuses, key=list(Status).index, default=Status.READY)


def stats_after(
    edition: Edition,
    stats: Mapping[Stat, int],
    injuries: Iterable[str],
    earlier: Iterable[str] = (),
) -> dict[Stat, int]:
    """Characteristics once these injuries have left their mark."""
    after, suffered = dict(stats), set(earlier)
    for name in injuries:
        injury = edition.injuries[name]
        if injury.once_only and name in suffered:
            continue
        suffered.add(name)
        for stat in injury.changes.keys() & after.keys():
            change = injury.changes[stat]
            if stat in CHECKED_STATS and change > 0 and after[stat] >= edition.worst_target:
                continue
            after[stat] = max(1, after[stat] + change)
    return after
