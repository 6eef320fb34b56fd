"""Reinforcements, and casualties who go back into the deck."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from rules.battle.casualties import awaits_credit
from rules.battle.crews import deploy
from rules.battle.experience import earns_xp, for_taking_out
from rules.battle.injuries import comes_back
from rules.engine.events import Awarded, Returned
from rules.engine.purposes import Purpose, draw
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, BattleFighter, Seat, State, other
from rules.engine.steps import Agenda, GangStep, Pick, Routine
from rules.parts.rolls import AmountRoll
from rules.parts.scope import Scope
from rules.scenarios.amounts import Amount
from rules.scenarios.document import Scenario
from rules.scenarios.sides import Reinforcements

ARRIVALS = draw("Reinforcements", "Reinforcements")
PLACING = Purpose("Reinforcement", "Reinforcement", "fighter", once=True)
ENEMY_PLACES_UP_TO = 2
PhaseEnd = Literal["start", "end"]
_STEPS = {"start": "reinforce", "end": "reinforce late"}


def arrivals(battle: Battle, arrive: PhaseEnd) -> Agenda:
    """The step for those who come at this end of the End phase."""
    decks = (side.reinforcements for side in battle.scenario.sides.values())
    if any(deck and deck.arrive == arrive for deck in decks):
        yield Routine(stored_as=_STEPS[arrive], run=partial(_reinforce, arrive=arrive))


def _reinforce(resolver: Resolver, arrive: PhaseEnd) -> None:
    battle = resolver.battle
    for seat in battle.priority_order:
        rules = battle.rules_for(seat).reinforcements
        # Ruling: they keep coming after the gang bottles, until it flees as a whole.
        if not rules or rules.arrive != arrive or battle.sides[seat].fled_together:
            continue
        if battle.round >= rules.from_round and Scope(battle, seat).holds(rules.when):
            _bring_on(resolver, seat, rules)


def _bring_on(resolver: Resolver, seat: Seat, rules: Reinforcements) -> None:
    deck = [fighter.id for fighter in resolver.battle.gang(seat, State.RESERVE)]
    due = resolver.battle.round
    if deck and isinstance(rules.count, Amount):
        due, _ = _count_roll(rules.count).make(resolver, seat, lambda total: f"{total} due")
    arriving = resolver.draw(ARRIVALS, seat, deck, due)
    if rules.placed_by == "owner":
        deploy(resolver, arriving, "reinforcement")
        return
    for fighter in arriving:
        roll = resolver.roll(PLACING, fighter)
        placer = other(seat) if roll.dice[0] <= ENEMY_PLACES_UP_TO else seat
        resolver.announce(roll, "placed by", favours=placer)
        deploy(resolver, [fighter], "reinforcement", by_roll=True)


def _count_roll(count: Amount) -> AmountRoll:
    return AmountRoll("Reinforcements due", count, once=False)


def returns(battle: Battle, at: PhaseEnd) -> Agenda:
    """Ruling: casualties go back before the Bottle test. Any who fall later go back after it."""
    number = None if at == "start" else 2  # gives the round's second step a key of its own
    yield from (ReturnCasualties(seat, number) for seat in SEATS if comes_back(battle, seat))


class ReturnCasualties(GangStep):
    """It waits only while nobody has been credited with one of them."""

    name = "return"

    def owner(self, battle: Battle) -> None:
        return None

    def uncredited(self, battle: Battle) -> list[BattleFighter]:
        return list(filter(awaits_credit, self._fallen(battle)))

    def asks(self, battle: Battle) -> bool:
        return bool(self.uncredited(battle))

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        battle, fallen = resolver.battle, self._fallen(resolver.battle)
        for fighter in fallen:
            # Whoever took them out is paid now, since they will no longer be among the fallen.
            if (by := fighter.taken_by) is not None and earns_xp(battle.fighters[by]):
                resolver.emit(*(Awarded("xp", by, xp) for xp in for_taking_out([fighter])))
        if ids := tuple(fighter.id for fighter in fallen):
            resolver.emit(Returned(ids, State.RESERVE))
        withdrawn = battle.gang(self.seat, State.WITHDRAWN)
        if beasts := tuple(beast.id for beast in withdrawn if beast.owner in ids):
            resolver.emit(Returned(beasts, State.HOME))

    def _fallen(self, battle: Battle) -> list[BattleFighter]:
        """Ruling: a beast is never a card of its own, so one that is taken out stays out."""
        return [fighter for fighter in battle.gang(self.seat, State.OUT) if fighter.owner is None]


def purposes(scenario: Scenario) -> Iterator[Purpose]:
    for side in scenario.sides.values():
        if side.reinforcements and isinstance(side.reinforcements.count, Amount):
            yield _count_roll(side.reinforcements.count).purpose
