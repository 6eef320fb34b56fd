"""After the tally: succumbing, captives, and the close of the battle."""

from rules.battle.injuries import roll_lasting_injuries, rolls_lasting_injuries, worst_status
from rules.editions import CAPTURED
from rules.engine import purposes
from rules.engine.events import Closed
from rules.engine.resolver import Resolver
from rules.engine.state import CARRIED_OFF, SEATS, Battle, Seat, State, other
from rules.game.rewards import reckon
from rules.gangs import Status

SURVIVAL_TARGET = 3
CAPTURE_TARGET = 13
ESCAPE_TARGET = 4


def last_gang(battle: Battle) -> Seat | None:
    """The only gang left on the battlefield, if there is exactly one."""
    present = [seat for seat in SEATS if battle.on_field(seat)]
    return present[0] if len(present) == 1 else None


def close(resolver: Resolver) -> None:
    _roll_to_succumb(resolver)
    capture = _take_captive if resolver.battle.edition.last_gang_takes_captive else _roll_escapes
    resolver.emit(Closed(reckon(resolver, capture(resolver))))


def _roll_to_succumb(resolver: Resolver) -> None:
    for fighter in list(resolver.battle.fighters.values()):
        if fighter.injuries or not rolls_lasting_injuries(fighter):
            continue
        carried_off = fighter.state in CARRIED_OFF
        if fighter.state is State.OUT:  # a correction of format 0001 rolled nothing
            roll_lasting_injuries(resolver, fighter)
        elif fighter.state is State.INJURED or (carried_off and fighter.was_injured):
            roll = resolver.roll(purposes.SUCCUMBING, fighter.id)
            if not resolver.test(roll, SURVIVAL_TARGET, ("pulls through", "succumbs")):
                roll_lasting_injuries(resolver, fighter, succumbed=True)


def _take_captive(resolver: Resolver) -> dict[int, Status]:
    battle = resolver.battle
    if (seat := last_gang(battle)) is None:
        return {}
    fallen = [
        each for each in battle.gang(other(seat)) if each.state is State.OUT or each.succumbed
    ]
    alive = [
        each.id
        for each in fallen
        if worst_status(battle.edition, each.injuries) not in (Status.DEAD, Status.CRITICAL)
    ]
    if not alive:
        return {}
    roll = resolver.roll(purposes.CAPTURE, seat)
    outcomes = "takes a captive", "no captive"
    if not resolver.test(roll, CAPTURE_TARGET, outcomes, (len(fallen), "enemies out")):
        return {}
    return dict.fromkeys(resolver.draw(purposes.CAPTIVE, seat, alive, 1), Status.CAPTURED)


def _roll_escapes(resolver: Resolver) -> dict[int, Status]:
    winner, _ = resolver.battle.scenario.victory(resolver.battle)
    escaped = {}
    for fighter in resolver.battle.fighters.values():
        if CAPTURED.name not in fighter.injuries:
            continue
        roll = resolver.roll(purposes.ESCAPE, fighter.id)
        penalty = {None: (-1, "draw"), other(fighter.seat): (-2, "lost")}.get(winner, (0, ""))
        # A natural 6 always escapes, and with at most -2 it needs no rule of its own.
        if resolver.test(roll, ESCAPE_TARGET, ("escapes", "stays captive"), penalty):
            escaped[fighter.id] = Status.CONVALESCENCE
    return escaped
