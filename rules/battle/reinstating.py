"""Putting a fighter into any state by hand, along with all that goes with that state."""

from rules.battle.casualties import lose_every_wound
from rules.battle.experience import BY_HAND
from rules.battle.injuries import clear_injuries, roll_lasting_injuries
from rules.engine.events import (
    AmmoSet,
    AwardWithdrawn,
    ConditionSet,
    Credited,
    DeedsSet,
    FleshWoundsSet,
    StateChanged,
)
from rules.engine.resolver import Resolver
from rules.engine.state import CARRIED_OFF, NOT_DEPLOYED, ON_FIELD, Battle, BattleFighter, State
from rules.gangs import Role

_ANYWHERE = (State.STANDING, State.OUT, State.FLED, State.HOME, State.UNAVAILABLE)


def possible_states(battle: Battle, fighter: BattleFighter) -> set[State]:
    rules, states = battle.rules_for(fighter.seat), set(_ANYWHERE)
    if rules.reinforcements:
        states.add(State.RESERVE)
    if rules.escape:
        states.add(State.ESCAPED)
    if battle.scenario.captives and fighter.seat == battle.attacker:
        states.add(State.CAPTIVE)
    if fighter.role is not Role.VEHICLE:
        states.add(State.INJURED)
    if fighter.owner is not None:
        states.add(State.WITHDRAWN)
    return states


def put(resolver: Resolver, fighter_id: int, state: State, *, roll: bool = True) -> None:
    """`roll` is whether a fighter who is put Out of Action rolls a Lasting Injury."""
    fighter = resolver.battle.fighters[fighter_id]
    if fighter.taken_by is not None:
        resolver.emit(Credited(fighter_id, None))
    clear_injuries(resolver, fighter_id)
    if fighter.was_injured and fighter.state in CARRIED_OFF and state in CARRIED_OFF:
        # They still left Seriously Injured, and so may still succumb.
        resolver.emit(StateChanged((fighter_id,), State.INJURED, "correction", by_roll=True))
    resolver.emit(StateChanged((fighter_id,), state, "correction"))
    if resolver.battle.fighters[fighter_id].on_table and fighter.toughness <= 0:
        resolver.emit(FleshWoundsSet(fighter_id, fighter.stat("toughness") - 1))
    if state in NOT_DEPLOYED:
        _heal(resolver, fighter)
        if not fighter.returned:
            _take_back_deeds(resolver, fighter)
    recount_wounds(resolver, fighter)
    for beast in [each for each in resolver.battle.fighters.values() if each.owner == fighter_id]:
        if follows := _follows(beast, fighter.state, state):
            put(resolver, beast.id, follows)
    if state is State.OUT and roll:
        roll_lasting_injuries(resolver, fighter)


def recount_wounds(resolver: Resolver, before: BattleFighter) -> None:
    """Keep any Wounds that the referee counts in step with a correction to this fighter."""
    now = resolver.battle.fighters[before.id]
    if now.counted_wounds is None or not now.on_field:
        return
    went_down = (before.state, now.state) == (State.STANDING, State.INJURED)
    if went_down or now.flesh_wounds > before.flesh_wounds:
        lose_every_wound(resolver, now)
        return
    was_hurt = before.flesh_wounds or before.state in (State.INJURED, State.OUT)
    is_unhurt = now.state is State.STANDING and not now.flesh_wounds
    left = now.counted_wounds
    if left:
        left = max(1, left + now.stat("wounds") - before.stat("wounds"))
    elif was_hurt and is_unhurt:
        left = 1  # Ruling: the one whose loss injured them, since no more is known
    if left != now.counted_wounds:
        is_news = now.stat("wounds") > 1
        resolver.emit(ConditionSet(now.id, "counted_wounds", left, by_roll=not is_news))


def _heal(resolver: Resolver, fighter: BattleFighter) -> None:
    """Whoever waits off the battlefield takes the field unhurt."""
    if fighter.flesh_wounds:
        resolver.emit(FleshWoundsSet(fighter.id, 0))
    if fighter.counted_wounds is not None:
        whole = fighter.stat("wounds")
        resolver.emit(ConditionSet(fighter.id, "counted_wounds", whole, by_roll=True))
    if fighter.ablaze:
        resolver.emit(ConditionSet(fighter.id, "ablaze", value=False))
    resolver.emit(*(AmmoSet(fighter.id, each, None, by_roll=True) for each in fighter.out_of_ammo))


def _take_back_deeds(resolver: Resolver, fighter: BattleFighter) -> None:
    """A fighter who was never on the battlefield did nothing there."""
    battle = resolver.battle
    for resource, to, award in battle.awards:
        if (resource, to) == ("xp", fighter.id) and award.reason != BY_HAND:
            resolver.emit(AwardWithdrawn(resource, to, award))
    deeds = dict.fromkeys(feat.deed for feat in battle.feats if feat.fighter == fighter.id)
    resolver.emit(*(DeedsSet(deed, fighter.id, 0) for deed in deeds))


def _follows(beast: BattleFighter, owner_was: State, owner_is: State) -> State | None:
    """Where a beast goes when its owner does, if anywhere."""
    with_owner = beast.on_field or beast.state is State.WITHDRAWN
    if owner_is in NOT_DEPLOYED:
        return State.HOME if with_owner else None
    if owner_is not in ON_FIELD:
        return State.WITHDRAWN if beast.on_field else None
    if beast.state is State.HOME and owner_was in NOT_DEPLOYED:
        return State.STANDING
    return beast.former_state if beast.state is State.WITHDRAWN else None
