"""Characteristics that the referee had to assume, and the actions that turn on one."""

from rules.engine.actions import Action, FightersAction
from rules.engine.events import StatSet
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, seat_of
from rules.gangs import Characteristic, Stat
from rules.refusal import Refusal


class Assumed(Refusal):
    """An assumed number was about to decide something. See `UsesStat` for how to go on."""

    def __init__(self, fighter: BattleFighter, stat: Stat) -> None:
        super().__init__("The {stat} of {fighter} is only assumed.", fighter=fighter.id, stat=stat)
        self.fighter, self.stat = fighter, stat


class UsesStat(Action):
    """An action that one of a fighter's characteristics decides at once."""

    value: Characteristic | None = None
    """The true characteristic, which counts only in place of an assumed one."""
    as_assumed: bool = False
    """Go ahead this once with the assumed one."""

    @property
    def subject(self) -> int:
        raise NotImplementedError

    def owner(self, battle: Battle) -> Seat | None:
        """A number stays with the gang, so only its player gives one."""
        return None if self.value is None else seat_of(self.subject)

    def with_known(self, resolver: Resolver, stat: Stat) -> BattleFighter:
        fighter = resolver.battle.fighters[self.subject]
        if stat not in fighter.known and not self.as_assumed:
            if self.value is None:
                raise Assumed(fighter, stat)
            resolver.emit(StatSet(fighter.id, stat, self.value))
        return resolver.battle.fighters[self.subject]


class StatRoll(UsesStat):
    fighter: int

    @property
    def subject(self) -> int:
        return self.fighter


class FightersStat(FightersAction, UsesStat):
    """A characteristic is asked for only when the action names one fighter."""

    @property
    def subject(self) -> int:
        return self.fighters[0]
