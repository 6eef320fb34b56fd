"""What the battle waits for. It is derived and never stored, so undo needs no repair code."""

from collections.abc import Sequence

from rules.engine.actions import Action
from rules.engine.events import StepDone
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Seat
from rules.engine.steps import Pick, Step
from rules.game.ending import judge_ending, wind_up
from rules.game.rounds import play_round, set_up
from rules.refusal import Refusal


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("The battle has moved on since then. Answer its latest prompt.")


def due(battle: Battle) -> list[Step]:
    """The first steps not marked done. Between actions these are the open prompts."""
    if battle.closed:
        return []
    agenda = wind_up if battle.over else play_round if battle.round else set_up
    for entry in agenda(battle):
        steps = entry if isinstance(entry, tuple) else (entry,)
        if unfinished := [step for step in steps if step.key not in battle.done]:
            return unfinished
    raise AssertionError("every agenda ends in a step that leads to another")


def prompt_id(battle: Battle, step: Step) -> str:
    return f"{battle.round}.{step.key}"


def open_prompt(battle: Battle, prompt: str) -> Step:
    for step in due(battle):
        if prompt_id(battle, step) == prompt:
            return step
    raise Stale


def take(resolver: Resolver, action: Action) -> None:
    """An action, with all that follows from it."""
    action.perform(resolver)
    advance(resolver)


def advance(resolver: Resolver) -> None:
    """Run every step that has nothing to ask."""
    battle = resolver.battle
    while True:
        judge_ending(resolver)
        step = next((step for step in due(battle) if not step.asks(battle)), None)
        if step is None:
            return
        resolve(resolver, step, step.usual(battle))


def resolve(resolver: Resolver, step: Step, picks: Sequence[Pick]) -> None:
    # Marked first, since a step that begins a round wipes the marks of the last.
    resolver.emit(StepDone(step.key, step.seat))
    step.resolve(resolver, picks)


class Answer(Action):
    """Answer a prompt. With no picks, make the ordinary choice."""

    prompt: str
    picks: tuple[Pick, ...] | None = None
    as_of: int | None = None
    """The log's position when it was offered, for an answer that vouches for the whole state."""

    def owner(self, battle: Battle) -> Seat | None:
        return open_prompt(battle, self.prompt).owner(battle)

    def needs_agreement(self, battle: Battle) -> bool:
        return open_prompt(battle, self.prompt).needs_agreement

    def check(self, battle: Battle) -> None:
        step = open_prompt(battle, self.prompt)
        step.check(battle)
        if self.picks is None:
            return
        if not set(self.picks) <= set(step.options(battle)):
            raise Refusal("That is not one of the choices now. Pick one that is.")
        if not 1 <= len(set(self.picks)) == len(self.picks) <= step.most_picks(battle):
            raise Refusal("Pick from 1 to {most}, each only once.", most=step.most_picks(battle))

    def perform(self, resolver: Resolver) -> None:
        step = open_prompt(resolver.battle, self.prompt)
        resolve(resolver, step, self.picks or step.usual(resolver.battle))
