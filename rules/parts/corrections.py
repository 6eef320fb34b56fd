"""Corrections to what a scenario's parts keep."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rules.battle.corrections import FighterCorrection, GangCorrection, require_took_part
from rules.engine.actions import not_in_scenario, require_begun, require_role
from rules.engine.events import Decided, DeedsSet
from rules.engine.resolver import Resolver
from rules.engine.state import ALARM, Battle, State, seat_of
from rules.parts.counters import LIBERATORS, TARGET_WOUNDS, wounds_left
from rules.parts.deeds import require_victims, times_done
from rules.parts.sentries import ALERT, alert
from rules.refusal import Refusal
from rules.scenarios.document import Scenario
from rules.scenarios.objectives import Deed


def countable_deeds(scenario: Scenario) -> dict[str, Deed]:
    """All that is counted for each fighter, the document's own deeds and its parts'."""
    deeds = dict(scenario.all_deeds)
    if scenario.target:
        most = scenario.target.wounds
        deeds[TARGET_WOUNDS] = Deed(label="Wounds on the target", by="attacker", most=most)
    if scenario.captives:
        deeds[LIBERATORS] = Deed(label="Captives freed", by="attacker")
    return deeds


class CorrectDeeds(FighterCorrection, stored_as="CorrectDeeds"):
    deed: str
    value: Annotated[int, Field(ge=0, le=20)]

    def check(self, battle: Battle) -> None:
        if (deed := countable_deeds(battle.scenario).get(self.deed)) is None:
            raise not_in_scenario(battle, "such deed")
        require_begun(battle)
        require_took_part(battle, self.fighter)
        seat = seat_of(self.fighter)
        require_role(battle, seat, deed.by)
        change = self.value - times_done(battle, self.deed, self.fighter)
        if not change:
            raise Refusal("That is already on record for {fighter}.", fighter=self.fighter)
        require_victims(battle, deed, seat)
        if change > 0 and len(battle.doers(self.deed, seat)) + change > deed.most:
            raise Refusal(
                "{gang} can have at most {most} of those. Take one from another fighter first.",
                gang=seat,
                most=deed.most,
            )

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(DeedsSet(self.deed, self.fighter, self.value))

    def stands(self, battle: Battle) -> Iterator[str]:
        if self.deed == LIBERATORS:
            yield "It changes who earns the XP, and not which Captives are free."
        if self.deed == TARGET_WOUNDS and not wounds_left(battle):
            yield "Whoever destroyed the target keeps that XP while they have a Wound on record."
        if self.deed == TARGET_WOUNDS and battle.gang(battle.attacker, State.ESCAPED):
            yield "Fighters who have escaped stay gone."


class CorrectAlarm(GangCorrection, stored_as="CorrectAlarm"):
    value: bool

    def check(self, battle: Battle) -> None:
        super().check(battle)
        if not battle.scenario.has_sentries:
            raise not_in_scenario(battle, "alarm")
        require_begun(battle)
        if self.value == bool(battle.decided(ALARM)) and (self.value or not alert(battle)):
            raise Refusal("That is already on record.")

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Decided(ALARM, "correction" if self.value else ""))
        resolver.emit(*(Decided(ALERT, 0, sentry.id) for sentry in alert(resolver.battle)))

    def stands(self, battle: Battle) -> Iterator[str]:
        yield "The phase, and any Reinforcements who have arrived, stay as they are."
