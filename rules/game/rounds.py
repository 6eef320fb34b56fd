"""The order of set-up, and of a round."""

from typing import Literal

from rules.attacks.shooting import stray_blast
from rules.battle import purposes
from rules.battle.bottling import fix_threshold
from rules.battle.end_phase import end_phase
from rules.battle.tactics import draw_for_the_round, tactics
from rules.engine.events import PriorityTaken, Rolled, RoundBegan, Stopped
from rules.engine.resolver import Resolver
from rules.engine.state import ACTION_PHASE, SEATS, Battle, other
from rules.engine.steps import Agenda, Routine, Step
from rules.parts.activation import unresolved_hits
from rules.parts.captives import ChooseCaptive
from rules.parts.hidden_contents import HideContents
from rules.parts.instructions import follow
from rules.parts.leaving import leaving
from rules.parts.opening import opening
from rules.parts.reinforcements import arrivals, returns
from rules.parts.scope import Scope
from rules.parts.sentries import grow_wary, sentry_moves
from rules.parts.starting_crews import starting_crews

END_OF_ROUND = "end_round"


class ActionPhase(Step):
    """Played on the table."""

    name = ACTION_PHASE


def set_up(battle: Battle) -> Agenda:
    yield from opening(battle)
    yield from follow(battle, "battlefield")
    if battle.scenario.captives:
        yield ChooseCaptive(battle.attacker)
    yield from starting_crews(battle)
    yield from tactics()
    if battle.scenario.caskets.hidden:
        yield HideContents(battle.defender)
    yield from follow(battle, "deployment")
    yield Routine(stored_as="begin", run=_begin)


def play_round(battle: Battle) -> Agenda:
    yield from stray_blast(battle)
    yield from unresolved_hits(battle)
    yield from sentry_moves(battle)
    yield ActionPhase()
    yield from leaving(battle)
    yield from follow(battle, "end_phase")
    yield from returns(battle, "start")
    yield from arrivals(battle, "start")
    for seat in battle.priority_order:
        yield from end_phase(battle, seat)
    yield from returns(battle, "end")
    yield from arrivals(battle, "end")
    yield Routine(stored_as=END_OF_ROUND, run=_end_round)


def both_remain(battle: Battle) -> bool:
    return all(any(each.on_field for each in battle.roster(seat)) for seat in SEATS)


def why_it_ends(battle: Battle) -> Literal["wipe-out", "time", "objective"] | None:
    """Why this round is the last, if it is."""
    if not both_remain(battle):
        return "wipe-out"
    if _objective_met(battle) is not None:
        return "objective"
    return "time" if battle.round == battle.scenario.ending.after_round else None


def _objective_met(battle: Battle) -> tuple[int, ...] | None:
    when, scopes = battle.scenario.ending.when, (Scope(battle, seat) for seat in SEATS)
    return next((scope.met(when) for scope in scopes if scope.holds(when)), None)


def _begin(resolver: Resolver) -> None:
    for seat in SEATS:
        fix_threshold(resolver, seat)
    battle = resolver.battle
    first = [s for s in SEATS if Scope(battle, s).holds(battle.rules_for(s).first_priority)]
    resolver.emit(RoundBegan(1))
    if len(first) == 1:
        resolver.emit(PriorityTaken(first[0]))
    else:
        _roll_priority(resolver)


def _end_round(resolver: Resolver) -> None:
    if why := why_it_ends(resolver.battle):
        resolver.emit(Stopped(early=False, why=why, met=_objective_met(resolver.battle) or ()))
        return
    resolver.emit(RoundBegan(resolver.battle.round + 1))
    grow_wary(resolver, _roll_priority(resolver))
    draw_for_the_round(resolver)


def _roll_priority(resolver: Resolver) -> Rolled:
    battle = resolver.battle
    tie_goes_to = None if battle.round == 1 else other(battle.priority_order[0])
    seat = resolver.roll_off(purposes.PRIORITY, "Priority to", tie_goes_to=tie_goes_to)
    resolver.emit(PriorityTaken(seat, by_roll=True))
    return next(event for event in reversed(resolver.events) if isinstance(event, Rolled))
