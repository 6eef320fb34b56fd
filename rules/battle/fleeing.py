"""Fleeing the battlefield, one by one or all together."""

from collections.abc import Sequence
from functools import partial

from rules.battle import purposes
from rules.battle.casualties import leave
from rules.battle.crews import rank
from rules.battle.relics import relic_bonus
from rules.engine.actions import FightersAction, GangAction, require_in_play
from rules.engine.events import GangFlagSet, Marked
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, BattleFighter, Cause, Seat, State, seat_of
from rules.engine.steps import Agenda, GangStep, Pick, Routine
from rules.gangs import Role
from rules.refusal import Refusal

EXAMPLE_RANGE = {Role.LEADER: 12, Role.CHAMPION: 6}
EVERYONE = "everyone"

HELD = "held"
INSPIRED = "inspired"
_EXAMPLE = "example"


def unchecked(battle: Battle, seat: Seat) -> list[BattleFighter]:
    """Those who have yet to pass this round, in the order in which they check."""
    fighters = [
        fighter
        for fighter in battle.on_field(seat)
        # Ruling: a beast makes no check, and goes when its owner does.
        if fighter.role is not Role.BEAST
        and not battle.mark(HELD, fighter.id)
        and not battle.mark(INSPIRED, fighter.id)
    ]
    return sorted(fighters, key=rank)


def examples(battle: Battle, seat: Seat) -> list[BattleFighter]:
    """Leaders and Champions who held, and whose neighbours have not been asked for."""
    return [fighter for fighter in battle.on_field(seat) if battle.mark(_EXAMPLE, fighter.id)]


def cool_checks(battle: Battle, seat: Seat) -> Agenda:
    """The next thing that a bottled gang does. Who is in range is asked only once it matters."""
    if not battle.sides[seat].bottled:
        return
    for fighter in unchecked(battle, seat):
        example = LeadByExample(seat, fighter.id)
        if fighter.id in example.options(battle):
            yield example
        yield Routine(seat, fighter.id, stored_as="cool", run=partial(_cool_check, fighter=fighter))


def _cool_check(resolver: Resolver, fighter: BattleFighter) -> None:
    relic = relic_bonus(resolver.battle, fighter)
    if not resolver.check(purposes.COOL_CHECK, fighter, "cool", ("stays", "flees"), relic):
        leave(resolver, [fighter.id], State.FLED, "flight", by_roll=True)
        return
    resolver.emit(Marked(HELD, (fighter.id,), by_roll=True))
    if fighter.role in EXAMPLE_RANGE:
        resolver.emit(Marked(_EXAMPLE, (fighter.id,), by_roll=True))


class LeadByExample(GangStep):
    """Friends near a Leader or Champion who held pass without a roll, and inspire nobody."""

    name = "example"

    def options(self, battle: Battle) -> list[Pick]:
        near = self._could_be_near(battle)
        return [EVERYONE, *near] if near else []

    def most_picks(self, battle: Battle) -> int:
        return len(self.options(battle))

    def usual(self, battle: Battle) -> tuple[()]:
        return ()

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        near = self._could_be_near(resolver.battle) if EVERYONE in picks else map(int, picks)
        resolver.emit(Marked(INSPIRED, tuple(near)))
        setters = tuple(fighter.id for fighter in examples(resolver.battle, self.seat))
        resolver.emit(Marked(_EXAMPLE, setters, 0))

    def _could_be_near(self, battle: Battle) -> list[int]:
        roles = {fighter.role for fighter in examples(battle, self.seat)}
        if not roles:
            return []
        anyone = Role.LEADER in roles or battle.edition.champions_inspire_anyone
        friends = unchecked(battle, self.seat)
        return [friend.id for friend in friends if anyone or friend.role not in EXAMPLE_RANGE]


def _flee(resolver: Resolver, fighters: Sequence[int], cause: Cause) -> None:
    # A beast whose owner is among them only follows, and so scores nothing.
    owners = [each for each in fighters if resolver.battle.fighters[each].owner not in fighters]
    leave(resolver, owners, State.FLED, cause)


class Flee(FightersAction, stored_as="Flee"):
    """Fighters who fled by dice rolled on the table."""

    def perform(self, resolver: Resolver) -> None:
        for seat in SEATS:
            cause: Cause = "flight" if resolver.battle.sides[seat].bottled else "table"
            _flee(resolver, [each for each in self.fighters if seat_of(each) == seat], cause)


class FleeTogether(GangAction, stored_as="FleeTogether"):
    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_in_play(battle)
        side = battle.sides[self.seat]
        if not side.bottled:
            raise Refusal("{gang} must bottle out before they can flee.", gang=self.seat)
        if side.fled_together:
            raise Refusal("{gang} have already fled.", gang=self.seat)
        if not battle.in_action_phase:
            raise Refusal("A gang flees as a whole at the start of an Action phase. Wait for one.")

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(GangFlagSet(self.seat, "fled_together", True))
        # Ruling: every fighter leaves, the Seriously Injured too.
        _flee(resolver, [fighter.id for fighter in resolver.battle.on_field(self.seat)], "flight")
