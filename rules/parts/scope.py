"""A battle as a document's conditions and texts see it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.battle.experience import living_leader
from rules.engine.events import Blank
from rules.engine.state import SEATS, Battle, BattleFighter, Seat, other, seat_of
from rules.parts import counters
from rules.scenarios.conditions import (
    COMPARISONS,
    OWNERS,
    ZERO,
    Comparison,
    Template,
    Term,
    When,
    plain_name,
)
from rules.scenarios.document import DEFILED, LOST
from rules.scenarios.instructions import YES, Instruction
from rules.scenarios.objectives import Note
from rules.scenarios.results import LEADER, Earning, Points

E = TypeVar("E", bound=Earning)

HOUSE_RULES = "house rules"
POINTS, WON, DRAW, NAMES = "points", "won", "draw", "names"
MOST_REPEATS = 100
UNDECIDED = {
    "roll": "not yet rolled",
    "choose": "not yet chosen",
    "pick": "nobody yet",
    "roll_off": "nobody yet",
}
"""What a text shows for a step that has no result so far, by its kind."""


def house_rules(battle: Battle) -> list[str]:
    """Those that are being played. Of several, the players may have picked only some."""
    if picked := battle.decided(HOUSE_RULES):
        return str(picked).split(",")
    return list(battle.scenario.house_rules) if battle.terms.house_rule else []


def yeses(name: str) -> str:
    """The decision that counts how often a question of every End phase was answered yes."""
    return f"{name}:{YES}"


@dataclass(frozen=True)
class Scope:
    battle: Battle
    seat: Seat = 0
    """The gang that `gang` means."""
    rolled_points: tuple[int, int] = (0, 0)
    winner: Seat | None = None
    until_bottled: bool = False
    """Leave out what happened after the gang bottled out."""

    def of(self, seat: Seat) -> "Scope":
        return replace(self, seat=seat)

    def holds(self, when: When) -> bool:
        return all(any(map(self._compares, condition)) for condition in when.conditions)

    def met(self, when: When) -> tuple[int, ...]:
        """For conditions that hold, the place in each of the first alternative that does."""
        return tuple(list(map(self._compares, each)).index(True) for each in when.conditions)

    def count(self, term: Term) -> int:
        """A half is rounded down."""
        return self._whole(term) // (2 if term.half else 1)

    def earners(self, group: str) -> list[int]:
        """The fighters in one of the gang's counters, once for each time that they count."""
        return self._fighters(self.seat, group)

    def earnings(self, rows: Iterable[E]) -> Iterator[tuple[E, int]]:
        """The rows that the gang earns, each with how many times over."""
        for row in rows:
            scope = replace(self, until_bottled=isinstance(row, Points) and row.until_bottled)
            if self.battle.is_among(self.seat, row.to) and scope.holds(row.when):
                repeats = min(scope.count(row.per), MOST_REPEATS) if row.per else 1
                if repeats > 0:
                    yield row, repeats

    def victims(self, when: When) -> list[BattleFighter]:
        """The picked fighters who must be lost for it to hold, as in `quarry_lost`."""
        battle, victims = self.battle, []
        for only, *alternatives in filter(None, when.conditions):
            step, fate = battle.scenario.fates.get(only.left.name, (None, ""))
            is_lost = fate == LOST and (only.sign, only.right) == (">", ZERO)
            if step and is_lost and not alternatives:
                picked = self._result(step, only.left)
                if isinstance(picked, int):
                    victims.append(battle.fighters[picked])
        return victims

    def fill(self, text: Template) -> tuple[str | Blank, ...]:
        return tuple(each if isinstance(each, str) else self._blank(each) for each in text.pieces)

    def notes(self, notes: Iterable[Note]) -> list[tuple[str | Blank, ...]]:
        return [self.fill(note.text) for note in notes if self.holds(note.when)]

    def _seat(self, owner: str) -> Seat:
        if owner in ("attacker", "defender"):
            return self.battle.attacker if owner == "attacker" else self.battle.defender
        return other(self.seat) if owner == "enemy" else self.seat

    def _compares(self, comparison: Comparison) -> bool:
        left, right, compare = comparison.left, comparison.right, COMPARISONS[comparison.sign]
        step = self.battle.scenario.named_steps.get(left.name)
        if step and right.written in step.words:
            return compare(plain_name(self._words(step, left)), right.written)
        # Doubled, so that half of an odd number is exact.
        doubled = (self._whole(term) * (1 if term.half else 2) for term in (left, right))
        return compare(*doubled)

    def _whole(self, term: Term) -> int:
        battle, seat, name = self.battle, self._seat(term.owner), term.name
        if (number := term.number) is not None:
            return number
        if name in battle.scenario.house_rules:
            return name in house_rules(battle)
        if step := battle.scenario.named_steps.get(name):
            return self._step_count(step, term)
        if name in battle.scenario.fates:
            step, fate = battle.scenario.fates[name]
            return self._result(step, term) in self._befallen(fate)
        if name in counters.OF_THE_BATTLE:
            return int(counters.OF_THE_BATTLE[name](battle))
        if name in counters.OF_A_GANG:
            return int(counters.OF_A_GANG[name](battle, seat))
        if name in (WON, DRAW):
            return self.winner == (seat if name == WON else None)
        if name == POINTS:
            return self._points(seat)
        return len(self._fighters(seat, name)) or self._is_granted(seat, name)

    def _points(self, seat: Seat) -> int:
        earned = self.of(seat).earnings(self.battle.scenario.points)
        fixed = sum(row.points.total(0, repeats) for row, repeats in earned if not row.points.count)
        return fixed + self.rolled_points[seat]

    def _fighters(self, seat: Seat, group: str) -> list[int]:
        battle = self.battle
        if is_in := counters.FIGHTERS.get(group):
            fighters = filter(is_in, battle.gang(seat))
            return [each.id for each in fighters if self._in_time(each.bottled_by_then)]
        if group in battle.scenario.picks:
            picked = [battle.decided(group, picker) for picker in (None, *SEATS)]
            return [each.id for each in battle.gang(seat) if each.id in picked]
        if group == counters.DESTROYERS:
            return counters.destroyer(battle, seat)
        feats = (each for each in battle.feats if self._in_time(each.bottled_by_then))
        doers = [f.fighter for f in feats if f.deed == group and seat_of(f.fighter) == seat]
        if group == LEADER or (not doers and self._is_granted(seat, group)):
            return living_leader(battle, seat)
        return doers

    def _is_granted(self, seat: Seat, deed: str) -> bool:
        """A forfeit counts as the winning Leader defiling the relic."""
        loser = self.battle.forfeit
        return deed == DEFILED and loser == other(seat) and self.battle.rules_for(loser).relic

    def _in_time(self, bottled_by_then: tuple[Seat, ...]) -> bool:
        return not (self.until_bottled and self.seat in bottled_by_then)

    def _befallen(self, fate: str) -> list[int]:
        return [fighter for seat in SEATS for fighter in self._fighters(seat, fate)]

    def _asked(self, step: Instruction, term: Term) -> Seat | None:
        return self._seat(term.owner) if step.who == "each" else None

    def _result(self, step: Instruction, term: Term) -> int | str | None:
        return self.battle.decided(step.name or "", self._asked(step, term))

    def _step_count(self, step: Instruction, term: Term) -> int:
        result = self._result(step, term)
        if step.roll_off:
            return result == self._seat(term.owner)
        if step.is_yes_or_no:
            so_far = self.battle.decided(yeses(term.name), self._asked(step, term))
            return int(so_far or plain_name(str(result)) == YES)
        return int(result or 0) if step.roll or step.ask else result is not None

    def _words(self, step: Instruction, term: Term) -> str:
        result = self._result(step, term)
        if result is None:
            return ""
        return step.table[int(result)] if step.table else str(result)

    def _blank(self, term: Term) -> str | Blank:
        if term.name == NAMES:
            return "crew", self._seat(term.owner)
        if term.name in OWNERS:
            return "gang", self._seat(term.name)
        step = self.battle.scenario.named_steps.get(term.name)
        if not step or not (step.words or step.roll_off or step.pick):
            return str(self.count(term))
        if (result := self._result(step, term)) is None:
            return UNDECIDED[step.kind]
        if step.words:
            return self._words(step, term)
        return "gang" if step.roll_off else "fighter", int(result)
