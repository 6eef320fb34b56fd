"""Dice that the players have seen, so that nobody can quietly play around them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rules.engine.events import Event, Rolled, RoundBegan, StepDone, Stopped
from rules.engine.state import Battle

Occasion = tuple[int, str]
"""A round, and the key of one of its steps."""


@dataclass(frozen=True)
class SeenDice:
    rolls: Mapping[str, Rolled] = field(default_factory=dict)
    """Each roll that can come up again, as it first fell, by its key."""
    owed: Mapping[str, Occasion] = field(default_factory=dict)
    """For a roll that was undone, the step that made it and so ought to make it again."""

    def after(self, events: Iterable[Event]) -> "SeenDice":
        """A correction can bring a once-a-battle roll round again, with no undo."""
        once = {e.key: e for e in events if isinstance(e, Rolled) and e.round is None}
        return SeenDice({**once, **self.rolls}, self.owed) if once else self

    def replacing(self, events: Iterable[Event]) -> "SeenDice":
        """Where the players have agreed on other dice, those are the ones to hold them to."""
        agreed = {event.key: event for event in events if isinstance(event, Rolled)}
        return SeenDice({**self.rolls, **agreed}, self.owed)

    def after_undoing(self, events: Iterable[Event], before: Battle) -> "SeenDice":
        rolls, owed = dict(self.rolls), dict(self.owed)
        occasion = None
        for round_, event in _by_round(events, before):
            if isinstance(event, StepDone):
                occasion = round_, event.step
            elif isinstance(event, Rolled):
                rolls[event.key] = rolls.pop(event.key, event)  # in the order that they fell
                if occasion:
                    owed[event.key] = occasion
        return SeenDice(rolls, owed)

    def changed_by(self, events: Sequence[Event], before: Battle) -> tuple[Rolled, ...]:
        """The seen rolls that these events make differently, or pass over."""
        made = {event.key: event for event in events if isinstance(event, Rolled)}
        passed = self._passed(events, before) if self.owed else set()
        begun_again = {roll.series for roll in made.values() if roll.round is None and not roll.nth}

        def is_changed(key: str, roll: Rolled) -> bool:
            if key in made:
                return made[key] != roll
            return self.owed.get(key) in passed or roll.series in begun_again

        return tuple(roll for key, roll in self.rolls.items() if is_changed(key, roll))

    def _passed(self, events: Iterable[Event], before: Battle) -> set[Occasion]:
        """The steps that are taken now, and those that the round ends without."""
        passed = set()
        for round_, event in _by_round(events, before):
            if isinstance(event, StepDone):
                passed.add((round_, event.step))
            elif isinstance(event, RoundBegan | Stopped):
                passed.update(each for each in self.owed.values() if each[0] == round_)
        return passed - {(before.round, step) for step in before.done}


def _by_round(events: Iterable[Event], before: Battle) -> Iterator[tuple[int, Event]]:
    """Each event, with the round that it finds the battle in."""
    round_ = before.round
    for event in events:
        yield round_, event
        if isinstance(event, RoundBegan):
            round_ = event.round
