"""Warnings are worked out by playing what they warn of, so that the two cannot disagree."""

from collections.abc import Iterator

from rules.battle.casualties import leave
from rules.battle.fleeing import FleeTogether
from rules.engine.agenda import resolve
from rules.engine.dice import LoadedDice
from rules.engine.events import BottlingSet
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Seat, State
from rules.game.play import GAME, due


def after_fleeing(battle: Battle, seat: Seat) -> Battle:
    """The battle once a gang has fled as a whole, bottling out by choice first if it must."""
    resolver = Resolver(battle, LoadedDice(high=False))
    if not battle.sides[seat].bottled:
        resolver.emit(BottlingSet(seat, "chosen"))
    FleeTogether(seat=seat).perform(resolver)
    GAME.advance(resolver)
    return resolver.battle


def after_wiping_out(battle: Battle, seat: Seat) -> Iterator[Battle]:
    """The end of this round if a gang lost everyone now: with low dice, then with high ones."""
    for high in (False, True):
        resolver = Resolver(battle, LoadedDice(high))
        leave(resolver, [fighter.id for fighter in battle.on_field(seat)], State.OUT, "table")
        GAME.advance(resolver)
        while resolver.battle.round == battle.round and not resolver.battle.over:
            step = due(resolver.battle)[0]
            resolve(resolver, step, step.usual(resolver.battle))
            GAME.advance(resolver)
        yield resolver.battle
