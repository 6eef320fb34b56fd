"""Recomputing a closed battle's dice from its seed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.dice import Dice
from rules.events import Drawn, Rolled
from rules.log import Entry


def chances(entry: Entry) -> list[Rolled | Drawn]:
    return [event for event in entry.events if isinstance(event, Rolled | Drawn)]


def false_rolls(entries: Sequence[Entry], dice: Dice) -> Iterator[tuple[Entry, Rolled | Drawn]]:
    """Each roll or draw, undone ones too, that these dice did not give at that point."""
    by_number = {entry.number: entry for entry in entries}
    standing: Counter[str] = Counter()
    for entry in entries:
        if entry.undoes in by_number:
            standing.subtract(chance.series for chance in chances(by_number[entry.undoes]))
        for chance in chances(entry):
            # The count is checked too, or a later roll of the same series could be passed off.
            if chance.nth != standing[chance.series] or not _fell_so(chance, dice):
                yield entry, chance
            standing[chance.series] += 1


def _fell_so(chance: Rolled | Drawn, dice: Dice) -> bool:
    if isinstance(chance, Rolled):
        return chance.dice == dice.roll(chance.key, len(chance.dice), chance.sides)
    return list(chance.drawn) == dice.shuffle(chance.key, chance.pool)[: len(chance.drawn)]
