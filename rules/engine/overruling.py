"""Overruling a roll: the moves since are played again, so all that follows changes with it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.engine.actions import Action, Request, request_named
from rules.engine.agenda import Game
from rules.engine.dice import Dice
from rules.engine.entries import Move, Overruling
from rules.engine.events import Event, Rolled
from rules.engine.log import Position
from rules.engine.resolver import Faces, Resolver
from rules.engine.state import Battle
from rules.refusal import Refusal

TOO_LATE = "That is no recent roll that still stands. Pick one that is, or correct what it did."


class Overrule(Request, stored_as="Overrule"):
    roll: str
    """Its key."""
    dice: Faces

    def check(self, position: Position) -> None:
        roll = require_overrulable(position, self.roll)
        if len(self.dice) != len(roll.dice) or not all(1 <= d <= roll.sides for d in self.dice):
            raise Refusal(
                "That roll is {count}D{sides}. Give each die as it fell, from 1 to {sides}.",
                count=len(roll.dice),
                sides=roll.sides,
            )
        if self.dice == roll.dice:
            raise Refusal("Those are the dice on record, so there is nothing to change.")

    def moves_since(self, position: Position) -> tuple[tuple[Battle, Move], ...]:
        """The move that made the roll, and all that came after it."""
        places = (at for at, (_, move) in enumerate(position.moves) if self.roll in _rolls(move))
        return position.moves[max(places) :]

    def play_again(
        self, game: Game, position: Position, dice: Dice
    ) -> tuple[Overruling, tuple[Event, ...]]:
        """The overruling, and the events that are new in it."""
        old = self.moves_since(position)
        rolls = (roll for _, move in old for roll in _rolls(move).values())
        own = {roll.key: roll.dice for roll in rolls if roll.entered}
        battle, _ = old[0]
        moves = []
        for before, move in old:
            resolver = Resolver(battle, dice, {**own, self.roll: self.dice})
            if _repeat(game, resolver, before, move):
                battle = resolver.battle
                moves.append(Move(move.asked, tuple(resolver.events)))
        was = [event for _, move in old for event in move.events]
        now = [event for move in moves for event in move.events]
        return Overruling(len(old), tuple(moves), without(was, now)), without(now, was)


def overrulable(position: Position) -> list[Rolled]:
    """The newest move's rolls first, and each move's in the order that they fell.

    None is from before a correction, which may have set by hand what the roll decided.
    """
    rolls: dict[str, Rolled] = {}
    for _, move in reversed(position.moves):
        if move.asked is None:
            break
        rolls |= {key: r for key, r in _rolls(move).items() if r.dice and key not in rolls}
        kind = request_named(move.asked.request)
        if issubclass(kind, Action) and kind.sets_by_hand:
            break
    return list(rolls.values())


def require_overrulable(position: Position, key: str) -> Rolled:
    for roll in overrulable(position):
        if roll.key == key:
            return roll
    raise Refusal(TOO_LATE)


def without(events: Iterable[Event], others: Iterable[Event]) -> tuple[Event, ...]:
    """The events, less one for each equal one among the others."""
    spare, left = Counter(map(repr, others)), []
    for event in events:
        if spare[repr(event)]:
            spare[repr(event)] -= 1
        else:
            left.append(event)
    return tuple(left)


def shared(events: Sequence[Event], others: Iterable[Event]) -> tuple[Event, ...]:
    return without(events, without(events, others))


def _rolls(move: Move) -> dict[str, Rolled]:
    return {event.key: event for event in move.events if isinstance(event, Rolled)}


def _repeat(game: Game, resolver: Resolver, before: Battle, move: Move) -> bool:
    """Make a move again, unless it is no longer legal or would land in another phase."""
    action = move.asked and move.asked.parse()
    if not isinstance(action, Action) or _phase(resolver.battle) != _phase(before):
        return False
    try:
        action.check(resolver.battle)
        game.take(resolver, action)
    except Refusal:
        return False
    return True


def _phase(battle: Battle) -> tuple[int, bool, bool]:
    return battle.round, battle.in_action_phase, battle.over
