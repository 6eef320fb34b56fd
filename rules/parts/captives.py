"""Captives: the attacker's fighters whom the defender holds on the battlefield."""

from collections.abc import Sequence

from rules.battle.assumptions import StatRoll
from rules.battle.casualties import flesh_wound
from rules.battle.crews import CREW_ROLES, at_home, rank
from rules.engine.actions import (
    FightersAction,
    not_in_scenario,
    require_fighter,
    require_in_play,
    require_role,
    require_standing,
)
from rules.engine.events import Decided, Marked, StateChanged
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, State, other, seat_of
from rules.engine.steps import GangStep, Pick
from rules.parts.counters import LIBERATORS
from rules.parts.deeds import add_feats, times_done
from rules.refusal import Refusal
from rules.scenarios.objectives import Captives

STRUGGLED = "struggled"
FREED_BY = "freed-by"
"""The decision that holds who freed a Captive. No step of a document can have this name."""
FREEING = Purpose("Free a Captive", "Free a Captive", "fighter")
STRUGGLE = Purpose("Breaking free", "Breaking free", "fighter", dice=(2,))
PURPOSES = FREEING, STRUGGLE


def may_struggle(battle: Battle, captive: BattleFighter) -> bool:
    return not battle.mark(STRUGGLED, captive.id)


def stays_captive(battle: Battle, fighter: BattleFighter) -> bool:
    """Whether a prisoner from an earlier battle is still one after this."""
    got_away = fighter.state is State.ESCAPED or battle.forfeit == other(fighter.seat)
    return fighter.prisoner and fighter.captivity != "none" and not got_away


def judge_liberators(resolver: Resolver) -> None:
    """Nobody has freed a Captive whom a correction has put back."""
    battle = resolver.battle
    if not battle.scenario.captives:
        return
    for fighter in battle.gang(battle.attacker):
        liberator = battle.decided(FREED_BY, fighter.id)
        if isinstance(liberator, int) and fighter.captivity != "freed":
            resolver.emit(Decided(FREED_BY, "", fighter.id, by_roll=True))
            if times_done(battle, LIBERATORS, liberator):
                add_feats(resolver, LIBERATORS, liberator, -1)


def _rules(battle: Battle) -> Captives:
    if battle.scenario.captives is None:
        raise not_in_scenario(battle, "Captives")
    return battle.scenario.captives


def _require_held(battle: Battle, captive: int) -> BattleFighter:
    _rules(battle)
    require_in_play(battle)
    if (fighter := require_fighter(battle, captive)).state is not State.CAPTIVE:
        raise Refusal("{fighter} is not being held. Pick a Captive who is.", fighter=captive)
    return fighter


def _free(resolver: Resolver, captive: int) -> None:
    resolver.emit(StateChanged((captive,), State.STANDING, "freed"))


class ChooseCaptive(GangStep):
    """Asked only if the defender holds none of the attacker's fighters."""

    name = "captive"

    def asks(self, battle: Battle) -> bool:
        return not self._prisoners(battle) and bool(self.options(battle))

    def options(self, battle: Battle) -> list[int]:
        """Those who will be missed least come first."""
        fighters = [battle.fighters[each] for each in at_home(battle, self.seat, *CREW_ROLES)]
        return [each.id for each in sorted(fighters, key=lambda each: (-rank(each), each.cost))]

    def usual(self, battle: Battle) -> list[int]:
        return self._prisoners(battle) or self.options(battle)[:1]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        if picks:
            resolver.emit(StateChanged(tuple(map(int, picks)), State.CAPTIVE, "scenario"))

    def _prisoners(self, battle: Battle) -> list[int]:
        return [each.id for each in battle.gang(self.seat, State.UNAVAILABLE) if each.prisoner]


class FreeCaptive(FightersAction, stored_as="FreeCaptive"):
    captive: int

    def check(self, battle: Battle) -> None:
        _require_held(battle, self.captive)
        super().check(battle)

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        require_standing(battle, fighter.id)
        require_role(battle, fighter.seat, "attacker")
        if fighter.captivity != "none":
            raise Refusal("{fighter} was a Captive, and cannot free another.", fighter=fighter.id)

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        if resolver.battle.fighters[self.captive].state is not State.CAPTIVE:
            return
        roll = resolver.roll(FREEING, fighter.id)
        if resolver.test(roll, _rules(resolver.battle).freed_on, ("succeeds", "fails")):
            _free(resolver, self.captive)
            resolver.emit(Decided(FREED_BY, fighter.id, self.captive, by_roll=True))
            add_feats(resolver, LIBERATORS, fighter.id)


class Struggle(StatRoll, stored_as="Struggle"):
    """A Captive tries to break free. Ruling: that comes after the End phase's escapes."""

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.fighter)

    def check(self, battle: Battle) -> None:
        captive = _require_held(battle, self.fighter)
        if battle.in_action_phase:
            raise Refusal("A Captive tries to break free in the End phase. Wait for it.")
        if not may_struggle(battle, captive):
            raise Refusal("{fighter} has already tried this round.", fighter=captive.id)

    def perform(self, resolver: Resolver) -> None:
        rules, captive = _rules(resolver.battle), self.with_known(resolver, "strength")
        roll, strength = resolver.roll(STRUGGLE, captive.id), captive.stat("strength")
        total = sum(roll.dice) + strength
        is_free, is_hurt = total >= rules.struggle_frees, total <= rules.struggle_hurts
        failure = "is hurt" if is_hurt else "stays held"
        resolver.announce(
            roll,
            "breaks free" if is_free else failure,
            modifiers=((strength, "Strength"),),
            total=total,
            target=f"{rules.struggle_frees}+",
        )
        resolver.emit(Marked(STRUGGLED, (captive.id,), by_roll=True))
        if is_free:
            _free(resolver, captive.id)
        elif is_hurt:
            flesh_wound(resolver, captive.id, "mishap")
