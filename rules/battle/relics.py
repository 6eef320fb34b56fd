"""A gang relic steadies the friends near it, until the enemy defiles it."""

from rules.engine.actions import FightersAction, require_in_play
from rules.engine.events import Marked
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, other
from rules.refusal import Refusal
from rules.scenarios.document import DEFILED

NEAR_RELIC = "near relic"
BONUS = 2


def has_relic(battle: Battle, seat: Seat) -> bool:
    is_defiled = battle.forfeit == seat or battle.doers(DEFILED, other(seat))
    return battle.rules_for(seat).relic and not is_defiled


def relic_bonus(battle: Battle, fighter: BattleFighter) -> tuple[int, str]:
    """The modifier to any of a fighter's Cool checks."""
    near = battle.mark(NEAR_RELIC, fighter.id) and has_relic(battle, fighter.seat)
    return BONUS if near else 0, "relic"


class StandByRelic(FightersAction, stored_as="StandByRelic"):
    """Say who is within 6" of their relic, for this round's Cool checks."""

    near: bool = True

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        super().check(battle)

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        if not has_relic(battle, fighter.seat):
            raise Refusal("{gang} have no undefiled relic.", gang=fighter.seat)
        if battle.mark(NEAR_RELIC, fighter.id) == self.near:
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Marked(NEAR_RELIC, self.fighters, int(self.near)))
