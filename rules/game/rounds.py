"""The shape of a round."""

from rules.battle.bottling import fix_threshold
from rules.battle.end_phase import end_phase
from rules.engine import purposes
from rules.engine.events import PriorityTaken, RoundBegan, Stopped
from rules.engine.resolver import Resolver
from rules.engine.state import ACTION_PHASE, SEATS, Battle, other
from rules.engine.steps import Agenda, Routine, Step

END_OF_ROUND = "end_round"


class Deployment(Step):
    """The last step of set-up: the players put their models on the table."""

    name = "deploy"


class ActionPhase(Step):
    """Played on the table."""

    name = ACTION_PHASE


def set_up(battle: Battle) -> Agenda:
    yield from battle.scenario.set_up(battle)
    yield Routine(title="begin", run=_begin)


def play_round(battle: Battle) -> Agenda:
    yield from battle.scenario.interruptions(battle)
    yield ActionPhase()
    yield from battle.scenario.end_phase(battle)
    for seat in battle.priority_order:
        yield from end_phase(battle, seat)
    yield Routine(title=END_OF_ROUND, run=_end_round)


def both_remain(battle: Battle) -> bool:
    return all(battle.on_field(seat) for seat in SEATS)


def _begin(resolver: Resolver) -> None:
    for seat in SEATS:
        fix_threshold(resolver, seat)
    _next_round(resolver)


def _end_round(resolver: Resolver) -> None:
    if both_remain(resolver.battle):
        _next_round(resolver)
    else:
        resolver.emit(Stopped(early=False))


def _next_round(resolver: Resolver) -> None:
    battle = resolver.battle
    resolver.emit(RoundBegan(battle.round + 1))
    tie_goes_to = None if battle.round == 1 else other(battle.priority_order[0])
    seat = resolver.roll_off(purposes.PRIORITY, "Priority to", tie_goes_to=tie_goes_to)
    resolver.emit(PriorityTaken(seat, by_roll=True))
