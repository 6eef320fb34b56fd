"""What a request would do if it were agreed. It is worked out without the seed, so shows no die."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules.engine.actions import Action, Request
from rules.engine.agenda import Game
from rules.engine.dice import LoadedDice
from rules.engine.entries import Proposal
from rules.engine.events import Chance, Drawn, Event, Rolled
from rules.engine.log import Position
from rules.engine.overruling import Overrule, shared
from rules.engine.resolver import Resolver
from rules.engine.secrets import public


def propose_action(game: Game, position: Position, action: Action) -> Proposal:
    if not action.previewed:
        return Proposal.of(action)
    resolver = Resolver(position.battle, LoadedDice(high=False))
    game.take(resolver, action)
    return _proposal(action, resolver.events, stands=tuple(action.stands(position.battle)))


def propose_overruling(game: Game, position: Position, overrule: Overrule) -> Proposal:
    moves = overrule.moves_since(position)
    fallen = {e.key: e for _, move in moves for e in move.events if isinstance(e, Chance)}
    low, new = overrule.play_again(game, position, _Hindsight(fallen, LoadedDice(high=False)))
    high, _ = overrule.play_again(game, position, _Hindsight(fallen, LoadedDice(high=True)))
    gone_either_way = shared(low.gone, high.gone)
    return _proposal(overrule, new, fallen, gone=public(gone_either_way))


def _proposal(
    request: Request,
    events: Sequence[Event],
    fallen: Mapping[str, Chance] | None = None,
    **more: object,
) -> Proposal:
    for at, event in enumerate(events):
        if event.reveals:
            return Proposal.of(request, events=public(events[:at]), **more)
        if isinstance(event, Chance) and not _is_known(event, fallen or {}):
            next_roll = Rolled(
                purpose=event.purpose, seat=event.seat, fighter=event.fighter, casket=event.casket
            )
            return Proposal.of(request, events=public(events[:at]), next_roll=next_roll, **more)
    return Proposal.of(request, events=public(events), **more)


def _is_known(chance: Chance, fallen: Mapping[str, Chance]) -> bool:
    match chance, fallen.get(chance.key):
        case Rolled(entered=True), _:
            return True
        case Rolled(dice=dice), Rolled(dice=before):
            return len(dice) <= len(before)
        case Drawn() as draw, Drawn() as earlier:
            return replace(earlier, due=draw.due, drawn=earlier.drawn[: draw.due]) == draw
    return False


@dataclass(frozen=True)
class _Hindsight:
    """Dice that fall as they already have, and otherwise as `unknown` does."""

    fallen: Mapping[str, Chance]
    unknown: LoadedDice

    def roll(self, key: str, count: int, sides: int) -> tuple[int, ...]:
        known = roll.dice if isinstance(roll := self.fallen.get(key), Rolled) else ()
        return (*known, *self.unknown.roll(key, count, sides))[:count]

    def shuffle(self, key: str, pool: Sequence[int]) -> list[int]:
        known = draw.drawn if isinstance(draw := self.fallen.get(key), Drawn) else ()
        return [card for card in dict.fromkeys((*known, *pool)) if card in pool]
