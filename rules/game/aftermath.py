"""After the tally: succumbing, captives, and the close of the battle."""

from rules.battle import purposes
from rules.battle.injuries import (
    comes_back,
    roll_lasting_injuries,
    rolls_lasting_injuries,
    worst_status,
)
from rules.editions import CAPTURED
from rules.engine.events import Closed
from rules.engine.resolver import Resolver
from rules.engine.state import CARRIED_OFF, Seat, State, other
from rules.game.rewards import reckon
from rules.gangs import Status
from rules.parts.captives import stays_captive
from rules.parts.counters import last_gang
from rules.parts.hidden_contents import lift_lids
from rules.parts.scoring import score

SURVIVAL_TARGET = 3
CAPTURE_TARGET = 13
ESCAPE_TARGET = 4


def close(resolver: Resolver) -> None:
    _roll_to_succumb(resolver)
    lift_lids(resolver)
    result = score(resolver)
    if resolver.battle.edition.last_gang_takes_captive:
        fates = _take_captive(resolver)
    else:
        fates = _roll_escapes(resolver, result.verdict.winner)
    resolver.emit(Closed(reckon(resolver, result, fates)))


def _roll_to_succumb(resolver: Resolver) -> None:
    for fighter in list(resolver.battle.fighters.values()):
        if fighter.injuries or not rolls_lasting_injuries(resolver.battle, fighter):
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
    if (seat := last_gang(battle)) is None or comes_back(battle, other(seat)):
        return {}
    fallen = [
        each for each in battle.gang(other(seat)) if each.state is State.OUT or each.succumbed
    ]
    alive = [
        each.id
        for each in fallen
        if worst_status(battle.edition, each.injuries) not in (Status.DEAD, Status.CRITICAL)
        and not stays_captive(battle, each)
    ]
    if not alive:
        return {}
    roll = resolver.roll(purposes.CAPTURE, seat)
    outcomes = "takes a captive", "no captive"
    if not resolver.test(roll, CAPTURE_TARGET, outcomes, (len(fallen), "enemies out")):
        return {}
    return dict.fromkeys(resolver.draw(purposes.CAPTIVE, seat, alive, 1), Status.CAPTURED)


def _roll_escapes(resolver: Resolver, winner: Seat | None) -> dict[int, Status]:
    battle, escaped = resolver.battle, {}
    for fighter in battle.fighters.values():
        is_captured = worst_status(battle.edition, fighter.injuries) is Status.CAPTURED
        if not is_captured or stays_captive(battle, fighter):
            continue
        roll = resolver.roll(purposes.ESCAPE, fighter.id)
        penalty = _escape_penalty(fighter.seat, winner)
        # A natural 6 always escapes, and with at most -2 it needs no rule of its own.
        if resolver.test(roll, ESCAPE_TARGET, ("escapes", "stays captive"), penalty):
            others = (name for name in fighter.injuries if name != CAPTURED.name)
            escaped[fighter.id] = worst_status(battle.edition, others, Status.CONVALESCENCE)
    return escaped


def _escape_penalty(seat: Seat, winner: Seat | None) -> tuple[int, str]:
    if winner is None:
        return -1, "draw"
    return (0, "") if winner == seat else (-2, "lost")
