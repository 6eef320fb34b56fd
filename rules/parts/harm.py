"""Applying what hits did: at once, or when the players say so if the result may be wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from rules.battle.casualties import take_out
from rules.battle.hits import after, roll_blaze, roll_damage, with_moments
from rules.engine.combat import THE_TARGET, Harm, InjuryDie, Result
from rules.engine.events import ConditionSet, FleshWoundsSet, Marked, Paused, Rolled, StateChanged
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Cause, State, seat_of
from rules.engine.steps import Pick, Step
from rules.parts.target import wound_target
from rules.refusal import Refusal

APPLY = "apply"
PUSHED = "pushed"
BLOCKED, MISSED, UNHURT = "blocked", "missed", "unhurt"
UNPINNED, UNLIT = "unpinned", "unlit"
INSTEAD = {
    "flesh": InjuryDie.FLESH_WOUND,
    "down": InjuryDie.SERIOUS_INJURY,
    "out": InjuryDie.OUT_OF_ACTION,
}
"""The ways to change a result. Each is picked as its name and a fighter's id."""


def require_nothing_pending(battle: Battle) -> None:
    if battle.pending:
        raise Refusal("The last attack or hit is not settled yet. Answer the panel first.")


def is_still_there(battle: Battle, target: int) -> bool:
    return target == THE_TARGET or battle.fighters[target].on_field


def settle(resolver: Resolver, result: Result) -> None:
    """Apply a result, unless any of it is in doubt."""
    battle = resolver.battle
    harms = tuple(_with_pinning(battle, harm) for harm in result.harms)
    result = replace(result, harms=harms)
    if result.in_doubt or result.unless_prone or any(_is_in_doubt(battle, h) for h in harms):
        resolver.emit(Paused(result, None if result.by_scenario else battle.attack))
    else:
        _apply(resolver, result)


def _with_pinning(battle: Battle, harm: Harm) -> Harm:
    """Being Pinned matters only to a fighter who is left standing."""
    is_pinned = harm.pinned and after(battle, harm)[0] is State.STANDING
    return with_moments(harm, "pinned") if is_pinned else harm


def _is_in_doubt(battle: Battle, harm: Harm) -> bool:
    if harm.fighter == THE_TARGET:
        return False
    doubts = battle.fighters[harm.fighter].doubts
    return bool(harm.damage_if_blocked) or any(moment in doubts for moment in harm.moments)


def state_after(battle: Battle, result: Result, harm: Harm) -> State:
    state = after(battle, harm)[0]
    return State.OUT if state is State.INJURED and result.drags_away else state


def wounds_after(fighter: BattleFighter, harm: Harm) -> int:
    """A result gives back no Wound that was lost while it waited."""
    if harm.wounds_left is None:
        return fighter.wounds_left
    return min(harm.wounds_left, fighter.wounds_left)


def _apply(resolver: Resolver, result: Result) -> None:
    fighters = resolver.battle.fighters
    if result.by is not None:
        wound_target(resolver, result.by, sum(harm.damage for harm in result.harms))
    harms = (harm for harm in result.harms if harm.fighter != THE_TARGET)
    # Beasts go first, since one whose owner has gone is no longer there to suffer anything.
    for harm in sorted(harms, key=lambda each: fighters[each.fighter].owner is None):
        if fighters[harm.fighter].on_field:
            _inflict(resolver, fighters[harm.fighter], harm, result)


def _inflict(resolver: Resolver, fighter: BattleFighter, harm: Harm, result: Result) -> None:
    by = None if result.by is None or seat_of(result.by) == fighter.seat else result.by
    cause: Cause = "scenario" if result.by_scenario else "mishap" if by is None else "table"
    state = state_after(resolver.battle, result, harm)
    flesh_wounds = after(resolver.battle, harm)[1]
    left = wounds_after(fighter, harm)
    # A Flesh Wound that cost no Wound must not be taken to mean that none is left.
    if left != fighter.counted_wounds and (harm.injuries or harm.wounds_left is not None):
        is_news = 0 < left < fighter.wounds_left and state is not State.OUT
        resolver.emit(ConditionSet(fighter.id, "counted_wounds", left, by_roll=not is_news))
    if flesh_wounds != fighter.flesh_wounds:
        resolver.emit(FleshWoundsSet(fighter.id, flesh_wounds))
    if state is State.OUT:
        outs = harm.injuries.count(InjuryDie.OUT_OF_ACTION)
        take_out(resolver, fighter, cause, by, injuries=max(1, outs))
        return
    if state is not fighter.state:
        resolver.emit(StateChanged((fighter.id,), state, cause))
    if harm.pushed:
        resolver.emit(Marked(PUSHED, (fighter.id,)))
    if harm.pinned and state is State.STANDING:
        resolver.emit(ConditionSet(fighter.id, "pinned", resolver.battle.round))
    if harm.ablaze and not fighter.ablaze:
        resolver.emit(ConditionSet(fighter.id, "ablaze", value=True))


@dataclass(frozen=True)
class Pause(Step):
    """It is named for its attack, so its answer still fits when an earlier one is changed."""

    attack: str = ""

    @classmethod
    def due_in(cls, battle: Battle) -> Self:
        return cls(number=battle.pauses, attack=battle.attack_key)

    @property
    def stem(self) -> str:
        return f"{self.name}.{self.attack}"


def held_result(battle: Battle) -> Iterator["SettleResult"]:
    if isinstance(battle.pending, Result):
        yield SettleResult.due_in(battle)


@dataclass(frozen=True)
class SettleResult(Pause):
    name = "held-result"

    def result(self, battle: Battle) -> Result:
        assert isinstance(battle.pending, Result)
        return battle.pending

    def harms(self, battle: Battle) -> list[Harm]:
        return [harm for harm in self.result(battle).harms if is_still_there(battle, harm.fighter)]

    def asks(self, battle: Battle) -> bool:
        return bool(self.harms(battle))

    def options(self, battle: Battle) -> list[str]:
        options = [APPLY]
        for harm in self.harms(battle):
            possible = {BLOCKED: harm.damage_if_blocked, UNPINNED: harm.pinned, UNLIT: harm.ablaze}
            changes = [*(change for change, applies in possible.items() if applies), MISSED]
            if harm.fighter != THE_TARGET:
                changes += [UNHURT, *INSTEAD]
            options += [f"{change} {harm.fighter}" for change in changes]
        return options

    def most_picks(self, battle: Battle) -> int:
        return 3 * len(self.harms(battle))

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        result = self.result(resolver.battle)
        rolled = self.harms(resolver.battle)
        resolver.emit(Paused(None, changes=tuple(str(pick) for pick in picks if pick != APPLY)))
        told = len(resolver.events)
        harms = [replace(_changed(resolver, harm, picks), damage_if_blocked=0) for harm in rolled]
        result = replace(result, harms=tuple(harms), unless_prone=False)
        if any(isinstance(event, Rolled) and event.dice for event in resolver.events[told:]):
            settle(resolver, result)  # nobody has seen these dice yet
        else:
            _apply(resolver, result)


def _changed(resolver: Resolver, harm: Harm, picks: Sequence[Pick]) -> Harm:
    def is_picked(change: str) -> bool:
        return f"{change} {harm.fighter}" in picks

    results = [change for change in (BLOCKED, MISSED, UNHURT, *INSTEAD) if is_picked(change)]
    if len(results) > 1:
        raise Refusal("Pick one result for {fighter}.", fighter=harm.fighter)
    if is_picked(UNPINNED):
        harm = replace(harm, pinned=False)
    if is_picked(UNLIT):
        harm = replace(harm, ablaze=False)
    if not results:
        return harm
    if is_picked(MISSED):
        return Harm(harm.fighter, moments=())
    if is_picked(BLOCKED):
        stopped = replace(harm, pushed=False)
        return roll_damage(resolver, stopped, harm.damage_if_blocked, harm.traits)
    if is_picked(UNHURT):
        harm = replace(harm, injuries=(), wounds_left=None, moments=())
    else:
        left = harm.wounds_left if harm.injuries else 0
        harm = replace(harm, injuries=(INSTEAD[results[0]],), wounds_left=left, moments=())
    return roll_blaze(resolver, harm) if harm.blaze_unrolled else harm
