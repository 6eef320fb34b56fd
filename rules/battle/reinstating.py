"""Putting a fighter into any state by hand, along with all that goes with that state."""

from rules.battle.injuries import clear_injuries, roll_lasting_injuries
from rules.battle.nerve import RALLIED
from rules.engine.events import AwardWithdrawn, Credited, FleshWoundsSet, StateChanged
from rules.engine.resolver import Turn
from rules.engine.state import CARRIED_OFF, NOT_DEPLOYED, ON_FIELD, Battle, Model, State
from rules.gangs import Role

_ANYWHERE = (State.STANDING, State.OUT, State.FLED, State.HOME, State.UNAVAILABLE)


def possible_states(battle: Battle, model: Model) -> set[State]:
    states = {*_ANYWHERE, *battle.scenario.states(battle, model.seat)}
    if model.role is not Role.VEHICLE:
        states.add(State.INJURED)
    if model.owner is not None:
        states.add(State.WITHDRAWN)
    return states


def put(turn: Turn, fighter: int, state: State, *, roll: bool = True) -> None:
    """`roll` is whether a fighter who is put Out of Action rolls a Lasting Injury."""
    model = turn.battle.models[fighter]
    if model.taken_by is not None:
        turn.emit(Credited(fighter, None))
    clear_injuries(turn, fighter)
    if model.was_injured and model.state in CARRIED_OFF and state in CARRIED_OFF:
        # They still left Seriously Injured, and so may still succumb.
        turn.emit(StateChanged((fighter,), State.INJURED, "correction", by_roll=True))
    turn.emit(StateChanged((fighter,), state, "correction"))
    if state in ON_FIELD and model.toughness <= 0:
        turn.emit(FleshWoundsSet(fighter, model.stat("toughness") - 1))
    if state in NOT_DEPLOYED:
        if model.flesh_wounds:
            turn.emit(FleshWoundsSet(fighter, 0))
        rallies = turn.battle.awards.count(("xp", fighter, RALLIED))
        turn.emit(*[AwardWithdrawn("xp", fighter, RALLIED)] * rallies)
    for beast in [each for each in turn.battle.models.values() if each.owner == fighter]:
        if follows := _follows(beast, model.state, state):
            put(turn, beast.id, follows)
    if state is State.OUT and roll:
        roll_lasting_injuries(turn, model)


def _follows(beast: Model, owner_was: State, owner_is: State) -> State | None:
    """Where a beast goes when its owner does, if anywhere."""
    with_owner = beast.on_field or beast.state is State.WITHDRAWN
    if owner_is in NOT_DEPLOYED:
        return State.HOME if with_owner else None
    if owner_is not in ON_FIELD:
        return State.WITHDRAWN if beast.on_field else None
    if beast.state is State.HOME and owner_was in NOT_DEPLOYED:
        return State.STANDING
    return beast.former_state if beast.state is State.WITHDRAWN else None
