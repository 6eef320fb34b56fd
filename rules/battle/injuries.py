"""Lasting Injuries, and what they leave behind."""

from collections.abc import Iterable

from rules.battle import purposes
from rules.editions import MULTIPLE_INJURIES, NOT_AMONG_MULTIPLE, Edition, Injury
from rules.engine.events import InjuriesSet
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat
from rules.gangs import Role, Status
from rules.refusal import Refusal


def comes_back(battle: Battle, seat: Seat) -> bool:
    """Whether the gang's casualties go back into its Reinforcements deck."""
    reinforcements = battle.rules_for(seat).reinforcements
    return bool(reinforcements and reinforcements.casualties_return)


def rolls_lasting_injuries(battle: Battle, fighter: BattleFighter) -> bool:
    """Hired Guns roll none, and a vehicle's are left to the players."""
    is_exempt = fighter.role in (Role.HIRED_GUN, Role.VEHICLE)
    return not is_exempt and not comes_back(battle, fighter.seat)


def roll_lasting_injuries(
    resolver: Resolver,
    fighter: BattleFighter,
    count: int = 1,
    *,
    succumbed: bool = False,
    d66: int | None = None,
) -> None:
    """A casualty's rolls, the same ones however often it is recorded. `d66` is the first."""
    if not rolls_lasting_injuries(resolver.battle, fighter):
        return
    clear_injuries(resolver, fighter.id)
    resolver.start_over(fighter.id, purposes.LASTING_INJURY, purposes.MORE_INJURIES)
    for nth in range(1 if resolver.battle.terms.one_injury else count):
        add_lasting_injury(resolver, fighter, succumbed=succumbed, d66=None if nth else d66)


def add_lasting_injury(
    resolver: Resolver, fighter: BattleFighter, *, succumbed: bool = False, d66: int | None = None
) -> None:
    injuries = [_roll_d66(resolver, fighter, entered=d66)]
    if injuries == [MULTIPLE_INJURIES]:
        roll = resolver.roll(purposes.MORE_INJURIES, fighter.id)
        resolver.announce(roll, f"{roll.dice[0]} more")
        injuries = []
        while len(injuries) < roll.dice[0]:
            injury = _roll_d66(resolver, fighter, again_on=NOT_AMONG_MULTIPLE)
            if injury not in NOT_AMONG_MULTIPLE:
                injuries.append(injury)
    earlier = resolver.battle.fighters[fighter.id].injuries
    names = (*earlier, *(injury.name for injury in injuries))
    resolver.emit(InjuriesSet(fighter.id, names, succumbed, by_roll=True))


def clear_injuries(resolver: Resolver, fighter: int) -> None:
    if resolver.battle.fighters[fighter].injuries:
        resolver.emit(InjuriesSet(fighter, ()))


def require_d66(d66: int | None) -> None:
    if d66 is not None and not all(1 <= die <= 6 for die in divmod(d66, 10)):
        raise Refusal("A D66 is two dice from 1 to 6, tens first, such as 34.")


def _roll_d66(
    resolver: Resolver,
    fighter: BattleFighter,
    again_on: tuple[Injury, ...] = (),
    entered: int | None = None,
) -> Injury:
    faces = None if entered is None else divmod(entered, 10)
    roll = resolver.roll(purposes.LASTING_INJURY, fighter.id, entered=faces)
    d66 = 10 * roll.dice[0] + roll.dice[1]
    injury = resolver.battle.edition.injury_for(d66)
    resolver.announce(roll, "rolled again" if injury in again_on else describe(injury), total=d66)
    return injury


def describe(injury: Injury) -> str:
    """An injury's name with all that it does."""
    status = {Status.RECOVERY: "Recovery", Status.CONVALESCENCE: "Convalescence"}.get(injury.status)
    effects = [effect for effect in (status, injury.effect) if effect and effect != injury.name]
    return f"{injury.name} ({', '.join(effects)})" if effects else injury.name


def worst_status(edition: Edition, injuries: Iterable[str], least: Status = Status.READY) -> Status:
    statuses = (edition.injuries[name].status for name in injuries)
    return max((least, *statuses), key=list(Status).index)
