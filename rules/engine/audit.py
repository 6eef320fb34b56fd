"""Checking a closed battle's log: its numbering, the shape of each roll, and every die."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rules.engine.agenda import Game
from rules.engine.dice import Dice
from rules.engine.entries import ENTRY_JSON, Entry
from rules.engine.events import Chance, Drawn, Rolled
from rules.engine.log import Log, Position
from rules.engine.purposes import Purpose
from rules.engine.state import SEATS, Battle
from rules.refusal import Refusal


@dataclass(frozen=True)
class Fault:
    entry: int
    what: str
    chance: Chance | None = None


def digest(entries: Sequence[Entry], salt: str) -> str:
    """A fingerprint of a log. Defaults are left out, so that a new field does not change it."""
    bodies = [
        (
            ENTRY_JSON.dump_python(entry, mode="json", exclude_defaults=True),
            [event.kind for move in entry.moves for event in move.events],
        )
        for entry in entries
    ]
    return hashlib.sha256(json.dumps([salt, bodies], sort_keys=True).encode()).hexdigest()[:32]


def audit(
    game: Game, entries: Sequence[Entry], dice_for: Callable[[Entry], Dice]
) -> Iterator[Fault]:
    """All that is wrong, in undone entries too."""
    for number, entry in enumerate(entries):
        if entry.number != number:
            yield Fault(number, "it is missing")
            return
    if not entries or entries[0].opening is None:
        yield Fault(0, "the battle's opening is missing")
        return
    checked = 0
    try:
        before = Position(entries[0].opening.battle(), entries[0])
        for entry, log in zip(entries, Log.history(entries), strict=True):
            if entry.undoes not in (None, before.entry.number):
                yield Fault(entry.number, "it undoes what was not the last action")
            yield from _false_rolls(game, entry, before.starting_point(entry), dice_for(entry))
            before, checked = log.now, checked + 1
    except (LookupError, ValueError, Refusal):
        yield Fault(checked, "it does not fit the battle before it")
        return
    yield from _false_ending(before.battle, entries)


def _false_rolls(game: Game, entry: Entry, before: Battle, dice: Dice) -> Iterator[Fault]:
    battle = before.copy()
    for event in (event for move in entry.moves for event in move.events):
        if isinstance(event, Rolled | Drawn):
            shapes = (each for each in game.purposes(battle) if each.key == event.purpose)
            wrongs = [_wrong_with(event, shape, battle, dice) for shape in shapes]
            if all(wrongs):  # it is sound if it fits any shape that has its key
                yield Fault(entry.number, next(filter(None, wrongs), "it is never rolled"), event)
        event.apply(battle)


def _wrong_with(chance: Rolled | Drawn, purpose: Purpose, battle: Battle, dice: Dice) -> str | None:
    if not _has_its_key(chance, purpose, battle):
        return "it is not filed as that roll would be"
    if isinstance(chance, Drawn):
        fair = chance.drawn == tuple(dice.shuffle(chance.key, chance.pool)[: chance.due])
        return None if fair and not purpose.dice else f"{list(chance.drawn)} is not the seed's"
    if not _has_its_dice(chance, purpose):
        return f"it is never {len(chance.dice)}D{chance.sides}"
    if not chance.entered and chance.dice != dice.roll(chance.key, len(chance.dice), chance.sides):
        return f"{list(chance.dice)} is not the seed's"
    if chance.total is not None and chance.total not in _totals(chance, purpose):
        return f"{list(chance.dice)} does not make {chance.total}"
    return None


def _has_its_key(chance: Chance, purpose: Purpose, battle: Battle) -> bool:
    """Any other key gives other dice, so every part of it is checked."""
    subjects = {"seat": SEATS, "fighter": battle.fighters, "casket": battle.caskets}
    return (
        all(
            getattr(chance, name) in (possible if name == purpose.subject else [None])
            for name, possible in subjects.items()
        )
        and chance.round == (None if purpose.once else battle.round)
        and chance.attack == (battle.attack_key if purpose.of_attack else "")
        and chance.nth == chance.counts(battle).get(chance.series, 0)
    )


def _has_its_dice(roll: Rolled, purpose: Purpose) -> bool:
    return (
        roll.sides == purpose.sides
        and len(roll.dice) in purpose.dice
        and all(1 <= die <= roll.sides for die in roll.dice)
        and (roll.kept is None or (len(roll.dice) == 2 and roll.kept in (0, 1)))
    )


def _totals(roll: Rolled, purpose: Purpose) -> tuple[int, ...]:
    if purpose.tens_and_units:
        return (10 * roll.dice[0] + roll.dice[1],)
    counted = sum(roll.dice) if roll.kept is None else roll.dice[roll.kept]
    total = counted + sum(amount for amount, _ in roll.modifiers)
    return total, max(1, total)


def _false_ending(battle: Battle, entries: Sequence[Entry]) -> Iterator[Fault]:
    if not battle.closed:
        yield Fault(len(entries), "the battle's close is missing")
    fell = {e.dice for entry in entries for e in entry.events if isinstance(e, Rolled)}
    for gang in battle.outcome.gangs if battle.outcome else ():
        xp = (award for fighter in gang.fighters for award in fighter.xp.awards)
        for award in (*gang.credits.awards, *gang.reputation.awards, *gang.points, *xp):
            if award.dice and award.dice not in fell:
                yield Fault(len(entries) - 1, f"it pays for {list(award.dice)}, which never fell")
