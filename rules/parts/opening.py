"""What is settled before anything else: who attacks, and which house rules are played."""

from collections.abc import Sequence

from rules.engine.events import Decided
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import ATTACKER, Battle, other
from rules.engine.steps import Agenda, GangStep, Pick, Routine, Step
from rules.parts.scope import HOUSE_RULES

ROLES = "roles"
ROLL_FOR_ROLES = Purpose("Roll-off for roles", "Roll-off for roles", dice=(2,))


def opening(battle: Battle) -> Agenda:
    if battle.scenario.has_roles and battle.decided(ATTACKER) is None:
        yield Routine(stored_as=ROLES, run=_roll_off)
        yield ChooseRole(int(battle.decisions[ROLES, None]))
    if battle.terms.house_rule and len(battle.scenario.house_rules) > 1:
        yield ChooseHouseRules()


def _roll_off(resolver: Resolver) -> None:
    winner = resolver.roll_off(ROLL_FOR_ROLES, "the choice goes to")
    resolver.emit(Decided(ROLES, winner, by_roll=True))


class ChooseRole(GangStep):
    name = "role"

    def options(self, battle: Battle) -> tuple[str, str]:
        return "attack", "defend"

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        resolver.emit(Decided(ATTACKER, self.seat if "attack" in picks else other(self.seat)))


class ChooseHouseRules(Step):
    name = HOUSE_RULES

    def options(self, battle: Battle) -> list[str]:
        return list(battle.scenario.house_rules)

    def most_picks(self, battle: Battle) -> int:
        return len(battle.scenario.house_rules)

    def usual(self, battle: Battle) -> list[str]:
        return self.options(battle)

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        resolver.emit(Decided(HOUSE_RULES, ",".join(map(str, picks))))
