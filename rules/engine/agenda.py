"""What the battle waits for. It is derived and never stored, so undo needs no repair code."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rules.engine.actions import Action
from rules.engine.events import StepDone
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle
from rules.engine.steps import Agenda, Pick, Step
from rules.refusal import Refusal


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("The battle has moved on since then. Answer its latest prompt.")


@dataclass(frozen=True)
class Game:
    """All that the engine knows of the game that it runs."""

    agenda: Callable[[Battle], Agenda]
    judge: Callable[[Resolver], None]
    """Runs between any two steps, to keep true whatever follows from the facts."""
    purposes: Callable[[Battle], Iterable[Purpose]]
    """All that can be rolled or drawn in a battle. Several shapes can share a key."""

    def due(self, battle: Battle) -> list[Step]:
        """The first steps not marked done. Between actions these are the open prompts."""
        if battle.closed:
            return []
        for entry in self.agenda(battle):
            steps = entry if isinstance(entry, tuple) else (entry,)
            if unfinished := [step for step in steps if step.key not in battle.done]:
                return unfinished
        raise AssertionError("every agenda ends in a step that leads to another")

    def open_prompt(self, battle: Battle, prompt: str) -> Step:
        for step in self.due(battle):
            if prompt_id(battle, step) == prompt:
                return step
        raise Stale

    def take(self, resolver: Resolver, action: Action) -> None:
        """An action, with all that follows from it."""
        action.perform(resolver)
        self.advance(resolver)

    def advance(self, resolver: Resolver) -> None:
        """Run every step that has nothing to ask."""
        battle = resolver.battle
        while True:
            self.judge(resolver)
            step = next((step for step in self.due(battle) if not step.asks(battle)), None)
            if step is None:
                return
            resolve(resolver, step, step.usual(battle))


def prompt_id(battle: Battle, step: Step) -> str:
    return f"{battle.round}.{step.key}"


def resolve(resolver: Resolver, step: Step, picks: Sequence[Pick]) -> None:
    # Marked first, since a step that begins a round wipes the marks of the last.
    resolver.emit(StepDone(step.key, step.seat))
    step.resolve(resolver, picks)
