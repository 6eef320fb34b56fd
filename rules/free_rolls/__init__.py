"""Dice as people type them: `2D6`, `(d3+1)x10`, `6d6 4+`, `d6+firepower`, `2d6 nerve test`.

`die(sides)` gives 1 to `sides`. The whole text is read first, so a refusal rolls nothing.
"""

from rules.free_rolls.reading import read_amount, read_rolls
from rules.free_rolls.throws import Die, Face, Throw

__all__ = ["Die", "Face", "Throw", "roll_all", "roll_amount"]


def roll_all(text: str, die: Die) -> tuple[list[Throw], str]:
    """Each roll that `text` asks for, and any reason that follows them."""
    rolls, reason = read_rolls(text)
    return [each.throw(die) for each in rolls], reason


def roll_amount(text: str, die: Die, *, needs_dice: bool = True) -> Throw:
    """One sum, whose result is a number. Anything more is refused."""
    return read_amount(text, needs_dice=needs_dice).throw(die)
