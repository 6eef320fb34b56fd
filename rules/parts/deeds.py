"""Deeds: what fighters do for the scenario, such as defiling a relic."""

from collections.abc import Iterator

from rules.engine.actions import (
    FightersAction,
    not_in_scenario,
    require_in_play,
    require_role,
    require_standing,
)
from rules.engine.events import DeedsSet
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, State, seat_of
from rules.parts.scope import Scope
from rules.refusal import Refusal
from rules.scenarios.document import Scenario
from rules.scenarios.objectives import Deed


def times_done(battle: Battle, deed: str, fighter: int) -> int:
    return battle.doers(deed, seat_of(fighter)).count(fighter)


def add_feats(resolver: Resolver, deed: str, fighter: int, count: int = 1) -> None:
    resolver.emit(DeedsSet(deed, fighter, times_done(resolver.battle, deed, fighter) + count))


def judge_deeds(resolver: Resolver) -> None:
    """A deed that finished a fighter off goes, if a correction shows that they did not fall."""
    battle = resolver.battle
    for name, fighter in dict.fromkeys((feat.deed, feat.fighter) for feat in battle.feats):
        deed = battle.scenario.deeds.get(name)
        if deed and _survivors(battle, deed, seat_of(fighter)):
            resolver.emit(DeedsSet(name, fighter, 0))


def require_victims(battle: Battle, deed: Deed, seat: Seat) -> None:
    if survivors := _survivors(battle, deed, seat):
        raise Refusal("{fighter} is not Out of Action. Record that first.", fighter=survivors[0])


def _survivors(battle: Battle, deed: Deed, seat: Seat) -> list[int]:
    """A deed that waits for a picked fighter to be lost is done to them, so fleeing is no use."""
    victims = Scope(battle, seat).victims(deed.when)
    return [each.id for each in victims if each.state is not State.OUT and not each.returned]


class DoDeed(FightersAction, stored_as="DoDeed"):
    deed: str
    had: int | None = None
    """How often the fighter was seen to have done it, so that asking twice counts once."""

    def check(self, battle: Battle) -> None:
        if self.deed not in battle.scenario.all_deeds:
            raise not_in_scenario(battle, "such deed")
        require_in_play(battle)
        super().check(battle)

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        deed, seat = battle.scenario.all_deeds[self.deed], fighter.seat
        require_standing(battle, fighter.id)
        require_role(battle, seat, deed.by)
        require_victims(battle, deed, seat)
        if not Scope(battle, seat).holds(deed.when):
            raise Refusal("{gang} cannot do that as things stand.", gang=seat)
        doing = sum(seat_of(each) == seat for each in self.fighters)
        if len(battle.doers(self.deed, seat)) + doing > deed.most:
            raise Refusal("{gang} have done that as often as they can.", gang=seat)
        if self.had not in (None, times_done(battle, self.deed, fighter.id)):
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        deed = resolver.battle.scenario.all_deeds[self.deed]
        if deed.needs:
            roll = resolver.roll(_purpose(deed), fighter.id)
            if not resolver.test(roll, deed.needs, ("succeeds", "fails")):
                return
        add_feats(resolver, self.deed, fighter.id)


def _purpose(deed: Deed) -> Purpose:
    return Purpose(deed.label, deed.label, "fighter")


def purposes(scenario: Scenario) -> Iterator[Purpose]:
    return (_purpose(deed) for deed in scenario.deeds.values() if deed.needs)
