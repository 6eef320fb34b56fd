"""Nerve tests, being Broken, and rallying."""

from typing import Annotated

from pydantic import Field

from rules.battle import purposes
from rules.battle.assumptions import StatRoll
from rules.battle.experience import RALLIED, earns_xp
from rules.battle.relics import relic_bonus
from rules.engine.actions import Action, FightersAction, require_in_play, require_on_field
from rules.engine.events import Awarded, Marked, NerveChanged, RallyTested
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, seat_of
from rules.refusal import Refusal

FRIENDS = "friends"
MAX_FRIENDS = 20
Friends = Annotated[int, Field(ge=0, le=MAX_FRIENDS)]
"""Friends within 3" who are neither Broken nor Seriously Injured."""


def broken(battle: Battle, seat: Seat) -> list[BattleFighter]:
    return [fighter for fighter in battle.on_field(seat) if fighter.broken]


def roll_rallies(resolver: Resolver, seat: Seat) -> None:
    battle = resolver.battle
    home_turf = int(battle.rules_for(seat).home_turf)
    for fighter in broken(battle, seat):
        friends = battle.mark(FRIENDS, fighter.id), "for friends"
        modifiers = friends, (home_turf, "home turf"), relic_bonus(battle, fighter)
        if resolver.check(
            purposes.RALLY_TEST, fighter, "cool", ("rallies", "stays Broken"), *modifiers
        ):
            rally(resolver, fighter, by_roll=True)
        else:
            resolver.emit(RallyTested(fighter.id, passed=False, by_roll=True))


def rally(resolver: Resolver, fighter: BattleFighter, *, by_roll: bool = False) -> None:
    resolver.emit(NerveChanged(fighter.id, broken=False, by_roll=by_roll))
    resolver.emit(RallyTested(fighter.id, passed=True, by_roll=by_roll))
    if earns_xp(fighter):
        resolver.emit(Awarded("xp", fighter.id, RALLIED, by_roll=by_roll))


def _require_nerve(fighter: BattleFighter, *, is_broken: bool) -> None:
    if fighter.broken and not is_broken:
        raise Refusal("{fighter} is already Broken, and must rally first.", fighter=fighter.id)
    if is_broken and not fighter.broken:
        raise Refusal("{fighter} is not Broken. Pick a fighter who is.", fighter=fighter.id)


class NerveTest(StatRoll, stored_as="NerveTest"):
    friends: Friends = 0

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        _require_nerve(require_on_field(battle, self.fighter), is_broken=False)

    def perform(self, resolver: Resolver) -> None:
        _test_nerve(resolver, self.with_known(resolver, "cool"), self.friends)


class NerveTests(FightersAction, stored_as="NerveTests"):
    """For those near a fighter who went down. Any assumed Cool was shown as they were picked."""

    friends: Friends = 0

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        super().check(battle)

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        _require_nerve(fighter, is_broken=False)

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        _test_nerve(resolver, fighter, self.friends)


def _test_nerve(resolver: Resolver, fighter: BattleFighter, friends: int) -> None:
    modifiers = (friends, "for friends"), relic_bonus(resolver.battle, fighter)
    if not resolver.check(purposes.NERVE_TEST, fighter, "cool", ("holds", "Broken"), *modifiers):
        resolver.emit(NerveChanged(fighter.id, broken=True, by_roll=True))


class Break(FightersAction, stored_as="Break"):
    """Fighters who failed a Nerve test on the table."""

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        _require_nerve(fighter, is_broken=False)

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        resolver.emit(NerveChanged(fighter.id, broken=True))


class Rally(FightersAction, stored_as="Rally"):
    """Fighters who passed a Rally test on the table."""

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        _require_nerve(fighter, is_broken=True)

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        rally(resolver, fighter)


class CountFriends(Action, stored_as="CountFriends"):
    """Say how many friends are near each Broken fighter, for this round's Rally tests."""

    counts: Annotated[tuple[tuple[int, Friends], ...], Field(min_length=1)]

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.counts[0][0])

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        for fighter, _ in self.counts:
            _require_nerve(require_on_field(battle, fighter), is_broken=True)
        fighters = dict(self.counts)
        if len(fighters) < len(self.counts) or len(set(map(seat_of, fighters))) > 1:
            raise Refusal("Pick one number for each of your own Broken fighters.")

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(*(Marked(FRIENDS, (fighter,), count) for fighter, count in self.counts))
