"""The defender's sentries, and the alarm."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.engine.actions import Action, not_in_scenario, require_in_play, require_standing
from rules.engine.combat import Cover
from rules.engine.events import Decided, Marked, Rolled, StepDone
from rules.engine.purposes import Purpose, draw
from rules.engine.resolver import Resolver
from rules.engine.state import ACTION_PHASE, ALARM, Battle, BattleFighter, State
from rules.engine.steps import GangStep, Pick
from rules.gangs import Characteristic
from rules.refusal import Refusal

SPOTS_ON: Mapping[Cover, int] = {"open": 2, "partial": 4, "full": 6}
LOUD = 10
BLAST_BONUS = 2
WARY_FROM_ROUND, WARY_UP_TO = 5, 2

ALERT = "alert"
"""The decision that a sentry has spotted someone. It outlasts the round."""
MOVED_BY, SIGHT = "moved by", "sight"

SENTRY = draw("Sentry", "Sentry")
WHO_MOVES = Purpose("Roll-off for a sentry", "Roll-off for a sentry", dice=(2,))
LOOKING = Purpose("Sentry's sight", "Sentry's sight", "fighter", dice=(2,))
SPOTTING = Purpose("Spotting", "Spotting", "fighter")
NOISE = Purpose("Noise of a shot", "Noise of a shot", dice=(2,))
PURPOSES = SENTRY, WHO_MOVES, LOOKING, SPOTTING, NOISE


def is_quiet(battle: Battle) -> bool:
    return battle.scenario.has_sentries and not battle.decided(ALARM)


def on_watch(battle: Battle) -> list[BattleFighter]:
    """Ruling: until the alarm, every defender who stands is a sentry. A beast is not."""
    standing = battle.gang(battle.defender, State.STANDING) if is_quiet(battle) else []
    return [fighter for fighter in standing if fighter.owner is None]


def ready(battle: Battle) -> list[BattleFighter]:
    return [each for each in on_watch(battle) if (MOVED_BY, each.id) not in battle.marks]


def alert(battle: Battle) -> list[BattleFighter]:
    """Ruling: a sentry who spots someone is Ready again, and stays alert while they stand."""
    return [each for each in on_watch(battle) if battle.decided(ALERT, each.id)]


def lookout(battle: Battle) -> int | None:
    """The sentry who last looked around this round."""
    return next((each for mark, each in reversed(battle.marks) if mark == SIGHT), None)


def sentry_moves(battle: Battle) -> Iterator["MoveSentry"]:
    if not battle.in_action_phase:
        return
    for sentry in on_watch(battle):
        if (mover := battle.marks.get((MOVED_BY, sentry.id))) is not None:
            yield MoveSentry(mover, sentry.id)


def grow_wary(resolver: Resolver, priority: Rolled) -> None:
    """Ruling: this comes before the Action phase, which is then played in full."""
    battle = resolver.battle
    is_late = is_quiet(battle) and battle.round >= WARY_FROM_ROUND
    if is_late and priority.dice[battle.attacker] <= WARY_UP_TO:
        resolver.emit(Decided(ALARM, "priority"))


def _raise_alarm(resolver: Resolver, cause: str) -> None:
    resolver.emit(Decided(ALARM, cause))
    if resolver.battle.in_action_phase:
        resolver.emit(StepDone(ACTION_PHASE))


def make_noise(resolver: Resolver, strength: int, blast: bool) -> None:
    modifiers = (strength, "Strength"), (BLAST_BONUS if blast else 0, "Blast")
    if resolver.test(resolver.roll(NOISE), LOUD, ("heard", "not heard"), *modifiers):
        _raise_alarm(resolver, "shot")


@dataclass(frozen=True)
class MoveSentry(GangStep):
    """Its sight is rolled only afterwards, so that it cannot be moved to suit."""

    name = "sentry"
    number: int = 0

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        roll = resolver.roll(LOOKING, self.number)
        inches = sum(roll.dice)
        resolver.announce(roll, f'sees {inches}"', total=inches)
        resolver.emit(Marked(SIGHT, (self.number,), inches, by_roll=True))


class BeforeAlarm(Action):
    def check(self, battle: Battle) -> None:
        if not battle.scenario.has_sentries:
            raise not_in_scenario(battle, "sentries")
        require_in_play(battle)
        if not is_quiet(battle):
            raise Refusal("The alarm has been raised, so the sentries fight as usual.")
        if not battle.in_action_phase:
            raise Refusal("That happens in an Action phase. Wait for the next, or undo back to it.")


class ActivateSentry(BeforeAlarm, stored_as="ActivateSentry"):
    def check(self, battle: Battle) -> None:
        super().check(battle)
        if any(step.key not in battle.done for step in sentry_moves(battle)):
            raise Refusal("A sentry is being moved. Finish that first.")
        if not ready(battle) and not alert(battle):
            raise Refusal("No sentry is Ready. They activate again next round.")

    def perform(self, resolver: Resolver) -> None:
        battle = resolver.battle
        if alert(battle):
            _raise_alarm(resolver, "sentry")
            return
        drawn = resolver.draw(SENTRY, battle.defender, [each.id for each in ready(battle)], 1)
        resolver.emit(Marked(MOVED_BY, drawn, resolver.roll_off(WHO_MOVES, "moved by")))


class Spot(BeforeAlarm, stored_as="Spot"):
    """An attacker is in a sentry's sight."""

    fighter: int
    seen: tuple[Cover, bool]
    """The attacker's cover, which within 3" is none, and whether they are Prone."""

    def check(self, battle: Battle) -> None:
        super().check(battle)
        if require_standing(battle, self.fighter) not in on_watch(battle):
            raise Refusal("{fighter} is no sentry. Pick one who is.", fighter=self.fighter)
        if battle.decided(ALERT, self.fighter):
            raise Refusal("{fighter} has already spotted someone.", fighter=self.fighter)

    def perform(self, resolver: Resolver) -> None:
        cover, prone = self.seen
        roll, outcomes = resolver.roll(SPOTTING, self.fighter), ("spots them", "sees nothing")
        if resolver.test(roll, SPOTS_ON[cover], outcomes, (-1 if prone else 0, "Prone")):
            resolver.emit(Decided(ALERT, 1, self.fighter))


class Shoot(BeforeAlarm, stored_as="Shoot"):
    """An attacker fires a weapon."""

    weapon: tuple[Characteristic, bool]
    """Its Strength, and whether it has Blast."""

    def perform(self, resolver: Resolver) -> None:
        make_noise(resolver, *self.weapon)


class RaiseAlarm(BeforeAlarm, stored_as="RaiseAlarm"):
    """By dice rolled on the table, or by a card or skill."""

    def perform(self, resolver: Resolver) -> None:
        _raise_alarm(resolver, "table")
