"""What a battle did to each value of a gang, in a form that can be done again to a file's."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from rules.editions import Edition, lasting
from rules.engine.muster import MusteredFighter
from rules.engine.outcome import Account, FighterOutcome, GangOutcome
from rules.gangs import CARD_STATS, AnyStat, CardStat, Status
from rules.names import name_key


class Key(NamedTuple):
    """One value of a gang."""

    field: str
    fighter: str | None = None
    """The key of the fighter's name, or None for the gang's own values."""


@dataclass(frozen=True)
class Effect:
    before: Any
    after: Any
    redo: Callable[[Any], Any]
    """What the battle would have left, had it found this value instead."""


Effects = Mapping[Key, Effect]
"""One battle's, including the values that it left as they were."""


def effects_of(
    outcome: GangOutcome,
    profiles: Iterable[MusteredFighter],
    names: Mapping[int, str],
    cards: Mapping[int, Mapping[CardStat, int]],
    edition: Edition,
) -> Effects:
    """`profiles`, `names` and `cards` are the fighters' as the battle found them."""
    effects = {
        Key("credits"): _account(outcome.credits),
        Key("reputation"): _account(outcome.reputation, floor=1),
    }
    found = {profile.id: profile for profile in profiles}
    for result in outcome.fighters:
        if name := names.get(result.fighter):  # an added fighter's name may have been erased
            card = cards.get(result.fighter, {})
            for field, effect in _fighter(found[result.fighter], card, result, edition):
                effects[Key(field, name_key(name))] = effect
    return effects


def _fighter(
    profile: MusteredFighter, card: Mapping[CardStat, int], result: FighterOutcome, edition: Edition
) -> Iterator[tuple[str, Effect]]:
    yield "xp", _account(result.xp)
    yield "status", _status(profile, result)
    yield "injuries", _injuries(profile, result)

    def injured(stat: AnyStat, number: int) -> int:
        return edition.stats_after({stat: number}, result.injuries, profile.old_injuries)[stat]

    for stat, after in result.stats.items():
        yield stat, _characteristic(profile.known.get(stat), after, partial(injured, stat))
    if not result.injuries:
        return
    for other in CARD_STATS:
        before, injure = card.get(other), partial(injured, other)
        yield other, _characteristic(before, None if before is None else injure(before), injure)


def _account(account: Account, floor: int = 0) -> Effect:
    def redo(amount: int) -> int | None:
        return Account.settle(amount, list(account.awards), floor).after

    return Effect(account.before, account.after, redo)


def _status(profile: MusteredFighter, result: FighterOutcome) -> Effect:
    def redo(status: Status) -> Status:
        affected = result.injuries or result.status is not profile.status
        return result.status if affected and status is not Status.DEAD else status

    return Effect(profile.status, result.status, redo)


def _injuries(profile: MusteredFighter, result: FighterOutcome) -> Effect:
    old, suffered = lasting(profile.old_injuries), lasting(result.injuries)

    def redo(injuries: tuple[str, ...]) -> tuple[str, ...]:
        # A player may have entered a battle's injuries and nothing else of it.
        entered = Counter(injuries) - Counter(old)
        return (*injuries, *(Counter(suffered) - entered).elements())

    return Effect(old, old + suffered, redo)


def _characteristic(before: int | None, after: int | None, injure: Callable[[int], int]) -> Effect:
    def redo(number: int | None) -> int | None:
        if after and number in (before, after):
            return after
        return None if number is None else injure(number)

    return Effect(before, after, redo)
