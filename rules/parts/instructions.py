"""Carrying out the steps that a document spells out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.engine.events import Announced, Decided
from rules.engine.purposes import Purpose, draw
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Seat, other
from rules.engine.steps import Agenda, Pick, Step
from rules.parts.rolls import AmountRoll
from rules.parts.scope import Scope, yeses
from rules.parts.tiles import ChooseZone, place_caskets
from rules.scenarios.amounts import Amount
from rules.scenarios.conditions import plain_name
from rules.scenarios.document import Scenario
from rules.scenarios.fields import MOST_ROWS
from rules.scenarios.instructions import ENEMY, LOSER, RANDOM, YES, Instruction

EACH_FIGHTER = "fighter"
EVERY_ROUND = "end_phase"


def follow(battle: Battle, stage: str) -> Agenda:
    """The steps of one of the document's lists."""
    for place, instruction in enumerate(battle.scenario.stages[stage]):
        if instruction.name in battle.terms.decisions:
            continue
        for seat in _seats(battle, instruction.who):
            if not Scope(battle, seat or 0).holds(instruction.when):
                continue
            if instruction.tiles == "caskets":
                yield from place_caskets(battle, seat or 0, instruction.text)
            elif instruction.tiles:
                yield ChooseZone(seat or 0, text=instruction.text)
            else:
                kind = _KINDS[instruction.kind]
                yield kind(seat, instruction=instruction, stage=stage, place=place)


def _seats(battle: Battle, who: str) -> Sequence[Seat | None]:
    if who == "both":
        return [None]
    if who == "each":
        return battle.priority_order
    if who in ("attacker", "defender"):
        return [battle.attacker if who == "attacker" else battle.defender]
    winner = int(battle.decided(who.removeprefix(LOSER)) or 0)
    return [other(winner) if who.startswith(LOSER) else winner]


@dataclass(frozen=True, kw_only=True)
class Instructed(Step):
    instruction: Instruction
    stage: str
    place: int

    @property
    def stem(self) -> str:
        return self.instruction.name or f"{self.stage} {self.place}"

    def owner(self, battle: Battle) -> Seat | None:
        """Once the battle is over, an absent player must not be able to hold up the tally."""
        return None if battle.over else self.seat

    def scope(self, battle: Battle) -> Scope:
        return Scope(battle, self.seat or 0)

    @property
    def adds_up(self) -> bool:
        """Its answers make a running total."""
        return self.stage == EVERY_ROUND and self.instruction.is_a_count

    def decide(self, resolver: Resolver, value: int | str, *, by_roll: bool = False) -> None:
        of = self.seat if self.instruction.who == "each" else None
        if self.adds_up and isinstance(value, int):
            value += int(resolver.battle.decided(self.stem, of) or 0)
        resolver.emit(Decided(self.stem, value, of, by_roll=by_roll))
        if self.adds_up and plain_name(str(value)) == YES:
            so_far = int(resolver.battle.decided(yeses(self.stem), of) or 0)
            resolver.emit(Decided(yeses(self.stem), so_far + 1, of))

    def announce(self, resolver: Resolver) -> None:
        """The text of a step that has no prompt to show it."""
        if text := self.instruction.text:
            resolver.emit(Announced(self.scope(resolver.battle).fill(text)))


class Read(Instructed):
    """Something to do on the table."""

    def ends_set_up(self, battle: Battle) -> bool:
        if self.stage != "deployment" or self.instruction.who == "each":
            return False
        later = battle.scenario.stages[self.stage][self.place + 1 :]
        return not any(step.who == "each" or self.scope(battle).holds(step.when) for step in later)


class Choose(Instructed):
    """A pick is a place in the list, since a choice's words might not fit a button's id."""

    def options(self, battle: Battle) -> range:
        return range(len(self.choices))

    @property
    def choices(self) -> tuple[str, ...]:
        return self.instruction.choose or ()

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        self.decide(resolver, self.choices[int(picks[0])])


class AskNumber(Instructed):
    def options(self, battle: Battle) -> Sequence[int]:
        return self.instruction.ask or ()

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        self.decide(resolver, int(picks[0]))


class Nominate(Instructed):
    """A fighter on the battlefield, who is picked or drawn."""

    def asks(self, battle: Battle) -> bool:
        return self._is_picked and bool(self.options(battle))

    def options(self, battle: Battle) -> list[int]:
        picker = self.seat or 0
        seat = other(picker) if self.instruction.pick == ENEMY else picker
        return [fighter.id for fighter in battle.on_field(seat) if fighter.owner is None]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        if not self._is_picked:
            pool = self.options(resolver.battle)
            picks = resolver.draw(_draw_for(self.instruction), self.seat or 0, pool, 1)
        for pick in picks:
            self.decide(resolver, pick)
        if picks and not self._is_picked:
            self.announce(resolver)

    @property
    def _is_picked(self) -> bool:
        return self.instruction.pick != RANDOM


class Unasked(Instructed):
    """Its text goes into the record, after its dice."""

    def asks(self, battle: Battle) -> bool:
        return False

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        self.roll(resolver)
        self.announce(resolver)

    def roll(self, resolver: Resolver) -> None:
        raise NotImplementedError


class RollOff(Unasked):
    def roll(self, resolver: Resolver) -> None:
        step = self.instruction
        winner = resolver.roll_off(_roll_off_for(step), step.roll_off or "")
        self.decide(resolver, winner, by_roll=True)


class Roll(Unasked):
    def roll(self, resolver: Resolver) -> None:
        step, scope = self.instruction, self.scope(resolver.battle)
        called = resolver.battle.scenario.called
        plus = (scope.count(step.plus), called(step.plus.name)) if step.plus else (0, "")

        def outcome(total: int) -> str:
            return step.table[total] if step.table else str(total)

        roll = _roll_for(step, self.stage)
        totals = [
            roll.make(resolver, each, outcome, plus=plus)[0] for each in self._subjects(scope)
        ]
        if totals:
            self.decide(resolver, max(totals), by_roll=True)

    def _subjects(self, scope: Scope) -> Sequence[int | None]:
        each = self.instruction.each
        if each and each.name == EACH_FIGHTER:
            fighters = scope.battle.fighters.values()
            present = (one for one in fighters if one.on_field and one.owner is None)
            return [one.id for one in present if self.seat in (None, one.seat)]
        return [self.seat] * (min(scope.count(each), MOST_ROWS) if each else 1)


_KINDS: dict[str, type[Instructed]] = {
    "text": Read,
    "choose": Choose,
    "ask": AskNumber,
    "pick": Nominate,
    "roll_off": RollOff,
    "roll": Roll,
}


def _draw_for(step: Instruction) -> Purpose:
    return draw(step.label, step.label)


def _roll_off_for(step: Instruction) -> Purpose:
    return Purpose(step.label, step.label, dice=(2,))


def _roll_for(step: Instruction, stage: str) -> AmountRoll:
    amount, once = step.roll or Amount(), stage != EVERY_ROUND
    if step.each and step.each.name == EACH_FIGHTER:
        return AmountRoll(step.label, amount, "fighter", once)
    return AmountRoll(step.label, amount, None if step.who == "both" else "seat", once)


def purposes(scenario: Scenario) -> Iterator[Purpose]:
    for stage, steps in scenario.stages.items():
        for step in steps:
            if step.roll:
                yield _roll_for(step, stage).purpose
            elif step.roll_off:
                yield _roll_off_for(step)
            elif step.pick:
                yield _draw_for(step)
